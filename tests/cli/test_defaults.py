"""With no options, an answer is about the table and the count that the player means."""

import json
import sys

import pytest

from tests.helpers import converse, of_type, play, report, run, sampled, sitting_at
from tests.terminal import Terminal
from twenty_one.analysis.counting.systems import SYSTEMS, Counting
from twenty_one.app.wording.counting import read_tags
from twenty_one.engine.rulebook.files import load_rules
from twenty_one.errors import Refusal

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
REPORTS = ("odds", "chart", "counts", "indices", "sim --rounds 1k", "tables --rule S17")


def test_a_report_is_about_the_last_table_wherever_it_goes(tmp_path):
    run("--table", "6D H17 DAS LS", "--player", "Ann")
    (mine := tmp_path / "mine.csv").write_text(run("chart", "--csv").stdout)
    judged = report("chart", "--chart", mine, "--table", "6D H17 DAS LS")
    assert judged["house_edge_pct"] == pytest.approx(0.530, abs=5e-4)
    assert "0.527%" in run("odds").stdout
    assert "H17" in of_type(play("drill", typed="q"), "summary")[0]["shorthand"]
    assert report("odds", "--rule", "S17")["table"] == "6D S17 DAS LS"
    assert play()[0]["table"] == "classic"
    assert report("odds", "--player", "Ann")["table"] == "6D H17 DAS LS"


@pytest.mark.parametrize("command", REPORTS)
def test_a_new_user_is_told_of_the_plain_casino_game(command, db):
    assert report(*command.split())["shorthand"].startswith("6D, S17, DAS, DOA, SP4, NS")
    assert not db.exists()


def test_rules_change_the_plain_casino_game():
    changed = report("odds", "--rule", "decks=6", "--rule", "H17", "--rule", "DAS")
    assert changed["house_edge_pct"] == pytest.approx(0.615, abs=5e-4)
    assert report("odds", "8,8", "v", "6")["best"] == "split"


@pytest.mark.parametrize("rule", sampled(["DAS", "NDAS", "RSA", "LS"], 4))
def test_a_rule_that_could_do_nothing_is_refused_with_a_table_that_serves(rule):
    run()
    for command in ("odds", "play"):
        assert "Add --table 6D." in run(command, "--rule", rule, status=2).stderr
    assert not run("odds", "--rule", rule, "--table", "6D").stderr


@posix
def test_a_rule_changes_the_table_that_a_person_would_have_sat_at():
    run("--table", "downtown", "--player", "Ann")
    terminal = Terminal("--plain", "--rule", "RSA")
    terminal.until("custom downtown")
    assert terminal.finish("q\n") == 0


def test_an_answer_about_a_pair_says_first_that_there_is_no_splitting():
    run()
    for command in ("odds 8,8 v 6", "chart", "drill --only pairs"):
        assert run(*command.split()).stdout.startswith("The classic table has no splitting")
    assert "no splitting" in report("odds", "8,8", "v", "6")["note"]
    assert "no splitting" not in run("odds", "16", "v", "6").stdout


def test_a_player_has_one_count():
    run("--player", "Ann", "--table", "6D", typed="count zen")
    for command in ("indices", "chart --indices top", "sim --rounds 1k", "ramp --rounds 1M"):
        assert report(*command.split())["count"] == "zen"
    assert "Zen:" in run("drill", "count").stdout
    assert "KO:" in run("drill", "count", "--count", "ko").stdout
    assert (
        of_type(play("host", "--port", 0, "--player", "Ann", typed="count\ncount ko"), "count")[0][
            "system"
        ]
        == "zen"
    )
    assert "KO:" in run("drill", "count").stdout


def test_a_coach_that_was_kept_for_network_play_becomes_the_players_own(db):
    run("--player", "Ann", "--count", "zen")
    old = db.with_name("coach.json")
    old.write_text(json.dumps(["warn", {"counting": {"tags": SYSTEMS["ko"]}, "indices": "top"}]))
    run("host", "--port", 0, "--player", "Ann")
    told = run("--player", "Ann", typed="coach").stdout
    assert "warns before a costly move, and judges by the chart, with the top" in told
    assert ("Zen" in told, old.exists()) == (True, False)


