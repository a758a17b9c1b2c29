"""How commands print, and open the database to read it."""

import contextlib
import io
import os
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

import msgspec

from twenty_one.app.reports.parts import Report
from twenty_one.engine.naming import Lettering, lettering_for
from twenty_one.engine.rules import Rules
from twenty_one.errors import Unmodelled
from twenty_one.progress import in_turn, watched

if TYPE_CHECKING:
    from twenty_one.analysis.counting.plays import Indices, Which
    from twenty_one.analysis.counting.systems import Counting
    from twenty_one.analysis.odds.chart import TableOdds
    from twenty_one.storage.database import Database


T = TypeVar("T")
Result = TypeVar("Result")


def use_utf8() -> None:
    """JSON and CSV are UTF-8, whatever the terminal is."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")


def print_json(document: object) -> None:
    use_utf8()
    print(msgspec.json.encode(document).decode(), flush=True)


def show(report: "Report") -> None:
    from rich.console import Console

    from twenty_one.faces.reports.rich_text import print_report

    class Output(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError

    print_report(report, Output())


def lettering(words: bool = False, ascii_only: bool = False) -> Lettering:
    return "words" if words else "ascii" if ascii_only else lettering_for(sys.stdout.encoding)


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


def prepare_bots(rules: Rules) -> None:
    """Where there is no chart to be had, they fall back on a habit."""
    from twenty_one.analysis.odds.cache import table_odds

    with contextlib.suppress(Unmodelled):
        table_odds(rules)


def odds_with_progress(rules: Rules) -> "TableOdds":
    from twenty_one.analysis.odds.cache import table_odds

    return table_odds(rules, _if_processes_start_at_once)


def reading(db: str | None) -> contextlib.AbstractContextManager["Database"]:
    """The database at one moment, for a report."""
    from twenty_one.storage.database import snapshot
    from twenty_one.storage.paths import database_path

    return snapshot(database_path(db))


def indices_with_progress(rules: Rules, counting: "Counting", which: "Which") -> "Indices":
    from twenty_one.analysis.counting.figures import indices_of

    if which != "none":
        odds_with_progress(rules)
    return indices_of(rules, counting, which, on_all_cores)
