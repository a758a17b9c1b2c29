"""How well a player knows each cell of a table's chart."""

from msgspec import Struct
from msgspec.structs import astuple

from twenty_one.game.rules import Rules
from twenty_one.store.database import Database
from twenty_one.store.ledger import as_json
from twenty_one.store.players import Player, check_still_there

Cell = tuple[str, int]
"""A row of the chart and an up card."""


class Progress(Struct, frozen=True):
    run: int = 0
    """Right answers since the last miss."""
    misses: int = 0
    last_round: int = 0
    """The latest round whose mistake in play has been counted."""


def load_progress(database: Database, player: Player, rules: Rules) -> dict[Cell, Progress]:
    query = "SELECT hand, up, run, misses, last_round FROM drills WHERE player_id = ? AND rules = ?"
    rows = database.run(query, (player.id, as_json(rules)))
    return {(row[0], row[1]): Progress(*row[2:]) for row in rows}


def save_progress(
    database: Database, player: Player, rules: Rules, changed: dict[Cell, Progress]
) -> None:
    with database.transaction():
        check_still_there(database, player)
        database.run_many(
            "INSERT OR REPLACE INTO drills VALUES (?, ?, ?, ?, ?, ?, ?)",
            [(player.id, as_json(rules), *cell, *astuple(done)) for cell, done in changed.items()],
        )
