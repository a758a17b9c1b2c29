"""A table's turn clock."""

import asyncio
from collections.abc import Callable

from twenty_one.tables.view import View


class Clock:
    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring, self._loop = ring, asyncio.get_running_loop()
        self._timing: object = None
        self._timer: asyncio.TimerHandle | None = None

    @property
    def left(self) -> float | None:
        return max(0, round(self._timer.when() - self._loop.time(), 1)) if self._timer else None

    def watch(self, view: View, seconds: float) -> None:
        """Restart the clock if the table waits for something new. Flipping an ace doesn't count."""
        if (timing := _waits_for(view)) != self._timing:
            self.stop()
            self._timing = timing
            self._timer = self._loop.call_later(seconds, self._ring) if timing else None

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._timing = None


def _waits_for(view: View) -> object:
    if view.phase == "bet" and view.contest:
        return view.questions and (view.round, view.questions[0].player)
    if view.phase == "bet":
        # An idle table keeps nobody waiting, so its clock starts with the first answer.
        started = any(seat.answered and not seat.bot for seat in view.seats)
        return (view.round, view.questions[-1].player is None) if started else None
    return view.round, view.phase, view.questions[0].about, view.dealt, len(view.dealer)
