"""A guest's own copy of the rounds that they play at somebody else's server."""

import time
from collections.abc import Sequence

from msgspec.structs import replace

from twenty_one.engine.state import Game
from twenty_one.storage.database import Database
from twenty_one.storage.ledger import Ledger
from twenty_one.tables.journal import Record, new_id
from twenty_one.tables.recent_rounds import Played
from twenty_one.text import name_key

_WAIT_SECONDS = 0.25


class Visit(Ledger):
    """The rounds go to the local player of that name, whose rack they leave alone."""

    def __init__(self, database: Database, server: str) -> None:
        super().__init__(database, network=False)
        self.server = server
        self._id, self._has_sat = new_id(), False
        database.wait_at_most(_WAIT_SECONDS)  # The table's clock is running.

    def keep(self, rounds: Sequence[Played]) -> None:
        with self.database.transaction():
            name = rounds[0].seat.name
            (self.register if self._has_sat else self.start_sitting)(name)
            query = "UPDATE players SET last_sat = ? WHERE NOT network AND key = ?"
            self.database.run(query, (time.time(), name_key(name)))
            for played in rounds:
                made = tuple(played.decisions)
                game = Game(played.rules, (played.seat,), dealer=played.dealer, decisions=made)
                game = replace(game, seen_at_deal=played.seen)
                self._add_round(Record(played.table, game, self._id, contest=played.contest), game)
        self._has_sat = True
