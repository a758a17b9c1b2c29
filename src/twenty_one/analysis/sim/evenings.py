"""Whole evenings of a betting system, within a table's limits and a bankroll."""

import math

import numpy as np
from msgspec import Struct

from twenty_one.analysis.odds.hands import Floats
from twenty_one.analysis.sim.chunks import Counted
from twenty_one.analysis.sim.figures import Bin, Purse, bins_of, outcomes
from twenty_one.analysis.sim.plan import Plan
from twenty_one.analysis.sim.progressions import FLAT, Progression
from twenty_one.engine.money import DOLLAR
from twenty_one.engine.shuffle import digest
from twenty_one.progress import watched

_DRAWS = 20_000_000


class Evenings(Struct, frozen=True):
    count: int
    ahead_pct: float
    ruined_pct: float
    held_back_pct: float
    """Those in which a bet was cut down, by the table's limit or for want of money."""
    mean_cents: int
    mean_error_cents: int
    percentiles_cents: dict[int, int]
    wagered_cents: int
    ends: list[Bin]


def evenings(plan: Plan, counted: Counted, purse: Purse, system: Progression) -> list[Evenings]:
    """With flat bets and with the system. Both have the same rounds."""
    played = [_play(plan, counted, purse, one) for one in (FLAT, system)]
    every = np.concatenate([nets for nets, _, _ in played])
    ruin = plan.rules.min_bet * DOLLAR * plan.spots - purse.bankroll_cents
    return [
        Evenings(
            count=len(nets),
            ahead_pct=100 * float((nets > 0).mean()),
            ruined_pct=100 * float((nets < ruin).mean()),
            held_back_pct=100 * float(held_back.mean()),
            mean_cents=round(nets.mean()),
            mean_error_cents=round(nets.std() / math.sqrt(len(nets))),
            percentiles_cents={p: round(np.percentile(nets, p)) for p in (5, 50, 95)},
            wagered_cents=round(wagered.mean()),
            ends=bins_of(nets, purse.unit_cents, every),
        )
        for nets, wagered, held_back in played
    ]


def _play(
    plan: Plan, counted: Counted, purse: Purse, system: Progression
) -> tuple[Floats, Floats, Floats]:
    random = np.random.default_rng(int(digest(f"{plan.seed}/evenings"), 16))
    results, chances = outcomes(plan, counted)
    results, places = np.unique(results, return_inverse=True)
    chances, rungs = np.bincount(places, chances).astype(float), range(len(system.units))
    onward = np.array([[system.after_loss(at), at, system.after_win(at)] for at in rungs])
    onward, wishes = onward.clip(0, rungs[-1]), np.array(system.units, float) * purse.unit_cents
    least, most = plan.rules.min_bet * DOLLAR, plan.rules.max_bet * DOLLAR or math.inf
    count = min(50_000, max(200, _DRAWS // purse.sitting_rounds))
    money, at = np.full(count, float(purse.bankroll_cents)), np.zeros(count, int)
    wagered, held_back = np.zeros(count), np.zeros(count)
    doing = f"Playing evenings of {'flat bets' if system is FLAT else 'the system'}"
    for _ in watched(doing, range(purse.sitting_rounds), purse.sitting_rounds):
        result, affords = random.choice(results, count, p=chances), money // (DOLLAR * plan.spots)
        bet = np.minimum(np.minimum(wishes[at], most), affords * DOLLAR)
        bet *= bet >= least
        held_back[(bet > 0) & (bet < wishes[at])] = 1
        # A double or a split is for what is left, whether it wins or loses.
        net = np.where(
            np.abs(result) < 2 * plan.spots, result * bet, (result * bet).clip(-money, money)
        )
        money, wagered = np.maximum(0, money + net), wagered + bet * plan.spots
        at = onward[at, np.sign(result).astype(int) + 1]
    return money - purse.bankroll_cents, wagered, held_back
