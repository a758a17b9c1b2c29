"""All that a player has done besides open play."""

import datetime

from msgspec import Struct

from twenty_one.engine.shift import Shift
from twenty_one.storage.database import Database
from twenty_one.storage.drills import cells_right
from twenty_one.storage.finished_runs import finished_runs
from twenty_one.storage.learning import Mark, course_marks, lessons_done
from twenty_one.storage.players import Player
from twenty_one.storage.results import results_of
from twenty_one.storage.run_bests import run_bests_of
from twenty_one.storage.stats import shifts_of
from twenty_one.tables.contests.daily.contest import standing_streak
from twenty_one.tables.results import ContestResult


class Career(Struct, frozen=True):
    shifts: list[Shift]
    results: list[ContestResult]
    cells_right: int
    runs: dict[str, int]
    """The bests of their own runs."""
    run_scores: list[int]
    """Of every run that they have finished."""
    lessons: set[str]
    course: dict[str, Mark]

    @property
    def tournaments(self) -> list[ContestResult]:
        return [result for result in self.results if result.kind == "tournament"]

    @property
    def dailies(self) -> list[ContestResult]:
        return [result for result in self.results if result.kind == "daily"]

    @property
    def daily_streak(self) -> int:
        return standing_streak(datetime.date.today(), self.results)


def career_of(database: Database, player: Player) -> Career:
    name = "" if player.network else player.name
    return Career(
        shifts_of(database, player),
        results_of(database, player.id),
        cells_right(database, player),
        run_bests_of(database, player.id),
        [past.result.score for past in finished_runs(database, player.id)],
        lessons_done(database, name),
        course_marks(database, name),
    )
