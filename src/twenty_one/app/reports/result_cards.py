"""The result of a daily or a shift, as a card that is worth a screenshot."""

import datetime
from collections.abc import Sequence

from msgspec import Struct

from twenty_one.app.reports.parts import gain
from twenty_one.app.wording.line import Line
from twenty_one.engine.money import dollars
from twenty_one.engine.naming import plural
from twenty_one.engine.shift import Shift
from twenty_one.tables.contests.daily.contest import Daily, dates_played
from twenty_one.tables.contests.daily.deal import HANDS
from twenty_one.tables.results import ContestResult

_WEEKS_SHOWN = 3


class Day(Struct, frozen=True):
    label: str
    is_played: bool = False
    is_today: bool = False


class ResultCard(Struct, frozen=True):
    about: str
    score: str
    caption: str
    figures: Sequence[tuple[str, Line]]
    note: str = ""
    icon: str = ""
    marks: Sequence[bool] = ()
    """For each hand, whether it was played right."""
    days: Sequence[Day] = ()
    """Rows of seven: the weekdays' initials, and then the latest weeks."""


def daily_card(daily: Daily, results: Sequence[ContestResult]) -> ResultCard:
    assert daily.score
    day, missed = datetime.date.fromisoformat(daily.date), {m.hand for m in daily.score.misplays}
    monday = day - datetime.timedelta(day.weekday() + 7 * (_WEEKS_SHOWN - 1))
    dates = [monday + datetime.timedelta(later) for later in range(7 * _WEEKS_SHOWN)]
    played = dates_played(results)
    streak = Line("practice") if daily.practice else Line(plural(daily.streak, "day"), "head")
    return ResultCard(
        f"TwentyOne daily, {day.day} {day:%b %Y}",
        f"{HANDS - len(missed)}/{HANDS}",
        f"hands right, and {daily.score.accuracy_pct:g}% of your moves",
        [("You", gain(daily.net_cents)), ("Par", gain(daily.score.par_cents)), ("Streak", streak)],
        "Par is what perfect play makes of the same cards.",
        marks=[hand not in missed for hand in range(1, HANDS + 1)],
        days=[
            *(Day(f"{date:%a}"[0]) for date in dates[:7]),
            *(Day(str(date.day), str(date) in played, date == day) for date in dates),
        ],
    )


def last_seven_days(today: datetime.date, results: Sequence[ContestResult]) -> list[Day]:
    played, dates = dates_played(results), [today - datetime.timedelta(n) for n in range(7)]
    return [Day(f"{date:%a}"[0], str(date) in played, date == today) for date in reversed(dates)]


def shift_card(shift: Shift) -> ResultCard:
    figures = {
        "Rounds": Line(f"{shift.rounds:,}"),
        "Hands an hour": Line(f"{shift.hands_an_hour:,}"),
        "The house": gain(shift.house_cents),
        "Wrong draws": _slips(shift.wrong_draws),
    }
    if shift.level == "trainee":
        figures |= {"Wrong calls": _slips(shift.wrong_calls)}
        figures |= {"Wrong payouts": _slips(shift.wrong_payouts)}
    note = f"The pit boss put right {plural(shift.mistakes, 'mistake')}"
    note += f", worth {dollars(shift.mispaid_cents)}." if shift.mispaid_cents else "."
    return ResultCard(
        f"{shift.dealer}'s {shift.level} shift",
        f"{shift.accuracy_pct:.1f}%".replace(".0", ""),
        "of your steps were right",
        list(figures.items()),
        note if shift.mistakes else "The pit boss found nothing to put right.",
        "clipboard-check" if shift.mistakes else "award",
    )


def _slips(count: int) -> Line:
    return Line(str(count), "bad" if count else "good")
