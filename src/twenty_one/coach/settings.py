import contextlib
import importlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from twenty_one.counting.figures import indices_of
from twenty_one.errors import Unmodelled
from twenty_one.game.rules import Rules
from twenty_one.odds.cache import table_odds
from twenty_one.strategy.advice import Sees
from twenty_one.strategy.standard import Standard

Mode = Literal["quiet", "warn"]
_USUAL = Standard()


class CoachSettings:
    """The coach at one keyboard: how much it says, and what it judges by."""

    def __init__(
        self,
        mode: Mode = "quiet",
        standard: Standard = _USUAL,
        remember: Callable[[Mode, Standard], None] = lambda mode, standard: None,
    ) -> None:
        self.mode: Mode = mode
        self.standard = standard
        self._remember = remember

    @classmethod
    def kept_in(cls, path: Path) -> "CoachSettings":
        """For network play, where the database is the server's."""

        def remember(mode: Mode, standard: Standard) -> None:
            with contextlib.suppress(OSError):
                path.write_bytes(msgspec.json.encode((mode, standard)))

        with contextlib.suppress(OSError, msgspec.DecodeError):
            # Release 1.0 saved only what the coach sees.
            mode, saved = msgspec.json.decode(path.read_bytes(), type=tuple[Mode, Standard | Sees])
            return cls(mode, Standard(saved) if isinstance(saved, str) else saved, remember)
        return cls(remember=remember)

    def change(self, mode: Mode | None = None, **standard: Any) -> None:
        self.mode, self.standard = mode or self.mode, replace(self.standard, **standard)
        self._remember(self.mode, self.standard)


def warm_up(rules: Rules, standard: Standard = _USUAL) -> None:
    """Load and work out all that the first advice would wait for."""
    importlib.import_module("twenty_one.odds.analysis")
    with contextlib.suppress(Unmodelled):
        table_odds(rules)
        indices_of(rules, standard.counting, standard.indices)
