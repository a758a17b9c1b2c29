"""What a table keeps, and where it keeps it."""

import os
from collections.abc import Collection, Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from twenty_one.engine.chips import NEW_RACK, Chips
from twenty_one.engine.daily import Daily
from twenty_one.engine.events import Event
from twenty_one.engine.match import Match
from twenty_one.engine.rulebook.files import RuleSet
from twenty_one.engine.rules import Rules
from twenty_one.engine.shift import Level, Shift
from twenty_one.engine.state import Game
from twenty_one.engine.view import View, view_of


def new_id() -> str:
    return os.urandom(8).hex()


class Record(Struct, frozen=True, omit_defaults=True):
    """Everything needed to carry on at a table."""

    name: str
    game: Game
    id: str = field(default_factory=new_id)
    step: int = 0
    """How many commands the table has taken."""
    seed: str | None = None
    shoes: int = 0
    """How many shoes the seed has given."""
    shift: Shift | None = None
    match: Match | None = None
    daily: Daily | None = None

    @property
    def contest(self) -> str | None:
        """What kind it is, if the chips on the table are not the players' own."""
        return "tournament" if self.match else "daily" if self.daily else None

    @property
    def finished(self) -> bool:
        return bool((self.match and self.match.finished) or (self.daily and self.daily.score))

    def view(self, viewers: Collection[str] = ()) -> View:
        view = view_of(self.game, self.name, self.shift, viewers)
        return replace(view, match=self.match, daily=self.daily) if self.contest else view


class Party(Struct, frozen=True):
    """Who wants to play what, at one keyboard."""

    table: RuleSet
    people: tuple[str, ...]
    bots: int = 0
    seed: str | None = None
    top: tuple[str, ...] = ()
    dealer: str | None = None
    level: Level = "casual"


class Journal:
    """This one keeps racks and shoes until the program ends. The store's keeps them on disk."""

    keeps_history = False

    def __init__(self) -> None:
        self._racks: dict[str, Chips] = {}
        self._records: dict[tuple[Rules, bool], Record] = {}

    def claim(self, people: Sequence[str], dealer: str | None) -> tuple[str, ...]:
        """Reserve these names and no others for this keyboard. Returns the people as spelt here."""
        return tuple(people)

    def rack(self, name: str) -> Chips:
        return self._racks.get(name, NEW_RACK)

    def unfinished(self, party: Party) -> Record | None:
        """A round that one of the party has yet to finish."""
        return None

    def recall(self, party: Party) -> Record | None:
        """The table with these rules where the party last played."""
        return self._records.get((party.table.rules, party.dealer is not None))

    def seat(self, party: Party, record: Record) -> None:
        """Note that this is the table for the party to come back to."""

    def contests(self, people: Sequence[str], kind: str) -> list[Record]:
        """Those of this kind that exactly these people have entered and not forgotten."""
        return []

    def enter(self, record: Record) -> None:
        """Note that this is a contest for its people to come back to."""

    def forget(self, record: Record) -> None:
        """Drop a contest. Its rounds and any result stay."""

    def venues_won(self, name: str) -> set[str]:
        return set()

    def dailies_done(self, name: str) -> set[str]:
        """The dates that have had their counted try."""
        return set()

    def daily_streak(self, name: str, date: str) -> int:
        """Days in a row with a daily played, up to this one."""
        return 0

    def save(self, record: Record, events: Sequence[Event], rounds: Sequence[Game]) -> None:
        """Keep the table, and the `rounds` that just ended. If this raises, nothing happened."""
        if record.contest:
            return
        self._records[record.game.rules, record.shift is not None] = record
        self._racks |= {seat.name: seat.rack for seat in record.game.seats if not seat.bot}
