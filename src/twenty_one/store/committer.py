"""Committing in a thread, so that the wait for the disk can be spent on something else."""

import threading
import weakref
from collections.abc import Callable
from queue import SimpleQueue

from msgspec import Struct, field

from twenty_one.store.database import Database


class _Commit(Struct):
    """Bare queues, since an executor's futures would cost much of the time that is won."""

    begun: SimpleQueue[None] = field(default_factory=SimpleQueue)
    fault: SimpleQueue[Exception | None] = field(default_factory=SimpleQueue)


class Committer:
    """The thread that commits for one database. It ends when this is dropped."""

    def __init__(self, database: Database) -> None:
        self._wanted: SimpleQueue[_Commit | None] = SimpleQueue()
        threading.Thread(target=_commit_each, args=(database, self._wanted), daemon=True).start()
        weakref.finalize(self, self._wanted.put, None)

    def commit(self, meanwhile: Callable[[], None]) -> None:
        """It returns once both are done. `meanwhile` must leave the database alone."""
        self._wanted.put(commit := _Commit())
        commit.begun.get()  # Or `meanwhile` would keep the GIL from it.
        try:
            meanwhile()
        finally:
            if fault := commit.fault.get():
                raise fault


def _commit_each(database: Database, wanted: SimpleQueue[_Commit | None]) -> None:
    while commit := wanted.get():
        commit.begun.put(None)
        try:
            database.commit()
        except Exception as fault:
            commit.fault.put(fault)
        else:
            commit.fault.put(None)
