"""What a table keeps, and where it keeps it."""

import os
from collections.abc import Collection, Sequence
from typing import Any, Literal

from msgspec import Struct, field
from msgspec.structs import replace

from twenty_one.analysis.strategy.standard import Standard
from twenty_one.engine.chips import NEW_RACK, Chips
from twenty_one.engine.events import Event
from twenty_one.engine.rulebook.files import RuleSet
from twenty_one.engine.rules import Rules
from twenty_one.engine.shift import Level, Shift
from twenty_one.engine.state import Game
from twenty_one.engine.view import view_of
from twenty_one.tables.contest import Contest
from twenty_one.tables.results import ContestResult
from twenty_one.tables.view import View

PartOf = Literal["open", "shift", "tournament", "daily", "run", "practice", "lesson"]
"""What a round is saved as part of."""
OWN_CHIPS: tuple[PartOf, ...] = ("open", "shift")
"""Where people play from their own racks."""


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
    contest: Contest | None = None
    is_practice: bool = False
    """Whether only its rounds are saved, and not the table or a result."""

    @property
    def part_of(self) -> PartOf:
        kind: Any = self.contest.kind if self.contest else "shift" if self.shift else "open"
        return "practice" if self.is_practice else kind

    @property
    def finished(self) -> bool:
        return self.contest is not None and self.contest.finished

    @property
    def is_under_way(self) -> bool:
        """Of a contest, whether leaving it would lose any play."""
        is_begun = self.game.staked_people or (self.contest and self.contest.is_begun)
        return bool(is_begun) and not self.finished

    def view(self, viewers: Collection[str] = ()) -> View:
        view = view_of(View, self.game, self.name, viewers)
        return replace(view, shift=self.shift, contest=self.contest)


class Party(Struct, frozen=True):
    """Who wants to play what, at one keyboard."""

    table: RuleSet
    people: tuple[str, ...]
    bots: int = 0
    seed: str | None = None
    top: tuple[str, ...] = ()
    dealer: str | None = None
    level: Level = "casual"
    shift: Shift | None = None
    """The one to go on with."""


class Journal:
    """This one keeps racks and shoes until the program ends. The store's keeps everything."""

    is_kept = False

    def __init__(self, racks: dict[str, Chips] | None = None) -> None:
        self._racks = racks or {}
        self._records: dict[Rules, Record] = {}

    def for_practice(
        self, part_of: PartOf, racks: dict[str, Chips] | None = None, by: Standard | None = None
    ) -> "Journal":
        """It has racks of its own, and saves only rounds, as judged by that standard."""
        return Journal(racks)

    def claim(self, people: Sequence[str], dealer: str | None) -> tuple[str, ...]:
        """Reserve these names and no others for this keyboard. Returns the people as spelt here."""
        return tuple(people)

    def release(self) -> None:
        """Let go of every name."""

    def last_player(self) -> str | None:
        return None

    def last_played(self, name: str | None = None) -> tuple[str, RuleSet] | None:
        """The last player and their last table, or this player's."""
        return None

    def company(self, name: str, rules: Rules) -> tuple[tuple[str, ...], int]:
        """The people who were last at this player's table, and how many computer players."""
        return (name,), 0

    def rack(self, name: str) -> Chips:
        return self._racks.get(name, NEW_RACK)

    def unfinished(self, party: Party) -> Record | None:
        """A round that one of the party has yet to finish."""
        return next((record for record in self._records.values() if record.game.is_open), None)

    def recall(self, party: Party) -> Record | None:
        """The table with these rules where the party last played."""
        return self._records.get(party.table.rules)

    def table_of_shift(self, shift_id: str) -> Record | None:
        return None

    def seat(self, party: Party, record: Record) -> None:
        """Note that this is the table for the party to come back to."""

    def contests(self, people: Sequence[str], kind: str) -> list[Record]:
        """Those that exactly these people have entered and not forgotten, the last played first."""
        return []

    def enter(self, record: Record) -> None:
        """Note that this is a contest for its people to come back to."""

    def bests(self, name: str, kind: str) -> dict[str, int]:
        return {}

    def forget(self, record: Record) -> None:
        """Drop a contest. Its rounds and any result stay."""

    def results(self, name: str) -> list[ContestResult]:
        return []

    def save(self, record: Record, events: Sequence[Event], rounds: Sequence[Game]) -> None:
        """Keep the table, and the `rounds` that just ended. If this raises, nothing happened."""
        self._records[record.game.rules] = record
        self._racks |= {seat.name: seat.rack for seat in record.game.seats if not seat.bot}
