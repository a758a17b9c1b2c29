"""Queues replies until a face collects them, and runs slow work in the background."""

from collections import deque
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from typing import TypeVar

from twenty_one.app.replies import News
from twenty_one.errors import Refusal
from twenty_one.progress import telling, watching
from twenty_one.tables.sittings.base import Sitting

T = TypeVar("T")
Runner = Callable[[Callable[[], None]], None]
"""A function that runs a job, either at once or in the background."""


def at_once(job: Callable[[], None]) -> None:
    job()


class Jobs:
    def __init__(self, sitting: Sitting, run: Runner) -> None:
        self._sitting, self._run, self._running = sitting, run, 0
        self._replies: list[News] = []
        self.progress = ""
        """How far some long work in the background has come."""
        self._finished: deque[Callable[[], None]] = deque()

    @property
    def busy(self) -> bool:
        return self._running > 0

    def tell(self, reply: News) -> None:
        self._replies.append(reply)

    def work(self, slow: Callable[[], T], then: Callable[[T], None]) -> None:
        """Run `slow` in any thread. `then` runs in the face's thread when it asks for news."""

        def job() -> None:
            try:
                with nullcontext() if self._run is at_once else watching(telling(self._show)):
                    self._finished.append(partial(then, slow()))
            except Exception as error:
                self._finished.append(partial(_raise, error))
            self._show("", 1)

        self._running += 1
        self._run(job)

    def about_this_question(self, slow: Callable[[], T], then: Callable[[T], None]) -> None:
        """Like `work`, but the result is dropped if the question has changed meanwhile."""
        asked = self._sitting.asked
        self.work(slow, lambda found: then(found) if asked == self._sitting.asked else None)

    def finish_work(self) -> None:
        while self._finished:
            self._running -= 1
            try:
                self._finished.popleft()()
            except Refusal as refusal:
                self.tell(refusal)

    def collect(self) -> list[News]:
        self.finish_work()
        replies, self._replies = self._replies, []
        return replies

    def _show(self, line: str, share: float) -> None:
        self.progress = line
        self._sitting.wake()


def _raise(error: Exception) -> None:
    raise error
