"""A server's tables and rounds. It begins and commits the transactions that they are saved in."""

from twenty_one.analysis.strategy.standard import Standard
from twenty_one.engine.state import Game
from twenty_one.storage.database import Database
from twenty_one.storage.ledger import Ledger
from twenty_one.storage.locks import Locks
from twenty_one.storage.name_owners import Names
from twenty_one.storage.notes import Notes
from twenty_one.storage.players import SERVER_LOCK
from twenty_one.storage.unsent_rounds import UnsentRounds
from twenty_one.tables.journal import PartOf, Record
from twenty_one.tables.played_round import Played


class ServerJournal(Ledger):
    def __init__(self, database: Database) -> None:
        super().__init__(database, network=True)
        self.names, self.notes, self._locks = Names(self), Notes(database), Locks(database)
        self.last_played_by: dict[str, Played] = {}
        with database.transaction():
            self._locks.take(SERVER_LOCK)
            database.run("DELETE FROM orders")  # They were for a server that is gone.

    def records(self) -> list[Record]:
        query = "SELECT record FROM tables WHERE network"
        return [self.record(text) for (text,) in self.database.all(query)]

    def last_round(self) -> int:
        return int(self.database.all("SELECT coalesce(max(id), 0) FROM rounds")[0][0])

    def played_after(self, round: int) -> list[tuple[str, int, int, int]]:
        """In open play since that round: each player's name, net, rounds and latest time."""
        return self.database.all(
            "SELECT name, CAST(total(net_cents) AS INTEGER), count(*), max(at) FROM rounds "
            "CROSS JOIN seats ON round_id = rounds.id JOIN players ON players.id = player_id "
            "WHERE rounds.id > ? AND network AND contest_id IS NULL GROUP BY player_id",
            round,
        )

    def unsent_rounds(self, name: str) -> UnsentRounds:
        return UnsentRounds(self.database, self.player_id(name))

    def add_round(
        self, record: Record, game: Game, part_of: PartOf, by: Standard | None = None
    ) -> None:
        super().add_round(record, game, part_of, by)
        at, in_contest = (game.round, record.name, game.rules, game.dealer), bool(record.contest)
        for seat in game.seats:
            if seat.hands and not seat.bot:
                made = [one for one in game.decisions if one.player == seat.name]
                shown = game.seen_at_deal, game.red_sevens_at_deal
                played = self.last_played_by[seat.name] = Played(
                    *at, seat, made, in_contest, *shown
                )
                if (unsent := self.unsent_rounds(seat.name)).is_wanted:
                    unsent.add(self.last_round(), played)

    def close(self) -> None:
        self._locks.keep_only(set())
