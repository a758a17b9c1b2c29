"""How the dealer ends, for many shoes at once.

One order of drawing the cards k from a shoe n of N cards has the chance
prod(falling(n[r], k[r])) / falling(N, sum(k)). The product splits into low and high values,
and thousands of shoes share a few hundred low halves and high halves. So each half is worked
out once, and a shoe costs one multiplication for each set of cards that the dealer stops on.
"""

from collections import Counter
from functools import cache

import numpy as np

from twenty_one.odds.hands import PLACES, Floats, Ints, Shoe, falling, per
from twenty_one.odds.model import Model

NATURAL = -1
"""The last of a model's endings."""
_LOW = 3
_CACHE_FLOATS = 32_768


@cache
def _endings(
    up: int, draws: frozenset[tuple[int, bool]], column_of: tuple[int, ...]
) -> tuple[Ints, Floats]:
    """Each set of cards that the dealer stops on, and its drawing orders by outcome."""
    places = PLACES.tolist()
    ended: Counter[tuple[int, int]] = Counter()
    drawing = {(0, up): 1}
    while drawing:
        further: Counter[tuple[int, int]] = Counter()
        for (drawn, before), orders in drawing.items():
            for value, place in enumerate(places, 1):
                cards, hard = drawn + place, before + value
                soft = hard <= 11 and (up == 1 or cards % 32 > 0)
                total = hard + 10 * soft
                if (total, soft) in draws:
                    further[cards, hard] += orders
                else:
                    natural = total == 21 and not drawn
                    ended[cards, column_of[NATURAL if natural else total - 17]] += orders
        drawing = further
    keys, outcomes = np.array(list(ended)).T
    weights = np.zeros((len(ended), max(column_of) + 1))
    weights[np.arange(len(ended)), outcomes] = list(ended.values())
    return keys[:, None] // PLACES % 32, weights


def outcomes(model: Model, up: int, shoe: Shoe, removed: Ints) -> Floats:
    """The chance of each outcome, with each row of `removed` taken out of the shoe."""
    drawn, weights = _endings(up, model.dealer_draws, model.column_of)
    low, low_of = _half(shoe, removed, drawn, slice(_LOW))
    high, high_of = _half(shoe, removed, drawn, slice(_LOW, 10))
    sizes, lengths = shoe.sum() - removed.sum(axis=1), drawn.sum(axis=1)
    distinct = np.unique(sizes)
    one_order = per(1.0, falling(distinct, lengths.max()))
    result, batch = np.empty((len(removed), len(model.endings))), _CACHE_FLOATS // len(drawn) + 1
    for size, chance in zip(distinct, one_order, strict=True):
        rows, scaled = np.flatnonzero(sizes == size), weights * chance[lengths, None]
        for start in range(0, len(rows), batch):
            some = rows[start : start + batch]
            ways = low[low_of[some]]
            ways *= high[high_of[some]]
            result[some] = ways @ scaled
    return result


def _half(shoe: Shoe, removed: Ints, drawn: Ints, ranks: slice) -> tuple[Floats, Ints]:
    """The ways to draw these ranks' share of each ending, by distinct half, and each row's half."""
    halves, half_of = _distinct(removed[:, ranks])
    shares, share_of = _distinct(drawn[:, ranks])
    table = falling(shoe[ranks] - halves, shares.max())
    ways = np.ones((len(halves), len(shares)))
    for rank in range(shares.shape[1]):
        ways *= table[:, rank].take(shares[:, rank], axis=1)
    return ways.take(share_of, axis=1), half_of


def _distinct(counts: Ints) -> tuple[Ints, Ints]:
    keys = counts @ PLACES[: counts.shape[1]]
    _, first, which = np.unique(keys, return_index=True, return_inverse=True)
    return counts[first], which
