"""A step of the course: a drill of a set length, against the clock."""

import random
import time
from collections.abc import Callable
from statistics import median
from typing import Any, cast

from twenty_one.analysis.counting.saved_plan import Trip
from twenty_one.analysis.strategy.standard import standard_of
from twenty_one.app.drills.practice import ChartPractice, CountPractice, Marking, Poser, Practice
from twenty_one.app.reports.course import next_line, pass_mark
from twenty_one.app.reports.parts import Report
from twenty_one.app.wording.line import Line
from twenty_one.engine.naming import Lettering
from twenty_one.engine.rulebook.files import RuleSet
from twenty_one.storage.database import Database
from twenty_one.training.chart_test import chart_test
from twenty_one.training.count_drills import CountDrill, Kind
from twenty_one.training.course import CARDS_IN_A_COUNT, Course, Hurdle
from twenty_one.training.drill import drill_for


class Exam(Practice):
    def __init__(
        self,
        course: Course,
        hurdle: Hurdle,
        practice: Practice,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        told = f"{practice.introduction} To pass: {pass_mark(hurdle)}."
        super().__init__(practice.table, told, practice.lettering)
        self._course, self.hurdle, self._practice, self._clock = course, hurdle, practice, clock
        self._times: list[float] = []
        self.length = hurdle.questions

    @property
    def has_passed(self) -> bool:
        return self.is_over and self.hurdle.is_passed_by(self.right, median(self._times))

    @property
    def verdict(self) -> str:
        if not self.is_over:
            return "That was not finished, so it is not marked."
        got = f"{self.right} of {self.asked} right, in {median(self._times):.1f} seconds each."
        if self.has_passed:
            return f"Passed: {got} {next_line(self._course)}"
        return f"Not yet: {got} It takes {pass_mark(self.hurdle)}."

    def ask(self) -> Poser:
        poser, self._asked_at = self._practice.ask(), self._clock()
        return poser

    def answer(self, poser: Poser, typed: str) -> Marking:
        seconds, marking = self._clock() - self._asked_at, super().answer(poser, typed)
        self._times.append(seconds)
        if self.is_over:
            self._course.note(self.hurdle, self.right, self.has_passed)
        return marking

    def summary(self) -> tuple[Report, dict[str, object]]:
        facts = {"step": self.hurdle.name, "passed": self.has_passed}
        return [Line(self.verdict)], super().summary()[1] | facts

    def _mark(self, answer: Any) -> Marking:
        return self._practice._mark(answer)


def practice_for(
    hurdle: Hurdle,
    plan: Trip,
    database: Database,
    name: str,
    lettering: Lettering = "symbols",
    seed: str | None = None,
) -> Practice:
    """With questions like those of the step's test."""
    table, kind = RuleSet(plan.table, plan.rules), cast(Kind, hurdle.name)
    if hurdle.name == "strategy":
        chart = drill_for(database, name, plan.rules, seed)
        chart.set_questions += chart_test(chart, hurdle.questions, random.Random(seed))
        return ChartPractice(table, chart, lettering)
    drill = CountDrill(kind, plan.rules, standard_of(plan), seed, CARDS_IN_A_COUNT, "pairs", plan)
    return CountPractice(table, drill, lettering)
