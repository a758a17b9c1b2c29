"""The table and the count that a report is about. Where its output goes changes neither."""

from functools import cached_property
from typing import Any

from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.strategy.standard import Standard
from twenty_one.cli import options
from twenty_one.engine.rulebook.files import RuleSet, plain_casino


class Study:
    """What the options leave out is the player's own: their last table, and their count."""

    def __init__(self, given: dict[str, Any]) -> None:
        self._given = given

    @cached_property
    def table(self) -> RuleSet:
        named, changes = self._given["table"], self._given["changes"]
        usual = named is None and self._habits[0]
        return options.chosen_rules(named, changes, usual or plain_casino())

    @property
    def counting(self) -> Counting:
        return Counting(self._given["tags"] or self.standard.counting.tags)

    @property
    def standard(self) -> Standard:
        return self._habits[1]

    @cached_property
    def _habits(self) -> tuple[RuleSet | None, Standard]:
        from twenty_one.storage.database import snapshot
        from twenty_one.storage.journal import last_played
        from twenty_one.storage.players import coach_of, local_player

        if (path := options.saved_at(self._given)) and path.exists():
            with snapshot(path) as database:
                if player := local_player(database, self._given["name"]):
                    last = last_played(database, player.name)
                    return last and last[1], coach_of(database, player.name)[1]
        return None, Standard()
