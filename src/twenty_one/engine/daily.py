"""One player's try at a date's hands."""

from msgspec import Struct

from twenty_one.engine.cards import Card, Cards
from twenty_one.engine.commands import ActionName
from twenty_one.engine.money import DOLLAR
from twenty_one.engine.state import Decision

HANDS = 20
BET_CENTS = 10 * DOLLAR


class DailyHand(Struct, frozen=True):
    up_card: Card
    net_cents: int
    decisions: tuple[Decision, ...]


class DailyMisplay(Struct, frozen=True):
    hand: int
    cards: Cards
    up_card: Card
    phase: str
    made: ActionName
    better: ActionName


class Score(Struct, frozen=True):
    par_cents: int
    """What the chart's play makes on the same cards."""
    accuracy_pct: float
    misplays: tuple[DailyMisplay, ...]


class Daily(Struct, frozen=True):
    date: str
    practice: bool = False
    hands: tuple[DailyHand, ...] = ()
    score: Score | None = None
    """None until the end, since it would coach."""

    @property
    def net_cents(self) -> int:
        return sum(hand.net_cents for hand in self.hands)
