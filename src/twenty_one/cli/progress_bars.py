"""Bars on standard error, if that is a terminal. Each is gone when its work is done."""

import contextlib
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")


@contextlib.contextmanager
def progress_bar(doing: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function that advances it."""
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    bars = _bars()
    task = bars.add_task(doing, total=total)
    try:
        bars.start()
        yield lambda done: bars.advance(task, done)
    finally:
        if bars.task_ids == [task]:
            bars.stop()
        bars.remove_task(task)


def with_a_bar(doing: str, items: Iterable[T], total: int) -> Iterator[T]:
    with progress_bar(doing, total) as advance:
        for item in items:
            yield item
            advance(1)


@cache
def _bars() -> "Progress":
    """Work within other work is shown beneath it."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

    # The line stays under 78 columns, or a terminal's ^C would wrap it and leave it behind.
    columns = "{task.description}", BarColumn(24), TaskProgressColumn(), TimeRemainingColumn()
    return Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
