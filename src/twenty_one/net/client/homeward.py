"""Taking a guest's rounds home to their own database. Trouble with it never stops the game."""

from collections.abc import Sequence
from pathlib import Path

from twenty_one.engine.events import Notice
from twenty_one.errors import Failure
from twenty_one.net.phrases import same_phrase
from twenty_one.storage.database import Database
from twenty_one.storage.notes import Notes
from twenty_one.storage.visits import Visit
from twenty_one.tables.recent_rounds import Played


class Homeward:
    """The file is opened with the first round, so a watcher never makes one."""

    def __init__(self, path: Path, server: str, code: str) -> None:
        self._path, self._server, self._code = path, server, code
        self._visit: Visit | None = None
        self._unsaved: list[Played] = []
        self._is_the_servers = self._has_warned = False

    def keep(self, rounds: Sequence[Played]) -> Notice | None:
        """Rounds that cannot be saved are tried again with the next, and at the end."""
        self._unsaved += [one for one in rounds if all(bet.result for bet in one.seat.bets)]
        try:
            if self._unsaved:
                self._visit = self._visit or self._open()
                if not self._is_the_servers:
                    self._visit.keep(self._unsaved)
                self._unsaved = []
        except Failure as failure:
            if not self._has_warned:
                self._has_warned = True
                cause = str(failure).splitlines()[0]
                return Notice("not-kept", f"Your own history lacks this round so far. {cause}")
        return None

    def close(self) -> None:
        self.keep(())
        if self._visit:
            self._visit.database.close()

    def _open(self) -> Visit:
        visit = Visit(Database(self._path), self._server)
        # From another terminal on the host's machine, the rounds are in this file already.
        code = Notes(visit.database).text("code")
        self._is_the_servers = bool(code and same_phrase(code, self._code))
        return visit
