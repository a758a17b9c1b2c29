"""Saving a guest's rounds in their own database. Trouble with it never stops the game."""

from collections.abc import Callable

from twenty_one.errors import Failure
from twenty_one.net.phrases import same_phrase
from twenty_one.storage.database import Database
from twenty_one.storage.notes import Notes
from twenty_one.storage.owed import OwedRound
from twenty_one.storage.visits import Visit
from twenty_one.tables.sitting import SharedSitting

_WAIT_SECONDS = 0.25
"""For another program's write, since the table's clock is running."""


class Homeward:
    """The database is opened with the first round, so a watcher never makes one."""

    def __init__(
        self, sitting: SharedSitting, database: Callable[[], Database], server: str, code: str
    ) -> None:
        self._sitting, self._database, self._server, self._code = sitting, database, server, code
        self._visit: Visit | None = None
        self._unsaved: list[OwedRound] = []
        self._is_closed = False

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
        if not self._sitting.is_own_server:
            with self._visit.database.waiting_at_most(_WAIT_SECONDS):
                self._visit.keep(self._unsaved)
        self._unsaved = []

    def close(self) -> None:
        self._is_closed = True

    def _open(self) -> Visit:
        visit = Visit(self._database(), self._server)
        # From another terminal on the host's machine, the rounds are in this file already.
        code = Notes(visit.database).text("code")
        self._sitting.is_own_server = bool(code and same_phrase(code, self._code))
        return visit
