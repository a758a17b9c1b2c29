"""A sitting at a table in this process."""

from collections.abc import Sequence

from msgspec.structs import replace

from twenty_one.engine.commands import Command
from twenty_one.engine.events import Left, Notice, Shuffled
from twenty_one.engine.rules import MAX_SEATS
from twenty_one.engine.shift import Shift
from twenty_one.engine.shoe import pick_cards
from twenty_one.engine.state import Game
from twenty_one.engine.variants import variant_of
from twenty_one.errors import Failure, Mistake, Refusal
from twenty_one.tables.journal import Journal, Party, Record, new_id
from twenty_one.tables.seating import reseeded, seats_for
from twenty_one.tables.shoes import Shuffles
from twenty_one.tables.sittings.base import Coaching, Sitting
from twenty_one.tables.table import Table
from twenty_one.tables.view import Update, View
from twenty_one.text import clean_name, name_key


def dealers_bots(people: Sequence[str]) -> int:
    """How many computer players a dealer gets without asking."""
    return max(0, min(3, MAX_SEATS - len(people)))


def distinct_names(typed: Sequence[str]) -> tuple[str, ...]:
    people = tuple(map(clean_name, typed))
    for place, name in enumerate(people):
        if name_key(name) in map(name_key, people[:place]):
            raise Refusal("name-taken", f"{name} is named twice: each seat needs its own name.")
    return people


def checked(party: Party) -> Party:
    """The party with its names cleaned. Raises a Refusal if a table could not seat it."""
    people = distinct_names(party.people)
    seats = len(people) + party.bots
    if seats > MAX_SEATS:
        raise Refusal("table-full", f"A table has {MAX_SEATS} seats, and that makes {seats}.")
    if not seats:
        raise Refusal("no-players", "A table needs at least one player.")
    rules = party.table.rules
    pick_cards(variant_of(rules).deck, rules.decks, party.top)
    return replace(party, people=people, dealer=party.dealer and clean_name(party.dealer))


class LocalSitting(Sitting):
    def __init__(self, party: Party, journal: Journal) -> None:
        super().__init__(View(party.table.name, party.table.rules), (), party.dealer is not None)
        self._journal = journal
        self._table: Table | None = None
        self._moving = False
        self.party = party
        self.move(party)

    @property
    def coaching(self) -> Coaching:
        return Coaching(counts_achievements=True)

    @property
    def own_party(self) -> Party | None:
        return self.party

    @property
    def may_sit_out(self) -> bool:
        return len(self.people) > 1

    def move(self, party: Party) -> None:
        """Change table or company, between rounds."""
        party = checked(party)
        if self._table and self._table.record.game.is_open:
            raise Refusal("round-in-play", "Finish this round first.")
        before = self.party if self._table else None
        self.over = False
        self.party = replace(party, people=self._journal.claim(party.people, party.dealer))
        try:
            self._take_seats()
        except Failure:
            # A newcomer's unfinished round could not be opened, so restore the previous party.
            if before:
                self.party, self.people = before, self._journal.claim(before.people, before.dealer)
            raise

    def send(self, player: str | None, command: Command) -> None:
        assert self._table
        try:
            update = self._table.update(self._table.act(player, command), self.people)
        except Refusal as refusal:
            if isinstance(refusal, Mistake):  # It changes the dealer's score, and nothing else.
                self._tell(self._table.update((), self.people))
            self._news.append(refusal)
            return
        self._tell(update)
        if gone := {event.player for event in update.events if isinstance(event, Left)}:
            people = tuple(name for name in self.party.people if name not in gone)
            self.party, self._moving = replace(self.party, people=people), True
            self.over = not people and not (self.deals and self.party.bots)
        if self._moving and not self.over and not self._table.record.game.is_open:
            self._journal.claim(self.party.people, self.party.dealer)
            self._take_seats()

    def _tell(self, update: Update) -> None:
        if any(isinstance(event, Shuffled) for event in update.events):
            self.party = replace(self.party, top=())
        self._note(update)
        self._news.append(update)

    def _take_seats(self) -> None:
        party = self.party
        self.people = party.people
        self.score.racks |= {name: self._journal.rack(name) for name in party.people}
        while record := self._journal.unfinished(party):
            if self._resume(record):
                return
        record = self._journal.recall(party) or Record(party.table.name, Game(party.table.rules))
        record = replace(reseeded(record, party.seed), name=party.table.name)
        table = self._open(record, party.top)
        self.deals, self._moving = party.dealer is not None, False
        self._journal.seat(party, record)
        seats = seats_for(party, record.game, self._journal)
        self._tell(table.update(table.arrange(seats, self._shift()), self.people))

    def _open(self, record: Record, top: Sequence[str] = ()) -> Table:
        seeded = self.party.seed is not None and self.party.seed == record.seed
        self._table = Table(record, self._journal, Shuffles(seeded, top))
        return self._table

    def _resume(self, record: Record) -> bool:
        """Resume an unfinished round. Returns whether it needs an answer from this keyboard."""
        party, shift = self.party, record.shift
        self.deals = bool(
            shift and party.dealer and name_key(shift.dealer) == name_key(party.dealer)
        )
        table = self._open(record)
        table.absent = {seat.name for seat in record.game.seats if seat.name not in party.people}
        if not self.deals:
            table.absent.add(None)
        notice = Notice("resumed", f"Back to the unfinished round at the {record.name} table.")
        self._tell(table.update([notice], self.people))
        self._tell(table.update(table.carry_on(), self.people))
        self._moving = True
        return table.record.game.is_open

    def _shift(self) -> Shift | None:
        dealer, level = self.party.dealer, self.party.level
        shift = self.score.shift or self.party.shift
        if dealer is None:
            return None
        same = shift and name_key(shift.dealer) == name_key(dealer) and shift.level == level
        return shift if same else Shift(new_id(), dealer, level)
