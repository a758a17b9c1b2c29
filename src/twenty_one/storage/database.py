"""Opening the file, bringing it up to date, and its transactions."""

import contextlib
import copy
import functools
import itertools
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from twenty_one.errors import Failure
from twenty_one.storage import faults, file_checks
from twenty_one.storage.migrations.database_steps import MIGRATIONS, Migration

LARGEST_INTEGER = 2**63 - 1
"""That SQLite can hold."""
_BUSY_SECONDS = 10
_LONGEST_LOG_BYTES = 768 * 1024


@contextlib.contextmanager
def snapshot(path: Path) -> Iterator["Database"]:
    """The file at one moment, for a report."""
    with opened(path) as database, database.reader() as reader:
        yield reader


@contextlib.contextmanager
def opened(path: Path) -> Iterator["Database"]:
    """For a report. A read-only file is copied, and one that is not there reads as empty."""
    with contextlib.ExitStack() as stack:
        used = path
        if path.exists() and not file_checks.is_writable(path):
            import shutil
            import tempfile

            # SQLite writes beside a file even to read it, and an old one has to be upgraded.
            folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
            used = Path(folder, "copy.db")
            for ending in ("", "-wal"):
                with contextlib.suppress(FileNotFoundError, NotADirectoryError):
                    shutil.copyfile(f"{path.resolve()}{ending}", f"{used}{ending}")
        database = Database(used, shown=path) if path.exists() else UnsavedDatabase()
        yield stack.enter_context(contextlib.closing(database))


@functools.cache
def _insert_statement(table: str, columns: tuple[str, ...], on_conflict: str) -> str:
    marks = ", ".join("?" for _ in columns)
    statement = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks})"
    if on_conflict == "replace":
        return statement.replace("INSERT", "INSERT OR REPLACE", 1)
    return f"{statement} ON CONFLICT {on_conflict}" if on_conflict else statement


