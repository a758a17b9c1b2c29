"""How often each way of playing wins a run, and what each charm, family and deck is worth."""

import math
import os
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks import run_players as p
from benchmarks.tools import baseline, tell
from twenty_one.tables.contests.run.charms import CHARMS
from twenty_one.tables.contests.run.content import DECKS, STAKES
from twenty_one.tables.contests.run.hint import estimate

RUNS = int(os.environ.get("RUNS", "1000"))
PLAYERS = (
    ("as the dealer, buying at random", p.as_the_dealer, p.at_random, None, 5),
    ("the chart, buying nothing", p.by_the_chart, p.nothing, None, 2),
    ("the chart, buying well", p.by_the_chart, partial(p.well, plays=p.by_the_chart), 10, 30),
    ("and the sleeve, buying at random", p.with_the_sleeve, p.at_random, 20, 45),
    ("and the sleeve, buying well", p.with_the_sleeve, p.well, 50, 75),
)


def played(count: int, plays, buys, **how) -> list:
    with ProcessPoolExecutor(2) as pool:
        seeds = [f"bench/{number}" for number in range(count)]
        return list(pool.map(partial(p.play, plays=plays, buys=buys, **how), seeds, chunksize=25))


def tell_share(
    what: str, runs: list, least: float | None = None, most: float | None = None
) -> None:
    share = statistics.mean(run.is_won for run in runs)
    error, hands = (
        math.sqrt(share * (1 - share) / len(runs)),
        statistics.median(r.hands for r in runs),
    )
    goal = f", at least {least}: {'met' if 100 * share >= least else 'MISSED'}" if least else ""
    tell(what, 100 * share, "% won", most, note=f"error {100 * error:.1f}, {hands:g} hands{goal}")


def players() -> None:
    for name, plays, buys, least, most in PLAYERS:
        tell_share(name, runs := played(RUNS, plays, buys), least, most)
    won = [run for run in runs if run.is_won]
    ((name, times),) = Counter(charm for run in won for charm in run.charms).most_common(1)
    tell("the charm that ends most of its wins", 100 * times / len(won), "%", 50, note=name)
    tell_share("at the highest stake", played(RUNS, plays, buys, stake=len(STAKES)), 10, 25)
    tell_share("with a new player's charms", played(RUNS // 4, plays, buys, unlocked=()))


def variety() -> None:
    for deck in list(DECKS)[1:]:
        tell_share(f"the {deck} deck", played(RUNS // 4, p.with_the_sleeve, p.well, deck=deck))
    for family in dict.fromkeys(charm.family for charm in CHARMS.values() if charm.family):
        buys = partial(p.well, family=family)
        tell_share(f"buying only {family}", played(RUNS // 4, p.with_the_sleeve, buys))


def charms() -> None:
    """Each is given at the start, and set against one that takes its slot and does nothing."""
    without = played(RUNS, p.with_the_sleeve, p.at_random, gift=p.BLANK)
    share = statistics.mean(run.is_won for run in without)
    for name in (name for name in CHARMS if name != p.BLANK):
        runs = played(RUNS // 4, p.with_the_sleeve, p.at_random, gift=name)
        tell(name, 100 * (statistics.mean(run.is_won for run in runs) - share), "points")


def hints(folder: Path) -> None:
    times = []

    def by_the_hint(view):
        started = time.perf_counter()
        best = estimate(view)[0].move
        times.append(time.perf_counter() - started)
        return best

    tell_share(
        "by the hint", [p.play(f"bench/{n}", by_the_hint, p.well) for n in range(RUNS // 25)]
    )
    rate = baseline(folder)()
    tell("its longest", max(times) * rate / 1e6, "M rounds", 5, note=f"{1000 * max(times):.0f} ms")


def measure(folder: Path) -> None:
    players()
    variety()
    charms()
    hints(folder)
