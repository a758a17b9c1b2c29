"""The ways in which a charm, a mark, a boss, a deck or a stake can act."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from twenty_one.engine.cards import Cards, is_two_card_21


class Win(NamedTuple):
    """All that a hook may know of a winning hand."""

    cards: Cards
    total: int
    dealer: int
    """The dealer's total."""
    chips: int
    doubled: bool = False
    split: bool = False
    swapped: bool = False
    streak: int = 0
    """The wins in a row before this one."""
    cash: int = 0
    wild: Cards = ()
    """The cards that are of every suit."""

    @property
    def natural(self) -> bool:
        return not self.split and is_two_card_21(self.cards)

    def ranks(self, ranks: str) -> int:
        return len([card for card in self.cards if card[0] in ranks])

    def suits(self, suits: str) -> int:
        return len([card for card in self.cards if card[1] in suits or card in self.wild])

    def all_of(self, *choices: str) -> bool:
        return any(self.suits(suits) == len(self.cards) for suits in choices)


class Bends(NamedTuple):
    """Changes to the rules. Those from all sources are added up."""

    chips: int = 0
    swaps: int = 0
    sleeve: int = 0
    lives: int = 0
    cash: int = 0
    free_charms: int = 0
    most_bet: int = 0
    target_pct: int = 0
    prices: int = 0
    interest: int = 0
    """Dollars after a table, for each four that are held."""
    ties: int = 0
    """At 1 the player wins them, at 2 also from a point behind, and at -1 the dealer wins them."""
    limit: int = 0
    """How far over 21 a hand may go, and count as 21."""
    charlie: int = 0
    free_moves: int = 0
    no_raising: int = 0
    double_refund: int = 0
    swap_refund: int = 0
    dealer_stands: int = 0
    """How far above 17."""
    dealer_22_pushes: int = 0
    sees_next: int = 0
    sees_hole: int = 0
    hides_up_card: int = 0
    charms_off: int = 0
    """How many, from the left."""


class Adds(NamedTuple):
    amount: Callable[[Win], float]


class Times(NamedTuple):
    by: float
    when: Callable[[Win], object]
    tears_one_in: int = 0
    """For a mark."""


class Grows(NamedTuple):
    """It adds all that it has ever gained."""

    gain: Callable[[Win], float]


class Pays(NamedTuple):
    dollars: Callable[[Win], int]


class EverySuit(NamedTuple):
    """For a mark."""


Hook = Adds | Times | Grows | Pays | Bends | EverySuit


class Effect(NamedTuple):
    name: str
    """As it is shown and saved, so it never changes."""
    text: str
    hook: Hook
    price: int = 0
    family: str = ""
    deed: str = ""
    """What unlocks it, if anything has to."""


def by_name(*effects: Effect) -> dict[str, Effect]:
    return {effect.name: effect for effect in effects}


def bends_of(effects: Iterable[Effect]) -> Bends:
    hooks = [effect.hook for effect in effects if isinstance(effect.hook, Bends)]
    return Bends(*map(sum, zip(*hooks, strict=True)))
