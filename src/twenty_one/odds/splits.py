"""The worth of splitting, by the CDZ- model: a split hand plays as the same cards would
unsplit, and splits again whenever it may.

With play fixed the hands are exchangeable. So for k further pair cards out of the shoe, only
X(k), the worth of a pair card and any second card, and P(k), the part of it in which the
second card pairs again, are needed. A split is a weighted sum of the two.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import comb

import numpy as np

from twenty_one.odds import dealer
from twenty_one.odds.hands import (
    COUNTS,
    NEXT,
    NONE,
    ONE,
    PLACES,
    PREVIOUS,
    SIZE,
    Floats,
    Ints,
    falling,
    levels,
    per,
)
from twenty_one.odds.play import Play, standing


def split_worth(play: Play, ranks: Sequence[int], most_hands: int) -> list[float]:
    """The net worth of splitting a pair of each rank (0 is aces), with a peeked natural as 0."""
    model, (ends, stakes) = play.model, _fixed_play(play, ranks)
    resplits = ["split" in model.moves(rank, rank, hands=2) for rank in ranks]
    weights = [_weights(most_hands if again else 2) for again in resplits]
    parts = []
    for column, rank in enumerate(ranks):
        hands = np.flatnonzero(ends[:, column, 0])
        parts += [(column, rank, k, hands) for k in range(len(weights[column]))]
    removed = np.concatenate([COUNTS[hands] + (k + 1) * ONE[rank] for _, rank, k, hands in parts])
    _, first, which = np.unique(removed @ PLACES, return_index=True, return_inverse=True)
    endings = dealer.outcomes(model, play.up, play.shoe, removed[first])[which]
    stood = standing(model, play.up, model.plain[np.concatenate([p[3] for p in parts])], endings)
    returns = np.split(stood, np.cumsum([len(part[3]) for part in parts]))

    worth = [0.0] * len(ranks)
    for (column, rank, k, hands), returned in zip(parts, returns, strict=False):
        shoe = play.shoe - (k + 2) * ONE[rank]
        if shoe[rank] < 0:
            continue
        pairs_out = np.prod((shoe[rank] + np.arange(1, k + 1)) / (shoe.sum() + np.arange(1, k + 1)))
        one_order = _one_order(shoe, COUNTS[hands] - ONE[rank])
        staked = (per(shoe.astype(float), shoe.sum()) * _alive(play, shoe)) @ stakes[column]
        x_and_p = (one_order * returned) @ ends[hands, column] - staked
        worth[column] += float(pairs_out * x_and_p @ weights[column][k])
    return worth


def _fixed_play(play: Play, ranks: Sequence[int]) -> tuple[Floats, Floats]:
    """How many drawing orders end in each hand, times the stake, and the stake on each second card.

    Both have a column for each rank, and a last axis for X and P.
    """
    ends, stakes = np.zeros((NONE + 1, len(ranks), 2)), np.zeros((len(ranks), 10, 2))
    drawing = np.zeros_like(ends)
    hits = play.best > play.stand
    for column, rank in enumerate(ranks):
        for second, hand in enumerate(NEXT[NEXT[0, rank]]):
            part, moves = (1, second == rank), play.model.moves(rank, second, hands=2)
            doubles = "double" in moves and play.double[hand] > play.best[hand]
            stakes[column, second] = np.multiply(part, 1 + doubles)
            if doubles:
                ends[NEXT[hand], column] += stakes[column, second]
            else:
                (drawing if "hit" in moves and hits[hand] else ends)[hand, column] += part
    rows = play.rows[SIZE[play.rows] > 2]
    for level in levels(rows):
        hands = rows[level]
        orders = drawing[PREVIOUS[hands]].sum(axis=1)
        drawing[hands] = orders * hits[hands, None, None]
        ends[hands] += orders - drawing[hands]
    return ends[:NONE], stakes


def _one_order(shoe: Ints, drawn: Ints) -> Floats:
    ways = falling(shoe, 21)[np.arange(10), drawn].prod(axis=1)
    return per(ways, falling(shoe.sum(), 21)[drawn.sum(axis=1)])


def _alive(play: Play, shoe: Ints) -> Floats:
    """The chance of no peeked natural, after each second card."""
    if not play.rules.peeks_under(play.up):
        return np.ones(10)
    hole = 10 - play.up
    return 1 - per((shoe[hole] - ONE[hole]).astype(float), shoe.sum() - 1)


@cache
def _weights(most_hands: int) -> Floats:
    """For each k, the weights of X(k) and P(k). Each "did not pair" is expanded as 1 - "paired"."""
    weights = np.zeros((2 * most_hands - 3, 2))
    for paired, unpaired, free in _sequences(most_hands, 2, 0, 0):
        for hands, others, x_and_p in ((unpaired, unpaired - 1, (1, -1)), (free, unpaired, (1, 0))):
            for more in range(others + 1 if hands else 0):
                weights[paired + more] += np.multiply(
                    x_and_p, hands * comb(others, more) * (-1) ** more
                )
    return weights


def _sequences(
    most: int, waiting: int, paired: int, unpaired: int
) -> Iterator[tuple[int, int, int]]:
    """Each run of second cards: how many paired, how many did not, and hands left at the limit."""
    if not waiting or 2 + paired == most:
        yield paired, unpaired, waiting
    else:
        yield from _sequences(most, waiting + 1, paired + 1, unpaired)
        yield from _sequences(most, waiting - 1, paired, unpaired + 1)
