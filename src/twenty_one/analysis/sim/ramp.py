"""What to bet at each count, from a simulation with flat bets."""

import math

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from twenty_one.analysis.counting.spreads import Step
from twenty_one.analysis.odds.hands import Floats
from twenty_one.analysis.sim.figures import Figures, Purse, figures, outcomes, ruin_rate
from twenty_one.analysis.sim.plan import Plan
from twenty_one.analysis.sim.run import Counted
from twenty_one.engine.money import DOLLAR

HOURS = 100


class Ramp(Struct, frozen=True):
    plan: Plan
    figures: Figures
    hourly_deviation_cents: int
    loss_after_100_hours_pct: float
    loss_error_pct: float
    bankroll_cents: int | None
    """For the risk that was asked about. None if the game cannot be beaten."""

    @property
    def beatable(self) -> bool:
        return self.figures.house_edge_pct < 0


def best_ramp(
    flat: Plan, counted: Counted, span: tuple[float, float], purse: Purse, risk: float | None
) -> Ramp:
    """Bets go as the edge over its variance, on the scale that gives the best SCORE.

    With no risk given, the purse's bankroll is kept.
    """
    shares, nets = counted.tally / counted.tally.sum(), np.array(flat.nets)
    often = shares.sum(axis=1)
    edges, squares = (_smoothed(shares @ nets**power, often) for power in (1, 2))
    kelly = np.maximum.accumulate(np.where(often > 1e-4, edges / squares, -1))

    def score(bets: Floats) -> float:
        mean = (often * bets) @ edges
        return float(mean * abs(mean) / ((often * bets**2) @ squares or math.inf))

    scales = np.geomspace(10, 1000 * span[1], 200)
    bets = max((_in_chips(scale * kelly, span, purse.unit_cents) for scale in scales), key=score)
    changes = np.flatnonzero(np.diff(bets)) + 1
    steps = [changes[0] - 1, *changes] if len(changes) else [-flat.counts[0]]
    plan = replace(flat, spread={flat.counts[at]: Step(_neat(bets[at])) for at in steps})

    rate, bankroll = ruin_rate(*outcomes(plan, counted)), None
    if rate:
        needed = math.ceil(-math.log(risk) / rate) * purse.unit_cents if risk else None
        bankroll = needed or purse.bankroll_cents
    found = figures(plan, counted, replace(purse, bankroll_cents=bankroll or purse.bankroll_cents))
    hourly = found.standard_deviation * purse.unit_cents * math.sqrt(purse.rounds_an_hour)
    means = (found.hourly_cents + by * found.errors.hourly_cents for by in (0, -1, 1))
    behind, at_worst, at_best = (50 * math.erfc(m * math.sqrt(HOURS / 2) / hourly) for m in means)
    return Ramp(plan, found, round(hourly), behind, (at_worst - at_best) / 2, bankroll)


def _smoothed(sums: Floats, often: Floats) -> Floats:
    """The mean at each count, from a curve through them all, since a rare count's own is noisy."""
    places, seen = np.linspace(-1, 1, len(often)), often > 0
    degree = min(3, int((often > 1e-4).sum()) - 1)
    curve = np.polyfit(places[seen], sums[seen] / often[seen], degree, w=np.sqrt(often[seen]))
    return np.asarray(np.polyval(curve, places))


def _in_chips(units: Floats, span: tuple[float, float], unit_cents: int) -> Floats:
    """A bet is a whole number of the largest chip that is no more than a quarter of it."""
    least, most = span
    cents = units * unit_cents
    chip = (
        np.select([cents >= 4 * worth * DOLLAR for worth in (100, 25, 5)], [100, 25, 5], 1) * DOLLAR
    )
    rounded = np.round(cents / chip) * chip / unit_cents
    return np.where(units > 0, np.clip(rounded, least or min(1, most), most), least)


def _neat(units: float) -> float:
    return int(units) if units == int(units) else float(units)
