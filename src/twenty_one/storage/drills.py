"""How well a player knows each cell of a table's chart."""

import msgspec
from msgspec import Struct

from twenty_one.engine.rulebook.keys import rules_key
from twenty_one.engine.rules import Rules
from twenty_one.storage.database import Database
from twenty_one.storage.players import Player, check_still_there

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
    rows = database.rows(query, (player.id, rules_key(rules)))
    return {(row["hand"], row["up"]): msgspec.convert(row, Progress) for row in rows}


def cells_right(database: Database, player: Player) -> int:
    """At the table where most are, the cells whose last answer was right."""
    query = (
        "SELECT count(*) FROM drills WHERE player_id = ? AND run > 0 GROUP BY rules ORDER BY 1 DESC"
    )
    return int(database.one(query, (player.id,)) or 0)


def save_progress(
    database: Database, player: Player, rules: Rules, changed: dict[Cell, Progress]
) -> None:
    with database.transaction():
        check_still_there(database, player)
        for (hand, up), done in changed.items():
            database.insert(
                "drills", "replace",
                player_id=player.id, rules=rules_key(rules), hand=hand, up=up,
                run=done.run, misses=done.misses, last_round=done.last_round,
            )  # fmt: skip
