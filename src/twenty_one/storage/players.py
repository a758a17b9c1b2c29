"""Finding players, and their coach's settings."""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from twenty_one.analysis.strategy.standard import Standard
from twenty_one.engine.chips import Chips
from twenty_one.errors import Failure
from twenty_one.storage.database import Database
from twenty_one.text import name_key, quoted, suggestion

SERVER_LOCK = {
    "server": "A server is already using this database. Stop it, or choose another --db."
}


class Player(Struct, frozen=True):
    id: int
    name: str
    network: bool
    rounds: int
    streak: int
    felt_cents: int
    rack: Chips


def all_players(database: Database) -> list[Player]:
    """The one who sat down last comes first."""
    rows = database.rows(
        "SELECT id, name, network, rounds, streak, felt_cents, "
        "white, red, green, black, loose_cents FROM players ORDER BY network, last_sat DESC, id"
    )
    players = [{**row, "network": bool(row["network"]), "rack": row} for row in rows]
    return msgspec.convert(players, list[Player])


def find_player(database: Database, name: str, network: bool = False) -> Player:
    """A local player comes before a network player of the same name, unless `network`."""
    players = [player for player in all_players(database) if player.network or not network]
    for player in players:
        if name_key(player.name) == name_key(name.strip()):
            return player
    hint = suggestion(name, [player.name for player in players]) or " `21 players` lists them."
    raise Failure(f"There is no player {quoted(name)}.{hint}")


def local_player(database: Database, name: str | None = None) -> Player | None:
    """The one of this name, or else the one who sat down last."""
    local = (player for player in all_players(database) if not player.network)
    return next((p for p in local if not name or name_key(p.name) == name_key(name.strip())), None)


def check_still_there(database: Database, player: Player) -> None:
    """It goes by the id, which survives a rename, changes on a reset and is never reused."""
    if not database.one("SELECT 1 FROM players WHERE id = ?", (player.id,)):
        raise Failure(
            f"{player.name} has been deleted or reset meanwhile, so nothing more is saved."
        )


def coach_of(database: Database, name: str) -> tuple[Any, Standard]:
    with database.guard():
        query = "SELECT coach, standard FROM players WHERE NOT network AND key = ?"
        row = database.run(query, (name_key(name),)).fetchone()
        mode, standard = msgspec.convert(
            row or ("quiet", "{}"), tuple[Literal["quiet", "warn"], str]
        )
        return mode, msgspec.json.decode(standard, type=Standard)


def set_coach(database: Database, name: str, mode: str, standard: Standard) -> None:
    with database.transaction():
        database.run(
            "UPDATE players SET coach = ?, coach_sees = ?, standard = ? "
            "WHERE NOT network AND key = ?",
            (mode, standard.sees, msgspec.json.encode(standard).decode(), name_key(name)),
        )
