"""A plan, and the course that leads to playing it."""

import itertools
import re

import pytest

from tests.helpers import Program, in_memory, of_type, play, report, run
from twenty_one.analysis.counting.systems import SYSTEMS, Counting
from twenty_one.analysis.strategy.advice import situation_at
from twenty_one.analysis.strategy.standard import Standard, standard_of
from twenty_one.app.controller import Controller
from twenty_one.app.drills.exam import Exam, practice_for
from twenty_one.app.drills.steps import DrillSteps
from twenty_one.app.reports.course import marked_check_out
from twenty_one.engine.commands import Command
from twenty_one.errors import Refusal
from twenty_one.faces.reports.rich_text import as_text
from twenty_one.storage.database import Database, UnsavedDatabase
from twenty_one.training.course import HURDLES, Course, starter_plan
from twenty_one.training.plan_practice import CheckOut

ANN = ("--player", "Ann")
SAVE = ("ramp", "--table", "vegas", "--bet", 25, "--spread", "1-8", "--rounds", "20M", "--save")


@pytest.fixture
def plan():
    return starter_plan(Standard())


def true_counts(course, plan, seconds, slips):
    exam = Exam(course, HURDLES[3], practice_for(HURDLES[3], plan, None, "Ann", seed="1"))
    exam._clock = itertools.count(step=seconds).__next__
    steps = DrillSteps(exam)
    for asked in range(exam.hurdle.questions):
        running, decks = map(float, re.findall(r"[-+]?[\d.]*\d", steps.laid().told[0].text))
        for key in (*f"{int(running // decks) + (asked < slips)}", "enter"):
            steps.press(key)
        assert steps.press("enter") == (asked == 19)
    return exam.verdict


def test_a_step_takes_accuracy_and_speed_and_is_remembered(plan, tmp_path):
    def course(counting="hi-lo"):
        return Course(Database(tmp_path / "saved.db"), "Ann", Counting(SYSTEMS[counting]))

    for hurdle in HURDLES[:3]:
        course().note(hurdle, hurdle.right, True)
    assert true_counts(course(), plan, 1, 3).startswith("Not yet: 17 of 20 right, in 1.0 seconds")
    assert true_counts(course(), plan, 8, 0).startswith("Not yet: 20 of 20")
    assert (course().next.name, course().best(HURDLES[3])) == ("true", 20)
    assert true_counts(course(), plan, 7, 2).endswith("Next: the bets.")
    assert (course().next.name, course("ko").next.name) == ("bets", "count")


def check_out(plan, bet, decide, out_by):
    journal = in_memory()
    controller = Controller(sitting := CheckOut("Ann", plan, journal, journal.database, "demo"))
    with pytest.raises(Refusal, match="no help"):
        controller.tutor.hint()
    running = 0
    while not sitting.over:
        view, question = sitting.view, sitting.question
        if sitting.wants_count:
            controller.send(Command("bet", 1000))
            assert sitting.view == view
            controller.tutor.count(f"{running + out_by}")
            running = 0
        elif "bet" in question.actions:
            controller.send(Command("bet", bet(plan.count(view.seen, view.red_sevens))))
        else:
            controller.send(Command(decide(situation_at(view, question))))
        events = (event for news in controller.news() for event in getattr(news, "events", ()))
        cards = [card for event in events if (card := getattr(event, "card", None))]
        running += sum((card[0] in "23456") - (card[0] in "TJQKA") for card in cards)
    course = Course(UnsavedDatabase(), "Ann", Counting())
    return sitting, " ".join(as_text(marked_check_out(sitting.marks, course), True).split()), course


def test_the_check_out_marks_plays_bets_and_counts(plan):
    def best(situation):
        return standard_of(plan).advise(situation).best

    def stand(situation):
        return "stand" if "stand" in situation.decision.options else "no"

    sitting, told, course = check_out(plan, plan.bet_cents, best, 0)
    assert (len(sitting.view.seats), sitting.marks.hourly_cost_cents) == (7, 0)
    assert ("Check-out passed" in told, course.has_passed(HURDLES[-1])) == (True, True)
    assert 20 <= sitting.marks.betting.bets == sitting.marks.rounds <= 26
    for bet, decide, out_by in ((lambda _: 5000, best, 0), (plan.bet_cents, stand, 0)):
        sitting, told, course = check_out(plan, bet, decide, out_by)
        assert sitting.marks.hourly_cost_cents > 500
        assert ("not yet" in told, course.has_passed(HURDLES[-1])) == (True, False)
    assert "not yet" in (told := check_out(plan, plan.bet_cents, best, 2)[1])
    assert "you said" in told


def test_the_course_and_the_check_out_from_the_shell():
    lines = play("drill", "course", *ANN, typed="stand\n" * 40)
    assert (lines[0]["next"], lines[-1]["asked"], lines[-1]["passed"]) == ("strategy", 40, False)
    with Program("drill", "check-out", *ANN, "--seed", "demo") as ann:
        while (asked := ann.until("prompt", "check-out"))["type"] == "prompt":
            ann.type(next((one for one in ("stand", "no") if one in asked["actions"]), "10"))
    assert ([said for said, _ in asked["counts"]], asked["passed"]) == ([10, 10], False)


def test_a_saved_plan_is_used_everywhere_until_it_is_forgotten():
    assert "no plan yet" in run("--plan", status=2).stderr
    saved, short = report(*SAVE, *ANN), ("--rounds", "1M")
    simulated = report("sim", *short)
    assert [simulated[key] for key in ("table", "spread", "purse")] == [
        saved[key] for key in ("table", "spread", "purse")
    ]
    assert report("sim", *short, "--no-plan")["spread"] == ""
    drilled = play("drill", "bets", "--seed", 1, typed="$25\n" * 12)
    assert {25} < {one["best"] for one in of_type(drilled, "verdict")}
    assert all(one["right"] == (one["best"] == 25) for one in of_type(drilled, "verdict"))

    typed = "hint\n100\nno\nstand\nreview\n"
    practice = run("--plan", "--seed", "demo", typed=typed).stdout
    assert f"${saved['bankroll_cents'] // 100:,}" in practice
    assert "At a true count of +0, your plan bets $25." in practice
    assert "0 of 1 bet kept to your plan" in practice
    assert report("players")["players"][0]["bankroll_cents"] == 155_000
    run(*ANN, "--table", "vegas", "--seed", "demo", typed="25\nno\nstand\n")
    reviewed = report("review")
    assert reviewed["betting"] == {"bets": 1, "wrong": 0, "cost_cents": 0}
    assert reviewed["standards"] == [{"indices": "top"}]
    run("ramp", "--forget")
    assert report("sim", *short)["spread"] == ""
