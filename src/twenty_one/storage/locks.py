"""One process at a time for each name.

A lock is an exclusive transaction on an empty SQLite file beside the database. That works the
same on every system, and ends with the process however it ends.
"""

import contextlib
import sqlite3
from collections.abc import Mapping

from twenty_one.engine.shuffle import digest
from twenty_one.errors import Failure
from twenty_one.files import make_folder
from twenty_one.storage.database import Database
from twenty_one.storage.paths import locks_folder


class Locks:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._held: dict[str, sqlite3.Connection] = {}

    def take(self, wanted: Mapping[str, str]) -> None:
        """Take all of these keys or none. Each comes with what to say if it is in use."""
        before = set(self._held)
        for key, refusal in wanted.items() if self._database.is_kept else ():
            if key not in self._held and not self._lock(key):
                self.keep_only(before)
                raise Failure(refusal)

    def keep_only(self, keys: set[str]) -> None:
        for key in set(self._held) - keys:
            self._held.pop(key).close()

    def _lock(self, key: str) -> bool:
        path = locks_folder(self._database.path) / digest(key)[:16]
        with self._database.guard(OSError):
            make_folder(path.parent)
            with contextlib.suppress(FileExistsError):
                path.touch(0o600, exist_ok=False)
            lock = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
            try:
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                lock.close()
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    return False
                raise
        self._held[key] = lock
        return True
