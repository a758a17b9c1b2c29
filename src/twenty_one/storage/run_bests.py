"""A player's unlocks and highest figures, from their runs."""

from collections.abc import Mapping

from twenty_one.storage.database import LARGEST_INTEGER, Database


def keep_run_bests(database: Database, player_id: int, bests: Mapping[str, int]) -> None:
    for name, figure in bests.items():
        if name.startswith("deed "):
            database.insert("unlocks", "DO NOTHING", player_id=player_id, deed=name[5:])
        else:
            database.insert(
                "run_bests", "(player_id, name) DO UPDATE SET best = max(best, excluded.best)",
                player_id=player_id, name=name, best=min(figure, LARGEST_INTEGER),
            )  # fmt: skip


def run_bests_of(database: Database, player_id: int) -> dict[str, int]:
    rows = database.all(
        "SELECT name, best FROM run_bests WHERE player_id = ?1 "
        "UNION SELECT 'deed ' || deed, 1 FROM unlocks WHERE player_id = ?1",
        player_id,
    )
    return dict(rows)
