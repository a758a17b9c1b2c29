"""How the dealer ends, for many shoes at once.

One order of drawing the cards k from a shoe n of N cards has the chance
prod(falling(n[r], k[r])) / falling(N, sum(k)). Most shoes differ from several others only in their
aces, and so do most of the sets that the dealer stops on. So the sum over the other cards is taken
once for all such shoes, by how many cards and aces are drawn, and the aces are brought in last.
Nearly half of the sets are busts, whose chance is what the others leave.
"""

from functools import cache
from itertools import pairwise

import numpy as np
from msgspec import Struct

from twenty_one.analysis.odds.hands import (
    PLACES,
    VALUES,
    Floats,
    Ints,
    Shoe,
    distinct,
    falling,
    per,
    size_of,
)
from twenty_one.analysis.odds.model import Model
from twenty_one.engine.hand import ENDINGS, Ending

NATURAL = -1
"""The last of a model's endings."""
_BUST = ENDINGS.index(Ending(26))
_LOW, _HIGH = slice(1, 3), slice(3, 10)
_BATCH = 192
"""So many shoes at a time stay in the processor's cache."""


class _Half(Struct):
    """Some ranks of each set of cards: the distinct shares, and which of them each set has."""

    ranks: slice
    shares: Ints
    share_of: Ints


class _Stops(Struct):
    """The sets of cards that the dealer stops on, less their aces, from the shortest."""

    outcomes: int
    halves: tuple[_Half, _Half]
    orders: list[tuple[slice, Floats]]
    """For the sets of each length: the drawing orders, by aces drawn and outcome, and by set."""
    aces: Ints
    lengths: Ints
    """For each of those numbers of aces in turn: it, and how many cards are drawn in all."""


def outcomes(model: Model, up: int, shoe: Shoe, removed: Ints) -> Floats:
    """The chance of each outcome, with each row of `removed` taken out of the shoe.

    A dealer who runs out of cards counts as bust.
    """
    standing = _standing(_stops(up, model.dealer_draws, model.column_of), shoe, removed)
    busts = np.maximum(1 - np.einsum("ij->i", standing), 0)
    return np.insert(standing, model.column_of[_BUST], busts, axis=1)


def _standing(stops: _Stops, shoe: Shoe, removed: Ints) -> Floats:
    aces = removed[:, 0]
    keys = removed @ PLACES - aces + (size_of(removed) - aces) * 32**10
    firsts, rest_of = distinct(keys)
    rests, sizes = removed[firsts], keys[firsts] // 32**10
    (low, low_of), (high, high_of) = (_ways(shoe, rests, half) for half in stops.halves)

    gone = np.arange(aces.max(initial=0) + 1)
    with_aces = falling(shoe[0] - gone, stops.aces.max())[:, stops.aces]
    left = shoe.sum() - np.arange(sizes.max(initial=0) + len(gone))
    one_order = per(1.0, falling(left, stops.lengths.max()))[:, stops.lengths]
    found, first_row = np.empty((len(removed), stops.outcomes)), 0
    by_rest, rows_until = rest_of.argsort(), np.bincount(rest_of).cumsum()
    starts = np.diff(sizes, prepend=-1) | (np.arange(len(sizes)) % _BATCH == 0)
    for start, end in pairwise([*np.flatnonzero(starts).tolist(), len(sizes)]):
        ways = low[low_of[start:end]]
        ways *= high[high_of[start:end]]
        sums = np.concatenate([orders @ ways[:, sets].T for sets, orders in stops.orders])
        rows = by_rest[first_row : (first_row := rows_until[end - 1])]
        some = gone[: aces[rows].max() + 1]
        chances = with_aces[some] * one_order[sizes[start] + some]
        summed = (chances @ sums.reshape(len(stops.aces), -1)).reshape(len(some), -1, end - start)
        found[rows] = summed[aces[rows], :, rest_of[rows] - start]
    return found


def _ways(shoe: Shoe, removed: Ints, half: _Half) -> tuple[Floats, Ints]:
    """The ways to draw this half of each set, from each distinct shoe, and which each row's is."""
    firsts, which = distinct(removed[:, half.ranks] @ PLACES[half.ranks])
    table = falling(shoe[half.ranks] - removed[firsts, half.ranks], half.shares.max())
    ways = np.ones((len(firsts), len(half.shares)))
    for rank, drawn in enumerate(half.shares.T):
        ways *= table[:, rank].take(drawn, axis=1)
    return ways.take(half.share_of, axis=1), which


@cache
def _stops(up: int, draws: frozenset[tuple[int, bool]], column_of: tuple[int, ...]) -> _Stops:
    keys, totals, counts = _ended(up, draws)
    outcome, bust = np.array(column_of)[totals], column_of[_BUST]
    keys, outcome, counts = (each[outcome != bust] for each in (keys, outcome, counts))
    outcome -= outcome > bust
    drawn = keys[:, None] // PLACES % 32
    aces, others = drawn[:, 0], drawn[:, 1:].sum(axis=1)
    firsts, set_of = distinct(keys - aces + others * 32**10)
    blocks, rows = [], []
    for length in sorted(set(others.tolist())):
        these = others == length
        sets = slice(set_of[these].min(), set_of[these].max() + 1)
        orders = np.zeros((aces[these].max() + 1, max(column_of), sets.stop - sets.start))
        np.add.at(orders, (aces[these], outcome[these], set_of[these] - sets.start), counts[these])
        blocks.append((sets, orders.reshape(-1, orders.shape[2])))
        rows += [(n, n + length) for n in range(len(orders))]

    def half(ranks: slice) -> _Half:
        shares = drawn[firsts, ranks]
        examples, share_of = distinct(shares @ PLACES[ranks])
        return _Half(ranks, shares[examples], share_of)

    return _Stops(max(column_of), (half(_LOW), half(_HIGH)), blocks, *np.array(rows).T)


def _ended(up: int, draws: frozenset[tuple[int, bool]]) -> tuple[Ints, Ints, Floats]:
    """Each set of cards that the dealer stops on, its place among the endings, and its orders."""
    goes_on = np.zeros((32, 2), np.bool_)
    goes_on[tuple(np.array(list(draws), np.int64).T)] = True
    keys, hard, orders = np.zeros(1, np.int64), np.array([up]), np.ones(1)
    ended: list[tuple[Ints, Ints, Floats]] = []
    while len(keys):
        drawn = (keys[:, None] + PLACES).ravel()
        firsts, which = distinct(drawn)
        keys, hard = drawn[firsts], (hard[:, None] + VALUES).ravel()[firsts]
        orders = np.bincount(which, orders.repeat(10)).astype(np.float64)
        soft = (hard <= 11) & ((keys % 32 > 0) | (up == 1))
        totals = hard + 10 * soft
        stops = ~goes_on[totals, soft.astype(int)]
        endings = np.where((totals == 21) & (not ended), NATURAL, totals - 17)
        ended.append((keys[stops], endings[stops], orders[stops]))
        keys, hard, orders = keys[~stops], hard[~stops], orders[~stops]
    all_keys, all_endings, all_orders = map(np.concatenate, zip(*ended, strict=True))
    return all_keys, all_endings, all_orders
