"""Copying the rows that can still be read of a damaged database, and tying up their loose ends."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from twenty_one.errors import Failure
from twenty_one.storage import file_checks, saved_table
from twenty_one.storage.belongings import BELONGINGS
from twenty_one.storage.database import Database
from twenty_one.storage.migrations.database_steps import MIGRATIONS
from twenty_one.text import is_printable

_TYPES = {"INTEGER": int, "REAL": float, "TEXT": str}
_MOST_GAP = 20_000
"""How far past an unreadable page the next row is looked for, by its number."""
_LOOSE_ENDS = (
    "DELETE FROM settings WHERE key = 'night'",
    "DELETE FROM orders",
    "DELETE FROM places WHERE table_id NOT IN (SELECT id FROM tables)",
    "DELETE FROM tables WHERE NOT network AND id NOT IN (SELECT table_id FROM places)",
    "UPDATE players SET last_rule_set = NULL WHERE last_rule_set NOT IN (SELECT id FROM rule_sets)",
    *(f"DELETE FROM {one} WHERE player_id NOT IN (SELECT id FROM players)" for one in BELONGINGS),
    "DELETE FROM seats WHERE (round_id, seat) NOT IN (SELECT round_id, seat FROM bets)",
    "DELETE FROM rounds WHERE id NOT IN (SELECT round_id FROM seats) "
    "OR rule_set_id NOT IN (SELECT id FROM rule_sets)",
    "DELETE FROM seats WHERE round_id NOT IN (SELECT id FROM rounds)",
    *(
        f"DELETE FROM {table} WHERE (round_id, seat) NOT IN (SELECT round_id, seat FROM seats)"
        for table in ("bets", "decisions")
    ),
)


def copy_readable(damaged: Path, new: Path) -> set[str]:
    """The damaged file is only read. Returns the tables of which something was left behind."""
    try:
        with contextlib.closing(file_checks.read_only(damaged)) as old:
            old.text_factory = lambda text: text.decode(errors="surrogateescape")
            old.execute("PRAGMA writable_schema = ON")  # A file that is cut short then opens.
            old.execute("SELECT name, token_hash FROM players LIMIT 0")
            version = old.execute("PRAGMA user_version").fetchone()[0]
            file_checks.check_version(damaged, version, len(MIGRATIONS))
            with contextlib.closing(Database(new, MIGRATIONS[:version])) as copy:
                query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != ?"
                with copy.transaction():
                    tables = [table for (table,) in copy.all(query, "sqlite_sequence")]
                    return {table for table in tables if not _copy_table(old, copy, table)}
    except (sqlite3.Error, UnicodeError) as error:
        raise Failure(f"Nothing can be read from {damaged}: {error}.") from None


def tie_loose_ends(database: Database) -> None:
    """What depends on a lost row goes too. A stake in a lost round goes back to its rack."""
    with database.transaction():
        for statement in _LOOSE_ENDS:
            database.run(statement)
        staked = {
            (network, name)
            for network, text in database.all("SELECT network, record FROM tables")
            for name in saved_table.load(text).game.staked_people
        }
        for player in set(database.all("SELECT network, name FROM players")) - staked:
            database.run(
                "UPDATE players SET white = white + (loose_cents + felt_cents) / 100, "
                "loose_cents = (loose_cents + felt_cents) % 100, felt_cents = 0 "
                "WHERE network = ? AND name = ? AND felt_cents",
                player,
            )


def _copy_table(old: sqlite3.Connection, new: Database, table: str) -> bool:
    """Returns whether all of it was copied."""
    columns, is_whole = new.rows(f"PRAGMA table_info({table})"), True
    names = [column["name"] for column in columns]
    key = [one["name"] for one in sorted(columns, key=lambda one: one["pk"]) if one["pk"]]
    insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(names))})"
    for row in _readable(old, f"SELECT {', '.join(names)} FROM {table}", key):
        # A player's row is worth keeping without a cell that has a default, such as their plan.
        mended = row and [
            value if _fits(value, column) or table != "players" else _default(new, column)
            for value, column in zip(row, columns, strict=True)
        ]
        if is_sound := bool(mended) and all(map(_fits, mended, columns)):
            new.run(insert, mended)
        is_whole &= is_sound and list(row) == mended
    return is_whole


def _fits(value: object, column: dict[str, Any]) -> bool:
    if isinstance(value, str) and not is_printable(value.replace("\n", "")):
        return False
    is_required = column["notnull"] or column["pk"]
    return type(value) is _TYPES[column["type"]] or (value is None and not is_required)


def _default(database: Database, column: dict[str, Any]) -> object:
    return database.one(f"SELECT CAST({column['dflt_value'] or 'NULL'} AS {column['type']})")


def _readable(old: sqlite3.Connection, query: str, key: list[str]) -> Iterator[Any]:
    """None stands for what cannot be read. Rows past it are sought from the end, and by number."""
    last: object = None
    with contextlib.suppress(sqlite3.DatabaseError, UnicodeError):
        for row in old.execute(f"SELECT {key[0]}, * FROM ({query}) ORDER BY {', '.join(key)}"):
            last = row[0]
            yield row[1:]
        return
    yield None
    with contextlib.suppress(sqlite3.DatabaseError, UnicodeError):
        yield from old.execute(f"{query} ORDER BY {' DESC, '.join(key)} DESC")
    for number in range(last, last + _MOST_GAP) if isinstance(last, int) else ():
        with contextlib.suppress(sqlite3.DatabaseError, UnicodeError, OverflowError):
            yield from old.execute(f"{query} WHERE {key[0]} = ?", (number,))
