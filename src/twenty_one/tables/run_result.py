"""How a run went: all that is needed to list it, and to share it again."""

from typing import Literal

from msgspec import Struct

TABLES = 9
"""Clearing so many wins a run."""
Mode = Literal["own", "seeded", "weekly", "practice"]
"""Only a run of one's own unlocks things. Practice is a second try at a weekly one."""


class RunResult(Struct, frozen=True):
    seed: str
    mode: Mode
    week: str
    deck: str
    stake: int
    table: int
    """The last that it was played at."""
    score: int
    charms: tuple[str, ...]
    tries: tuple[bool, ...]
    """For each table that was played out, whether it was cleared."""
    hinted: bool

    @property
    def won(self) -> bool:
        return sum(self.tries) >= TABLES
