"""Every hand that is not bust, as counts of each value, in order of hard total."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from twenty_one.engine.cards import Counts

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]
Shoe = Ints | Floats
"""How many cards of each rank. A typical shoe at some count has fractions of them."""

VALUES = np.arange(1, 11)
ONE = np.eye(10, dtype=np.int64)
PLACES = 32 ** np.arange(10, dtype=np.int64)
"""Counts times these give one number that identifies a set of cards."""


# Once glibc has freed so large a block, it keeps smaller ones for reuse. Otherwise each array is
# mapped afresh, and page faults take a fifth of the time.
np.empty(30 * 2**20, np.uint8)


def _all_hands() -> Ints:
    hands = np.zeros((1, 10), dtype=np.int64)
    for rank in range(10):
        room = (21 - hands @ VALUES) // (rank + 1)
        hands = np.concatenate([hands[room >= n] + n * ONE[rank] for n in range(room.max() + 1)])
    return hands[np.argsort(hands @ VALUES, kind="stable")]


COUNTS = _all_hands()
NONE = len(COUNTS)
"""The index of no hand: where a bust leads. Arrays over hands keep a zero there."""
SIZE: Ints = COUNTS.sum(axis=1)
HARD: Ints = COUNTS @ VALUES
SOFT: Bools = (COUNTS[:, 0] > 0) & (HARD <= 11)
TOTAL: Ints = HARD + 10 * SOFT
_KEYS = COUNTS @ PLACES
_BY_KEY = np.argsort(_KEYS)
_SORTED_KEYS = _KEYS[_BY_KEY]


def _find(keys: Ints) -> Ints:
    found = _BY_KEY[np.minimum(_SORTED_KEYS.searchsorted(keys), NONE - 1)]
    return np.where(_KEYS[found] == keys, found, NONE)


NEXT = _find(_KEYS[:, None] + PLACES)
"""The hand after drawing each value."""
PREVIOUS = np.where(COUNTS > 0, _find(_KEYS[:, None] - PLACES), NONE)


def index_of(counts: Counts | Ints) -> int:
    return int(_find(np.asarray(counts)[None] @ PLACES)[0])


@cache
def reachable(index: int) -> Ints:
    """This hand and all that it can grow into."""
    return np.flatnonzero((COUNTS[index] <= COUNTS).all(axis=1))


def levels(rows: Ints) -> list[slice]:
    """The runs of one hard total in sorted rows. No hand leads to another in its run."""
    edges = [0, *(np.flatnonzero(np.diff(HARD[rows])) + 1).tolist(), len(rows)]
    return [slice(*edges[run : run + 2]) for run in range(len(edges) - 1)]


def size_of(counts: Ints) -> Ints:
    sizes: Ints = np.einsum("ij->i", counts)  # Several times as quick as sum, for short rows.
    return sizes


def distinct(keys: Ints) -> tuple[Ints, Ints]:
    """The first place of each different key, from the lowest, and which of those each key is."""
    order, is_new = keys.argsort(), np.ones(len(keys), np.bool_)
    is_new[1:] = np.diff(keys[order])
    which = np.empty_like(order)
    which[order] = is_new.cumsum() - 1
    return np.minimum.reduceat(order, np.flatnonzero(is_new)), which


def falling(n: Shoe, most: int) -> Floats:
    """n (n - 1) ... for 0 to `most` factors, along a new last axis."""
    factors = np.maximum(n[..., None] - np.arange(-1.0, most), 0)
    factors[..., 0] = 1
    return np.cumprod(factors, axis=-1, dtype=np.float64)


def one_order(shoe: Shoe, drawn: Ints) -> Floats:
    """The chance of drawing each row's cards in one given order."""
    sizes = size_of(drawn)
    most, ways = sizes.max(initial=0), np.ones(len(drawn))
    for by_number, numbers in zip(falling(shoe, most), drawn.T, strict=True):
        ways *= by_number[numbers]
    return per(ways, falling(shoe.sum(), most)[sizes])


def per(top: Floats | float, bottom: Shoe | float) -> Floats:
    """Division in which what cannot happen has chance 0."""
    return np.asarray(top / np.where(bottom > 0, bottom, np.inf), dtype=np.float64)
