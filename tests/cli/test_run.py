"""`21 run` as programs and people use it, with a real database."""

import json
import shlex
import subprocess

import pytest
from msgspec.structs import replace

from tests.helpers import COMMAND, report, run
from tests.storage.test_reports import saving
from twenty_one.errors import Refusal
from twenty_one.tables.run.events import RunMove
from twenty_one.tables.run.table import RunTable, RunWish, this_week

LOSING = "next\nbet 3\nbet 1\n" + "hit\n" * 6 + "stand\n"


def messages(*options, typed=""):
    return [
        json.loads(line) for line in run("run", "--json", *options, typed=typed).stdout.splitlines()
    ]


def prompts(told):
    return [message for message in told if message["type"] == "prompt"]


def test_a_script_plays_to_the_end_and_the_rack_is_untouched():
    run(typed="10\nstand\nstand")
    before, told = report("stats")["players"], messages("--seed", "a b", typed=LOSING * 60)
    shop = prompts(told)[0]["run"]
    assert [shop[key] for key in ("table", "target", "lives", "cash")] == [1, 1000, 3, 5]
    assert [offer["kind"] for offer in shop["offers"]][:4] == ["charm"] * 3 + ["trick"]
    assert [sorted(table) for table in shop["tables"]] == [["prize", "rule", "target"]] * 2
    assert {"cards", "total", "soft", "dealer"} <= set(
        next(p for p in prompts(told) if "bet" in p["actions"])
    )
    summary = told[-1]["run"]
    assert (summary["finished"], summary["won"], summary["seed"]) == (True, False, "a b")
    assert summary["share"].endswith("21 run --seed 'a b'")
    after = report("stats")["players"][0]
    assert (after["runs"]["played"], before[0].pop("runs")["played"]) == (1, 0)
    assert after.pop("runs")["best_score"] == summary["score"]
    assert after == before[0]
    hands = [one for one in report("history", "--last", "999")["rounds"] if one["part_of"] == "run"]
    assert len(hands) == len([m for m in told if m["type"] == "bet-placed"])
    (past,) = json.loads(run("run", "--past", "--json").stdout)["runs"]
    assert (past["share"], past["deck"], past["won"]) == (summary["share"], "plain", False)
    assert past["share"].count("❌") == 3
    assert "a b" in run("run", "--past").stdout


def test_the_share_lines_start_the_same_run_for_a_friend():
    own = messages("--player", "Ann", typed=LOSING * 60)
    command = shlex.split(own[-1]["run"]["share"].splitlines()[-1])
    friends = messages("--player", "Bo", *command[2:], typed=LOSING * 60)
    assert [one["run"] for one in prompts(friends)] == [one["run"] for one in prompts(own)]


def test_a_program_sees_ordinary_cards_and_is_told_of_marks():
    told = messages("--seed", "demo", typed="buy 8 Kh\nnext\ndeck\n")
    assert (list(prompts(told)[-1]["run"]["marks"]), "*" in json.dumps(told)) == (["Kh"], False)


def test_a_kill_resumes_at_the_same_question():
    with subprocess.Popen(
        [COMMAND, "run", "--json", "--seed", "demo"], stdin=-1, stdout=-1
    ) as game:
        game.stdin.write(b"reroll\nnext\nbet 2\n")
        game.stdin.flush()
        asked = next(m for m in map(json.loads, game.stdout) if m.get("phase") == "play")
        game.kill()
    assert prompts(messages("--seed", "demo"))[0] == asked == prompts(messages())[0]
    assert prompts(messages("--seed", "demo", "--new"))[0]["phase"] == "shop"


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("nxet", "Did you mean next?"),
        ("buy 9", "from 1 to 8"),
        ("buy 6", "Name a card too"),
        ("buy 6 K", "Give its suit too"),
        ("buy 6 zz", "not a card"),
        ("buy 1 now", "not understood"),
        ("next 3", "next 2 for the hard"),
        ("next easy", "not understood"),
        ("use 1", "Not now"),
        ("move 2 1", "no charm"),
        ("sell 1", "no charm"),
        ("hit", "Not now"),
        ("swap 1", "Not now"),
        ("hint", "for a hand"),
        ("x" * 1001, "over 1,000"),
    ],
)
def test_a_wrong_line_changes_nothing(line, told):
    first, error, second, _ = messages("--seed", "demo", "--no-save", typed=line + "\n")
    assert (told in error["message"], first) == (True, second)


@pytest.mark.parametrize(
    ("options", "told"),
    [
        (("--deck", "tarot"), "'plain', 'spanish'"),
        (("--deck", "Spanish"), "To unlock it, beat a boss"),
        (("--stake", "3"), "locked until you win at the red"),
        (("--weekly", "--seed", "x"), "its own seed"),
    ],
)
def test_a_wrong_start_keeps_the_unfinished_run(options, told):
    asked = prompts(messages(typed="next\n"))[-1]
    done = subprocess.run(
        [COMMAND, "run", "--new", *options], capture_output=True, text=True, input=""
    )
    assert (done.returncode, told in done.stderr) == (2, True)
    assert prompts(messages())[0] == asked


@pytest.mark.parametrize("face", [("--plain",), ("--words",), ("--plain", "--ascii")])
def test_line_by_line(face):
    typed = "BUY1\ncharms\nnext\nhint\n3\ndeck\nhint\nswap 1\n" + LOSING * 60
    text = run("run", "--seed", "demo", *face, typed=typed).stdout
    wanted = (
        "is in slot 1",
        "Next 2:",
        "48 cards unseen",
        "by an estimate",
        "If it wins",
        "with hints",
    )
    assert [told for told in wanted if told not in text] == []
    assert text.isascii() == (face != ("--plain",))


def play_out(table):
    while actions := table.view.actions:
        wanted = next(one for one in ("stop", "next", "bet", "double", "stand") if one in actions)
        table.act(RunMove(wanted, 1))
    return table.view.run


def test_only_a_run_of_ones_own_unlocks(db):
    with saving(db) as journal:
        journal.claim(["Ann"], None)
        assert play_out(RunTable(RunWish(seed="0123abcd-u0"), journal, "Ann")).deeds
        assert journal.bests("Ann", "run") == {}
        play_out(RunTable(RunWish(), journal, "Ann"))
        assert "first" in RunTable(RunWish(), journal, "Ann").view.run.unlocked
        with pytest.raises(Refusal, match="unfinished"):
            RunTable(RunWish(stake=2), journal, "Ann")
    assert "Unlocked: finish a run" in run("run", "--collection").stdout


def test_only_the_first_try_at_a_week_counts_even_if_it_is_given_up(db):
    with saving(db) as journal:
        journal.claim(["Ann"], None)
        first = RunTable(RunWish(weekly=True), journal, "Ann")
        second = play_out(RunTable(RunWish(weekly=True, new=True), journal, "Ann"))
        assert (first.seed, second.mode, second.score > 0) == (this_week(), "practice", True)
        assert journal.bests("Ann", "run") == {f"weekly {this_week()}": 0}


def test_a_saved_run_with_an_unknown_charm_is_named_and_kept(db):
    with saving(db) as journal:
        journal.claim(["Ann"], None)
        table = RunTable(RunWish(), journal, "Ann")
        journal.save(
            replace(table._record, contest=replace(table.view.run, charms=("Gone",))), (), ()
        )
    assert "Your run has Gone" in run("run", "--player", "Ann", status=2).stderr
    assert prompts(messages("--player", "Ann", "--new"))[0]["run"]["charms"] == []
