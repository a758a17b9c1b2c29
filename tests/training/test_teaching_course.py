"""What the course teaches, and what its tests ask."""

import random

import pytest
from msgspec.structs import replace

from tests.helpers import of_type, play, run
from twenty_one.analysis.counting.systems import SYSTEMS, Counting
from twenty_one.analysis.odds.chart import chart_move
from twenty_one.analysis.strategy.standard import Standard
from twenty_one.app.drills.steps import LessonSteps
from twenty_one.app.drills.teaching import LESSON_FOR
from twenty_one.engine.rulebook.files import load_rules
from twenty_one.storage.database import UnsavedDatabase
from twenty_one.training.chart_test import chart_test
from twenty_one.training.course import HURDLES, starter_plan
from twenty_one.training.drill import drill_for


def a_drill(table, seed):
    return drill_for(UnsavedDatabase(), "Ann", load_rules(table).rules, str(seed))


def best(drill, problem):
    return chart_move(drill.chart, problem.hand, problem.cell[1], problem.options)


@pytest.mark.parametrize("table", ["vegas", "european"])
def test_the_chart_s_test_has_every_kind_of_move_and_no_gifts(table):
    for seed in range(5):
        asked = chart_test(drill := a_drill(table, seed), 40, random.Random(seed))
        assert len({one.cell for one in asked}) == 40
        sure = asked[:38]
        assert {best(drill, one) for one in sure} == {"hit", "stand", "double", "split"} | (
            {"surrender"} if drill.rules.surrender != "none" else set()
        )
        assert "hard11" in {one.row for one in sure}
        assert sum(len(one.hand.cards) > 2 for one in sure) >= 4
        assert sum(one.row in ("hard5", "hard6", "hard7") for one in asked) <= 1
        assert sum(one.row in ("pair1", "pair10") for one in asked) <= 5


def test_a_missed_question_comes_back_after_two_others():
    for seed in range(10):
        drill = a_drill("vegas", seed)
        missed = drill.ask()
        drill.answer(missed, "stand" if best(drill, missed) != "stand" else "hit")
        after = []
        for _ in range(3):
            after.append(drill.ask())
            drill.answer(after[-1], best(drill, after[-1]))
        assert [one.cell == missed.cell for one in after] == [False, False, True]


@pytest.mark.parametrize("count", ["hi-lo", "ko", "halves"])
def test_each_step_has_a_lesson_that_only_right_answers_finish(count):
    plan = starter_plan(Standard(counting=Counting(SYSTEMS[count])))
    for decks in (1, 6):
        for hurdle in HURDLES:
            few = replace(plan, rules=replace(plan.rules, decks=decks))
            slides = LESSON_FOR[hurdle.name](few if hurdle.name in ("decks", "true") else plan)
            steps = LessonSteps("", slides, decks)
            for slide in slides:
                assert steps.laid().held or steps.laid().tray
                if slide.right:
                    assert len(set(slide.answers)) == len(slide.answers) > 1
                    right = slide.answers.index(slide.right)
                    steps.press("1" if right else "2")
                    assert not steps.press("enter")
                    assert "Try again" in steps.laid().told[-1].text
                    steps.press(str(right + 1))
                steps.press("enter")
            assert steps.is_finished


def test_a_key_and_then_enter_is_one_answer():
    lines = play("drill", "indices", "--seed", 1, typed="s\n\ns\n\n")
    assert (len(of_type(lines, "verdict")), of_type(lines, "error")) == (2, [])


def test_the_cells_of_a_chart_with_indices_stay_apart():
    told = run("chart", "--table", "vegas", "--indices", "all").stdout
    rows = [line.split() for line in told.splitlines() if line.startswith(("15  ", "16  "))]
    assert [len(row) for row in rows] == [11, 11]
