"""From a tally of results to what a player wants to know. All figures are for one seat."""

import math

import numpy as np
from msgspec import Struct

from twenty_one.game.shuffle import digest
from twenty_one.odds.hands import Floats
from twenty_one.sim import kernel, lookups
from twenty_one.sim.run import Counted, Plan

_DRAWS = 4_000_000
_BINS = 13


class Purse(Struct, frozen=True):
    unit_cents: int
    bankroll_cents: int
    rounds_an_hour: int
    sitting_rounds: int


class Band(Struct, frozen=True):
    true_count: int
    share_pct: float
    house_edge_pct: float
    units: int


class Bin(Struct, frozen=True):
    from_cents: int
    to_cents: int
    share_pct: float


class Figures(Struct, frozen=True):
    rounds: int
    seats: int
    seed: str
    interrupted: bool
    rounds_per_second: float
    house_edge_pct: float
    standard_error_pct: float
    standard_deviation: float
    """Of one round's result, in units."""
    average_bet: float
    win_pct: float
    push_pct: float
    loss_pct: float
    by_true_count: list[Band]
    purse: Purse
    hourly_cents: int
    risk_of_ruin_pct: float
    """Within one sitting."""
    lifetime_risk_of_ruin_pct: float
    sitting_percentiles_cents: dict[int, int]
    sittings: list[Bin]


def figures(plan: Plan, counted: Counted, purse: Purse) -> Figures:
    shares = counted.tally / counted.tally.sum()
    nets, units = np.array(lookups.code_nets(plan.rules)), np.array(lookups.band_units(plan.spread))
    results, by_band, by_code = np.outer(units, nets), shares.sum(axis=1), shares.sum(axis=0)
    mean, bet = float((shares * results).sum()), float(by_band @ units)
    # Seats share the dealer's cards, so the error comes from whole rounds of the table.
    table_variance = counted.squares / counted.rounds / plan.seats**2 - mean**2
    happen = shares > 0
    ends, ruined = _sittings(plan.seed, results[happen] * purse.unit_cents, shares[happen], purse)
    return Figures(
        rounds=counted.rounds,
        seats=plan.seats,
        seed=plan.seed,
        interrupted=counted.interrupted,
        rounds_per_second=counted.rounds / counted.seconds,
        house_edge_pct=-100 * mean / bet,
        standard_error_pct=100 * math.sqrt(max(table_variance, 0) / counted.rounds) / bet,
        standard_deviation=math.sqrt((shares * (results - mean) ** 2).sum()),
        average_bet=bet,
        win_pct=100 * float(by_code[nets > 0].sum()),
        push_pct=100 * float(by_code[nets == 0].sum()),
        loss_pct=100 * float(by_code[nets < 0].sum()),
        by_true_count=[
            Band(
                band - kernel.MOST_COUNT,
                100 * share,
                float(-100 * shares[band] @ nets / share),
                int(units[band]),
            )
            for band, share in enumerate(by_band.tolist())
            if share
        ],
        purse=purse,
        hourly_cents=round(mean * purse.unit_cents * purse.rounds_an_hour),
        risk_of_ruin_pct=100 * ruined,
        lifetime_risk_of_ruin_pct=100
        * ever_ruined(results[happen], shares[happen], purse.bankroll_cents / purse.unit_cents),
        sitting_percentiles_cents={p: round(np.percentile(ends, p)) for p in (5, 50, 95)},
        sittings=_bins(ends, purse.unit_cents),
    )


def ever_ruined(results: Floats, chances: Floats, bankroll: float) -> float:
    """The chance that endless play loses it all: exp(-r * bankroll), where E exp(-r X) = 1."""
    if results @ chances <= 0 or results.min() >= 0:
        return float(results.min() < 0)
    low, high = 0.0, 50 / -results.min()
    for _ in range(60):
        rate = (low + high) / 2
        low, high = (rate, high) if np.expm1(-rate * results) @ chances < 0 else (low, rate)
    return math.exp(-low * bankroll)


def _sittings(seed: str, results: Floats, chances: Floats, purse: Purse) -> tuple[Floats, float]:
    """Sittings made of rounds drawn at random. One stops when it cannot cover a unit."""
    random = np.random.default_rng(int(digest(f"{seed}/sittings"), 16))
    count = min(20_000, max(200, _DRAWS // purse.sitting_rounds))
    nets, floor = np.zeros(count), purse.unit_cents - purse.bankroll_cents
    for start in range(0, purse.sitting_rounds, 50):
        rounds = random.choice(results, (min(50, purse.sitting_rounds - start), count), p=chances)
        for played in rounds:
            nets = np.where(nets < floor, nets, np.maximum(nets + played, -purse.bankroll_cents))
    return nets, float((nets < floor).mean())


def _bins(ends: Floats, unit_cents: int) -> list[Bin]:
    """Bins a whole number of units wide. The first and the last take in the tails."""
    low, high = np.percentile(ends, (0.5, 99.5))
    width = max(1, math.ceil((high - low) / _BINS / unit_cents)) * unit_cents
    first, last = math.floor(low / width), math.floor(high / width)
    counts = np.bincount((ends // width).clip(first, last).astype(int) - first)
    return [
        Bin(n * width, (n + 1) * width, 100 * count / len(ends))
        for n, count in enumerate(counts.tolist(), first)
    ]
