"""A game as the odds need it, found by asking its variant about one hand of each kind."""

from collections.abc import Callable
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import Literal, get_args

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from twenty_one.analysis.odds.chart import MOST_CARDS, Suits
from twenty_one.analysis.odds.hands import COUNTS, NONE, SIZE, SOFT, TOTAL, Bools, Floats, distinct
from twenty_one.engine.cards import CARD_OF_VALUE
from twenty_one.engine.chips import Chips
from twenty_one.engine.commands import Move
from twenty_one.engine.hand import ENDINGS, Ending, Hand, Means
from twenty_one.engine.rules import Rules
from twenty_one.engine.variants import modelled_variant

_STAKE = Chips(black=1)
_SUITED: dict[Suits, str] = {"mixed": "hd", "suited": "hh", "spades": "ss"}


Origin = Literal["dealt", "split", "split ace"]
_ORIGINS: tuple[Origin, ...] = get_args(Origin)


def coming_from(origin: Origin, hand: Hand) -> Hand:
    """An example's aces come first, and only a split ace's may."""
    cards = hand.cards if origin == "split ace" else hand.cards[::-1]
    return replace(hand, cards=cards, split=origin != "dealt")


class SuitedHand(Struct, frozen=True):
    """Two cards of given ranks, by their suits."""

    suits: Suits = "mixed"
    chance: float = 1.0
    third: int = 0
    bonus: float = 0.0
    """What a third card of that rank adds on average, for being of their suit."""


