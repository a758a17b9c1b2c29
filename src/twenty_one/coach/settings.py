import contextlib
import importlib
from collections.abc import Callable
from pathlib import Path
from typing import Literal

import msgspec

from twenty_one.errors import Unmodelled
from twenty_one.game.rules import Rules
from twenty_one.odds.cache import table_odds
from twenty_one.strategy.advice import Sees

Mode = Literal["quiet", "warn"]


class CoachSettings:
    """The coach at one keyboard: how much it says, and what it judges by."""

    def __init__(
        self,
        mode: Mode = "quiet",
        sees: Sees = "hand",
        remember: Callable[[Mode, Sees], None] = lambda mode, sees: None,
    ) -> None:
        self.mode: Mode = mode
        self.sees: Sees = sees
        self._remember = remember

    @classmethod
    def kept_in(cls, path: Path) -> "CoachSettings":
        """For network play, where the database is the server's."""

        def remember(mode: Mode, sees: Sees) -> None:
            with contextlib.suppress(OSError):
                path.write_bytes(msgspec.json.encode((mode, sees)))

        with contextlib.suppress(OSError, msgspec.DecodeError):
            return cls(*msgspec.json.decode(path.read_bytes(), type=tuple[Mode, Sees]), remember)
        return cls(remember=remember)

    def change(self, mode: Mode | None = None, sees: Sees | None = None) -> None:
        self.mode, self.sees = mode or self.mode, sees or self.sees
        self._remember(self.mode, self.sees)


def warm_up(rules: Rules) -> None:
    """Load and work out all that the first advice would wait for."""
    importlib.import_module("twenty_one.odds.analysis")
    with contextlib.suppress(Unmodelled):
        table_odds(rules)
