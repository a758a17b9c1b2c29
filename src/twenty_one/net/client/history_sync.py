"""Copies a guest's rounds into their own database. A failure here never stops the game."""

from collections.abc import Callable

from twenty_one.errors import Failure
from twenty_one.net.phrases import same_phrase
from twenty_one.storage.database import Database
from twenty_one.storage.guest_rounds import GuestRounds
from twenty_one.storage.notes import Notes
from twenty_one.storage.unsent_rounds import UnsentRound
from twenty_one.tables.sittings.base import SharedSitting

_WAIT_SECONDS = 0.25
"""The wait for another program's write. It is short because the table's clock is running."""


class HistorySync:
    """The database is opened at the first round, so just watching never creates one."""

    def __init__(
        self, sitting: SharedSitting, database: Callable[[], Database], server: str, code: str
    ) -> None:
        self._sitting, self._database, self._server, self._code = sitting, database, server, code
        self._rounds: GuestRounds | None = None
        self._unsaved: list[UnsentRound] = []
        self._is_closed = False

    def keep(self, unsent: UnsentRound) -> None:
        """Save a round. After a Failure, it is retried with the next, and the server keeps it."""
        seat = unsent.played.seat
        is_whole = seat.hands and all(bet.result for bet in seat.bets)
        if not is_whole or any(made.player != seat.name for made in unsent.played.decisions):
            raise Failure("The server sent a round that is not whole.")
        if self._is_closed:
            raise Failure("It comes home when you next join.")
        self._unsaved.append(unsent)
        self._rounds = self._rounds or self._open()
        if not self._sitting.is_own_server:
            with self._rounds.database.waiting_at_most(_WAIT_SECONDS):
                self._rounds.keep(self._unsaved)
        self._unsaved = []

    def close(self) -> None:
        self._is_closed = True

    def _open(self) -> GuestRounds:
        rounds = GuestRounds(self._database(), self._server)
        # A guest in another terminal on the host's machine already has the rounds in this file.
        code = Notes(rounds.database).text("code")
        self._sitting.is_own_server = bool(code and same_phrase(code, self._code))
        return rounds
