"""Betting systems: each is a ladder of bets, and where a win or a loss leads."""

from collections.abc import Callable

from msgspec import Struct

_RUNGS = 45


class Progression(Struct, frozen=True):
    title: str
    about: str
    units: tuple[int, ...]
    after_win: Callable[[int], int]
    after_loss: Callable[[int], int]


def _fibonacci() -> tuple[int, ...]:
    units = [1, 1]
    while len(units) < _RUNGS:
        units.append(units[-1] + units[-2])
    return tuple(units)


# fmt: off
FLAT = Progression("Flat bets", "", (1,), lambda at: 0, lambda at: 0)
PROGRESSIONS = {
    "martingale": Progression(
        "Martingale", "double after a loss, and start again after a win",
        tuple(2**n for n in range(_RUNGS)), lambda at: 0, lambda at: at + 1),
    "paroli": Progression(
        "Paroli", "double after a win, and start again after three or a loss",
        (1, 2, 4), lambda at: (at + 1) % 3, lambda at: 0),
    "dalembert": Progression(
        "d'Alembert", "a unit more after a loss, and a unit less after a win",
        tuple(range(1, 10_000)), lambda at: at - 1, lambda at: at + 1),
    "fibonacci": Progression(
        "Fibonacci", "a step along 1, 1, 2, 3, 5 after a loss, and two back after a win",
        _fibonacci(), lambda at: at - 2, lambda at: at + 1),
    "1-3-2-6": Progression(
        "1-3-2-6", "those units while you win, and start again after four or a loss",
        (1, 3, 2, 6), lambda at: (at + 1) % 4, lambda at: 0),
}
# fmt: on
