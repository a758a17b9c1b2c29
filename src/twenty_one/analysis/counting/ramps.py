"""Choosing bets for each count. They go as the edge over its variance, in steps that people use."""

import math
from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from twenty_one.analysis.counting.spreads import Spread, Step
from twenty_one.analysis.odds.hands import Floats
from twenty_one.engine.money import DOLLAR

_IN_EACH_TENFOLD = (10, 15, 20, 30, 40, 50, 75)
LADDER = [
    DOLLAR * bet for bet in (1, 2, 3, 5, *(n * 10**p for p in range(8) for n in _IN_EACH_TENFOLD))
]
_LEAST_STEP = 1.25
_RARE = 1e-4


class Span(Struct, frozen=True):
    """In cents. `least` is 0 for someone who sits rounds out."""

    least: int
    lowest: int
    """Of the bets that are made."""
    most: int

    @property
    def rungs(self) -> list[int]:
        """Between the ends, only those that are paid in the lowest bet's chips."""
        chip = next(n * DOLLAR for n in (25, 5, 1, 0) if not n or not self.lowest % (n * DOLLAR))
        low, high = self.lowest * _LEAST_STEP, self.most / _LEAST_STEP
        between = [bet for bet in LADDER if low <= bet <= high and not bet % (chip or 1)]
        return sorted({self.least, self.lowest, *between, self.most})


class Outlook(Struct, frozen=True):
    """For each count: how often it comes, and the mean and mean square of a flat bet's result."""

    counts: range
    often: Floats
    edges: Floats
    squares: Floats

    def mean(self, bets: Floats) -> float:
        return float((self.often * bets) @ self.edges)

    def square(self, bets: Floats) -> float:
        return float((self.often * bets**2) @ self.squares) or math.inf

    def score(self, bets: Floats) -> float:
        return self.mean(bets) * abs(self.mean(bets)) / self.square(bets)

    def spread(self, bets: Floats, unit_cents: int) -> Spread:
        changes = np.flatnonzero(np.diff(bets)) + 1
        steps = [changes[0] - 1, *changes] if len(changes) else [self.counts.index(0)]
        units = {self.counts[at]: float(bets[at]) / unit_cents for at in steps}
        return {count: Step(int(n) if n == int(n) else n) for count, n in units.items()}


def ramps(outlook: Outlook, span: Span) -> Iterator[Floats]:
    """In cents, from timid to bold. Each wins the most that it can for its variance."""
    kelly = np.where(outlook.often > _RARE, outlook.edges / outlook.squares, -1)
    kelly, rungs = np.maximum.accumulate(kelly), np.array(span.rungs, float)
    halfway, last = (rungs[1:] + rungs[:-1]) / 2, np.empty(0)
    for scale in np.geomspace(5 * span.lowest, 1000 * span.most, 300):
        bets = rungs[np.searchsorted(halfway, scale * kelly)]
        if not np.array_equal(bets, last):
            yield (last := bets)


def best_score(outlook: Outlook, span: Span) -> Floats:
    made = [bets for bets in ramps(outlook, span) if bets.any()]
    return max(made or [np.full(len(outlook.counts), float(span.lowest))], key=outlook.score)
