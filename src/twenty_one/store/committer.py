"""Committing in a thread, so that the wait for the disk can be spent on something else."""

import threading
import weakref
from collections.abc import Callable
from queue import SimpleQueue

from twenty_one.store.database import Database

_Progress = SimpleQueue[Exception | None]
"""Of one commit: None as it starts, and then its fault or None as it ends."""


class Committer:
    """It uses bare queues, since an executor's futures cost much of the time that is won."""

    def __init__(self, database: Database) -> None:
        self._wanted: SimpleQueue[_Progress | None] = SimpleQueue()
        threading.Thread(target=_commit_each, args=(database, self._wanted), daemon=True).start()
        weakref.finalize(self, self._wanted.put, None)

    def commit(self, meanwhile: Callable[[], None]) -> None:
        """It returns once both are done. `meanwhile` must leave the database alone."""
        progress: _Progress = SimpleQueue()
        self._wanted.put(progress)
        progress.get()  # The thread could not start while this one held the interpreter.
        try:
            meanwhile()
        finally:
            if fault := progress.get():
                raise fault


def _commit_each(database: Database, wanted: SimpleQueue[_Progress | None]) -> None:
    while progress := wanted.get():
        progress.put(None)
        try:
            database.commit()
        except Exception as fault:
            progress.put(fault)
        else:
            progress.put(None)
