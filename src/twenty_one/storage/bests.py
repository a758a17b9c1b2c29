"""A player's highest figures, by kind and name. They are kept beside the achievements."""

from collections.abc import Mapping

from twenty_one.storage.database import Database

_LARGEST = 2**63 - 1


def keep_bests(database: Database, player_id: int, kind: str, bests: Mapping[str, int]) -> None:
    for name, figure in bests.items():
        database.insert(
            "achievements", "(player_id, name) DO UPDATE SET best = max(best, excluded.best)",
            player_id=player_id, name=f"{kind}:{name}", run=0, best=min(figure, _LARGEST),
            last_round=0,
        )  # fmt: skip


def bests_of(database: Database, player_id: int, kind: str) -> dict[str, int]:
    query = "SELECT name, best FROM achievements WHERE player_id = ? AND name GLOB ?"
    rows = database.all(query, player_id, f"{kind}:*")
    return {name.removeprefix(f"{kind}:"): int(best) for name, best in rows}
