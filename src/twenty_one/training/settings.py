import contextlib
import importlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

from twenty_one.analysis.counting.figures import indices_of
from twenty_one.analysis.counting.saved_plan import Trip
from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.odds.cache import table_odds
from twenty_one.analysis.strategy.standard import Standard
from twenty_one.engine.rules import Rules
from twenty_one.errors import Failure, Unmodelled
from twenty_one.storage.database import Database, snapshot
from twenty_one.storage.learning import keep_plan, plan_of
from twenty_one.storage.ledger import Ledger
from twenty_one.storage.migrations.coach_file import adopt_old_coach
from twenty_one.storage.paths import data_folder
from twenty_one.storage.players import coach_of, set_coach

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
        self.plan: Trip | None = None
        self._remember = remember

    @classmethod
    def of(cls, database: Database, name: str) -> "CoachSettings":
        coach = cls(*coach_of(database, name), lambda *both: set_coach(database, name, *both))
        coach.plan = plan_of(database, name)
        return coach

    @classmethod
    def of_guest(cls, path: Path, name: str) -> "CoachSettings":
        """At a network table it is the local player's of that name, whose file is not kept open."""

        def remember(mode: Mode, standard: Standard) -> None:
            with contextlib.closing(Database(path)) as database, database.transaction():
                Ledger(database, network=False).register(name)
                set_coach(database, name, mode, standard)

        def try_to_remember(mode: Mode, standard: Standard) -> None:
            with contextlib.suppress(Failure):  # Trouble at home never stops a guest's game.
                remember(mode, standard)

        coach = cls(remember=try_to_remember)
        with contextlib.suppress(Failure):
            if path.exists():
                with snapshot(path) as database:
                    coach.mode, coach.standard = coach_of(database, name)
                    coach.plan = plan_of(database, name)
            coach.mode, coach.standard = adopt_old_coach(
                data_folder() / "coach.json",
                (coach.mode, coach.standard),
                lambda new: remember(*new),
            )
        return coach

    def change(self, mode: Mode | None = None, **standard: Any) -> None:
        self.mode, self.standard = mode or self.mode, self.standard.changed(**standard)
        self._remember(self.mode, self.standard)


def warm_up(rules: Rules, standard: Standard = _USUAL) -> None:
    """Load and work out all that the first advice would wait for."""
    importlib.import_module("twenty_one.analysis.odds.analysis")
    with contextlib.suppress(Unmodelled):
        table_odds(rules)
        indices_of(rules, standard.counting, standard.indices)


def adopt_plan(database: Database, name: str, plan: Trip | None) -> None:
    """The coach takes up its count and indices."""
    keep_plan(database, name, plan)
    if plan:
        counting = Counting(plan.counting.tags)
        CoachSettings.of(database, name).change(counting=counting, indices=plan.indices)
