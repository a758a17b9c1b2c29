"""Someone who has been let in, as a room sees them."""

from collections.abc import Callable
from typing import Protocol

from msgspec import Struct

from twenty_one.game.shift import Level
from twenty_one.net.protocol import FromServer, Role
from twenty_one.table.journal import Party


class Line(Protocol):
    def deliver(self, message: FromServer, encoded: bytes | None = None) -> None: ...
    def hang_up(self, code: str, message: str) -> None: ...


class Guest(Struct):
    name: str
    role: Role
    level: Level = "casual"
    line: Line | None = None
    """None while they are dropped."""
    going: bool = False
    """Whether their place is to be given up as soon as they have no stake."""


class House(Struct, frozen=True):
    """How a server runs its tables."""

    party: Party
    clock: float = 30
    coach: bool = True
    log: Callable[..., None] = lambda kind, message, **facts: None
