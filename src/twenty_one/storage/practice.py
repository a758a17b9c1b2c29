"""The journal of play with chips that are not kept. Only its rounds are saved."""

import time
from collections.abc import Sequence

from twenty_one.analysis.strategy.standard import Standard
from twenty_one.engine.chips import Chips
from twenty_one.engine.events import Event
from twenty_one.engine.state import Game
from twenty_one.storage.ledger import Ledger
from twenty_one.tables.journal import Journal, PartOf, Record


class PracticeJournal(Journal):
    def __init__(
        self, ledger: Ledger, part_of: PartOf, racks: dict[str, Chips] | None, by: Standard | None
    ) -> None:
        super().__init__(racks)
        self._ledger, self._part_of, self._by = ledger, part_of, by

    def save(self, record: Record, events: Sequence[Event], rounds: Sequence[Game]) -> None:
        ledger, is_by_plan = self._ledger, self._by is not None
        for game in rounds:
            with ledger.database.transaction():
                for name in game.people:
                    ledger.register(name)
                    ledger.database.run(
                        "UPDATE players SET last_sat = ?, plan_is_latest = plan_is_latest OR ? "
                        "WHERE id = ?",
                        (time.time(), is_by_plan, ledger.player_id(name)),
                    )
                ledger.add_round(record, game, self._part_of, self._by)
        super().save(record, events, rounds)
