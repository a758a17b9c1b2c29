"""What is to be simulated, and how its results are counted."""

from msgspec import Struct

from twenty_one.analysis.counting.plays import Indices
from twenty_one.analysis.counting.spreads import Spread, Step, step_at
from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.odds.chart import Chart
from twenty_one.engine.chips import Chips
from twenty_one.engine.hand import Hand, won
from twenty_one.engine.rules import Rules
from twenty_one.engine.variants import variant_of

BET = Chips(black=1)
EVEN = 60
"""A seat's result is a code: EVEN plus the half bets won, plus BLACKJACK for each blackjack."""
BLACKJACK = 160
CODES = 4 * BLACKJACK
CARDS_TO_A_HAND = 2.7


class Plan(Struct, frozen=True):
    rules: Rules
    chart: Chart
    seats: int
    spread: Spread
    seed: str
    spots: int = 1
    counting: Counting = Counting()
    indices: Indices = Indices()

    @property
    def counts(self) -> range:
        return self.counting.usual_counts(variant_of(self.rules))

    @property
    def steps(self) -> list[Step]:
        """For each of those counts. A round that is sat out is dealt to one spot."""
        steps = (step_at(self.spread, count) for count in self.counts)
        return [Step(step.units, (step.spots or self.spots) if step.units else 1) for step in steps]

    @property
    def rounds_a_shoe(self) -> float:
        """An estimate, from the usual number of cards in a hand."""
        return max(
            1, variant_of(self.rules).cut / (CARDS_TO_A_HAND * (self.seats * self.spots + 1))
        )

    @property
    def nets(self) -> list[float]:
        """What each result code wins, in bets."""
        payout = won(Hand(stake=BET), "", pays=self.rules.blackjack_pays).net_cents / BET.cents
        return [
            (code % BLACKJACK - EVEN) / 2 + payout * (code // BLACKJACK) for code in range(CODES)
        ]
