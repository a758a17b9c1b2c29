"""A guest's own copy of the rounds that they play at somebody else's server."""

import time
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from twenty_one.engine.state import Game
from twenty_one.storage.database import Database
from twenty_one.storage.ledger import Ledger
from twenty_one.storage.notes import Notes
from twenty_one.storage.owed import OwedRound
from twenty_one.tables.contest import Contest
from twenty_one.tables.journal import Record, new_id
from twenty_one.tables.recent_rounds import Played
from twenty_one.text import name_key

_WAIT_SECONDS = 0.25
_IDS_REMEMBERED = 200


class Visit(Ledger):
    """The rounds go to the local player of that name, whose rack they leave alone."""

    def __init__(self, database: Database, server: str) -> None:
        super().__init__(database, network=False)
        self.server = server
        self._id, self._has_sat = new_id(), False
        database.wait_at_most(_WAIT_SECONDS)  # The table's clock is running.

    def keep(self, rounds: Sequence[OwedRound]) -> None:
        """A server that never heard of a round's keeping sends it again, and it is passed over."""
        with self.database.transaction():
            name, notes = rounds[0].played.seat.name, Notes(self.database)
            (self.register if self._has_sat else self.start_sitting)(name)
            query = "UPDATE players SET last_sat = ? WHERE NOT network AND key = ?"
            self.database.run(query, (time.time(), name_key(name)))
            kept = notes.read("rounds brought home", list[str]) or []
            for owed in rounds:
                if owed.id not in kept:
                    self._add(owed.played)
                    kept.append(owed.id)
            notes.keep("rounds brought home", msgspec.json.encode(kept[-_IDS_REMEMBERED:]).decode())
        self._has_sat = True

    def _add(self, played: Played) -> None:
        made, contest = tuple(played.decisions), Contest() if played.in_contest else None
        game = Game(played.rules, (played.seat,), dealer=played.dealer, decisions=made)
        game = replace(game, seen_at_deal=played.seen, red_sevens_at_deal=played.red_sevens)
        self._add_round(Record(played.table, game, self._id, contest=contest), game)
