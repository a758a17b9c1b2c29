"""Saving and reading how people did in contests."""

import datetime
import time

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from twenty_one.storage.database import Database
from twenty_one.tables.results import ContestResult, that_count
from twenty_one.text import name_key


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


class PastContest(Struct, frozen=True):
    result: ContestResult
    day: datetime.date
    last_round: int


def contests_of(database: Database, name: str) -> list[PastContest]:
    """A local player's finished ones, the latest first."""
    with database.guard():
        rows = database.rows(
            "SELECT results.*, date(results.at, 'unixepoch', 'localtime') AS day, "
            "max(round_id) AS last_round FROM results "
            "JOIN players ON players.id = results.player_id "
            "JOIN rounds USING (contest_id) "
            "JOIN seats ON round_id = rounds.id AND seats.player_id = players.id "
            "WHERE NOT network AND key = ? GROUP BY contest_id ORDER BY last_round DESC",
            (name_key(name),),
        )
        return msgspec.convert([{"result": row, **row} for row in rows], list[PastContest])