@pytest.mark.parametrize("start", ["single deck", "single-deck", "Single_Deck,", "singledeck"])
def test_a_tables_name_that_is_also_a_rule_is_ambiguous_before_more_words(start):
    with pytest.raises(Refusal, match=r'--table single-deck --rule "H17".*--table "SD H17"'):
        load_rules(f"{start} H17")
    assert load_rules("single deck").name == "single-deck"
    assert load_rules("single-deck", {"H17": None}).rules.blackjack_pays == "6:5"
    assert load_rules("SD H17").rules.blackjack_pays == "3:2"
    with pytest.raises(Refusal, match="ENHC 6D"):
        load_rules("European no hole card 6D")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "sets no rules"),
        ('# mine\n\nabout = "Friday"\n', "sets no rules"),
        ("a." * 30_000 + "a=1", "1,000 characters"),
        ("decks=0x" + "f" * 9000, "1,000 characters"),
        ("decks=0x" + "f" * 900, "decks cannot be"),
        ("about=" + ("[{" + "a." * 400 + "a=[\n") * 50 + "]}]\n" * 50 + "decks=1", "section"),
    ],
    ids=range(6),
)
def test_a_table_file_that_is_empty_or_absurd_is_refused(text, told, tmp_path):
    (file := tmp_path / "mine.toml").write_text(text)
    assert told in run("--table", file, status=2).stderr


@pytest.mark.parametrize("option", ["--table", "--rule", "--db"])
def test_an_empty_option_is_not_taken_for_none(option, db):
    run(option, "", status=2)
    assert not db.exists()


@pytest.mark.parametrize("name", SYSTEMS)
def test_tags_are_read_from_the_ace_or_from_the_two(name):
    ace, *others = tags = SYSTEMS[name]
    for written, order in ((tags, "the ace to the tens"), ((*others, ace), "the 2 to the ace")):
        read, told = read_tags(",".join(map(str, written)))
        assert (read, order in told) == (tags, True)


def test_tags_that_make_a_count_either_way_are_asked_about():
    written = "0,1,1,1,1,1,0,0,-1,-1"
    assert f"A:{written} or 2:{written}" in run("counts", "--count", written, status=2).stderr
    for start, ace in (("A", 0), ("2", -1)):
        tags, _ = read_tags(f"{start}:{written}")
        assert (tags[0], read_tags(Counting(tags).name)[0]) == (ace, tags)
    assert read_tags("1 1 1 1 1 1 1 1 -2 1")[0] == (1,) * 9 + (-2,)
    assert "the 2 to the ace" in run("counts", "--count", "1,1,1,1,1,0,0,0,-1,-1").stderr


@pytest.mark.parametrize(
    ("spread", "lowest"),
    [
        ("2:4,4:8", 1),
        ("2:0,3:4", 0),
        pytest.param("2:0.5,4:8", 0.5, marks=pytest.mark.exhaustive),
        pytest.param("-10:2,2:6", 2, marks=pytest.mark.exhaustive),
    ],
)
def test_below_its_first_step_a_spread_bets_one_unit_at_most(spread, lowest):
    def simulated(spread):
        return run("sim", "--rounds", "50k", "--seed", 1, "--spread", spread, "--json")

    done = simulated(spread)
    result = json.loads(done.stdout)
    assert {band["units"] for band in result["by_true_count"] if band["true_count"] < 2} == {lowest}
    assert "Warning" not in done.stderr
    assert json.loads(simulated(result["spread"]).stdout)["score"] == result["score"]


@pytest.mark.parametrize("for_person", [True, False])
@pytest.mark.parametrize(("bet", "again"), [("all in", 1000), ("1,549", 154_900), ("25", 2500)])
def test_an_empty_line_repeats_any_bet_but_all_in(bet, again, for_person):
    messages = converse(sitting_at(cards="T 9 T 9 5 5 5 5"), bet, "s", "", for_person=for_person)
    assert of_type(messages, "prompt")[-1]["stake_cents"] == again
