"""What betting more on a good shoe has gained, against spreading the same money evenly."""

import math

from twenty_one.analysis.counting.figures import centred, effects_of_removal
from twenty_one.analysis.counting.systems import Counting
from twenty_one.engine.cards import Counts
from twenty_one.engine.rules import Rules
from twenty_one.engine.variants import variant_of

_SURE_DEVIATIONS = 4
_HI_LO = Counting()


class BettingGain:
    """For one rule set. A shoe's edge is taken to follow from its cards' effects of removal."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._size = rules, variant_of(rules).shoe_size
        self._rounds = self._bets = self._squared_bets = 0
        self._squared_counts = 0.0
        self._gone, self._gone_by_bet = [0.0] * 10, [0.0] * 10
        self._hi_lo = centred(_HI_LO.tags, rules)

    def add(self, seen: Counts, bet_cents: int) -> None:
        scale, count = (self._size - 1) / max(1, self._size - sum(seen)), 0.0
        for rank, cards in enumerate(seen):
            self._gone[rank] += cards * scale
            self._gone_by_bet[rank] += cards * scale * bet_cents
            count += cards * scale * self._hi_lo[rank]
        self._rounds, self._bets = self._rounds + 1, self._bets + bet_cents
        self._squared_bets += bet_cents**2
        self._squared_counts += count**2

    def cents(self, is_a_counter: bool) -> float:
        """For anyone else it is luck, unless their bets follow the count too well for that."""
        bets_spread = self._squared_bets * self._rounds - self._bets**2
        if not bets_spread:
            return 0
        chance = math.sqrt(bets_spread * self._squared_counts) / self._rounds
        if not is_a_counter and self._along(self._hi_lo) <= _SURE_DEVIATIONS * chance:
            return 0
        return self._along(centred(effects_of_removal(self._rules), self._rules)) / 100

    def _along(self, values: list[float]) -> float:
        mean, ranks = (
            self._bets / self._rounds,
            zip(values, self._gone_by_bet, self._gone, strict=True),
        )
        return sum(value * (by_bet - mean * gone) for value, by_bet, gone in ranks)
