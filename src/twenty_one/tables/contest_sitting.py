"""A sitting at a tournament or a daily. The players' own racks stay out of it."""

from collections.abc import Sequence

from twenty_one.engine.commands import Command
from twenty_one.engine.events import Notice
from twenty_one.engine.secrecy import Happening
from twenty_one.engine.view import Update
from twenty_one.errors import Refusal
from twenty_one.tables.contests import format_of
from twenty_one.tables.journal import Journal, Record
from twenty_one.tables.shuffles import Shuffles
from twenty_one.tables.sitting import Sitting
from twenty_one.tables.table import Table


class ContestSitting(Sitting):
    def __init__(self, record: Record, journal: Journal) -> None:
        people = record.game.people
        super().__init__(record.view(people), people, deals=False)
        self.racks = {name: journal.rack(name) for name in people}
        self._journal = journal
        self._table = Table(record, journal, Shuffles(seeded=record.seed is not None))
        self._news: list[Update | Refusal] = []
        if record.step and not record.finished:
            which = f"daily of {record.daily.date}" if record.daily else record.contest
            self._tell([Notice("resumed", f"Back to the {which}, where you left it.")])
        if not record.step:
            journal.enter(record)
        self._tell([] if record.finished else self._table.carry_on())

    @property
    def may_watch(self) -> bool:
        record = self._table.record
        return not (self.over or self.question or format_of(record).goes_on_unaided(record))

    def watch(self, to_the_end: bool) -> None:
        while self.may_watch:
            happenings = self._table.watch_round()
            if to_the_end:
                happenings = [one for one in happenings if isinstance(one, Notice)]
            self._tell(happenings)
            if not to_the_end:
                return

    def send(self, player: str | None, command: Command) -> None:
        try:
            self._tell(self._table.act(player, command))
        except Refusal as refusal:
            self._news.append(refusal)

    def news(self) -> list[Update | Refusal]:
        news, self._news = self._news, []
        return news

    def at_stake(self, name: str) -> int:
        return 0

    def _tell(self, happenings: Sequence[Happening]) -> None:
        record, update = self._table.record, self._table.update(happenings, self.people)
        self.recent.note(self.view, update, self.people)
        self.view, self.over = update.view, record.finished
        if daily := record.daily:
            self.may_coach = record.finished
            self.streak = self._journal.daily_streak(self.people[0], daily.date) if self.over else 0
        self._news.append(update)
