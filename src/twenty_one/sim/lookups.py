"""A table's rules and a chart, as the kernel's look-up tables.

Which moves are legal and what each hand is paid are asked of the game itself.
"""

from collections.abc import Callable, Mapping
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from twenty_one.errors import Unmodelled
from twenty_one.game.cards import CARD_OF_VALUE, Cards, best_total, is_soft
from twenty_one.game.chips import Chips
from twenty_one.game.hand import ENDINGS, Ending, Hand, Means, won
from twenty_one.game.rules import Rules
from twenty_one.game.variants import variant_of
from twenty_one.game.variants.blackjack import Blackjack
from twenty_one.odds.chart import Chart, chart_move
from twenty_one.sim import kernel as k
from twenty_one.strategy.counts import HI_LO

_BET = Chips(black=1)
_MOST_HALVES = 4
"""The most half bets that one hand may win or lose, for four hands to fit in a code."""


class Lookups(NamedTuple):
    step: Any
    opening: Any
    """By [case, up, first, second]. The cases: usual, peeked 21, split, and may resplit."""
    dealing: Any
    """The dealer's state, by [up, hole]."""
    pays: Any
    waits: Any
    gives_up_early: Any
    tags: Any
    per_deck: Any
    """One over the decks unseen, by cards dealt."""
    nets: Any
    units: Any
    deck_size: int
    size: int
    cut: int
    depth: int
    """How far a shoe is shuffled at first: enough for nearly every last round."""
    has_hole: int
    peeks: bool
    insures: bool
    split_hands: int


class Work(NamedTuple):
    cards: Any
    picks: Any
    counts: Any
    ends: Any
    codes: Any


def for_kernel(values: Any, dtype: type) -> Any:
    """Plain Python is quicker with lists."""
    array: Any = np.array(values, dtype=dtype).ravel()
    return array if k.FAST else array.tolist()


def shoe_values(rules: Rules) -> list[int]:
    return [
        value for value, count in enumerate(variant_of(rules).full_shoe, 1) for _ in range(count)
    ]


def new_work(rules: Rules) -> Work:
    # Room for the discards, and for a round that runs past even those.
    size = variant_of(rules).shoe_size
    cards = shoe_values(rules) + [10] * (size + 128)
    scratch = (for_kernel([0] * (size + 1), np.int32) for _ in range(4))
    return Work(for_kernel(cards, np.uint8), *scratch)


def code_nets(rules: Rules) -> list[float]:
    """What each result code wins, in bets."""
    payout = won(Hand(stake=_BET), "", pays=rules.blackjack_pays).net_cents / _BET.cents
    return [
        (code % k.BLACKJACK - k.EVEN) / 2 + payout * (code >= k.BLACKJACK)
        for code in range(k.CODES)
    ]


def band_units(spread: Mapping[int, int]) -> list[int]:
    """The bet at each true count: that of the highest step reached, or else of the lowest step."""
    steps = sorted(spread) or [0]
    counts = range(-k.MOST_COUNT, k.MOST_COUNT + 1)
    return [
        spread.get(max((s for s in steps if s <= true), default=steps[0]), 1) for true in counts
    ]


def build(rules: Rules, chart: Chart, seats: int, spread: Mapping[int, int]) -> Lookups:
    variant = variant_of(rules)
    if variant.which_cards_matter:
        raise _unmodelled(variant, "its payouts depend on suits or ranks")
    states, shape = _States(variant, chart), (k.WIDTH,) * 3
    opening, early = np.zeros((4, *shape)), np.zeros(shape)
    dealing = np.zeros(shape[1:])
    for up, first, second in product(CARD_OF_VALUE, repeat=3):
        hand = Hand((CARD_OF_VALUE[first], CARD_OF_VALUE[second]), _BET)
        asked = variant.is_asked_to_surrender(hand, up)
        if asked and chart_move(chart, hand, up, ("surrender", "no")) == "surrender":
            early[up, first, second] = 1
            opening[:2, up, first, second] = states.ended(replace(hand, surrendered=True))
        else:
            opening[:2, up, first, second] = states.player(hand, up, 1), states.ended(hand)
        if rules.split_hands > 1:
            split = replace(hand, split=True)
            opening[2:, up, first, second] = [
                states.player(split, up, n) for n in (rules.split_hands, 2)
            ]
    for up, hole in product(CARD_OF_VALUE, repeat=2):
        dealing[up, hole] = states.dealer((CARD_OF_VALUE[up], CARD_OF_VALUE[hole]))

    return Lookups(
        step=for_kernel(states.step, np.uint16),
        opening=for_kernel(opening, np.uint16),
        dealing=for_kernel(dealing, np.uint16),
        pays=for_kernel([_pays(variant, hand) for hand in states.ends], np.int8),
        waits=for_kernel([variant.waits_on_dealer(hand) for hand in states.ends], np.uint8),
        gives_up_early=for_kernel(early, np.uint8),
        tags=for_kernel((0, *HI_LO), np.int8),
        per_deck=for_kernel(len(variant.deck) / np.arange(variant.shoe_size, 0, -1), np.float64),
        nets=for_kernel(code_nets(rules), np.float64),
        units=for_kernel(band_units(spread), np.float64),
        deck_size=len(variant.deck),
        size=variant.shoe_size,
        cut=variant.cut,
        depth=min(variant.shoe_size, variant.cut + 6 * (seats + 1)),
        has_hole=int(rules.hole_card != "none"),
        peeks=rules.hole_card == "peek",
        insures=rules.insurance and bool(spread),
        split_hands=rules.split_hands,
    )


