"""Opening the file, bringing it up to date, and its transactions."""

import contextlib
import copy
import functools
import itertools
import os
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from twenty_one.errors import Failure
from twenty_one.store import faults
from twenty_one.store.migrations import MIGRATIONS, Migration

APPLICATION_ID = 0x32314A42
_BUSY_SECONDS = 10
# A full check reads every page. A larger file is checked as its pages are used.
_CHECKED_BYTES = 2_000_000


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


@contextlib.contextmanager
def snapshot(path: Path) -> Iterator["Database"]:
    """The file at one moment, for a report. One that is not there reads as an empty one."""
    with contextlib.ExitStack() as stack:
        opened = path
        if not (path.exists() and _is_writable(path)):
            import shutil
            import tempfile

            # SQLite writes beside a file even to read it, and an old one has to be upgraded.
            opened = Path(stack.enter_context(tempfile.TemporaryDirectory()), "copy.db")
            for ending in ("", "-wal"):
                with contextlib.suppress(FileNotFoundError, NotADirectoryError):
                    shutil.copyfile(f"{path.resolve()}{ending}", f"{opened}{ending}")
        database = stack.enter_context(contextlib.closing(Database(opened, shown=path)))
        yield stack.enter_context(database.reader())


@functools.cache
def _insert_statement(table: str, columns: tuple[str, ...], on_conflict: str) -> str:
    marks = ", ".join("?" for _ in columns)
    statement = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks})"
    if on_conflict == "replace":
        return statement.replace("INSERT", "INSERT OR REPLACE", 1)
    return f"{statement} ON CONFLICT {on_conflict}" if on_conflict else statement


def _is_writable(path: Path) -> bool:
    return os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK)


class Database:
    def __init__(
        self, path: Path, migrations: Sequence[Migration] = MIGRATIONS, shown: Path | None = None
    ) -> None:
        self.path = path
        self._shown = shown or path
        with self.guard(OSError):
            size = self._vet(len(migrations))
            self._make_writable()
            self._connect()
            if size < _CHECKED_BYTES and self.one("PRAGMA quick_check(1)") != "ok":
                raise faults.damaged(self._shown, "its pages do not add up")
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

    def rows(
        self, query: str, values: Sequence[object] | Mapping[str, object] = ()
    ) -> list[dict[str, Any]]:
        """Each by its columns' names."""
        cursor = self.run(query, values)
        names = [column[0] for column in cursor.description]
        return list(map(dict, map(zip, itertools.repeat(names), cursor)))

    def insert(self, table: str, on_conflict: str = "", /, **columns: object) -> int:
        """Add a row by its columns' names. Returns its id."""
        statement = _insert_statement(table, tuple(columns), on_conflict)
        return self.run(statement, tuple(columns.values())).lastrowid or 0

    def close(self) -> None:
        with contextlib.suppress(sqlite3.Error):
            self._sql.close()

    @contextlib.contextmanager
    def transaction(self) -> Iterator[None]:
        """All of it happens or none. Inside another transaction, it lasts only if that one does."""
        nested = self.in_transaction
        try:
            self.run("SAVEPOINT part" if nested else "BEGIN IMMEDIATE")
            yield
            self.run("RELEASE part" if nested else "COMMIT")
        except BaseException as error:
            # Some faults have rolled everything back already.
            with contextlib.suppress(sqlite3.Error):
                self.run("ROLLBACK TO part" if nested else "ROLLBACK")
                if nested:
                    self.run("RELEASE part")
            if isinstance(error, faults.FAULTS):
                raise faults.explained(self._shown, error) from None
            raise

    @property
    def in_transaction(self) -> bool:
        return self._sql.in_transaction

    def begin(self) -> None:
        if not self.in_transaction:
            with self.guard():
                self.run("BEGIN IMMEDIATE")

    def commit(self) -> None:
        with self.guard():
            self._sql.commit()

    def wait_at_most(self, seconds: float) -> None:
        """How long another program's write is waited for, before Busy is raised."""
        self.run(f"PRAGMA busy_timeout = {round(1000 * seconds)}")

    @contextlib.contextmanager
    def guard(self, *also: type[Exception]) -> Iterator[None]:
        """Turn a fault of the file or the disk into a message that says what to do."""
        caught: tuple[type[Exception], ...] = (*faults.FAULTS, *also)
        try:
            yield
        except caught as error:
            raise faults.explained(self._shown, error) from None

    def _make_writable(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self.path.exists():
            return
        if not _is_writable(self.path):
            raise faults.cannot_save(self._shown, "it or its folder is read-only")
        # Whatever opened the file while it was read-only left these read-only too.
        for ending in ("-wal", "-shm"):
            beside = Path(f"{self.path.resolve()}{ending}")
            if not os.access(beside, os.W_OK):
                with contextlib.suppress(OSError):
                    beside.chmod(self.path.stat().st_mode)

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
                f"{self._shown} is not a TwentyOne database, and was left as it is.\n"
                f"{faults.ELSEWHERE}"
            )
        self._check_version(int.from_bytes(header[60:64]), latest)
        return self.path.stat().st_size

    def _check_version(self, version: int, latest: int) -> int:
        if version > latest:
            raise Failure(
                f"{self._shown} is from a newer version of TwentyOne, and was left as it is.\n"
                "Upgrade TwentyOne, or choose another file with --db."
            )
        return version

    def _migrate(self, migrations: Sequence[Migration]) -> None:
        latest = len(migrations)
        version = self._check_version(self.one("PRAGMA user_version"), latest)
        if version == latest:
            return
        if version:
            with contextlib.closing(sqlite3.connect(f"{self.path}.v{version}.bak")) as backup:
                self._sql.backup(backup)
        with self.transaction():
            # Another process may have got here first.
            for migration in migrations[self.one("PRAGMA user_version") :]:
                migration(self._sql)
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
