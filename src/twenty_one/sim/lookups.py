"""A table's rules and a chart, as the kernel's look-up tables.

Which moves are legal and what each hand is paid are asked of the game itself.
"""

from collections.abc import Callable, Mapping
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from twenty_one.game.cards import Cards, best_total, is_soft, is_two_card_21
from twenty_one.game.chips import Chips
from twenty_one.game.hand import Hand
from twenty_one.game.moves import ends_by_itself, legal_moves
from twenty_one.game.rules import Rules
from twenty_one.game.seat import Seat
from twenty_one.game.showdown import hand_result, waits_on_dealer
from twenty_one.odds.chart import Chart, chart_move
from twenty_one.odds.shoes import full_shoe
from twenty_one.sim import kernel as k
from twenty_one.strategy.counts import HI_LO

_CARDS = dict(enumerate((rank + "s" for rank in "A23456789T"), 1))
_BET = Chips(white=2)
_DEALER_ENDS: tuple[Cards, ...] = (
    *(("Ts", "5s", _CARDS[last]) for last in range(2, 8)),
    ("Ts", "As"),
)
"""17 to 21, a bust and a natural."""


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
    return [value for value, count in enumerate(full_shoe(rules.decks), 1) for _ in range(count)]


def new_work(rules: Rules) -> Work:
    # Room for the discards, and for a round that runs past even those.
    cards = shoe_values(rules) + [10] * (rules.shoe_size + 128)
    scratch = (for_kernel([0] * (rules.shoe_size + 1), np.int32) for _ in range(4))
    return Work(for_kernel(cards, np.uint8), *scratch)


def code_nets(rules: Rules) -> list[float]:
    """What each result code wins, in bets."""
    payout = rules.blackjack_wins(100) / 100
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
    states, shape = _States(rules, chart), (k.WIDTH,) * 3
    opening, early = np.zeros((4, *shape)), np.zeros(shape)
    dealing = np.zeros(shape[1:])
    for up, first, second in product(_CARDS, repeat=3):
        hand = Hand((_CARDS[first], _CARDS[second]), _BET)
        asked = rules.surrender == "early" and rules.peeks_under(up) and not hand.natural
        if asked and chart_move(chart, hand.cards, up, ("surrender", "no")) == "surrender":
            early[up, first, second] = 1
            opening[:2, up, first, second] = states.ended(replace(hand, surrendered=True))
        else:
            opening[:2, up, first, second] = states.player(hand, up, 1), states.ended(hand)
        if rules.split_hands > 1:
            split = replace(hand, split=True)
            opening[2:, up, first, second] = [
                states.player(split, up, n) for n in (rules.split_hands, 2)
            ]
    for up, hole in product(_CARDS, repeat=2):
        dealing[up, hole] = states.dealer((_CARDS[up], _CARDS[hole]))

    return Lookups(
        step=for_kernel(states.step, np.uint16),
        opening=for_kernel(opening, np.uint16),
        dealing=for_kernel(dealing, np.uint16),
        pays=for_kernel([_pays(rules, hand) for hand in states.ends], np.int8),
        waits=for_kernel([waits_on_dealer(rules, hand) for hand in states.ends], np.uint8),
        gives_up_early=for_kernel(early, np.uint8),
        tags=for_kernel((0, *HI_LO), np.int8),
        per_deck=for_kernel(52 / np.arange(rules.shoe_size, 0, -1), np.float64),
        nets=for_kernel(code_nets(rules), np.float64),
        units=for_kernel(band_units(spread), np.float64),
        size=rules.shoe_size,
        cut=rules.cut,
        depth=min(rules.shoe_size, rules.cut + 6 * (seats + 1)),
        has_hole=int(rules.hole_card != "none"),
        peeks=rules.hole_card == "peek",
        insures=rules.insurance and bool(spread),
        split_hands=rules.split_hands,
    )


def _pays(rules: Rules, hand: Hand) -> list[int]:
    results = [hand_result(rules, hand, dealer) for dealer in _DEALER_ENDS]
    halves = [
        k.BLACKJACK if r.outcome == "blackjack" else 2 * r.net_cents // _BET.cents for r in results
    ]
    return halves + [0] * (k.DEALER_ENDS - len(halves))


class _States:
    """Numbers the states as they are reached, with one real hand standing for each."""

    def __init__(self, rules: Rules, chart: Chart) -> None:
        self._rules, self._chart = rules, chart
        self.step = [[state] * k.WIDTH for state in range(0, k.FIRST_DRAWING, k.WIDTH)]
        self.ends: list[Hand] = []
        self._states: dict[object, int] = {}

    def ended(self, hand: Hand) -> int:
        key = (*_pays(self._rules, hand), waits_on_dealer(self._rules, hand))
        if key not in self._states:
            self._states[key] = len(self.ends) * k.WIDTH
            self.ends.append(hand)
        return self._states[key]

    def player(self, hand: Hand, up: int, hands: int) -> int:
        rules, seat = self._rules, Seat("", hands=(hand,) * hands)
        if ends_by_itself(rules, seat, hand):
            return self.ended(hand)
        move = chart_move(self._chart, hand.cards, up, legal_moves(rules, seat, hand))
        if move == "split":
            return k.SPLIT
        if move in ("stand", "surrender"):
            return self.ended(replace(hand, surrendered=move == "surrender"))
        if move == "double":
            hand = replace(hand, doubled=True, stake=_BET + _BET)
        key = (
            up,
            hand.total,
            hand.soft,
            hand.split,
            hand.doubled,
            rules.charlie and len(hand.cards),
        )
        return self._drawing(
            key, lambda card: self.player(replace(hand, cards=(*hand.cards, card)), up, hands)
        )

    def dealer(self, cards: Cards) -> int:
        total, soft = best_total(cards), is_soft(cards)
        if not self._rules.dealer_draws(total, soft):
            return (6 if is_two_card_21(cards) else min(total, 22) - 17) * k.WIDTH
        return self._drawing(("dealer", total, soft), lambda card: self.dealer((*cards, card)))

    def _drawing(self, key: object, after: Callable[[str], int]) -> int:
        if key not in self._states:
            row = [0, *map(after, _CARDS.values())]
            self._states[key] = len(self.step) * k.WIDTH
            self.step.append(row + [0] * (k.WIDTH - len(row)))
        return self._states[key]
