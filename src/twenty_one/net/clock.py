"""A table's turn clock."""

import asyncio
from collections.abc import Callable

from twenty_one.game.view import View


class Clock:
    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring, self._loop = ring, asyncio.get_running_loop()
        self._timing: object = None
        self._deadline: float | None = None
        self._timer: asyncio.TimerHandle | None = None
        """It is left running as moves put the deadline off, and set again if it wakes early."""

    @property
    def left(self) -> float | None:
        if not self._deadline:
            return None
        tenths = round(10 * (self._deadline - self._loop.time()))  # Quicker than round(x, 1).
        return max(0, tenths) / 10

    def watch(self, view: View, seconds: float) -> None:
        """Start again if the table now waits for something new. Flipping an ace buys no time."""
        timing = _waits_for(view)
        if timing != self._timing:
            self._timing = timing
            self._deadline = self._loop.time() + seconds if timing else None
            if not self._timer:
                self._set_timer()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._timing = self._deadline = None

    def _set_timer(self) -> None:
        deadline = self._deadline
        self._timer = self._loop.call_at(deadline, self._wake, deadline) if deadline else None

    def _wake(self, set_for: float) -> None:
        if set_for == self._deadline:
            self._timer = None
            self._ring()
        else:
            self._set_timer()


def _waits_for(view: View) -> object:
    if view.phase == "bet" and view.match:
        return view.questions and (view.round, view.questions[0].player)
    if view.phase == "bet":
        # An idle table keeps nobody waiting, so its clock starts with the first answer.
        started = any(seat.answered and not seat.bot for seat in view.seats)
        return (view.round, view.questions[-1].player is None) if started else None
    return view.round, view.phase, view.questions[0].about, view.dealt, len(view.dealer)
