"""A player's profile beyond open play. Each statistic is one entry, for people and programs."""

from collections.abc import Callable
from statistics import fmean
from typing import Any

from msgspec import Struct

from twenty_one.app.reports.parts import Report, Tiles, heading
from twenty_one.app.wording.line import Line
from twenty_one.engine.money import signed
from twenty_one.engine.naming import ordinal, plural
from twenty_one.storage.results import PastContest
from twenty_one.tables.contests.tournament.circuit import VENUES, venue_named, venues_won
from twenty_one.training.career import Career


class Statistic(Struct, frozen=True):
    name: str
    """In JSON."""
    label: str
    of: Callable[[Career], Any]
    """None where there is nothing to work it out from."""
    shown: Callable[[Any], str] = "{:,}".format


def _accuracies(career: Career) -> list[float]:
    return [result.accuracy_pct or 0 for result in career.dailies]


def _trophies(career: Career) -> list[str]:
    return [venue.trophy for venue in VENUES if venue.name in venues_won(career.results)]


def _dealing_accuracy(career: Career) -> float | None:
    steps = sum(shift.right + shift.mistakes for shift in career.shifts)
    return 100 * sum(shift.right for shift in career.shifts) / steps if steps else None


_PER_CENT = "{:.0f}%".format
# fmt: off
PROFILE = {
    "tournaments": (
        Statistic("played", "Played", lambda career: len(career.tournaments)),
        Statistic("won", "Won", lambda career: sum(one.place == 1 for one in career.tournaments)),
        Statistic("trophies", "Trophies", _trophies, lambda won: f"{len(won)} of {len(VENUES)}"),
    ),
    "dailies": (
        Statistic("played", "Played", lambda career: len(career.dailies)),
        Statistic("streak", "Streak", lambda career: career.daily_streak,
                  lambda days: plural(days, "day")),
        Statistic("best_accuracy_pct", "Best",
                  lambda career: max(_accuracies(career), default=None), _PER_CENT),
        Statistic("mean_accuracy_pct", "Average",
                  lambda career: fmean(_accuracies(career)) if career.dailies else None, _PER_CENT),
    ),
    "runs": (
        Statistic("played", "Played", lambda career: len(career.run_scores)),
        Statistic("best_score", "Best score", lambda career: max(career.run_scores, default=None)),
        Statistic("best_score_in_2_0", "Best in 2.0", lambda career: career.runs.get("2.0 score")),
    ),
    "shifts": (
        Statistic("played", "Dealt", lambda career: len(career.shifts)),
        Statistic("rounds", "Rounds", lambda career: sum(shift.rounds for shift in career.shifts)),
        Statistic("accuracy_pct", "Right", _dealing_accuracy, _PER_CENT),
    ),
    "course": (
        Statistic("lessons", "Lessons", lambda career: len(career.lessons)),
        Statistic("passed", "Steps passed",
                  lambda career: sum(mark.passed for mark in career.course.values())),
        Statistic("cells_right", "Cells right", lambda career: career.cells_right),
    ),
}
# fmt: on


def profile_json(career: Career) -> dict[str, dict[str, object]]:
    return {part: {one.name: one.of(career) for one in PROFILE[part]} for part in PROFILE}


def profile_report(career: Career) -> Report:
    """A part that the player has not touched is left out."""
    report: Report = []
    for part, statistics in PROFILE.items():
        values = {one: one.of(career) for one in statistics}
        if any(values.values()):
            shown = {one.label: one.shown(v) for one, v in values.items() if v is not None}
            report += [heading(part.capitalize()), Tiles(dict(shown))]
        if part == "tournaments" and (trophies := _trophies(career)):
            report.append(Line(f"You hold {', '.join(trophies)}.", "good"))
    return report


def contest_line(past: PastContest) -> tuple[str, str]:
    """Which it was, and how it went."""
    result, venue = past.result, venue_named(past.result.which)
    if result.place:
        where = venue.title if venue else "A match"
        return f"{where}, {past.day}", f"{ordinal(result.place)} of {result.players}"
    return (
        f"The daily of {result.which}",
        f"{result.accuracy_pct:g}% right, {signed(result.net_cents)}",
    )