def _pays(variant: Blackjack, hand: Hand) -> list[int]:
    """What the hand adds to its seat's result code, against each of the dealer's endings."""
    codes = []
    for ending in ENDINGS:
        result = variant.result(hand, ending)
        halves, rest = divmod(2 * result.net_cents, _BET.cents)
        if result.outcome == "blackjack" and result.pays == variant.rules.blackjack_pays:
            codes.append(k.BLACKJACK)
        elif rest or abs(halves) > _MOST_HALVES:
            raise _unmodelled(variant, "a hand can win an odd amount")
        else:
            codes.append(halves)
    return codes + [0] * (k.DEALER_ENDS - len(codes))


def _unmodelled(variant: Blackjack, why: str) -> Unmodelled:
    return Unmodelled(f"The simulator cannot play {variant.rules.game}: {why}.")


class _States:
    """Numbers the states as they are reached, with one real hand standing for each."""

    def __init__(self, variant: Blackjack, chart: Chart) -> None:
        self._variant, self._chart = variant, chart
        self.step = [[state] * k.WIDTH for state in range(0, k.FIRST_DRAWING, k.WIDTH)]
        self.ends: list[Hand] = []
        self._states: dict[object, int] = {}
        self._ended: dict[object, int] = {}

    def ended(self, hand: Hand) -> int:
        kind = (self._kind(hand, len(hand.cards)), hand.surrendered)
        if kind not in self._ended:
            key = (*_pays(self._variant, hand), self._variant.waits_on_dealer(hand))
            if key not in self._states:
                self._states[key] = len(self.ends) * k.WIDTH
                self.ends.append(hand)
            self._ended[kind] = self._states[key]
        return self._ended[kind]

    def player(self, hand: Hand, up: int, hands: int) -> int:
        variant, means = self._variant, Means(hands, up=up)
        if variant.ends_by_itself(hand, means):
            return self.ended(hand)
        move = chart_move(self._chart, hand, up, variant.moves(hand, means))
        if hand.doubled or variant.is_free(hand, move):
            raise _unmodelled(variant, "it has free moves, or a choice after a double")
        if move == "split":
            return k.SPLIT
        if move in ("stand", "surrender"):
            return self.ended(replace(hand, surrendered=move == "surrender"))
        if move == "double":
            hand = replace(hand, doubled=True, stake=_BET + _BET)

        def after(card: str) -> int:
            return self.player(replace(hand, cards=(*hand.cards, card)), up, hands)

        return self._drawing((up, self._kind(hand, len(hand.cards) + 1)), after)

    def dealer(self, cards: Cards) -> int:
        total, soft = best_total(cards), is_soft(cards)
        if not self._variant.dealer_draws(total, soft):
            return ENDINGS.index(Ending.of(cards)) * k.WIDTH
        return self._drawing(("dealer", total, soft), lambda card: self.dealer((*cards, card)))

    def _kind(self, hand: Hand, size: int) -> object:
        size = min(size, self._variant.sizes_that_matter)
        return hand.total, hand.soft, hand.split, hand.doubled, size

    def _drawing(self, key: object, after: Callable[[str], int]) -> int:
        if key not in self._states:
            row = [0, *map(after, CARD_OF_VALUE.values())]
            self._states[key] = len(self.step) * k.WIDTH
            self.step.append(row + [0] * (k.WIDTH - len(row)))
        return self._states[key]
