"""Rounds that a server holds for a guest until their own database has them."""

import msgspec
from msgspec import Struct

from twenty_one.storage.database import Database
from twenty_one.storage.notes import Notes
from twenty_one.tables.journal import new_id
from twenty_one.tables.recent_rounds import Played

_AT_A_TIME = 50


class OwedRound(Struct, frozen=True):
    """It is saved in the shape that the protocol gives it."""

    id: str
    """A later round's sorts later."""
    played: Played


class Owed:
    def __init__(self, database: Database, player: int) -> None:
        self._database, self._notes, self._key = database, Notes(database), f"owed {player}"

    def start(self, is_wanted: bool) -> None:
        """Say whether rounds are to be held from now on."""
        if is_wanted != self.is_wanted:
            self._notes.keep(self._key, "yes" * is_wanted)

    @property
    def is_wanted(self) -> bool:
        return bool(self._notes.text(self._key))

    def add(self, number: int, played: Played) -> None:
        owed = OwedRound(f"{number:012}-{new_id()}", played)
        self._notes.keep(f"{self._key} {owed.id}", msgspec.json.encode(owed).decode())

    def after(self, id: str) -> list[OwedRound]:
        query = "SELECT value FROM settings WHERE key > ? AND key < ? ORDER BY key LIMIT ?"
        rows = self._database.all(query, f"{self._key} {id}", f"{self._key}!", _AT_A_TIME)
        with self._database.guard():
            return [msgspec.json.decode(text, type=OwedRound) for (text,) in rows]

    def settle(self, up_to: str) -> None:
        query = "DELETE FROM settings WHERE key > ? AND key <= ?"
        self._database.all(query, f"{self._key} ", f"{self._key} {up_to}")