class Model:
    """Arrays are by hand and, for what a unit stake returns, by the dealer's ending too.

    A rank is a card's value less one.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules, self.variant = rules, (variant := modelled_variant(rules))
        self.goes_by_cards = variant.doubles_on_any_cards
        longest = max(variant.sizes_that_matter, MOST_CARDS * self.goes_by_cards)
        kinds = (TOTAL * 2 + SOFT) * 32 + np.minimum(SIZE, longest)
        if variant.which_cards_matter:
            kinds = np.where((SIZE == 3) & (TOTAL == 21), -1 - np.arange(NONE), kinds)
        by_aces = np.argsort(COUNTS[:, 0], kind="stable")
        examples = distinct(kinds[by_aces])[0]
        self._kind_of = np.searchsorted(kinds[by_aces][examples], kinds)
        self._examples = [Hand(_cards(COUNTS[one].tolist()), _STAKE) for one in by_aces[examples]]

        returns = np.array([[self._returns(way) for way in _ways(h)] for h in self._examples])
        self.endings, self.column_of = _told_apart(returns)
        """The names of the dealer's endings that differ, and the place among them of each."""
        columns = [self.column_of.index(column) for column in range(len(self.endings))]
        ways: Floats = returns[:, :, columns].transpose(1, 0, 2)[:, self._kind_of]
        self.unsplit, self.split, self.doubled, self.low = ways
        """The last has every ace counted as 1."""
        ends = variant.ends_by_itself
        self.may_hit = self.where(lambda hand: not ends(hand, Means()), short=True)
        self.may_double = {origin: self.where(self._may_double(origin)) for origin in _ORIGINS}
        differs = self.may_double["split"] != self.may_double["split ace"]
        self._split_aces_differ = differs[SIZE > 2].any()
        self.doubles_free = self.where(lambda hand: variant.is_free(hand, "double"))
        self.may_rescue = self.where(lambda hand: not ends(replace(hand, doubled=True), Means()))
        self.can_be_held: Bools = SIZE[self.may_hit].max() + 1 >= SIZE
        self.dealer_draws = frozenset(
            (total, soft)
            for total in range(27)
            for soft in (False, True)
            if variant.dealer_draws(total, soft)
        )
        self.by_suits = {
            (low, high): self._by_suits(low, high)
            for low, high in combinations_with_replacement(range(10), 2)
        }
        self._moves: dict[tuple[int, int, int, int], tuple[Move, ...]] = {}

    def where(self, holds: Callable[[Hand], bool], short: bool = False) -> Bools:
        """For each hand, whether this is true of its kind. `short` is for those under two cards."""
        found = [holds(hand) if len(hand.cards) > 1 else short for hand in self._examples]
        return np.array(found, dtype=np.bool_)[self._kind_of]

    def moves(self, first: int, second: int, up: int, hands: int = 1) -> tuple[Move, ...]:
        """What is open on two cards of these ranks, in a spot with so many hands."""
        if (key := (first, second, up == 1, hands)) not in self._moves:
            hand, means = self.hand(first, second, split=hands > 1), Means(hands, up=up)
            ended = self.variant.ends_by_itself(hand, means)
            self._moves[key] = ("stand",) if ended else self.variant.moves(hand, means)
        return self._moves[key]

    def origin(self, rank: int) -> Origin:
        """Of a split hand. A split ace is like any other, if it is from its third card on."""
        return "split ace" if rank == 0 and self._split_aces_differ else "split"

    def splits_free(self, rank: int) -> bool:
        return self.variant.is_free(self.hand(rank, rank), "split")

    def hand(self, first: int, second: int, split: bool = False, suits: Suits = "mixed") -> Hand:
        ranks = (CARD_OF_VALUE[first + 1][0], CARD_OF_VALUE[second + 1][0])
        return Hand(tuple(map(str.__add__, ranks, _SUITED[suits])), _STAKE, split=split)

    def _returns(self, hand: Hand) -> list[float]:
        return [1 + self.variant.result(hand, end).net_cents / _STAKE.cents for end in ENDINGS]

    def _may_double(self, origin: Origin) -> Callable[[Hand], bool]:
        def may_double(hand: Hand) -> bool:
            hand = coming_from(origin, hand)
            is_over = self.variant.ends_by_itself(hand, Means())
            return not is_over and "double" in self.variant.moves(hand, Means())

        return may_double

    def _by_suits(self, low: int, high: int) -> list[SuitedHand]:
        """The suits of a rank are alike, so a card is of one by its share of the rest."""
        third, decks = 18 - low - high, self.rules.decks
        if not (self.variant.which_cards_matter and 0 <= third < 10):
            return [SuitedHand()]
        pays = {}
        for suits, letters in _SUITED.items():
            hand = self.hand(low, high, suits=suits)
            cards = (*hand.cards, CARD_OF_VALUE[third + 1][0] + letters[0])
            pays[suits] = self._returns(replace(hand, cards=cards))[0]
        if len(set(pays.values())) == 1:
            return [SuitedHand()]
        alike, held = (
            (decks - (low == high)) / (4 * decks - (low == high)),
            (low, high).count(third),
        )
        share = max(0, decks - held) / (4 * decks - held)
        chances: dict[Suits, float] = {
            "mixed": 1 - alike,
            "suited": 0.75 * alike,
            "spades": alike / 4,
        }
        return [
            SuitedHand(suits, chance, third, share * (pays[suits] - pays["mixed"]))
            for suits, chance in chances.items()
        ]


@lru_cache(maxsize=16)
def model_of(rules: Rules) -> Model:
    return Model(rules)


def _cards(counts: list[int]) -> tuple[str, ...]:
    """Of mixed suits."""
    ranks = [CARD_OF_VALUE[value][0] for value, n in enumerate(counts, 1) for _ in range(n)]
    return tuple(rank + "hd"[place % 2] for place, rank in enumerate(ranks))


def _ways(hand: Hand) -> tuple[Hand, ...]:
    """As it is, split, doubled, and doubled with its ace low. A doubled hand is never a natural."""
    doubled = replace(hand, split=True, doubled=True)
    return hand, replace(hand, split=True), doubled, replace(doubled, ace_low=True)


def _told_apart(returns: Floats) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """A total over 21 is just a bust, unless some hand fares otherwise than against 26."""
    worst = returns[..., ENDINGS.index(Ending(26))]
    names = []
    for place, ending in enumerate(ENDINGS):
        is_bust = ending.total > 21 and (returns[..., place] == worst).all()
        names.append("blackjack" if ending.natural else "bust" if is_bust else str(ending.total))
    apart = tuple(dict.fromkeys(names))
    return apart, tuple(map(apart.index, names))
