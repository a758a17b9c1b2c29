"""How long work is shared out, and lets its progress be seen.

The work only says what it is going through. The face that started it decides how that is shown.
"""

import contextlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextvars import ContextVar
from typing import Protocol, TypeVar

T = TypeVar("T")
Result = TypeVar("Result")
FEW_ROUNDS = 500
"""So many saved rounds are read before anyone would look for their progress."""


class ShareOut(Protocol):
    def __call__(self, doing: str, work: Callable[[T], Result], parts: Sequence[T]) -> list[Result]:
        """Do the work on each part, perhaps in other processes."""


def in_turn(doing: str, work: Callable[[T], Result], parts: Sequence[T]) -> list[Result]:
    return list(map(work, watched(doing, parts, len(parts))))


class Watch(Protocol):
    def __call__(self, doing: str, items: Iterable[T], total: int) -> Iterator[T]:
        """Pass the items on, and show how many of them have been taken."""


def unwatched(doing: str, items: Iterable[T], total: int) -> Iterator[T]:
    return iter(items)


_watch: ContextVar[Watch] = ContextVar("watch", default=unwatched)


def watched(doing: str, items: Iterable[T], total: int, few: int = 0) -> Iterator[T]:
    return _watch.get()(doing, items, total) if total > few else iter(items)


@contextlib.contextmanager
def watching(watch: Watch) -> Iterator[None]:
    """For all the work that this thread does meanwhile."""
    before = _watch.set(watch)
    try:
        yield
    finally:
        _watch.reset(before)


def telling(tell: Callable[[str, float], object]) -> Watch:
    """A watch that gives a line and the share done, about a hundred times at most."""

    def watch(doing: str, items: Iterable[T], total: int) -> Iterator[T]:
        for done, item in enumerate(items):
            if done % (total // 100 + 1) == 0:
                tell(f"{doing}: {done + 1:,} of {total:,}", done / total)
            yield item

    return watch
