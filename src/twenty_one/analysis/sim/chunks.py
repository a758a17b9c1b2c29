"""A simulation in chunks, each seeded by (seed, chunk number), so that jobs do not matter."""

import math
import operator
import time
from functools import reduce

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from twenty_one.analysis.odds.hands import Ints
from twenty_one.analysis.sim import lanes, lookups
from twenty_one.analysis.sim.plan import CODES, Plan
from twenty_one.engine.shuffle import digest
from twenty_one.progress import watched

CHUNK = 1_000_000


class Counted(Struct):
    rounds: int
    squares: float
    """With several seats, the sum of the squares of the whole table's results."""
    tally: Ints
    """How often a seat had each result code, by count."""
    seconds: float = 0.0
    interrupt: KeyboardInterrupt | None = None

    def __add__(self, other: "Counted") -> "Counted":
        both = self.rounds + other.rounds, self.squares + other.squares, self.tally + other.tally
        return Counted(*both, self.seconds + other.seconds)


def play_here(plan: Plan, chunks: int) -> Counted:
    """In this thread alone, which is all that a browser has."""
    tables, started = lookups.build(plan), time.perf_counter()
    numbers = watched("Playing millions of rounds", range(chunks), chunks)
    played = (play_chunk(False, tables, f"{plan.seed}/{number}", CHUNK) for number in numbers)
    return replace(reduce(operator.add, played), seconds=time.perf_counter() - started)


def play_chunk(is_compiled: bool, tables: lookups.Lookups, seed: str, rounds: int) -> Counted:
    play = lanes.play
    if is_compiled:
        from twenty_one.analysis.sim.kernel import play
    tally = np.zeros(tables.bands * CODES, np.int64)
    squares = play(tables, rounds, int(digest(seed)[:16], 16), tally)
    return Counted(rounds, squares, tally.reshape(tables.bands, CODES))


def standard_error_pct(plan: Plan, counted: Counted) -> float:
    """Of the house edge. Seats share the dealer's cards, so it comes from whole rounds."""
    shares, steps = counted.tally / counted.tally.sum(), plan.steps
    results = np.outer([step.units for step in steps], plan.nets)
    square = (
        counted.squares / counted.rounds / plan.seats**2
        if plan.seats > 1
        else (shares * results**2).sum()
    )
    bet = shares.sum(axis=1) @ [step.units * (step.spots or 1) for step in steps]
    variance = max(0.0, square - (shares * results).sum() ** 2)
    return float(100 * math.sqrt(variance / counted.rounds) / bet) if bet else math.inf
