"""Taking a guest's rounds home to their own database. Trouble with it never stops the game."""

from pathlib import Path

from twenty_one.errors import Failure
from twenty_one.net.phrases import same_phrase
from twenty_one.storage.database import Database
from twenty_one.storage.notes import Notes
from twenty_one.storage.owed import OwedRound
from twenty_one.storage.visits import Visit


class Homeward:
    """The file is opened with the first round, so a watcher never makes one."""

    def __init__(self, path: Path, server: str, code: str) -> None:
        self._path, self._server, self._code = path, server, code
        self._visit: Visit | None = None
        self._unsaved: list[OwedRound] = []
        self._is_the_servers = self._is_closed = False

    def keep(self, owed: OwedRound) -> None:
        """After a Failure it is tried again with the next, and the server still has it."""
        seat = owed.played.seat
        is_whole = seat.hands and all(bet.result for bet in seat.bets)
        if not is_whole or any(made.player != seat.name for made in owed.played.decisions):
            raise Failure("The server sent a round that is not whole.")
        if self._is_closed:
            raise Failure("It comes home when you next join.")
        self._unsaved.append(owed)
        self._visit = self._visit or self._open()
        if not self._is_the_servers:
            self._visit.keep(self._unsaved)
        self._unsaved = []

    def close(self) -> None:
        self._is_closed = True
        if self._visit:
            self._visit.database.close()

    def _open(self) -> Visit:
        visit = Visit(Database(self._path), self._server)
        # From another terminal on the host's machine, the rounds are in this file already.
        code = Notes(visit.database).text("code")
        self._is_the_servers = bool(code and same_phrase(code, self._code))
        return visit
