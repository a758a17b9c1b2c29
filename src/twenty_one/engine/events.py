"""What happens at a table, as everyone there may know it. The player None is the dealer."""

from typing import TypeAlias

from msgspec import Struct

from twenty_one.engine.cards import Card, Cards
from twenty_one.engine.chips import Change, Chips
from twenty_one.engine.commands import ActionName
from twenty_one.engine.hand import Hand, Result
from twenty_one.engine.seat import Place, Seat


class Tagged(Struct, frozen=True, omit_defaults=True, tag_field="type"):
    """Each subclass writes out its tag, which programs know as its `type`."""


class Seated(Tagged, frozen=True, tag="seated"):
    player: str


class Left(Tagged, frozen=True, tag="left"):
    player: str
    kicked: bool = False


class SatOut(Tagged, frozen=True, tag="sat-out"):
    player: str


class Rebought(Tagged, frozen=True, tag="rebought"):
    player: str
    rack: Chips


class Refunded(Tagged, frozen=True, tag="refunded"):
    """All of a player's stakes went back to their rack, and their hands are out of the round."""

    player: str
    cents: int
    rack: Chips


class Staked(Tagged, frozen=True, tag="staked"):
    """Chips went on the felt, for a bet, double, split, insurance or a side bet by name."""

    player: str
    on: str
    chips: Chips
    rack: Chips
    change: Change | None = None
    spot: int = 0


class Shuffled(Tagged, frozen=True, tag="shuffled"):
    decks: int


class Refilled(Tagged, frozen=True, tag="refilled"):
    """The shoe ran out in a round, and this many discards were shuffled back in."""

    discards: int


class CutCard(Tagged, frozen=True, tag="cut-card"):
    """The shoe is finished: the next round is dealt from a new one."""


class RoundStarted(Tagged, frozen=True, tag="round-started"):
    round: int


class Dealt(Tagged, frozen=True, tag="dealt"):
    """A card left the shoe, and `hand` now holds it. The hole card is None."""

    player: str | None
    card: Card | None
    hand: Hand
    index: int = 0


class Moved(Tagged, frozen=True, tag="moved"):
    """A player decided, and `hands` are the seat's hands before any card that follows."""

    player: str
    action: ActionName
    hands: tuple[Hand, ...]
    index: int = 0


class Peeked(Tagged, frozen=True, tag="peeked"):
    has_21: bool


class Revealed(Tagged, frozen=True, tag="revealed"):
    card: Card
    cards: Cards


class DealerDone(Tagged, frozen=True, tag="dealer-done"):
    cards: Cards


class Settled(Tagged, frozen=True, tag="settled"):
    """`hand` is the hand at that place, or None for a wager."""

    place: Place
    hand: Hand | None
    stake: Chips
    result: Result
    dealer: Cards


class RoundOver(Tagged, frozen=True, tag="round-over"):
    """`seats` are those that played, with their results and their racks after payment."""

    round: int
    seats: tuple[Seat, ...]


class Said(Tagged, frozen=True, tag="said"):
    player: str
    text: str


class Standing(Struct, frozen=True):
    place: int
    name: str
    net_cents: int
    rounds: int
    tournaments_won: int


class Standings(Tagged, frozen=True, tag="standings"):
    """How the night is going at a server, the best first. They are `final` as it closes."""

    players: tuple[Standing, ...]
    final: bool = False


class Notice(Tagged, frozen=True, tag="notice"):
    code: str
    message: str
    player: str | None = None
    """Whom it is about, if anyone."""


Event: TypeAlias = (
    Seated | Left | SatOut | Rebought | Staked | Shuffled | Refilled | CutCard | RoundStarted
    | Dealt | Moved | Peeked | Revealed | DealerDone | Settled | RoundOver | Said | Notice
    | Refunded | Standings
)  # fmt: skip
