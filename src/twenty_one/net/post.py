"""Whose news goes out first, when a server has more to send than time to send it."""

import heapq
import itertools
import logging
import math
import time
from collections.abc import Callable
from typing import Protocol

REPLY = 0.0
NEWS = 0.25
ONLOOKING = 1.0
"""For how many seconds each may be kept back, while other people's moves are answered."""
_CYCLE_SECONDS = 0.005
"""For moves, their commit and the sending. Less means more commits, and more means slow replies."""
_DRAWING_SECONDS = 0.0007
"""About what a full server's commit takes on a quick disk. More would hold replies up."""


class Outbox(Protocol):
    draws: bool

    def draw(self) -> None: ...
    def flush(self) -> None: ...


class Post:
    def __init__(
        self, wake: Callable[[], None], now: Callable[[], float] = time.perf_counter
    ) -> None:
        """`wake` is called when there is something to send, and must lead to a `send`."""
        self._wake, self._now = wake, now
        self._due: dict[Outbox, float] = {}
        self._queue: list[tuple[float, int, Outbox]] = []
        """A heap. A place in it counts only while it agrees with `_due`."""
        self._tickets = itertools.count()
        self._cycle_ends = now()

    @property
    def has_time(self) -> bool:
        """Whether any of this cycle is left."""
        return self._now() < self._cycle_ends

    @property
    def has_pages(self) -> bool:
        return any(outbox.draws for outbox in self._due)

    def add(self, outbox: Outbox, patience: float = NEWS) -> None:
        if not self._due:
            self._wake()
        due = self._now() + patience
        if due < self._due.get(outbox, math.inf):
            self._enqueue(outbox, due)

    def draw(self) -> None:
        """During a commit, draw the pages that go first. They are then due, or would go stale."""
        started, taken = self._now(), {}
        while self._due and self._now() <= started + _DRAWING_SECONDS:
            outbox = self._first()
            heapq.heappop(self._queue)  # Or this place could count again, once it is put back.
            due = self._due.pop(outbox)
            if outbox.draws:
                _attempt(outbox.draw)
                due = min(due, started)
            taken[outbox] = due
        for outbox, due in taken.items():
            self._enqueue(outbox, due)

    def send(self, everything: bool = False) -> None:
        """Send all that is due, and then more in whatever time this cycle's moves have left."""
        started = self._now()
        while self._due:
            outbox = self._first()
            if not (everything or self._due[outbox] <= started or self.has_time):
                break
            del self._due[outbox]
            _attempt(outbox.flush)
        self._cycle_ends = self._now() + _CYCLE_SECONDS
        if self._due:
            self._wake()
        else:
            self._queue.clear()

    def _enqueue(self, outbox: Outbox, due: float) -> None:
        self._due[outbox] = due
        heapq.heappush(self._queue, (due, next(self._tickets), outbox))

    def _first(self) -> Outbox:
        while True:
            due, _, outbox = self._queue[0]
            if self._due.get(outbox) == due:
                return outbox
            heapq.heappop(self._queue)


def _attempt(step: Callable[[], None]) -> None:
    """A fault in one guest's news does not hold up the others'."""
    try:
        step()
    except Exception:
        logging.getLogger(__name__).exception("News could not be sent.")
