"""How often each way of playing wins a run, and whether any abuse beats honest play."""

import itertools
import math
import os
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks import run_players as p
from benchmarks.run_players import BEST, Player
from benchmarks.tools import baseline, tell
from twenty_one.tables.run.content.charms import CHARMS
from twenty_one.tables.run.content.unlocks import DECKS, STAKES
from twenty_one.tables.run.hint import estimate

RUNS = int(os.environ.get("RUNS", "1000"))
A_DOLLAR = 100
"""What it counts for beside the score, so that charms which pay cash can be compared."""
FAMILIES = list(dict.fromkeys(charm.family for charm in CHARMS.values()))
BY_ENTER = Player(bets=p.by_enter, buys=p.well)
PLAYERS = {
    "as the dealer, buying at random": Player(p.as_the_dealer, p.by_enter, p.at_random),
    "the chart, buying nothing": Player(p.by_the_chart, p.by_enter, p.nothing),
    "the sleeve and Enter, buying at random": BY_ENTER._replace(buys=p.at_random),
    "the sleeve and Enter, buying well": BY_ENTER,
    **{f"a flat bet of {n}": BY_ENTER._replace(bets=p.flat(n)) for n in range(1, 6)},
    "the best": BEST,
    "always doubling": BEST._replace(plays=p.preferring("double")),
    "always splitting": BEST._replace(plays=p.preferring("split")),
    "never hitting": BEST._replace(plays=p.never_hitting),
    "always the hard table": BEST._replace(chooses=p.hard),
    "never the hard table": BEST._replace(chooses=p.plain),
    "buying nothing": BEST._replace(buys=p.nothing, chooses=p.plain),
    "buying nothing, always doubling": Player(p.preferring("double"), buys=p.nothing),
    **{
        f"buying only {family}": BEST._replace(buys=partial(p.well_with_tricks, family=family))
        for family in FAMILIES
    },
}


def _play(name: str, how: dict, seed: str) -> p.Played:
    return p.play(seed, PLAYERS[name], **how)


def played(name: str, count: int = RUNS, **how) -> list[p.Played]:
    p.typical_wins()
    with ProcessPoolExecutor(2) as pool:
        seeds = [f"bench/{number}" for number in range(count)]
        return list(pool.map(partial(_play, name, how), seeds, chunksize=25))


def tell_share(what: str, runs: list, least: float = 0, most: float | None = None) -> float:
    share = statistics.mean(one.run.is_won for one in runs)
    error = math.sqrt(share * (1 - share) / len(runs))
    hands = statistics.median(one.run.hands for one in runs)
    goal = f", at least {least}: {'met' if 100 * share >= least else 'MISSED'}" if least else ""
    tell(what, 100 * share, "% won", most, note=f"error {100 * error:.1f}, {hands:g} hands{goal}")
    return 100 * share


def players() -> None:
    goals = ((0, 5), (0, 2), (15, 35), (35, 55))
    for name, (least, most) in zip(PLAYERS, goals, strict=False):
        by_enter = tell_share(name, played(name), least, most)
    for name in [name for name in PLAYERS if name.startswith("a flat")]:
        tell_share(name, played(name), most=round(by_enter + 5, 1))


def the_best() -> float:
    best = tell_share("bets and tricks used well", runs := played("the best"), 65, 80)
    single = statistics.mean(hands == 1 for one in runs for hands in one.hands_by_table)
    tell("tables that fall to one hand", 100 * single, "%", 14.3)
    hard = statistics.mean(choice for one in runs for choice in one.hard_tables)
    tell("hard tables taken", 100 * hard, "%", 75, note="at least 25")
    won = [one for one in runs if one.run.is_won]
    late = statistics.mean(table in one.bought_before for one in won for table in (7, 8, 9))
    tell("last three shops with a charm bought", 100 * late, "%", note="at least 50")
    ((name, times),) = Counter(charm for one in won for charm in one.run.charms).most_common(1)
    tell("the charm in most of its wins", 100 * times / len(won), "%", 40, note=name)
    tell_share("at the highest stake", played("the best", stake=len(STAKES)), 10, 25)
    return best


def abuses(best: float) -> None:
    for name in [name for name in PLAYERS if name.startswith(("always", "never"))]:
        tell_share(name, played(name), most=round(best, 1))


def pairs() -> None:
    """The common charms that go furthest alone are tried in every pair."""
    commons = [name for name, charm in CHARMS.items() if charm.rarity == "common"]

    def furthest(name: str, gifts: list[tuple[str, ...]], count: int) -> list[tuple[str, ...]]:
        def reach(gift: tuple[str, ...]) -> int:
            return sum(one.run.cleared for one in played(name, count, gifts=gift))

        return sorted(gifts, key=reach, reverse=True)

    for name in ("buying nothing", "buying nothing, always doubling"):
        alone = [one for (one,) in furthest(name, [(one,) for one in commons], RUNS // 40)[:5]]
        pair = furthest(name, list(itertools.combinations(alone, 2)), RUNS // 20)[0]
        tell_share(f"{' and '.join(pair)}, {name}", played(name, gifts=pair), most=20)


def charms() -> None:
    """Each is given beside one that counts cards, to a player who buys nothing."""
    beside = ("Valentine", "Gravedigger")

    def worth(*gifts: str) -> float:
        runs = [one.run for one in played("buying nothing", RUNS // 8, gifts=gifts)]
        return statistics.mean(run.score + A_DOLLAR * run.cash for run in runs)

    without = {name: worth(name) for name in beside}
    for name in CHARMS:
        other = beside[name == beside[0]]
        tell(name, 100 * (worth(other, name) / without[other] - 1), "% more")


def variety() -> None:
    for family in FAMILIES:
        tell_share(name := f"buying only {family}", played(name, RUNS // 4), 15)
    for deck in list(DECKS)[1:]:
        tell_share(f"the {deck} deck", played("the best", RUNS // 4, deck=deck))


def hints(folder: Path) -> None:
    times = []

    def timed(view):
        started = time.perf_counter()
        worths = estimate(view)
        times.append(time.perf_counter() - started)
        return next(one.move for one in worths if one.move.action != "use")

    player = BEST._replace(plays=timed, bets=lambda view: timed(view).number)
    tell_share("by the hint", [p.play(f"bench/{n}", player) for n in range(RUNS // 25)])
    rate = baseline(folder)()
    tell("its longest", max(times) * rate / 1e6, "M rounds", 5, note=f"{1000 * max(times):.0f} ms")


def measure(folder: Path) -> None:
    players()
    abuses(the_best())
    pairs()
    charms()
    variety()
    hints(folder)
