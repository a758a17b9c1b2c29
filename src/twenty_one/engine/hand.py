"""What a seat has on the felt: hands, and the wagers beside them."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.engine.cards import Cards, best_total, hard_total, is_two_card_21
from twenty_one.engine.chips import Chips

Outcome = Literal["blackjack", "charlie", "win", "push", "lose", "bust", "surrender", "void"]


class Result(Struct, frozen=True, omit_defaults=True):
    outcome: Outcome
    net_cents: int
    line: str = ""
    """The line of a side bet's pay table that won, or a hand's bonus."""
    reason: str = ""
    """Why a hand went as it did: a key of its variant's `reasons`."""
    pays: str = ""
    """The odds of a win, where they are not even money."""


class Hand(Struct, frozen=True, omit_defaults=True):
    cards: Cards = ()
    stake: Chips = Chips()
    ace_low: bool = False
    split: bool = False
    doubled: bool = False
    surrendered: bool = False
    done: bool = False
    result: Result | None = None
    spot: int = 0
    token_cents: int = 0
    """What the house has put up for this hand. It wins as a stake does, and costs nothing."""
    added_cents: int = 0
    """The part of the stake that a double added."""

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
    spot: int = 0


class Ending(Struct, frozen=True):
    """All of the dealer's finished hand that a result may depend on."""

    total: int
    natural: bool = False

    @classmethod
    def of(cls, cards: Cards) -> "Ending":
        return cls(best_total(cards), is_two_card_21(cards))


ENDINGS = (*(Ending(total) for total in range(17, 27)), Ending(21, natural=True))
"""Every way in which a dealer who draws to 17 can end."""


class Means(Struct, frozen=True):
    """What decides a hand's moves, beside its cards. By default, one hand and chips to spare."""

    hands: int = 1
    """How many its spot has."""
    bet_cents: int = 0
    rack_cents: int = 10**9
    up: int = 0
    """The value of the dealer's up card, where it is known."""


def doubled(hand: Hand, chips: Chips, free: bool) -> Hand:
    """With these chips added or, if it is free, a token of their worth."""
    if free:
        return replace(hand, doubled=True, token_cents=hand.token_cents + chips.cents)
    return replace(hand, doubled=True, stake=hand.stake + chips, added_cents=chips.cents)


def won(hand: Hand, reason: str, outcome: Outcome = "win", pays: str = "") -> Result:
    wins, staked = map(int, (pays or "1:1").split(":"))
    cents = (hand.stake.cents + hand.token_cents) * wins // staked
    return Result(outcome, cents, reason=reason, pays=pays)


def lost(hand: Hand, reason: str, outcome: Outcome = "lose") -> Result:
    return Result(outcome, -hand.stake.cents, reason=reason)


def pushed(reason: str) -> Result:
    return Result("push", 0, reason=reason)
