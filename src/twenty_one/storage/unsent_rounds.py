"""Rounds that a server holds for a guest until their own database has them."""

import msgspec
from msgspec import Struct

from twenty_one.storage.database import Database
from twenty_one.tables.journal import new_id
from twenty_one.tables.played_round import Played

_AT_A_TIME = 50


class UnsentRound(Struct, frozen=True):
    """It is saved in the shape that the protocol gives it."""

    id: str
    """A later round's sorts later."""
    played: Played


class UnsentRounds:
    def __init__(self, database: Database, player: int) -> None:
        self._database, self._player = database, player

    def start(self, is_wanted: bool) -> None:
        """Say whether rounds are to be held from now on."""
        query = "UPDATE players SET collects_rounds = ? WHERE id = ?"
        self._database.all(query, is_wanted, self._player)

    @property
    def is_wanted(self) -> bool:
        query = "SELECT collects_rounds FROM players WHERE id = ?"
        return bool(self._database.one(query, (self._player,)))

    def add(self, number: int, played: Played) -> None:
        unsent = UnsentRound(f"{number:012}-{new_id()}", played)
        text = msgspec.json.encode(unsent).decode()
        self._database.insert("unsent_rounds", player_id=self._player, id=unsent.id, round=text)

    def after(self, id: str) -> list[UnsentRound]:
        query = "SELECT round FROM unsent_rounds WHERE player_id = ? AND id > ? ORDER BY id LIMIT ?"
        rows = self._database.all(query, self._player, id, _AT_A_TIME)
        with self._database.guard():
            return [msgspec.json.decode(text, type=UnsentRound) for (text,) in rows]

    def settle(self, up_to: str) -> None:
        query = "DELETE FROM unsent_rounds WHERE player_id = ? AND id <= ?"
        self._database.all(query, self._player, up_to)
