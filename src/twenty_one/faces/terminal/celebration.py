"""The short animation after a round. It never delays play."""

from collections.abc import Mapping

from twenty_one.app.scene.message_log import cheer
from twenty_one.engine.events import RoundOver
from twenty_one.engine.money import DOLLAR
from twenty_one.faces.terminal.scene import Flourish

_COUNTING_SECONDS = 0.7
_FLOURISH_SECONDS = 1.5


class Celebration:
    def __init__(self, over: RoundOver, people: tuple[str, ...], began: float, pace: float) -> None:
        self._title = cheer(over, people)
        self._winners = [seat for seat in over.seats if seat.net_cents > 0]
        self._began, self._pace = began, pace

    def is_over(self, now: float) -> bool:
        seconds = _FLOURISH_SECONDS if self._title else _COUNTING_SECONDS if self._winners else 0
        return now >= self._began + seconds * self._pace

    def flourish(self, now: float) -> Flourish | None:
        progress = (now - self._began) / (_FLOURISH_SECONDS * self._pace)
        return Flourish(self._title, progress) if self._title and progress < 1 else None

    def bankrolls(self, now: float) -> Mapping[str, int]:
        """Each winner's bankroll at this moment, as it counts up in whole dollars."""
        to_come = max(0.0, 1 - (now - self._began) / (_COUNTING_SECONDS * self._pace))
        return {
            seat.name: seat.rack.cents - int(seat.net_cents * to_come) // DOLLAR * DOLLAR
            for seat in self._winners
        }
