"""How much to bet at each count."""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct


class Step(Struct, frozen=True):
    units: float = 1
    """On each spot. With 0 the round is sat out, and its cards are still counted."""
    spots: int | None = None
    """None for the usual number."""


Spread: TypeAlias = Mapping[int, Step]
"""From each count on. It is empty for flat bets."""


def step_at(spread: Spread, count: int) -> Step:
    """The highest step that is reached, or else the lowest."""
    reached = max((start for start in spread if start <= count), default=min(spread, default=0))
    return spread.get(reached, Step())
