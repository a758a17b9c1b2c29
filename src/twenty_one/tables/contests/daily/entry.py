"""Resumes a daily deal, or starts one."""

import datetime
from collections.abc import Callable, Sequence

from msgspec import Struct

from twenty_one.errors import Refusal
from twenty_one.tables.contests.daily.contest import Daily, dates_played, standing_streak
from twenty_one.tables.contests.daily.deal import HANDS
from twenty_one.tables.contests.daily.scoring import game_for
from twenty_one.tables.journal import Journal, Record
from twenty_one.tables.sittings.contest import Stage
from twenty_one.tables.view import View


class DailyDeal(Struct, frozen=True):
    """An unfinished daily is resumed first, whatever its date. Only a date's first try counts."""

    date: str | None = None
    today: Callable[[], datetime.date] = datetime.date.today

    def record(self, journal: Journal, people: Sequence[str]) -> Record:
        name, today = people[0], self.today()
        begun, finished = dict[str, Record](), dict[str, Record]()
        for record in journal.contests([name], Daily.kind):
            daily = record.contest
            assert isinstance(daily, Daily)
            # A clock can go back by a day or two, and that day's result is then shown again.
            if daily.finished and daily.date > str(today - datetime.timedelta(3)):
                finished[daily.date] = record
            elif record.is_under_way:
                begun[daily.date] = record
            else:
                journal.forget(record)
        date = self.date or min(begun, default=str(today))
        if kept := begun.get(date) or (None if self.date else finished.get(date)):
            return kept
        if date > str(today):
            raise Refusal("bad-date", f"{date} has not come yet. Today is {today}.")
        counts = date == str(today) and journal.is_kept
        return new_daily(name, date, not counts or date in dates_played(journal.results(name)))

    def after(self, view: View) -> None:
        return None

    def stage(self, journal: Journal, people: Sequence[str]) -> Stage:
        results, today = journal.results(people[0]), self.today()
        is_done = str(today) in dates_played(results)
        days = standing_streak(today, results)
        streak = f" · streak {days}" if days else ""
        for record in journal.contests(people[:1], Daily.kind):
            if isinstance(record.contest, Daily) and record.is_under_way:
                at = f"hand {len(record.contest.hands) + 1} of {HANDS}"
                return Stage(f"go on from {at}{streak}", f"Your daily is waiting at {at}", True)
        if is_done:
            return Stage(f"done for today{streak}")
        keeps = f", to keep your streak of {days}" if days > 1 else ""
        return Stage(
            f"today's {HANDS} hands are waiting{streak}", f"Today's daily is waiting{keeps}"
        )


def new_daily(name: str, date: str, practice: bool) -> Record:
    daily = Daily(date, practice, chosen=True)
    return Record(Daily.kind, game_for(name), contest=daily, is_practice=practice)
