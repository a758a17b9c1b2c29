"""How people did in tournaments and dailies."""

import datetime
import time
from collections.abc import Callable

import msgspec
from msgspec import Struct

from twenty_one.engine.match import START_CENTS
from twenty_one.storage.database import Database
from twenty_one.tables.journal import Record


class ContestResult(Struct, frozen=True):
    kind: str
    which: str
    """A daily's date, or a tournament's venue if it has one."""
    net_cents: int
    place: int | None
    players: int | None
    par_cents: int | None
    accuracy_pct: float | None


def save_results(database: Database, record: Record, id_of: Callable[[str], int]) -> None:
    match, daily = record.match, record.daily
    for player, seat in enumerate(record.game.seats):
        figures: dict[str, object]
        if match:
            figures = {"which": match.venue, "net_cents": match.chips[player] - START_CENTS}
            figures |= {"place": match.places[player], "players": len(match.places)}
        else:
            assert daily and daily.score
            figures = {"which": daily.date, "net_cents": daily.net_cents}
            figures |= {
                "par_cents": daily.score.par_cents,
                "accuracy_pct": daily.score.accuracy_pct,
            }
        if not seat.bot and not (daily and daily.date in dailies_done(database, id_of(seat.name))):
            database.insert(
                "results", "DO NOTHING",
                contest_id=record.id, player_id=id_of(seat.name), kind=record.contest,
                at=int(time.time()), **figures,
            )  # fmt: skip


def results_of(database: Database, player_id: int) -> list[ContestResult]:
    columns = "kind, which, net_cents, place, players, par_cents, accuracy_pct"
    rows = database.rows(
        f"SELECT {columns} FROM results WHERE player_id = ? ORDER BY at", (player_id,)
    )
    results, dates = [], set()
    for result in msgspec.convert(rows, list[ContestResult]):
        # A file may hold a date twice. The first try is the one that counts.
        if result.kind != "daily" or result.which not in dates:
            results.append(result)
            dates.add(result.which)
    return results


def dailies_done(database: Database, player_id: int) -> set[str]:
    return {result.which for result in results_of(database, player_id) if result.kind == "daily"}


def venues_won(results: list[ContestResult]) -> set[str]:
    return {result.which for result in results if result.place == 1 and result.which}


def daily_streak(results: list[ContestResult], date: str) -> int:
    played = {result.which for result in results if result.kind == "daily"}
    day, streak = datetime.date.fromisoformat(date), 0
    while str(day - datetime.timedelta(streak)) in played:
        streak += 1
    return streak
