"""The table and the count that a report is about. Where its output goes changes neither."""

from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec import Struct

from twenty_one.analysis.counting.plays import SETS, Which
from twenty_one.analysis.counting.saved_plan import Trip
from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.strategy.standard import Standard
from twenty_one.cli import options
from twenty_one.cli.all_cores import indices_on_all_cores
from twenty_one.cli.named_table import chosen_rules
from twenty_one.engine.rulebook.files import RuleSet, plain_casino
from twenty_one.errors import Refusal
from twenty_one.files import read_text
from twenty_one.text import printable


class _Habits(Struct, frozen=True):
    last_table: RuleSet | None = None
    standard: Standard = Standard()
    plan: Trip | None = None
    plan_is_latest: bool = False


class ReportDefaults:
    """What the options leave out is the player's own: their plan, or their last table and count."""

    def __init__(self, given: dict[str, Any], by_plan: bool = True) -> None:
        self._given, self._by_plan = given, by_plan and not given.get("no_plan")

    @cached_property
    def table(self) -> RuleSet:
        """The one that is named, or else whichever the player last played at or planned for."""
        named, changes = self._given.get("table"), self._given.get("changes", ())
        usual = None if named is not None else self._habits.last_table
        if named is None and self._habits.plan_is_latest and not self._given.get("no_plan"):
            assert self._habits.plan
            usual = RuleSet(self._habits.plan.table, self._habits.plan.rules)
        return chosen_rules(named, changes, usual or plain_casino())

    @property
    def counting(self) -> Counting:
        return Counting(self._given["tags"] or self.standard.counting.tags)

    @cached_property
    def indices(self) -> Which | None:
        """Those that --indices names, or else the plan's."""
        if (named := self._given["indices"]) is None:
            return self.plan.indices if self.plan and self.counts_by_plan else None
        return named if named in SETS else self._read_indices(named)

    @property
    def standard(self) -> Standard:
        if plan := self.plan:
            return Standard(self._habits.standard.sees, Counting(plan.counting.tags), plan.indices)
        return self._habits.standard

    @property
    def plan(self) -> Trip | None:
        return self._habits.plan if self._by_plan else None

    @property
    def counts_by_plan(self) -> bool:
        return bool(self.plan and self.plan.counting.tags == self.counting.tags)

    def _read_indices(self, file: str) -> Which:
        from twenty_one.analysis.sheets.indices import read_indices

        text = read_text(Path(options.at_home(file) or ""))
        best = indices_on_all_cores(self.table.rules, self.counting, "all")
        try:
            return read_indices(text, best).text
        except Refusal as refusal:
            raise Refusal(refusal.code, f"{printable(file)}: {refusal.message}") from None

    @cached_property
    def _habits(self) -> _Habits:
        from twenty_one.storage.database import snapshot
        from twenty_one.storage.journal import last_played
        from twenty_one.storage.learning import plan_of
        from twenty_one.storage.players import coach_of, local_player

        name = self._given.get("name") or next(iter(self._given.get("people", ())), None)
        if (path := options.saved_at(self._given)) and path.exists():
            with snapshot(path) as database:
                if player := local_player(database, name):
                    last = last_played(database, player.name)
                    return _Habits(
                        last and last[1],
                        coach_of(database, player.name)[1],
                        plan_of(database, player.name),
                        plan_of(database, player.name, only_if_latest=True) is not None,
                    )
        return _Habits()


def standard_changes(given: dict[str, Any]) -> dict[str, Any]:
    """What the options say of the coach's standard."""
    wanted = {
        "sees": given.get("coach_sees"),
        "counting": given.get("tags") and Counting(given["tags"]),
        "indices": given.get("indices") and ReportDefaults(given).indices,
    }
    return {name: value for name, value in wanted.items() if value}
