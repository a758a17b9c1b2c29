"""The runs that a player has played to their end."""

import datetime
import time
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict

from twenty_one.storage.database import LARGEST_INTEGER, Database
from twenty_one.tables.run_result import RunResult


class PastRun(NamedTuple):
    day: datetime.date
    result: RunResult


def keep_finished_run(database: Database, player_id: int, run_id: str, result: RunResult) -> None:
    facts = asdict(result)
    facts |= {name: msgspec.json.encode(facts[name]).decode() for name in ("charms", "tries")}
    facts |= {"last_table": facts.pop("table"), "score": min(result.score, LARGEST_INTEGER)}
    database.insert(
        "finished_runs", "DO NOTHING", player_id=player_id, id=run_id, at=time.time(), **facts
    )


def finished_runs(database: Database, player_id: int) -> list[PastRun]:
    """The latest first."""
    query = "SELECT * FROM finished_runs WHERE player_id = ? ORDER BY at DESC"
    with database.guard():
        return [past_run(row) for row in database.rows(query, (player_id,))]


def past_run(row: dict[str, Any]) -> PastRun:
    facts = row | {name: msgspec.json.decode(row[name]) for name in ("charms", "tries")}
    facts |= {"table": row["last_table"], "hinted": bool(row["hinted"])}
    return PastRun(datetime.date.fromtimestamp(row["at"]), msgspec.convert(facts, RunResult))
