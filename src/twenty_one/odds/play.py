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
    SIZE,
    SOFT,
    TOTAL,
    Floats,
    Ints,
    levels,
    per,
    reachable,
)

_DEALER_TOTALS = np.array([17, 18, 19, 20, 21, 0, 21])


def standing(rules: Rules, up: int, rows: Ints, endings: Floats) -> tuple[Floats, Floats]:
    """The chances that these hands win and that they push, if they stand and are no natural."""
    totals, charlie = TOTAL[rows, None], (rules.charlie or NONE) <= SIZE[rows, None]
    if rules.blackjack == "natural" or rules.peeks_under(up):
        endings = endings * (np.arange(7) != dealer.NATURAL)
    wins = (endings * ((totals > _DEALER_TOTALS) | charlie)).sum(axis=1)
    return wins, (endings * ((totals == _DEALER_TOTALS) & ~charlie)).sum(axis=1)


class Play:
    """Every hand that can grow from `root`. `shoe` lacks the up card, but not the hand."""

    def __init__(self, rules: Rules, up: int, shoe: Ints, root: int = 0, split: bool = False):
        self.rules, self.up, self.shoe = rules, up, shoe
        rows = reachable(root)
        self.rows = rows = rows[
            (shoe >= COUNTS[rows]).all(axis=1) & (SIZE[rows] <= (rules.charlie or 21))
        ]
        left = shoe - COUNTS[rows]
        self.draws = per(left.astype(float), left.sum(axis=1, keepdims=True))
        self.endings = dealer.outcomes(up, rules.soft_17 == "hit", shoe, COUNTS[rows])

        natural = self.endings[:, dealer.NATURAL]
        wins, pushes = standing(rules, up, rows, self.endings)
        bonus = np.where(TOTAL[rows] == 21, rules.blackjack_wins(100) / 100 - 1, 0) * (not split)
        self.alive = self._spread(1 - natural * rules.peeks_under(up))
        plain = self._spread(2 * wins + pushes)
        if rules.blackjack == "any-21":
            self.stand = plain + self._spread(bonus * wins)
        else:
            paid = (2 + bonus) * (1 - natural) + natural * (not rules.peeks_under(up))
            is_natural = (SIZE[rows] == 2) & (TOTAL[rows] == 21) & (not split)
            self.stand = self._spread(np.where(is_natural, paid, plain[rows]))
        counts_less = SOFT[rows] & (SIZE[rows] != (rules.charlie or NONE))
        self.low = self._spread(
            np.where(counts_less, 2 * self.endings[:, dealer.BUST], plain[rows])
        )
        """Standing with every ace counted as 1."""
        # Less the extra stake, so that it compares with the others.
        self.double = self._spread(2 * (self.draws * plain[NEXT[rows]]).sum(axis=1)) - self.alive

        self.hit, self.best = np.zeros(NONE + 1), self.stand.copy()
        may_hit = (TOTAL[rows] < 21) & (SIZE[rows] != (rules.charlie or NONE))
        for level in reversed(levels(rows)):
            hands = rows[level]
            hit = (self.draws[level] * self.best[NEXT[hands]]).sum(axis=1)
            self.hit[hands] = hit
            self.best[hands] = np.maximum(hit * may_hit[level], self.stand[hands])

    def _spread(self, values: Floats) -> Floats:
        spread = np.zeros(NONE + 1)
        spread[self.rows] = values
        return spread
