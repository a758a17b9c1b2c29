import contextlib
import importlib
from collections.abc import Callable
from pathlib import Path
from typing import Literal

import msgspec

from twenty_one.coach.advice import Advice, Sees, advise, situation_at, warning
from twenty_one.errors import Refusal
from twenty_one.game.commands import Command
from twenty_one.game.rules import Rules
from twenty_one.odds.cache import table_odds
from twenty_one.table.sitting import Sitting

Mode = Literal["quiet", "warn"]


class Coach:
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
    def kept_in(cls, path: Path) -> "Coach":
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

    def hint(self, sitting: Sitting) -> Advice:
        check_allowed(sitting)
        return advise(situation_at(sitting.view, sitting.question), self.sees)

    def watches(self, sitting: Sitting) -> bool:
        """Whether it would look over an answer to the present question."""
        question = sitting.question
        decides = (
            question is not None and question.player is not None and question.about is not None
        )
        return decides and self.mode == "warn" and sitting.may_coach

    def warning(self, sitting: Sitting, command: Command) -> Advice | None:
        if not self.watches(sitting):
            return None
        return warning(situation_at(sitting.view, sitting.question, command), self.sees)


def warm_up(rules: Rules) -> None:
    """Load and work out all that the first advice would wait for."""
    importlib.import_module("twenty_one.odds.analysis")
    table_odds(rules)


def check_allowed(sitting: Sitting) -> None:
    if not sitting.may_coach:
        raise Refusal("coach-off", "The host has switched the coach off at this table.")
