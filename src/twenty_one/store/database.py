"""Opening the file, bringing it up to date, and saying what is wrong with it."""

import contextlib
import copy
import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from twenty_one.game.refusal import Failure

APPLICATION_ID = 0x32314A42
MIGRATIONS = (Path(__file__).with_name("schema.sql"),)
"""The script at index n takes a file from version n to n + 1. Never edit a released one."""
_BUSY_SECONDS = 10
# A full check reads every page. A larger file is checked as its pages are used.
_CHECKED_BYTES = 2_000_000
_ELSEWHERE = "Move it aside, choose another with --db, or play with --no-save."


def data_folder() -> Path:
    if named := os.environ.get("TWENTY_ONE_DATA"):
        return Path(named)
    import platformdirs

    return platformdirs.user_data_path("twenty-one", appauthor=False)


def database_path(named: str | None) -> Path:
    named = named or os.environ.get("TWENTY_ONE_DB")
    if not named:
        return data_folder() / "twenty-one.db"
    with contextlib.suppress(RuntimeError):
        return Path(named).expanduser()
    return Path(named)


class Database:
    def __init__(self, path: Path, migrations: Sequence[Path] = MIGRATIONS) -> None:
        self.path = path
        with self.guard():
            size = self._vet(len(migrations))
            path.parent.mkdir(parents=True, exist_ok=True)
            self._connect()
            if size < _CHECKED_BYTES and self.one("PRAGMA quick_check(1)") != "ok":
                raise sqlite3.DatabaseError("its pages do not add up")
            self.run("PRAGMA synchronous = FULL")
            self._migrate(migrations)
            self._use_wal()

    def _connect(self) -> None:
        self._sql = sqlite3.connect(
            self.path.absolute(),
            timeout=_BUSY_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        self.run = self._sql.execute
        self.run_many = self._sql.executemany

    @contextlib.contextmanager
    def reader(self) -> Iterator["Database"]:
        """A connection of its own, which sees the file at one moment, for use in any thread."""
        reader = copy.copy(self)
        with self.guard():
            reader._connect()
            with contextlib.closing(reader):
                reader.run("BEGIN")
                yield reader

    def one(self, query: str, values: Sequence[object] = ()) -> Any:
        row = self.run(query, values).fetchone()
        return row and row[0]

    def close(self) -> None:
        with contextlib.suppress(sqlite3.Error):
            self._sql.close()

    @contextlib.contextmanager
    def transaction(self) -> Iterator[None]:
        """Inside another transaction, this is part of it."""
        if self._sql.in_transaction:
            with self.guard():
                yield
            return
        self.begin()
        try:
            with self.guard():
                yield
            self.commit()
        except BaseException:
            with contextlib.suppress(sqlite3.Error):
                self._sql.rollback()
            raise

    def begin(self) -> None:
        if not self._sql.in_transaction:
            with self.guard():
                self.run("BEGIN IMMEDIATE")

    def commit(self) -> None:
        with self.guard():
            self._sql.commit()

    @contextlib.contextmanager
    def guard(self) -> Iterator[None]:
        """Turn a fault of the file or the disk into a message that says what to do."""
        try:
            yield
        except BrokenPipeError:
            raise
        except (sqlite3.DatabaseError, OSError) as error:
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            if code == sqlite3.SQLITE_BUSY:
                raise Failure(
                    f"{self.path} is held by another program. Close it and retry."
                ) from None
            if isinstance(error, OSError) or code in _DISK_FAULTS:
                reason = getattr(error, "strerror", None) or error
                raise Failure(
                    f"Cannot save to {self.path}: {reason}. All that was shown is saved.\n"
                    "Free some space or fix the folder's permissions, or use --db or --no-save."
                ) from None
            raise self.damaged(error) from None

    def damaged(self, reason: object) -> Failure:
        return Failure(f"{self.path} is damaged ({reason}), and was left as it is.\n{_ELSEWHERE}")

    def _vet(self, latest: int) -> int:
        """Read the header without SQLite, which may write to what it opens. Returns the size."""
        if not self.path.exists():
            return 0
        with self.path.open("rb") as file:
            header = file.read(100)
        ours = (
            header.startswith(b"SQLite format 3\0")
            and int.from_bytes(header[68:72]) == APPLICATION_ID
        )
        if header and not ours:
            raise Failure(
                f"{self.path} is not a TwentyOne database, and was left as it is.\n{_ELSEWHERE}"
            )
        self._check_version(int.from_bytes(header[60:64]), latest)
        return self.path.stat().st_size

    def _check_version(self, version: int, latest: int) -> int:
        if version > latest:
            raise Failure(
                f"{self.path} is from a newer version of TwentyOne, and was left as it is.\n"
                "Upgrade TwentyOne, or choose another file with --db."
            )
        return version

    def _migrate(self, migrations: Sequence[Path]) -> None:
        latest = len(migrations)
        version = self._check_version(self.one("PRAGMA user_version"), latest)
        if version == latest:
            return
        if version:
            with contextlib.closing(sqlite3.connect(f"{self.path}.v{version}.bak")) as backup:
                self._sql.backup(backup)
        with self.transaction():
            # Another process may have got here first.
            for script in migrations[self.one("PRAGMA user_version") :]:
                for statement in script.read_text(encoding="utf-8").split(";\n"):
                    self.run(statement)
            self.run(f"PRAGMA application_id = {APPLICATION_ID}")
            self.run(f"PRAGMA user_version = {latest}")

    def _use_wal(self) -> None:
        """SQLite does not wait for a lock to change the journal mode, so this does."""
        give_up = time.monotonic() + _BUSY_SECONDS
        while True:
            try:
                self.run("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                    raise
                time.sleep(0.01)


_DISK_FAULTS = (
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_PERM,
)
