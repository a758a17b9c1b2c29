"""The steps from each version of the file to the next. A released step never changes."""

import sqlite3
from collections.abc import Callable
from pathlib import Path

Migration = Callable[[sqlite3.Connection], None]


def _run_script(sql: sqlite3.Connection, name: str) -> None:
    """Statement by statement, since `executescript` would commit."""
    for statement in Path(__file__).with_name(name).read_text(encoding="utf-8").split(";\n"):
        sql.execute(statement)


def _to_version_1(sql: sqlite3.Connection) -> None:
    _run_script(sql, "version-1.sql")


def _to_version_2(sql: sqlite3.Connection) -> None:
    _run_script(sql, "version-2.sql")


MIGRATIONS: tuple[Migration, ...] = (_to_version_1, _to_version_2)
