"""What a server keeps: its code, who owns which name, its tables, its night and its secrets."""

import hmac
from collections.abc import Callable, Sequence
from typing import TypeVar

import msgspec

from twenty_one.errors import Failure
from twenty_one.game.events import Event
from twenty_one.game.shuffle import digest
from twenty_one.game.state import Game
from twenty_one.store.committer import Committer
from twenty_one.store.database import Database
from twenty_one.store.ledger import Ledger
from twenty_one.store.locks import Locks
from twenty_one.store.players import SERVER_LOCK
from twenty_one.table.journal import Journal, Record
from twenty_one.text import name_key

T = TypeVar("T")
_BRIEF_WAIT_SECONDS = 0.05


class ServerJournal(Journal):
    """The journal of a server that saves nothing."""

    def __init__(self) -> None:
        super().__init__()
        self._owners: dict[str, tuple[str, str]] = {}
        self._notes: dict[str, str] = {}

    def owner(self, name: str) -> tuple[str, str] | None:
        """The name as it was first spelt, and the hash of its token, empty if it has none."""
        return self._owners.get(name_key(name))

    def may_use(self, name: str, token: str) -> bool:
        _, token_hash = self.owner(name) or (name, "")
        return not token_hash or hmac.compare_digest(token_hash, digest(token))

    def admit(self, name: str, token: str) -> str | None:
        """The name's spelling, if it is new or this is its token."""
        if not self.may_use(name, token):
            return None
        spelt, _ = self.owner(name) or (name, "")
        self._enter(spelt, digest(token))
        return spelt

    def release(self, name: str) -> None:
        """The next to join under this name will own it."""
        self._owners[name_key(name)] = (self._owners[name_key(name)][0], "")

    def last_round(self) -> int:
        return 0

    def played_after(self, round: int) -> list[tuple[str, int, int, int]]:
        """In open play since that round: each player's name, net, rounds and latest time."""
        return []

    def orders_after(self, number: int) -> list[tuple[int, str]]:
        return []

    def answer_order(self, number: int, receipt: str) -> None:
        pass

    def note(self, key: str) -> str | None:
        return self._notes.get(key)

    def read_note(self, key: str, shape: type[T]) -> T | None:
        text = self.note(key)
        return msgspec.json.decode(text, type=shape) if text else None

    def keep_note(self, key: str, value: str) -> None:
        self._notes[key] = value

    def records(self) -> list[Record]:
        return []

    def begin(self) -> None:
        """Get ready to save, or raise Busy."""

    def commit(self, meanwhile: Callable[[], None] | None = None) -> None:
        """Make lasting all that was saved since the last commit. Nothing is sent before this.

        If there is a disk to wait for, `meanwhile` is done then. It must not use the journal.
        """

    def stop_waiting(self) -> None:
        """From now on `begin` waits only a moment for another program, since tables are running."""

    def _enter(self, name: str, token_hash: str) -> None:
        self._owners[name_key(name)] = (name, token_hash)


class SavedServerJournal(Ledger, ServerJournal):
    """Commands that arrive together share one commit.

    Their moves are written together too, which is quicker than a write between each two.
    """

    def __init__(self, database: Database) -> None:
        super().__init__(database, network=True)
        self._unwritten: list[tuple[Record, Sequence[Event], Sequence[Game]]] = []
        self._failure: Failure | None = None
        self._committer = Committer(database)
        self._locks = Locks(database)
        # A savepoint would otherwise copy the pages that it changes to a file.
        database.run("PRAGMA temp_store = MEMORY")
        with database.transaction():
            self._locks.take(SERVER_LOCK)
            database.run("DELETE FROM orders")  # They were for a server that is gone.

    @property
    def database(self) -> Database:
        """With every move in it, so that nothing is read or changed out of order."""
        if self._unwritten:
            self._write_moves()
        return self._database

    def save(self, record: Record, events: Sequence[Event], rounds: Sequence[Game]) -> None:
        self.begin()
        self._unwritten.append((record, events, rounds))

    def owner(self, name: str) -> tuple[str, str] | None:
        query = "SELECT name, coalesce(token_hash, '') FROM players WHERE network AND key = ?"
        with self.database.guard():
            row: tuple[str, str] | None = self.database.run(query, (name_key(name),)).fetchone()
        return row

    def release(self, name: str) -> None:
        with self.database.transaction():
            query = "UPDATE players SET token_hash = NULL WHERE network AND key = ?"
            self.database.run(query, (name_key(name),))

    def last_round(self) -> int:
        with self.database.guard():
            return int(self.database.one("SELECT coalesce(max(id), 0) FROM rounds"))

    def played_after(self, round: int) -> list[tuple[str, int, int, int]]:
        with self.database.guard():
            return self.database.run(
                "SELECT name, CAST(total(net_cents) AS INTEGER), count(*), max(at) FROM rounds "
                "CROSS JOIN seats ON round_id = rounds.id JOIN players ON players.id = player_id "
                "WHERE rounds.id > ? AND network AND contest_id IS NULL GROUP BY player_id",
                (round,),
            ).fetchall()

    def orders_after(self, number: int) -> list[tuple[int, str]]:
        with self.database.guard():
            query = "SELECT id, request FROM orders WHERE id > ? ORDER BY id"
            return self.database.run(query, (number,)).fetchall()

    def answer_order(self, number: int, receipt: str) -> None:
        with self.database.transaction():
            self.database.run("UPDATE orders SET receipt = ? WHERE id = ?", (receipt, number))

    def note(self, key: str) -> str | None:
        with self.database.guard():
            value = self.database.one("SELECT value FROM settings WHERE key = ?", (key,))
            return msgspec.convert(value, str) if value else None

    def read_note(self, key: str, shape: type[T]) -> T | None:
        try:
            return super().read_note(key, shape)
        except (msgspec.DecodeError, RecursionError) as error:
            raise self.database.damaged(f"the row {key} of settings: {error}") from None

    def keep_note(self, key: str, value: str) -> None:
        with self.database.transaction():
            self.database.insert("settings", "replace", key=key, value=value)

    def records(self) -> list[Record]:
        with self.database.guard():
            rows = self.database.run("SELECT record FROM tables WHERE network").fetchall()
        return [self.record(text) for (text,) in rows]

    def begin(self) -> None:
        self._database.begin()

    def commit(self, meanwhile: Callable[[], None] | None = None) -> None:
        self._write_moves()
        if meanwhile and self._database.in_transaction:
            self._committer.commit(meanwhile)
        else:
            self._database.commit()

    def stop_waiting(self) -> None:
        self.database.wait_at_most(_BRIEF_WAIT_SECONDS)

    def _write_moves(self) -> None:
        """They need no savepoint, since after any fault here nothing more is committed."""
        if self._failure:  # Whoever met it may have carried on, with moves left half written.
            raise self._failure
        moves, self._unwritten = self._unwritten, []
        try:
            with self._database.guard(Exception):
                for move in moves:
                    self._write(*move)
        except Failure as failure:
            self._failure = failure
            raise

    def _enter(self, name: str, token_hash: str) -> None:
        with self.database.transaction():
            self.start_sitting(name)
            query = "UPDATE players SET token_hash = ? WHERE network AND key = ?"
            self.database.run(query, (token_hash, name_key(name)))
