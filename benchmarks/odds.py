"""The unit of time is a million rounds of baseline.c."""

import random
import statistics
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from benchmarks.store import stored
from benchmarks.tools import COMMAND, baseline, medians, megabytes, seconds, tell
from twenty_one.analysis.odds import analysis
from twenty_one.analysis.strategy.advice import opening_moves
from twenty_one.engine.cards import DECK, value
from twenty_one.engine.hand import Hand
from twenty_one.engine.rulebook.files import load_rules

RULES = load_rules("vegas").rules
ODDS = [COMMAND, "odds", "--table", "vegas"]
SOLVING = """
import sys, time
from twenty_one.analysis.odds.whole_table import solve_table
from twenty_one.engine.rulebook.files import load_rules
rules, started = load_rules(sys.argv[1]).rules, time.perf_counter()
solve_table(rules)
print(time.perf_counter() - started)
"""


def solving(table: str) -> float:
    """In a process of its own, so that nothing is left from an earlier one."""
    return float(subprocess.check_output([sys.executable, "-c", SOLVING, table]))


def decision(first: str, second: str, up: str) -> float:
    for kept in (analysis._odds, analysis._field, analysis._played):
        kept.cache_clear()
    hand, started = (first, second), time.perf_counter()
    analysis.hand_odds(RULES, Hand(hand), value(up), opening_moves(RULES, hand, value(up)))
    return time.perf_counter() - started


def measure(folder: Path) -> None:
    forget = partial(_forget, folder, "odds", "indices")
    deals = [random.Random(n).sample(DECK, 3) for n in range(300)]
    rate, command, vegas, spanish, free_bet, median, worst, indices = medians(
        baseline(folder),
        lambda: seconds(ODDS, forget),
        *(lambda table=table: solving(table) for table in ("vegas", "spanish", "free-bet")),
        lambda: statistics.median(decision(*deal) for deal in deals),
        lambda: decision("2s", "2h", "2d"),
        lambda: seconds([COMMAND, "indices", "--table", "vegas"], forget),
        times=5,
    )
    for what, taken, most in (
        ("21 odds for vegas, uncached", command, 12),
        ("of which the whole game's analysis", vegas, 6),
        ("the median decision", median, 0.1),
        ("2-2 against a 2", worst, 4),
        ("21 indices for vegas, uncached", indices, 100),
    ):
        tell(what, taken * rate / 1e6, "M rounds", most, note=f"{1000 * taken:.1f} ms")
    tell("the analysis of spanish", spanish / vegas, "x vegas", 3)
    tell("the analysis of free-bet", free_bet / vegas, "x vegas", 3)
    forget()
    tell("memory", megabytes(ODDS), "MB", 300)
    _reviews(folder)


def _forget(folder: Path, *kinds: str) -> None:
    for path in (one for kind in kinds for one in folder.glob(f"{kind}-*")):
        path.unlink()


def _reviews(folder: Path) -> None:
    forget = partial(_forget, folder, "review")
    short, long = medians(
        *(
            partial(seconds, [COMMAND, "review", "--db", stored(folder / f"{n}.db", n)], forget)
            for n in (10_000, 100_000)
        ),
        times=3,
    )
    tell("reviewing 100,000 rounds against 10,000", long / short, "x", 10, note=f"{long:.1f} s")
