"""The guests at a server's table, and which of them get seats."""

from collections.abc import Callable
from typing import Literal, Protocol

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.engine.rules import MAX_SEATS
from twenty_one.engine.shift import Level, Shift
from twenty_one.engine.state import Game
from twenty_one.net.protocol import FromServer, Role
from twenty_one.tables.journal import Party, Record, new_id
from twenty_one.text import name_key

Presence = Literal["here", "dropped", "away", "kicked"]
"""A dropped guest is shown as away, but their turn waits for the clock, in case they return."""


class Link(Protocol):
    def deliver(self, message: FromServer) -> None: ...
    def hang_up(self, code: str, message: str) -> None: ...


class Guest(Struct):
    name: str
    role: Role
    level: Level = "casual"
    link: Link | None = None
    """None while the guest is disconnected."""
    going: bool = False
    """Whether their place is to be given up as soon as they have no stake."""
    presence: Presence = "dropped"
    overdue: bool = False
    """Whether they have been disconnected so long that anyone who needs the seat may have it."""
    overflowed_from: int = 0
    """The number of the full table that they were turned away from, or 0."""
    features: tuple[str, ...] = ()
    """The protocol features that their client asked for."""
    last_round_sent: str = ""
    last_shown: object = None
    """The status lines last sent to them, and whether the clock was stopped then."""

    @property
    def player(self) -> str | None:
        """The guest's name in the table's questions, which is None for the dealer."""
        return None if self.role == "dealer" else self.name


class House(Struct):
    """How a server runs its tables. The host's orders change it."""

    party: Party
    clock: float = 30
    coach: bool = True
    host: str | None = None
    """The host's name. Their leaving closes the server, so a second login may not replace them."""
    paused: bool = False
    asking: dict[str, Callable[[], None]] = {}
    """Names that someone is asking to reclaim, each with a function that lets them in."""

    def is_host(self, name: str) -> bool:
        return self.host is not None and name_key(self.host) == name_key(name)


class Guests(dict[str, Guest]):
    """One table's guests by name, in order of arrival."""

    @classmethod
    def found_in(cls, record: Record) -> "Guests":
        """Those who were at a saved table. Each counts as dropped until they reconnect."""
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

    @property
    def away(self) -> tuple[str, ...]:
        return tuple(guest.name for guest in self.values() if guest.presence != "here")

    @property
    def present(self) -> list[Guest]:
        """The players and dealer who are here, and so would be kept waiting by a slow player."""
        return [g for g in self.values() if g.presence == "here" and g.role != "watcher"]

    def broadcast(self, message: FromServer) -> None:
        for guest in list(self.values()):
            if guest.link:
                guest.link.deliver(message)

    def party(self, usual: Party, game: Game) -> Party:
        """Seat the earliest arrivals, and anyone who already has a bet down."""
        spots = MAX_SEATS - sum(len(seat.hands) - 1 for seat in game.seats if seat.has_bet)
        people = self.players[: max(0, spots - usual.bots)]
        people += [name for name in game.staked_people if name not in people]
        bots, dealer = min(usual.bots, spots - len(people)), self.dealer
        return replace(
            usual, people=tuple(people), bots=bots, dealer=dealer.name if dealer else None
        )

    def shift(self, so_far: Shift | None) -> Shift | None:
        if not (dealer := self.dealer):
            return None
        goes_on = so_far and (so_far.dealer, so_far.level) == (dealer.name, dealer.level)
        return so_far if goes_on else Shift(new_id(), dealer.name, dealer.level)
