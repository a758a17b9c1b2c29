"""A rough model of a whole table, for choosing a bet.

What is still needed is counted in winning chips of the run's usual worth, so that one small table
of chances serves every run.
"""

from collections.abc import Mapping
from functools import cache

_LOOKS = ((0.35, 0.36, 0.8), (0.35, 0.56, 1.0), (0.30, 0.86, 1.15))
"""For a poor, a fair and a good hand: how often it comes, wins, and what it takes for a chip."""
_MOST_BET = 5
_HAND_LEFT = 0.012
"""What the dollar for a spare hand is worth, where clearing the table is worth 1."""


def chance_to_clear(hands: int, chips: int, needed: float) -> float:
    if needed <= 0:
        return 1 + _HAND_LEFT * hands
    below, part = divmod(needed, 1)
    nearer = _chance(hands, chips, max(1, int(below)))
    return nearer + part * (_chance(hands, chips, int(below) + 1) - nearer)


def bets_weighed(
    hands: int, chips: int, needed: float, wins: float, takes: Mapping[int, float]
) -> dict[int, float]:
    """For each bet, given what it would take and the chance that this hand `wins`."""
    return {
        bet: wins * chance_to_clear(hands - 1, chips - bet, needed - take)
        + (1 - wins) * chance_to_clear(hands - 1, chips - bet, needed)
        for bet, take in takes.items()
    }


@cache
def _chance(hands: int, chips: int, needed: int) -> float:
    if not (hands and chips) or needed > 2 * chips:
        return 0.0
    bets, chance = range(1, min(chips, _MOST_BET) + 1), 0.0
    for share, wins, each in _LOOKS:
        weighed = bets_weighed(hands, chips, needed, wins, {bet: bet * each for bet in bets})
        chance += share * max(weighed.values())
    return chance
