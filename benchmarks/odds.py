"""The unit of time is a million rounds of baseline.c."""

import random
import statistics
import time
from pathlib import Path

from benchmarks.store import stored
from benchmarks.tools import COMMAND, baseline, medians, megabytes, seconds, tell
from twenty_one.game.cards import DECK, value
from twenty_one.game.hand import Hand
from twenty_one.odds import analysis
from twenty_one.odds.whole_table import solve_table
from twenty_one.rulebook.files import load_rules
from twenty_one.strategy.advice import opening_moves

RULES = load_rules("vegas").rules
ODDS = [COMMAND, "odds", "--table", "vegas"]


def timed(work: object, *args: object) -> float:
    assert callable(work)
    analysis._field.cache_clear()
    analysis._played.cache_clear()
    analysis._split.cache_clear()
    started = time.perf_counter()
    work(*args)
    return time.perf_counter() - started


def decision(first: str, second: str, up: str) -> float:
    hand = (first, second)
    return timed(
        analysis.hand_odds, RULES, Hand(hand), value(up), opening_moves(RULES, hand, value(up))
    )


def measure(folder: Path) -> None:
    def forget() -> None:
        for path in folder.glob("odds-*"):
            path.unlink()

    deals = [random.Random(n).sample(DECK, 3) for n in range(300)]
    rate, command, solving, median, worst = medians(
        baseline(folder),
        lambda: seconds(ODDS, forget),
        lambda: timed(solve_table, RULES),
        lambda: statistics.median(decision(*deal) for deal in deals),
        lambda: decision("2s", "2h", "2d"),
        times=5,
    )
    for what, taken, most in (
        ("21 odds for vegas, uncached", command, 20),
        ("of which the whole game's analysis", solving, 0),
        ("the median decision", median, 0.1),
        ("2-2 against a 2", worst, 4),
    ):
        tell(what, taken * rate / 1e6, "M rounds", most, note=f"{1000 * taken:.1f} ms")
    forget()
    tell("memory", megabytes(ODDS), "MB", 300)

    files = [stored(folder / f"{rounds}.db", rounds) for rounds in (10_000, 100_000)]
    command, short, long = medians(
        lambda: seconds(ODDS, forget),
        *(lambda db=db: seconds([COMMAND, "review", "--db", db]) for db in files),
        times=3,
    )
    tell(
        "reviewing 10,000 rounds of random play",
        short / command,
        "x 21 odds",
        5,
        note=f"{short:.1f} s",
    )
    tell("ten times the rounds", long / short, "x", 10)
