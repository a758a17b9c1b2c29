from collections import Counter

import pytest

from tests.helpers import Program, converse, of_type, play, report, rules_of, run, sitting_at
from tests.storage.test_reports import saving
from twenty_one.analysis.odds.chart import ROWS, chart_move, chart_row
from twenty_one.engine.cards import value
from twenty_one.engine.hand import Hand
from twenty_one.training.drill import Drill, Problem


def test_a_missed_hand_comes_back_until_it_is_known():
    drill = Drill(rules_of("vegas"), {}, lambda changed: None, "seed")
    missed = Problem("hard12", Hand(("Ts", "2h")), "3c", ("hit", "stand"))
    assert drill.answer(missed, "stand").right is False
    asked = []
    for _ in range(60):
        problem = drill.ask()
        asked.append(problem.cell)
        assert drill.answer(
            problem,
            chart_move(drill.chart, problem.hand, value(problem.up_card), problem.options),
        ).right
    assert Counter(asked[:30]).most_common(1) == [(missed.cell, 3)]
    assert missed.cell not in asked[30:]


@pytest.mark.parametrize(
    ("table", "kinds"),
    [("spanish", ("rescue", "+ cards", "spades")), ("free-bet", ("token hard", "token pair"))],
)
def test_a_game_is_drilled_on_the_rows_that_only_it_has(table, kinds):
    drill = Drill(rules_of(table), {}, lambda changed: None, "seed")
    further = [problem for problem in (drill.ask() for _ in range(300)) if problem.row not in ROWS]
    assert all(chart_row(drill.chart, one.hand, as_pair=True) == one.row for one in further)
    for kind in kinds:
        problem = next(one for one in further if kind in one.row)
        verdicts = [drill.answer(problem, move) for move in problem.options]
        assert {verdict.right for verdict in verdicts} == {True, False}
        assert verdicts[0].advice.situation.decision.held == problem.hand


def test_mistakes_in_play_and_in_drills_are_kept(db):
    with saving(db) as journal:
        converse(sitting_at(cards="T 6 9 9 5", journal=journal), "10", "hit")
    assert report("drill", "progress")["shaky"] == [["hard19", 6]]
    drilled = play("drill", "--seed", "x", "--questions", 12, typed="x\n" + "h\n" * 12)
    assert (len(of_type(drilled, "verdict")), len(of_type(drilled, "error"))) == (12, 1)
    saved = report("drill", "progress")
    assert (saved["known"], sorted(saved["shaky"])) == (
        drilled[-1]["known"],
        sorted(drilled[-1]["shaky"]),
    )
    assert run("drill", "progress").stdout.count(" ! ") == len(saved["shaky"]) + 1


def test_the_count_is_checked():
    with Program("drill", "count", "--seed", "x", "--length", 20) as drill:
        for error in (0, 1):
            cards = drill.until("cards")["cards"]
            count = sum((card[0] in "23456") - (card[0] in "TJQKA") for card in cards)
            drill.answer(f"{count + error:+}")
            assert drill.until("verdict") == {"type": "verdict", "right": not error, "count": count}
        assert drill.quit() == {"type": "summary", "asked": 2, "right": 1}
