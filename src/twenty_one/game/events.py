"""What happens at a table, as everyone there may know it. The player None is the dealer."""

from typing import TypeAlias

from msgspec import Struct

from twenty_one.game.cards import Card, Cards
from twenty_one.game.chips import Change, Chips
from twenty_one.game.commands import ActionName, Place
from twenty_one.game.hand import Hand, Result
from twenty_one.game.seat import Seat


def _tag(name: str) -> str:
    return "".join(f"-{c.lower()}" if c.isupper() else c for c in name).lstrip("-")


class Tagged(Struct, frozen=True, omit_defaults=True, tag_field="type", tag=_tag):
    """In JSON, a `RoundOver` has the type "round-over"."""


class Seated(Tagged, frozen=True):
    player: str


class Left(Tagged, frozen=True):
    player: str


class SatOut(Tagged, frozen=True):
    player: str


class Rebought(Tagged, frozen=True):
    player: str
    rack: Chips


class Staked(Tagged, frozen=True):
    """Chips went on the felt, for a bet, double, split, insurance or a side bet by name."""

    player: str
    on: str
    chips: Chips
    rack: Chips
    change: Change | None = None


class Shuffled(Tagged, frozen=True):
    decks: int


class Refilled(Tagged, frozen=True):
    """The shoe ran out in a round, and this many discards were shuffled back in."""

    discards: int


class CutCard(Tagged, frozen=True):
    """The shoe is finished: the next round is dealt from a new one."""


class RoundStarted(Tagged, frozen=True):
    round: int


class Dealt(Tagged, frozen=True):
    """A card left the shoe, and `hand` now holds it. The hole card is None."""

    player: str | None
    card: Card | None
    hand: Hand
    index: int = 0


class Moved(Tagged, frozen=True):
    """A player decided, and `hands` are the seat's hands before any card that follows."""

    player: str
    action: ActionName
    hands: tuple[Hand, ...]
    index: int = 0


class Peeked(Tagged, frozen=True):
    has_21: bool


class Revealed(Tagged, frozen=True):
    card: Card
    cards: Cards


class DealerDone(Tagged, frozen=True):
    cards: Cards


class Settled(Tagged, frozen=True):
    """`hand` is the hand at that place, or None for a wager."""

    place: Place
    hand: Hand | None
    stake: Chips
    result: Result
    dealer: Cards


class RoundOver(Tagged, frozen=True):
    """`seats` are those that played, with their results and their racks after payment."""

    round: int
    seats: tuple[Seat, ...]


class Said(Tagged, frozen=True):
    player: str
    text: str


class Notice(Tagged, frozen=True):
    code: str
    message: str


Event: TypeAlias = (
    Seated | Left | SatOut | Rebought | Staked | Shuffled | Refilled | CutCard | RoundStarted
    | Dealt | Moved | Peeked | Revealed | DealerDone | Settled | RoundOver | Said | Notice
)  # fmt: skip
