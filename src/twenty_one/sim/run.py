"""A simulation in chunks, each seeded by (seed, chunk number), so that jobs do not matter."""

import time
from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait

import numpy as np
from msgspec import Struct

from twenty_one.game.rules import Rules
from twenty_one.game.shuffle import digest
from twenty_one.odds.chart import Chart
from twenty_one.odds.hands import Ints
from twenty_one.sim import kernel, lookups

CHUNK = 250_000
BANDS = 2 * kernel.MOST_COUNT + 1


class Plan(Struct, frozen=True):
    rules: Rules
    chart: Chart
    seats: int
    spread: Mapping[int, int]
    """Units to bet from each true count. Empty for flat bets."""
    seed: str


class Counted(Struct):
    rounds: int
    squares: float
    tally: Ints
    """How often a seat had each result code, by true count."""
    seconds: float = 0.0
    interrupt: KeyboardInterrupt | None = None

    @property
    def interrupted(self) -> bool:
        return self.interrupt is not None


def simulate(
    plan: Plan, rounds: int, jobs: int, advance: Callable[[int], None] = lambda done: None
) -> Counted:
    """On Ctrl-C this returns the chunks that are finished."""
    tables = lookups.build(plan.rules, plan.chart, plan.seats, plan.spread)
    if kernel.FAST:
        _compile(plan, tables)
    total = play_chunk(plan, tables, 0, 0)
    pending: deque[Future[Counted]] = deque()
    jobs, chunks, started = jobs if kernel.FAST else 1, -(-rounds // CHUNK), time.perf_counter()
    pool = ThreadPoolExecutor(jobs)
    try:
        for number in range(chunks + 2 * jobs):
            if number < chunks:
                pending.append(
                    pool.submit(
                        play_chunk, plan, tables, number, min(CHUNK, rounds - number * CHUNK)
                    )
                )
            if number >= 2 * jobs:
                done = pending.popleft().result()
                total = Counted(
                    total.rounds + done.rounds,
                    total.squares + done.squares,
                    total.tally + done.tally,
                )
                advance(done.rounds)
    except KeyboardInterrupt as interrupt:
        total.interrupt = interrupt
    total.seconds = time.perf_counter() - started
    pool.shutdown(cancel_futures=True)
    return total


def _compile(plan: Plan, tables: lookups.Lookups) -> None:
    """In a thread, since a Ctrl-C that lands in one of the compiler's callbacks is swallowed."""
    from twenty_one.sim.compiling import compile_cached

    pool = ThreadPoolExecutor(1)
    compiling = pool.submit(
        compile_cached, kernel.play_shoes, lambda: play_chunk(plan, tables, 0, 0)
    )
    pool.shutdown(wait=False)
    while not wait([compiling], timeout=0.1).done:  # Windows cannot interrupt an endless wait.
        pass
    compiling.result()


def play_chunk(plan: Plan, tables: lookups.Lookups, number: int, rounds: int) -> Counted:
    counter, work = int(digest(f"{plan.seed}/{number}")[:16], 16), lookups.new_work(plan.rules)
    tally = lookups.for_kernel([0] * BANDS * kernel.CODES, np.int64)
    squares = kernel.play_shoes(tables, plan.seats, rounds, kernel.ix(counter), work, tally)
    return Counted(rounds, squares, np.reshape(tally, (BANDS, kernel.CODES)))
