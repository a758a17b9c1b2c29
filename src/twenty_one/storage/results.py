"""Saving and reading how people did in contests."""

import time

import msgspec
from msgspec.structs import asdict

from twenty_one.storage.database import Database
from twenty_one.tables.results import ContestResult, that_count


def save_result(database: Database, player_id: int, contest_id: str, result: ContestResult) -> None:
    earlier = results_of(database, player_id)
    if len(that_count([*earlier, result])) > len(earlier):
        database.insert(
            "results", "DO NOTHING",
            contest_id=contest_id, player_id=player_id, at=int(time.time()), **asdict(result),
        )  # fmt: skip


def results_of(database: Database, player_id: int) -> list[ContestResult]:
    rows = database.rows("SELECT * FROM results WHERE player_id = ? ORDER BY at", (player_id,))
    return that_count(msgspec.convert(rows, list[ContestResult]))
