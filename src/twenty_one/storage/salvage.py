"""Copying what can still be read of a damaged database into a new one."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from twenty_one.errors import Failure
from twenty_one.storage import faults, saved_table, vetting
from twenty_one.storage.database import Database
from twenty_one.storage.migrations import MIGRATIONS

_TYPES = {"INTEGER": int, "REAL": float, "TEXT": str}
_LOOSE_ENDS = (
    "DELETE FROM settings WHERE key = 'night'",
    "DELETE FROM places WHERE table_id NOT IN (SELECT id FROM tables)",
    "DELETE FROM seats WHERE (round_id, seat) NOT IN (SELECT round_id, seat FROM bets) "
    "OR player_id NOT IN (SELECT id FROM players)",
    "DELETE FROM rounds WHERE id NOT IN (SELECT round_id FROM seats)",
    *(
        f"DELETE FROM {table} WHERE round_id NOT IN (SELECT id FROM rounds)"
        for table in ("seats", "bets", "decisions")
    ),
)


def salvage(damaged: Path, new: Path) -> None:
    """The damaged file is only read. A stake in a round that is lost goes back to its rack."""
    if new.exists():
        raise Failure(f"{new} exists already. Name a new file.")
    try:
        with contextlib.closing(vetting.read_only(damaged)) as old:
            old.text_factory = lambda text: text.decode(errors="replace")
            old.execute("PRAGMA writable_schema = ON")  # A file that is cut short then opens.
            old.execute("SELECT name, token_hash FROM players LIMIT 0")
            version = old.execute("PRAGMA user_version").fetchone()[0]
            vetting.check_version(damaged, version, len(MIGRATIONS))
            with contextlib.closing(Database(new, MIGRATIONS[:version])) as copy:
                _copy(old, copy)
    except sqlite3.Error as error:
        raise Failure(f"Nothing can be read from {damaged}: {error}.") from None
    with contextlib.closing(Database(new)) as database, database.transaction():
        staked = set()
        for table, network, text in database.all("SELECT id, network, record FROM tables"):
            try:
                record = saved_table.load(text)
                staked |= {(network, name) for name in record.game.staked_people}
            except faults.FAULTS:
                database.run("DELETE FROM tables WHERE id = ?", (table,))
        for player in database.all("SELECT network, name FROM players WHERE felt_cents"):
            if player not in staked:
                database.run(
                    "UPDATE players SET white = white + (loose_cents + felt_cents) / 100, "
                    "loose_cents = (loose_cents + felt_cents) % 100, felt_cents = 0 "
                    "WHERE network = ? AND name = ?",
                    player,
                )
        for statement in _LOOSE_ENDS:
            database.run(statement)


def _copy(old: sqlite3.Connection, new: Database) -> None:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    with new.transaction():
        for (table,) in new.all(query):
            columns = new.rows(f"PRAGMA table_info({table})")
            types = [_TYPES[column["type"]] for column in columns]
            key = [
                column["name"] for column in sorted(columns, key=lambda c: c["pk"]) if column["pk"]
            ]
            insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(types))})"
            for row in _readable(old, table, key):
                if all(v is None or type(v) is kind for v, kind in zip(row, types, strict=False)):
                    new.run(insert, row)


def _readable(old: sqlite3.Connection, table: str, key: list[str]) -> Iterator[Any]:
    """From each end, as far as the first page that cannot be read."""
    for direction in ("", " DESC"):
        with contextlib.suppress(sqlite3.DatabaseError):
            order = ", ".join(column + direction for column in key)
            yield from old.execute(f"SELECT * FROM {table} ORDER BY {order}")
            return
