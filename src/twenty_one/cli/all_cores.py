"""The long solves, as the commands run them: shared among the cores."""

import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from twenty_one.engine.rules import Rules
from twenty_one.progress import Result, T, in_turn, watched

if TYPE_CHECKING:
    from twenty_one.analysis.counting.plays import Indices, Which
    from twenty_one.analysis.counting.systems import Counting
    from twenty_one.analysis.odds.chart import TableOdds


def on_all_cores(doing: str, work: Callable[[T], Result], parts: Sequence[T]) -> list[Result]:
    from twenty_one.analysis.processes import process_pool

    if (jobs := min(len(parts), os.cpu_count() or 1)) == 1:
        return in_turn(doing, work, parts)
    pool = process_pool(jobs)
    try:
        return list(watched(doing, pool.map(work, parts), len(parts)))
    finally:
        pool.shutdown(cancel_futures=True)


def _if_processes_start_at_once(
    doing: str, work: Callable[[T], Result], parts: Sequence[T]
) -> list[Result]:
    from twenty_one.analysis.processes import start_at_once

    return (on_all_cores if start_at_once() else in_turn)(doing, work, parts)


def odds_on_all_cores(rules: Rules) -> "TableOdds":
    from twenty_one.analysis.odds.cache import table_odds

    return table_odds(rules, _if_processes_start_at_once)


def indices_on_all_cores(rules: Rules, counting: "Counting", which: "Which") -> "Indices":
    from twenty_one.analysis.counting.figures import indices_of

    if which != "none":
        odds_on_all_cores(rules)
    return indices_of(rules, counting, which, on_all_cores)
