import math

import pytest

from tests.helpers import DATA, report, rules_of, run
from twenty_one.coach.puzzle import solve
from twenty_one.errors import Refusal
from twenty_one.strategy.chart_file import read_chart
from twenty_one.words.amounts import read_cards

CHART = (DATA / "chart_s17.csv").read_text()


def puzzle(hand, up, seen="", table="vegas", **rules):
    return solve(rules_of(table, **rules), read_cards(hand), read_cards(up), read_cards(seen))


def test_a_hand_is_valued():
    odds = report("odds", "T 6", "K♠", "--table", "vegas", "--rule", "decks=1")
    wanted = {"stand": -0.542952, "hit": -0.506929, "double": -1.013858, "surrender": -0.5}
    assert (odds["ev"], odds["best"]) == (pytest.approx(wanted, abs=1e-6), "surrender")
    assert sum(odds["dealer"].values()) == pytest.approx(1)
    assert "surrender (best)" in run("odds", "T", "6", "T", "--table", "vegas").stdout


def test_seen_cards_leave_the_shoe():
    assert puzzle("T 6", "7", "5 5 5 5 4 4 4 4 3 3 3 3", decks=1).bust_chance == pytest.approx(
        29 / 37
    )


@pytest.mark.parametrize(
    ("hand", "up", "seen", "told"),
    [
        ("T T 5", "6", "", "bust"),
        ("T", "6", "", "too short"),
        ("A A A", "A", "A", "only 4 of A"),
        ("Ks Ks", "2", "", "only 1 of Ks"),
        ("T T", "T", "T " * 14, "ten-value"),
        ("5 5", "6 6", "", "one card"),
    ],
)
def test_an_impossible_hand_is_refused(hand, up, seen, told):
    with pytest.raises(Refusal, match=told):
        puzzle(hand, up, seen, decks=1)


@pytest.mark.parametrize(("hand", "up"), [("T 6", "T"), ("8 8", "A"), ("A 2", "2")])
def test_a_nearly_empty_shoe_gives_an_answer_or_a_refusal(hand, up):
    rest, answers = list("23456789A" * 4 + "T" * 16), []
    for card in (*hand.split(), up):
        rest.remove(card)
    for left in range(24):
        try:
            answers.append(puzzle(hand, up, " ".join(rest[left:]), decks=1))
        except Refusal as refusal:
            assert "few cards" in refusal.message
    assert 0 < len(answers) < 24
    assert all(
        math.isfinite(worth) and abs(worth) < 8 for odds in answers for worth in odds.ev.values()
    )


def test_a_bad_cache_only_costs_time(tmp_path):
    def edge(cache):
        return report("odds", env={"TWENTY_ONE_CACHE": str(cache)})["house_edge_pct"]

    first = edge(tmp_path)
    (cached,) = tmp_path.glob("odds-*")
    cached.write_text(cached.read_text().replace("-0.19", "-0.91"))
    assert (
        first
        == edge(tmp_path)
        == edge(cached / "cannot-be-a-folder")
        == pytest.approx(-0.192187, abs=1e-6)
    )


def test_the_chart_fits_the_terminal_and_exports():
    lines = run("chart", "--table", "vegas").stdout.splitlines()
    assert (max(map(len, lines)) <= 80, len(lines) <= 24) == (True, True)
    assert run("chart", "--table", "vegas", "--csv").stdout.splitlines() == CHART.splitlines()
    assert report("chart", "--table", "vegas")["chart"]["soft18"]["3"] == "Ds"


@pytest.mark.parametrize(
    "saved",
    [
        CHART.replace(",", ";"),
        CHART.replace(",", "\t").upper(),
        "My chart,,,\n\n" + CHART.replace("\nsoft13", "\n,,,\n\nSoft 13").lower(),
        CHART.replace("9,10,A", "9,T,Ace").replace("pair10", "pairT"),
        CHART.replace("Dh", "Ｄｈ"),
        "".join(",".join(reversed(line.split(","))) + "\n" for line in CHART.splitlines()),
        "".join(f",{line},\n" for line in CHART.splitlines()),
    ],
)
def test_a_chart_as_a_spreadsheet_saves_it_means_the_same(saved):
    assert read_chart(saved) == read_chart(CHART)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("hard12,H,H,S", "hard12,H,H,X", "row hard12, column 4: 'X'"),
        ("hard12,H,H", "hard12,H,", "row hard12, column 3"),
        ("hard12,H", "hard12,P", "row hard12, column 2"),
        ("hard13", "hard12", "twice"),
        ("hard13", "hrad13", "no row"),
        ("pair2,P,P,P,P,P,P,H,H,H,H\n", "", "pair2 is missing"),
        (",9,10", ",10", "column 9"),
    ],
)
def test_a_bad_chart_is_refused_by_row_and_column(old, new, told):
    with pytest.raises(Refusal, match=told):
        read_chart(CHART.replace(old, new))
