"""A sitting at a contest. The players' own racks stay out of it."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.engine.commands import Command
from twenty_one.engine.events import Notice
from twenty_one.engine.secrecy import Happening, notices
from twenty_one.errors import Refusal
from twenty_one.tables.journal import Journal, PartOf, Record
from twenty_one.tables.shoes import Shuffles
from twenty_one.tables.sittings.base import Coaching, Sitting
from twenty_one.tables.table import Table
from twenty_one.tables.view import Update, View


class Stage(Struct, frozen=True):
    """Where someone has got to with a kind of contest."""

    brief: str
    waiting: str = ""
    """A reminder, if there is something to come back to."""
    is_unfinished: bool = False


class Entry(Protocol):
    """Finds or starts one kind of contest."""

    def record(self, journal: Journal, people: Sequence[str]) -> Record:
        """The contest that these people left unfinished, or a new one."""

    def after(self, view: View) -> "tuple[str, Entry] | None":
        """The label and entry of the contest to offer once this one has ended."""

    def stage(self, journal: Journal, people: Sequence[str]) -> Stage: ...


class ContestSitting(Sitting):
    def __init__(self, record: Record, journal: Journal) -> None:
        people = record.game.people
        super().__init__(record.view(people), people, deals=False)
        self.score.racks = {name: journal.rack(name) for name in people}
        self._journal = journal.for_practice("practice") if record.is_practice else journal
        self._table = Table(record, self._journal, Shuffles(seeded=record.seed is not None))
        if not record.step:
            self._journal.enter(record)
        elif record.contest and not record.finished:
            self._tell(
                [Notice("resumed", f"Back to the {record.contest.title}, where you left it.")]
            )
        self._tell([] if record.finished else self._table.carry_on())

    @property
    def parts(self) -> tuple[PartOf, ...]:
        return (self._table.record.part_of,)

    @property
    def coaching(self) -> Coaching:
        """Achievements wait while the coach is off, since they would reveal correct play."""
        off = "" if self.over or not self.view.contest else self.view.contest.coach_off
        return Coaching(off, review_off=off, counts_achievements=not off)

    @property
    def may_watch(self) -> bool:
        return not (self.over or self.question or self._table.record.game.is_open)

    def watch(self, to_the_end: bool) -> None:
        while self.may_watch:
            happenings = self._table.watch_round()
            self._tell(notices(happenings) if to_the_end else happenings)
            if not to_the_end:
                return

    def send(self, player: str | None, command: Command) -> None:
        try:
            self._tell(self._table.act(player, command))
        except Refusal as refusal:
            self._news.append(refusal)

    def _tell(self, happenings: Sequence[Happening]) -> None:
        update = self._table.update(happenings, self.people)
        contest = update.view.contest
        assert contest
        self.over = contest.finished
        if self.over:
            contest = contest.in_career(self._journal.results(self.people[0]))
            update = Update(update.events, replace(update.view, contest=contest))
        self._note(update)
        self._news.append(update)
