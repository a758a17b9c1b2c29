"""What a seat has on the felt: hands, and the wagers beside them."""

from typing import Literal

from msgspec import Struct

from twenty_one.game.cards import Cards, best_total, hard_total, is_two_card_21
from twenty_one.game.chips import Chips

Outcome = Literal["blackjack", "charlie", "win", "push", "lose", "bust", "surrender", "void"]


class Result(Struct, frozen=True, omit_defaults=True):
    outcome: Outcome
    net_cents: int
    line: str = ""
    """The line of a side bet's pay table that won."""


class Hand(Struct, frozen=True, omit_defaults=True):
    cards: Cards = ()
    stake: Chips = Chips()
    ace_low: bool = False
    split: bool = False
    doubled: bool = False
    surrendered: bool = False
    done: bool = False
    result: Result | None = None

    @property
    def total(self) -> int:
        """The total as the player has chosen to count it."""
        return hard_total(self.cards) if self.ace_low else best_total(self.cards)

    @property
    def soft(self) -> bool:
        return self.total != hard_total(self.cards)

    @property
    def bust(self) -> bool:
        return hard_total(self.cards) > 21

    @property
    def natural(self) -> bool:
        return not self.split and is_two_card_21(self.cards)


class Wager(Struct, frozen=True, omit_defaults=True):
    """A side bet, or insurance."""

    name: str
    stake: Chips
    result: Result | None = None
