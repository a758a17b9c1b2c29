"""What can be done in a run, and what it tells beside the engine's cards and moves."""

from typing import Literal

from msgspec import Struct

from twenty_one.engine.cards import Card, Cards
from twenty_one.engine.events import Dealt, Moved, Notice, Revealed, Tagged
from twenty_one.tables.contests.run.scoring import Firing

RunAction = Literal[
    "bet", "hit", "stand", "double", "split", "swap", "buy", "sell", "reroll", "next", "stop"
]


class RunMove(Struct, frozen=True):
    action: RunAction
    number: int = 0
    """A bet's chips, or from 1 the place of a card in the hand, an offer or a charm."""
    card: Card | None = None
    """The one from the sleeve, or the one of the deck that is worked on."""


class Swapped(Tagged, frozen=True, tag="swapped"):
    hand: int
    cards: Cards
    out: Card
    sleeve: Cards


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


RunEvent = Dealt | Moved | Revealed | Swapped | Scored | Notice
