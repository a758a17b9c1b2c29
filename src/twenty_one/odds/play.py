"""Best play of unsplit hands against one up card.

The arrays hold what a unit stake *returns*: 0 for a loss, 1 for a push, 2 for a win. A bust
and a natural that the dealer peeks at both return 0, so neither needs a term. Conditioning
on the peek is then one division at the end, by `alive`.
"""

import numpy as np

from twenty_one.game.rules import Rules
from twenty_one.odds import dealer
from twenty_one.odds.hands import (
    COUNTS,
    NEXT,
    NONE,
    Floats,
    Ints,
    levels,
    per,
    reachable,
)
from twenty_one.odds.model import Model, model_of


def standing(model: Model, up: int, returns: Floats, endings: Floats) -> Floats:
    """What hands return if they stand, each with its own row of returns and of endings."""
    counted = slice(dealer.NATURAL) if model.rules.peeks_under(up) else slice(None)
    worth: Floats = np.einsum("ij,ij->i", returns[:, counted], endings[:, counted])
    return worth


class Play:
    """Every hand that can grow from `root`. `shoe` lacks the up card, but not the hand."""

    def __init__(self, rules: Rules, up: int, shoe: Ints, root: int = 0, split: bool = False):
        self.model = model = model_of(rules)
        self.rules, self.up, self.shoe = rules, up, shoe
        rows = reachable(root)
        self.rows = rows = rows[(shoe >= COUNTS[rows]).all(axis=1) & model.can_be_held[rows]]
        left = shoe - COUNTS[rows]
        self.draws = per(left.astype(float), left.sum(axis=1, keepdims=True))
        self.endings = dealer.outcomes(model, up, shoe, COUNTS[rows])

        self.alive = self._spread(1 - self.endings[:, dealer.NATURAL] * rules.peeks_under(up))
        plain = self._standing(model.plain)
        self.stand = plain if split else self._standing(model.unsplit)
        self.low = self._standing(model.low)
        """Standing with every ace counted as 1."""
        # Less the extra stake, so that it compares with the others.
        self.double = self._spread(2 * (self.draws * plain[NEXT[rows]]).sum(axis=1)) - self.alive

        self.hit, self.best = np.zeros(NONE + 1), self.stand.copy()
        may_hit = model.may_hit[rows]
        for level in reversed(levels(rows)):
            hands = rows[level]
            hit = (self.draws[level] * self.best[NEXT[hands]]).sum(axis=1)
            self.hit[hands] = hit
            self.best[hands] = np.maximum(hit * may_hit[level], self.stand[hands])

    def _standing(self, returns: Floats) -> Floats:
        return self._spread(standing(self.model, self.up, returns[self.rows], self.endings))

    def _spread(self, values: Floats) -> Floats:
        spread = np.zeros(NONE + 1)
        spread[self.rows] = values
        return spread