class Database:
    is_kept = True

    def __init__(
        self, path: Path, migrations: Sequence[Migration] = MIGRATIONS, shown: Path | None = None
    ) -> None:
        self.path = path
        self._shown, self._log = shown or path, Path(f"{path.resolve()}-wal")
        self._damage: list[faults.Damaged] = []
        """It is shared with the readers, so that what one of them sees stops all writing."""
        with self.guard(OSError):
            file_checks.prepare(path, self._shown, len(migrations))
            self._connect()
        try:
            with self.guard(OSError):
                if file_checks.needs_checking(path) and self.one("PRAGMA quick_check(1)") != "ok":
                    raise self.damaged("its pages do not add up")
                self._make_durable(self._sql)
                self._migrate(migrations)
                self._use_wal()
        except Failure:
            self._disconnect()
            raise

    def _connect(self) -> None:
        self._sql = sqlite3.connect(
            self.path.absolute(),
            timeout=_BUSY_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        self.run = self._sql.execute

    @staticmethod
    def _make_durable(sql: sqlite3.Connection) -> None:
        """On macOS only a full fsync reaches the disk. `_checkpoint` replaces SQLite's own."""
        for setting in ("synchronous = FULL", "fullfsync = ON", "wal_autocheckpoint = 0"):
            sql.execute(f"PRAGMA {setting}")
        sql.execute(f"PRAGMA journal_size_limit = {_LONGEST_LOG_BYTES}")

    @contextlib.contextmanager
    def reader(self) -> Iterator["Database"]:
        """A connection of its own, which sees the file at one moment, for use in any thread."""
        reader = copy.copy(self)
        with self.guard():
            reader._connect()
            with contextlib.closing(reader._sql):
                reader.run("BEGIN")
                yield reader

    def one(self, query: str, values: Sequence[object] = ()) -> Any:
        row = self.run(query, values).fetchone()
        return row and row[0]

    def all(self, query: str, *values: object) -> list[Any]:
        with self.guard():
            return self.run(query, values).fetchall()

    def rows(
        self, query: str, values: Sequence[object] | Mapping[str, object] = ()
    ) -> list[dict[str, Any]]:
        """Each row as a dict, by its columns' names."""
        cursor = self.run(query, values)
        names = [column[0] for column in cursor.description]
        return list(map(dict, map(zip, itertools.repeat(names), cursor)))

    def insert(self, table: str, on_conflict: str = "", /, **columns: object) -> int:
        """Add a row by its columns' names. Returns its id."""
        statement = _insert_statement(table, tuple(columns), on_conflict)
        return self.run(statement, tuple(columns.values())).lastrowid or 0

    def close(self) -> None:
        self._disconnect()
        if not self._damage:
            file_checks.mark_sound(self.path)

    def damaged(self, reason: object) -> Failure:
        """Note that damage has been seen, after which nothing is written."""
        self._damage.append(faults.damaged(self._shown, reason))
        file_checks.mark_suspect(self.path)
        return self._damage[0]

    def _disconnect(self) -> None:
        """After damage a read-only connection closes last, so the log stays out of the file."""
        with contextlib.ExitStack() as stack:
            with contextlib.suppress(sqlite3.Error):
                if self._damage:
                    last = stack.enter_context(contextlib.closing(file_checks.read_only(self.path)))
                    last.execute("PRAGMA user_version")
            self._sql.close()

    @contextlib.contextmanager
    def transaction(self) -> Iterator[None]:
        """All of it happens or none. Inside another transaction, it lasts only if that one does."""
        nested = self._sql.in_transaction
        with self.guard():
            self.run("SAVEPOINT part") if nested else self.begin()
            try:
                yield
                self.run("RELEASE part") if nested else self.commit()
            except BaseException:
                # Some faults have rolled everything back already.
                with contextlib.suppress(sqlite3.Error):
                    self.run("ROLLBACK TO part" if nested else "ROLLBACK")
                    if nested:
                        self.run("RELEASE part")
                raise

    def begin(self) -> None:
        if not self._sql.in_transaction:
            with self.guard():
                self.run("BEGIN IMMEDIATE")

    def commit(self) -> None:
        if not self._sql.in_transaction:
            return
        if self._damage:
            raise self._damage[0]
        with self.guard():
            self._sql.commit()
        with contextlib.suppress(sqlite3.Error, OSError):  # The log keeps it all until the next.
            if self.is_kept and self._log.stat().st_size > _LONGEST_LOG_BYTES:
                self._checkpoint()

    def _checkpoint(self) -> None:
        """Copy the log into the file, while holding the lock that every writer needs.

        Up to SQLite 3.51.2, a write that restarts the log during a checkpoint can damage the file.
        """
        with contextlib.closing(sqlite3.connect(self.path.absolute(), timeout=0.05)) as holder:
            holder.execute("BEGIN IMMEDIATE")
            self.run("PRAGMA wal_checkpoint(PASSIVE)")

    def wait_at_most(self, seconds: float) -> None:
        """How long another program's write is waited for, before Busy is raised."""
        self.run(f"PRAGMA busy_timeout = {round(1000 * seconds)}")

    @contextlib.contextmanager
    def waiting_at_most(self, seconds: float) -> Iterator[None]:
        self.wait_at_most(seconds)
        try:
            yield
        finally:
            self.wait_at_most(_BUSY_SECONDS)

    @contextlib.contextmanager
    def guard(self, *also: type[Exception]) -> Iterator[None]:
        """Turn a fault of the file or the disk into a message that says what to do."""
        caught: tuple[type[Exception], ...] = (*faults.FAULTS, *also)
        try:
            yield
        except caught as error:
            if faults.is_damage(error):
                raise self.damaged(error) from None
            raise faults.explained(self._shown, error) from None

    def _migrate(self, migrations: Sequence[Migration]) -> None:
        latest = len(migrations)
        version = file_checks.check_version(self._shown, self.one("PRAGMA user_version"), latest)
        if version == latest:
            return
        if version:
            copy = Path(f"{self.path}.v{version}.bak")
            copy.touch(0o600)
            with contextlib.closing(sqlite3.connect(copy)) as backup:
                self._make_durable(backup)
                self._sql.backup(backup)
        with self.transaction():
            # Another process may have got here first.
            for migration in migrations[self.one("PRAGMA user_version") :]:
                migration(self._sql)
            self.run(f"PRAGMA application_id = {file_checks.APPLICATION_ID}")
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


class UnsavedDatabase(Database):
    """The same tables, for play that is not saved."""

    is_kept = False

    def __init__(self) -> None:
        self.path = self._shown = Path("The unsaved game")
        self._damage = []
        self._connect()
        self._migrate(MIGRATIONS)

    def _connect(self) -> None:
        """With no name, SQLite keeps it in memory, and what outgrows that in a temporary file."""
        self._sql = sqlite3.connect("", isolation_level=None, check_same_thread=False)
        self.run = self._sql.execute
        self.run("PRAGMA journal_mode = MEMORY")

    @contextlib.contextmanager
    def reader(self) -> Iterator[Database]:
        """A copy, since no other connection can open this one."""
        reader = copy.copy(self)
        reader._connect()
        with self.guard(), contextlib.closing(reader._sql):
            self._sql.backup(reader._sql, sleep=0.005)
            yield reader

    def close(self) -> None:
        self._sql.close()


def database_at(path: Path | None) -> Database:
    return Database(path) if path else UnsavedDatabase()
