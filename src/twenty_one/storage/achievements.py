"""How far a player has come with each achievement."""

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from twenty_one.storage.database import Database
from twenty_one.storage.players import Player, check_still_there


class Headway(Struct, frozen=True):
    run: int = 0
    best: int = 0
    last_round: int = 0
    """The latest round that has been counted."""


def load_headway(database: Database, player: Player) -> dict[str, Headway]:
    query = "SELECT name, run, best, last_round FROM achievements WHERE player_id = ?"
    return {
        row["name"]: msgspec.convert(row, Headway) for row in database.rows(query, (player.id,))
    }


def save_headway(database: Database, player: Player, headway: dict[str, Headway]) -> None:
    with database.transaction():
        check_still_there(database, player)
        for name, made in headway.items():
            row = {"name": name, **asdict(made)}
            database.insert("achievements", "replace", player_id=player.id, **row)
