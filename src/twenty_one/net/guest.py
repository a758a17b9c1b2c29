"""Those who have been let in, and who among them gets a seat."""

from collections.abc import Callable
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.game.rules import MAX_SEATS
from twenty_one.game.shift import Level, Shift
from twenty_one.game.state import Game
from twenty_one.net.protocol import FromServer, Role
from twenty_one.table.journal import Party, Record, new_id


class Link(Protocol):
    def deliver(self, message: FromServer, encoded: bytes | None = None) -> None: ...
    def hang_up(self, code: str, message: str) -> None: ...


class Guest(Struct):
    name: str
    role: Role
    level: Level = "casual"
    features: tuple[str, ...] = ()
    link: Link | None = None
    """None while they are dropped."""
    going: bool = False
    """Whether their place is to be given up as soon as they have no stake."""


class House(Struct, frozen=True):
    """How a server runs its tables."""

    party: Party
    clock: float = 30
    coach: bool = True
    log: Callable[..., None] = lambda kind, message, **facts: None
    host: str | None = None
    """Whose leaving would close the server, so that nobody may join in their place."""


class Guests(dict[str, Guest]):
    """One table's guests by name, in order of arrival."""

    @classmethod
    def found_in(cls, record: Record) -> "Guests":
        """Those who were at a saved table, all dropped."""
        guests = [Guest(name, "player") for name in record.game.people]
        if record.shift:
            guests.append(Guest(record.shift.dealer, "dealer", record.shift.level))
        return cls({guest.name: guest for guest in guests})

    @property
    def players(self) -> list[str]:
        """Those who have a seat or wait for one."""
        return [guest.name for guest in self.values() if guest.role == "player"]

    @property
    def dealer(self) -> Guest | None:
        return next((guest for guest in self.values() if guest.role == "dealer"), None)

    def party(self, usual: Party, game: Game) -> Party:
        """The first to come get the seats, and so does anyone with a bet down."""
        people = self.players[: MAX_SEATS - usual.bots]
        people += [name for name in game.staked_people if name not in people]
        bots, dealer = min(usual.bots, MAX_SEATS - len(people)), self.dealer
        return replace(
            usual, people=tuple(people), bots=bots, dealer=dealer.name if dealer else None
        )

    def shift(self, so_far: Shift | None) -> Shift | None:
        if not (dealer := self.dealer):
            return None
        goes_on = so_far and (so_far.dealer, so_far.level) == (dealer.name, dealer.level)
        return so_far if goes_on else Shift(new_id(), dealer.name, dealer.level)
