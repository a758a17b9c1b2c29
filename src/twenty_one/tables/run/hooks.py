"""The ways in which a charm, trick, mark, house rule, boss, deck or stake can act."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from twenty_one.engine.cards import Card, Cards, is_two_card_21

Rarity = Literal["common", "uncommon", "rare"]


class RunFacts(NamedTuple):
    """All that a hook may know of the run."""

    cash: int = 0
    streak: int = 0
    """Wins in a row, or below zero losses in a row."""
    hands_left: int = 0
    swaps: int = 0
    empty_slots: int = 0
    cards_cut: int = 0
    marked_cards: int = 0
    tricks_used: int = 0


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
    run: RunFacts = RunFacts()
    wild: Cards = ()
    """The cards that are of every suit."""
    each_card: int = 1
    """How many times a card is counted."""

    @property
    def natural(self) -> bool:
        return not self.split and is_two_card_21(self.cards)

    @property
    def raised(self) -> bool:
        return self.doubled or self.split

    def ranks(self, ranks: str) -> int:
        return self.each_card * len([card for card in self.cards if card[0] in ranks])

    def suits(self, suits: str) -> int:
        return self.each_card * len([c for c in self.cards if c[1] in suits or c in self.wild])

    def all_of(self, *choices: str) -> bool:
        """Whether every card is of the suits in one of the choices."""
        return any(self.suits(suits) == self.each_card * len(self.cards) for suits in choices)


class Bends(NamedTuple):
    """Changes to the rules. Those from all sources are added up."""

    hands: int = 0
    chips: int = 0
    swaps: int = 0
    sleeve: int = 0
    lives: int = 0
    cash: int = 0
    slots: int = 0
    free_charms: int = 0
    most_bet: int = 0
    least_bet: int = 0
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
    no_tricks: int = 0
    double_refund: int = 0
    swap_refund: int = 0
    carries_losses: int = 0
    cards_again: int = 0
    """How many more times each card counts for charms."""
    dealer_stands: int = 0
    """How far above 17."""
    dealer_22_pushes: int = 0
    sees_next: int = 0
    sees_hole: int = 0
    bets_blind: int = 0
    hides_up_card: int = 0
    first_charm_off: int = 0
    best_charm_off: int = 0
    charms_off_in_turn: int = 0
    most_times: int = 0
    """If given, no charm multiplies by more."""


class Adds(NamedTuple):
    amount: Callable[[Win], float]


class Times(NamedTuple):
    by: float
    when: Callable[[Win], object] = lambda win: True
    tears_one_in: int = 0
    """For a mark."""


class Grows(NamedTuple):
    """It adds all that it has gained since it was bought, or multiplies by one more than that."""

    gain: Callable[[Win], float]
    multiplies: bool = False


class Counts(NamedTuple):
    """Its amount depends on the run alone, so it can be shown before any card is dealt."""

    amount: Callable[[RunFacts], float]
    multiplies: bool = False


class Pays(NamedTuple):
    dollars: Callable[[Win], int]


class Repeats(NamedTuple):
    """It scores as the charm this many places to its right does."""

    offset: int


class EverySuit(NamedTuple):
    """For a mark."""


class DealtFirst(NamedTuple):
    """For a mark."""


class Gives(NamedTuple):
    """For a trick or a prize."""

    hands: int = 0
    chips: int = 0
    swaps: int = 0
    cash: int = 0
    slots: int = 0


class Alters(NamedTuple):
    """For a trick: the hand that it makes of a hand and the place of a chosen card in it."""

    change: Callable[[Cards, int], Cards]


class Sleight(NamedTuple):
    """For a trick that moves cards or chips about."""

    does: Literal["burn", "best-of-three", "discard", "take-back", "copy-sleeve", "new-sleeve"]


Hook = (
    Adds | Times | Grows | Counts | Pays | Repeats | Bends
    | EverySuit | DealtFirst | Gives | Alters | Sleight
)  # fmt: skip


class Effect(NamedTuple):
    name: str
    """As it is shown and saved, so only a migration may change it."""
    text: str
    hook: Hook
    picture: str = ""
    """The name of a Lucide icon."""
    price: int = 0
    deed: str = ""
    """What unlocks it, if anything has to."""
    rarity: Rarity = "common"
    family: str = ""

    @property
    def brief(self) -> str:
        """The figure that its line begins with, if its hook has one."""
        return self.text.split()[0] if isinstance(self.hook, Adds | Times | Pays) else "a rule"


def by_name(*effects: Effect) -> dict[str, Effect]:
    return {effect.name: effect for effect in effects}


def bends_of(effects: Iterable[Effect]) -> Bends:
    hooks = [effect.hook for effect in effects if isinstance(effect.hook, Bends)]
    return Bends(*map(sum, zip(*hooks, strict=True)))


def face(card: Card) -> Card:
    """The card without its mark."""
    return card[:2]


def mark_of(card: Card) -> str:
    return card[3:].capitalize()


def marked(card: Card, mark: str) -> Card:
    return f"{face(card)}*{mark.lower()}"
