"""What every hand returns against one up card, played at its best or by a chart.

Nothing is conditioned on the peek. A peeked natural returns nothing, and `alive` is the chance of
none, so a hand's worth after the peek is what it returns, less its stake, over that.
"""

import numpy as np
from msgspec.structs import replace

from twenty_one.analysis.odds import dealer
from twenty_one.analysis.odds.chart import Chart, chart_move
from twenty_one.analysis.odds.hands import (
    COUNTS,
    NEXT,
    NONE,
    PREVIOUS,
    SIZE,
    VALUES,
    Bools,
    Floats,
    Shoe,
    levels,
    per,
    reachable,
)
from twenty_one.analysis.odds.model import Origin, SuitedHand, coming_from, model_of
from twenty_one.engine.commands import ActionName
from twenty_one.engine.hand import Hand, Means
from twenty_one.engine.rules import Rules

Worths = dict[ActionName, float]


class Field:
    """Every hand that can grow from `root`, and how the dealer ends beside each.

    `shoe` lacks the up card, but not the hand.
    """

    def __init__(self, rules: Rules, up: int, shoe: Shoe, root: int = 0) -> None:
        self.model = model = model_of(rules)
        self.up, self.shoe, self.peeks = up, shoe, rules.peeks_under(up)
        rows = reachable(root)
        self.rows = rows = rows[(shoe >= COUNTS[rows]).all(axis=1) & model.can_be_held[rows]]
        self.levels = levels(rows)
        left = shoe - COUNTS[rows]
        self.draws = per(left.astype(float), left.sum(axis=1, keepdims=True))
        self.endings = dealer.outcomes(model, up, shoe, COUNTS[rows])
        self.alive = self.spread(1 - self.endings[:, dealer.NATURAL] * self.peeks)
        self.always_ends = (left @ VALUES).min(initial=17) + up >= 17

    @property
    def counted(self) -> slice:
        """The endings that a hand is played for."""
        return slice(dealer.NATURAL) if self.peeks else slice(None)

    def standing(self, returns: Floats) -> Floats:
        counted = self.counted
        return self.spread(
            np.einsum("ij,ij->i", returns[self.rows, counted], self.endings[:, counted])
        )

    def drawing(self, worths: Floats) -> Floats:
        return self.spread(np.einsum("ij,ij->i", self.draws, worths[NEXT[self.rows]]))

    def draw_chances(self, hand: int) -> Floats:
        left = self.shoe - COUNTS[hand]
        return per(left.astype(float), left.sum())

    def spread(self, values: Floats) -> Floats:
        spread = np.zeros(NONE + 1)
        spread[self.rows] = values
        return spread


def on_token(returns: Floats) -> Floats:
    """A token returns only what it wins."""
    return np.maximum(returns - 1, 0)


class Play:
    """A hand with a stake of 1 or, with `token`, one that the house has put up."""

    def __init__(
        self,
        field: Field,
        origin: Origin = "dealt",
        token: bool = False,
        chart: Chart | None = None,
    ) -> None:
        self.field, self.model = field, (model := field.model)
        self.origin, self.token, self.chart = origin, token, chart
        returns = model.unsplit if origin == "dealt" else model.split
        self.stand_returns = on_token(returns) if token else returns
        self.stand = field.standing(self.stand_returns)
        self._rescue_by_chart = self._by_chart("surrender", doubled=True) if chart else None
        self.double, self.rescues = self.doubling(1)

        may_hit, may_double = model.may_hit, model.may_double[origin]
        if chart:
            may_hit, may_double = self._by_chart("hit"), self._by_chart("double")
        self.hit, self.best = np.zeros(NONE + 1), self.stand.copy()
        self.hits, self.doubles = np.zeros(NONE + 1, np.bool_), np.zeros(NONE + 1, np.bool_)
        self.doubles[:NONE] = (
            may_double if chart else may_double & (self.double > self.stand)[:NONE]
        )
        self.best[self.doubles] = self.double[self.doubles]
        for level in reversed(field.levels):
            hands = field.rows[level]
            hit = np.einsum("ij,ij->i", field.draws[level], self.best[NEXT[hands]])
            hits = may_hit[hands] if chart else may_hit[hands] & (hit > self.best[hands])
            self.hit[hands], self.hits[hands] = hit, hits
            self.best[hands[hits]] = hit[hits]
        self.doubles &= ~self.hits

    def doubled_returns(self, free: bool, share: float = 1, ace_low: bool = False) -> Floats:
        returns = self.model.low if ace_low else self.model.doubled
        stakes, tokens = (not self.token) + share * (not free), self.token + free
        staked: Floats = stakes * returns
        return staked + tokens * on_token(returns) if tokens else staked

    def doubling(self, share: float, ace_low: bool = False) -> tuple[Floats, Bools]:
        """What a double of this share of the bet returns, less what it adds; and the rescues."""
        field, model = self.field, self.model
        stood, rescued = (
            field.standing(self.doubled_returns(False, share, ace_low)),
            share * field.alive,
        )
        rescues = np.append(model.may_rescue, False)
        if self._rescue_by_chart is None:
            rescues &= rescued > stood
        else:
            rescues[:NONE] &= self._rescue_by_chart
        double = field.drawing(np.where(rescues, rescued, stood)) - share * field.alive
        if model.doubles_free.any():
            free = field.drawing(field.standing(self.doubled_returns(True)))
            double = np.where(np.append(model.doubles_free, False), free, double)
        return double, rescues

    def worths(self, hand: int, suited: SuitedHand) -> Worths:
        """What each move but a split nets, with a peeked natural as 0."""
        alive, hit = self.field.alive[hand], self.hit[hand]
        if suited.bonus:
            chance = self.field.draw_chances(hand)[suited.third]
            hit += chance * self.field.alive[NEXT[hand, suited.third]] * suited.bonus
        staked = 0 if self.token else alive
        return {
            "stand": self.stand[hand] - staked,
            "hit": hit - staked,
            "double": self.double[hand] - staked,
            "surrender": -alive / 2,
        }

    def choice(self, first: int, second: int, suited: SuitedHand, worths: Worths) -> ActionName:
        """The best of the moves in `worths`, or the chart's pick among them."""
        if not self.chart:
            return max(worths, key=worths.__getitem__)
        hand = self._held(self.model.hand(first, second, suits=suited.suits))
        return chart_move(self.chart, hand, self.field.up, worths)

    def arrivals(self, hitting: Floats) -> Floats:
        """From the orders in which two-card hands hit, those that reach each longer one."""
        rows, hitting, arrived = self.field.rows, hitting.copy(), np.zeros_like(hitting)
        for level in self.field.levels:
            hands = rows[level][SIZE[rows[level]] > 2]
            arrived[hands] = orders = hitting.take(PREVIOUS[hands].T, axis=0).sum(axis=0)
            hitting[hands] = orders * self.hits[hands, None]
        return arrived

    def _held(self, hand: Hand) -> Hand:
        return replace(hand, token_cents=int(self.token))

    def _by_chart(self, move: ActionName, doubled: bool = False) -> Bools:
        variant, chart, up = self.model.variant, self.chart, self.field.up
        assert chart

        def is_made(hand: Hand) -> bool:
            hand = replace(coming_from(self.origin, self._held(hand)), doubled=doubled)
            if variant.ends_by_itself(hand, Means()):
                return False
            return chart_move(chart, hand, up, variant.moves(hand, Means())) == move

        return self.model.where(is_made)
