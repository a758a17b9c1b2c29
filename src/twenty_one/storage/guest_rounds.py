"""A guest's own copy of the rounds that they play at somebody else's server."""

import time
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from twenty_one.engine.state import Game
from twenty_one.storage.database import Database
from twenty_one.storage.ledger import Ledger
from twenty_one.storage.notes import Notes
from twenty_one.storage.unsent_rounds import UnsentRound
from twenty_one.tables.contest import Contest
from twenty_one.tables.journal import Record, new_id
from twenty_one.tables.played_round import Played
from twenty_one.text import name_key

_IDS_REMEMBERED = 200


class GuestRounds(Ledger):
    """The rounds go to the local player of that name, whose rack they leave alone."""

    def __init__(self, database: Database, server: str) -> None:
        super().__init__(database, network=False)
        self.server = server
        self._match_id, self._last_round = new_id(), 0

    def keep(self, rounds: Sequence[UnsentRound]) -> None:
        """A server that never heard of a round's keeping sends it again, and it is passed over."""
        with self.database.transaction():
            name, notes = rounds[0].played.seat.name, Notes(self.database)
            self.register(name)
            query = "UPDATE players SET last_sat = ? WHERE NOT network AND key = ?"
            self.database.run(query, (time.time(), name_key(name)))
            kept = notes.read("rounds brought home", list[str]) or []
            for unsent in rounds:
                if not unsent.id or unsent.id not in kept:
                    self._add(unsent.played)
                    kept.append(unsent.id)
            notes.keep("rounds brought home", msgspec.json.encode(kept[-_IDS_REMEMBERED:]).decode())

    def _add(self, played: Played) -> None:
        made, contest = tuple(played.decisions), Contest() if played.in_contest else None
        game = Game(played.rules, (played.seat,), dealer=played.dealer, decisions=made)
        game = replace(game, seen_at_deal=played.seen, red_sevens_at_deal=played.red_sevens)
        if played.round <= self._last_round or not contest:
            self._match_id = new_id()
        self._last_round = played.round
        record = Record(played.table, game, self._match_id, contest=contest)
        self.add_round(record, game, "tournament" if contest else "open")
