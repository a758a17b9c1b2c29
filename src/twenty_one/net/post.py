"""Whose news goes out first, when a server has more to send than time to send it."""

import time
from collections.abc import Callable
from typing import Protocol

REPLY = 0.0
NEWS = 0.25
ONLOOKING = 1.0
"""For how many seconds each may be kept back, while other people's moves are answered."""
_SPELL_SECONDS = 0.002


class Outbox(Protocol):
    def flush(self) -> None: ...


class Post:
    def __init__(
        self, wake: Callable[[], None], now: Callable[[], float] = time.perf_counter
    ) -> None:
        """`wake` is called when there is something to send, and must lead to a `send`."""
        self._wake, self._now = wake, now
        self._due: dict[Outbox, float] = {}

    def add(self, outbox: Outbox, patience: float = NEWS) -> None:
        if not self._due:
            self._wake()
        due = self._now() + patience
        if due < self._due.setdefault(outbox, due):
            self._due[outbox] = due

    def send(self, everything: bool = False) -> None:
        """Send all that is due, then news for a short spell, and then to one onlooker."""
        started = self._now()
        spell_ends = started + _SPELL_SECONDS
        for outbox in sorted(self._due, key=self._due.__getitem__):
            could_wait = self._due.pop(outbox) - started
            outbox.flush()
            if everything or could_wait <= 0:
                spell_ends = self._now() + _SPELL_SECONDS
            elif could_wait > NEWS or self._now() >= spell_ends:
                break
        if self._due:
            self._wake()
