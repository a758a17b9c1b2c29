"""What can be done in a run, and what it tells beside the engine's cards and moves."""

from typing import Literal

from msgspec import Struct

from twenty_one.engine.cards import Card, Cards
from twenty_one.engine.events import Dealt, Moved, Notice, Revealed, RoundStarted, Tagged
from twenty_one.engine.hand import Hand
from twenty_one.tables.run.scoring import Firing

RunAction = Literal[
    "bet", "hit", "stand", "double", "split", "swap", "use",
    "buy", "sell", "reroll", "next", "move", "stop",
]  # fmt: skip


class RunMove(Struct, frozen=True):
    action: RunAction
    number: int = 0
    """A bet's chips, or from 1 the place of a card, an offer, a charm, a trick or a table."""
    card: Card | None = None
    """The one from the sleeve, or the one of the deck that is worked on."""
    to: int = 0
    """From 1: where a charm goes, or the card of the hand that a trick is used on."""


class BetPlaced(Tagged, frozen=True, tag="bet-placed"):
    chips: int
    hands: tuple[Hand, ...]
    dealer: tuple[Card | None, ...]


class Swapped(Tagged, frozen=True, tag="swapped"):
    hand: int
    cards: Cards
    out: Card
    sleeve: Cards


class TrickUsed(Tagged, frozen=True, tag="trick-used"):
    name: str
    hands: tuple[Hand, ...]


class Scored(Tagged, frozen=True, omit_defaults=False, tag="scored"):
    hand: int
    cards: Cards
    outcome: Literal["win", "push", "lose"]
    reason: str
    total: int
    dealer_total: int
    chips: int
    chips_back: int = 0
    steps: tuple[Firing, ...] = ()
    take: int = 0


class Unlocked(Tagged, frozen=True, tag="unlocked"):
    deed: str


RunEvent = (
    RoundStarted | Dealt | Moved | Revealed
    | BetPlaced | Swapped | TrickUsed | Scored | Unlocked | Notice
)  # fmt: skip
