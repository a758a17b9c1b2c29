"""Recovering a damaged database. Each row is put to the uses that commands make of it.

Damage can leave any value in any cell, so a row that raises anything at all is dropped.
"""

import contextlib
import datetime
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from twenty_one.analysis.counting.saved_plan import Trip
from twenty_one.analysis.odds.chart import ROWS, is_further_row
from twenty_one.analysis.strategy.standard import Standard
from twenty_one.app.reports.course import plan_report
from twenty_one.app.reports.history import retelling
from twenty_one.app.reports.profile import contest_line
from twenty_one.app.run.sharing import share
from twenty_one.engine.cards import DECK
from twenty_one.engine.chips import WORTH
from twenty_one.engine.naming import plural
from twenty_one.engine.rulebook.files import rules_line
from twenty_one.engine.rulebook.keys import rules_from_key
from twenty_one.engine.rulebook.values import rule_value
from twenty_one.engine.rules import Rules
from twenty_one.engine.shift import Level
from twenty_one.engine.variants import variant_of
from twenty_one.errors import Failure
from twenty_one.storage import saved_table
from twenty_one.storage.belongings import BELONGINGS
from twenty_one.storage.database import Database
from twenty_one.storage.finished_runs import past_run
from twenty_one.storage.history import Search, past_rounds
from twenty_one.storage.players import all_players
from twenty_one.storage.results import PastContest
from twenty_one.storage.salvage import copy_readable, tie_loose_ends
from twenty_one.storage.unsent_rounds import UnsentRound
from twenty_one.tables.journal import Journal
from twenty_one.tables.results import ContestResult
from twenty_one.tables.run.hooks import face
from twenty_one.tables.run.state import Run
from twenty_one.tables.run.table import try_out
from twenty_one.tables.table import Table
from twenty_one.text import name_key
from twenty_one.training.achievements import ACHIEVEMENTS
from twenty_one.training.review import review

Row = dict[str, Any]
_MOST = 2**53
_NAMES = {
    **{table: words[1] if words else "totals of past play" for table, words in BELONGINGS.items()},
    **dict.fromkeys(("rounds", "bets", "decisions", "rule_sets"), "saved rounds"),
    **dict.fromkeys(("tables", "places"), "games in progress"),
    **dict.fromkeys(("settings", "orders"), "a server's notes"),
    "players": "players, or their plans and settings",
    "shifts": "shifts as the dealer",
}


def recover(damaged: Path, new: Path) -> list[str]:
    """Write a new file, which is there only once it is sound. Returns what was lost, in words."""
    if new.exists():
        raise Failure(f"{new} exists already. Name a new file.")
    with tempfile.TemporaryDirectory(dir=new.resolve().parent, prefix=".recovering") as folder:
        harmed = copy_readable(damaged, draft := Path(folder, new.name))
        with contextlib.closing(Database(draft, shown=damaged)) as database:
            harmed |= _drop_the_unusable(database)
            told = _rounds_lost(database)
        draft.replace(new)
    parts = sorted({_NAMES[table] for table in harmed})
    told += [f"Some of these could not be read: {'; '.join(parts)}."] * bool(parts)
    return told or ["Nothing was found to be lost."]


def _drop_the_unusable(database: Database) -> set[str]:
    """Returns the tables that lost rows."""
    harmed = set()
    with database.transaction():
        for column, (trial, default) in _PLAYERS_CELLS.items():
            for player, value in database.all(f"SELECT id, {column} FROM players"):
                if value is not None and not _passes(trial, value):
                    database.run(f"UPDATE players SET {column} = ? WHERE id = ?", (default, player))
                    harmed.add("players")
        for table, trial in _trials(database).items():
            for row in database.rows(f"SELECT * FROM {table}"):
                if not (_passes(trial, row) and all(map(_is_modest, row.values()))):
                    where = " AND ".join(f"{column} IS :{column}" for column in row)
                    database.run(f"DELETE FROM {table} WHERE {where}", row)
                    harmed.add(table)
            if table in ("tables", "rounds"):
                tie_loose_ends(database)
    return harmed


def _passes(trial: Callable[[Any], object], value: object) -> bool:
    try:
        return trial(value) is not False
    except Exception:
        return False


def _is_modest(value: object) -> bool:
    return not isinstance(value, int | float) or abs(value) < _MOST


def _trials(database: Database) -> dict[str, Callable[[Row], object]]:
    """In order: a row's trial may rely on the tables before it."""
    return {
        "rule_sets": lambda row: _try_rules(rules_from_key(row["rules"])),
        "players": lambda row: row["key"] == name_key(row["name"]) and row["network"] in (0, 1)
        and min(row[cell] for cell in (*WORTH, "loose_cents", "felt_cents", "rounds")) >= 0,
        "tables": lambda row: _try_table(database, row),
        "rounds": lambda row: _try_round(database, row["id"]),
        "days": lambda row: datetime.date.fromisoformat(row["day"]),
        "sittings": lambda row: datetime.date.fromtimestamp(row["at"]),
        "shifts": lambda row: msgspec.convert(row["level"], Level)
        and min(row[cell] for cell in row if cell.endswith("s") and "cents" not in cell) >= 0,
        "results": _try_result,
        "drills": lambda row: 1 <= row["up"] <= 10 and (row["hand"] in ROWS
        or is_further_row(row["hand"])),
        "run_bests": lambda row: Run.is_a_best(row["name"], row["best"]),
        "finished_runs": lambda row: share(past_run(row).result, symbols=True),
        "unsent_rounds": lambda row: msgspec.json.decode(row["round"], type=UnsentRound),
    }  # fmt: skip


def _try_rules(rules: Rules) -> bool:
    for key in ("blackjack_pays", "side_bets"):
        rule_value(key, list(rules.side_bets) if key == "side_bets" else rules.blackjack_pays)
    return bool(rules_line(rules)) and not variant_of(rules).contradiction()


def _try_standard(text: str) -> bool:
    standard = msgspec.json.decode(text, type=Standard).changed()
    return len(standard.counting.tags) == 10 and bool(standard.counting.name)


def _try_plan(text: str) -> bool:
    plan = msgspec.json.decode(text, type=Trip)
    is_whole = plan.spread and plan.edges and min(plan.unit_cents, plan.rounds_an_hour) > 0
    return bool(is_whole and plan_report(plan)) and _try_rules(plan.rules)


_PLAYERS_CELLS: dict[str, tuple[Callable[[Any], object], object]] = {
    "plan": (_try_plan, None),
    "standard": (_try_standard, "{}"),
    "coach": (lambda mode: mode in ("quiet", "warn"), "quiet"),
}
"""Each with its trial, and what takes its place if it fails."""


def _try_table(database: Database, row: Row) -> bool:
    """It is played to the end of its round, with nobody there."""
    record = saved_table.load(row["record"])
    game, network = record.game, bool(row["network"])
    known = {one.name for one in all_players(database) if one.network == network}
    held = [card for seat in game.seats for hand in seat.hands for card in hand.cards]
    cards = Counter([*game.shoe.cards, *game.shoe.dealers_draws, *game.dealer, *held])
    if isinstance(record.contest, Run):
        try_out(record)
    elif not record.finished:
        table = Table(record, Journal())
        table.absent = {None, *game.people}
        table.carry_on()
    if record.contest and not isinstance(record.contest, Run):
        record.contest.sheet(record.view(), game.people, "words")
    is_whole = set(map(face, cards)) <= set(DECK) and 0 <= game.shoe.dealt <= len(game.shoe.cards)
    return (
        is_whole and set(game.people) <= known and record.id == row["id"] and _try_rules(game.rules)
    )


def _try_round(database: Database, round_id: int) -> bool:
    (past,) = past_rounds(database, Search(round=round_id))
    list(retelling(past, "words"))
    for seat in past.seats if past.part_of != "run" else ():
        review([own := msgspec.structs.replace(past, seats=[seat])])
        for achievement in ACHIEVEMENTS:
            list(achievement.in_a_round(own) if achievement.in_a_round else ())
    held = {card for seat in past.seats for bet in seat.bets for card in bet.cards}
    return {*past.dealer_cards, *held} <= set(DECK)


def _try_result(row: Row) -> object:
    result = msgspec.convert(row, ContestResult)
    if result.kind == "daily":
        datetime.date.fromisoformat(result.which)
    return contest_line(PastContest(result, datetime.date.fromtimestamp(row["at"]), 0))


def _rounds_lost(database: Database) -> list[str]:
    query = (
        "SELECT count(*) FROM seats JOIN rounds ON id = round_id "
        "WHERE player_id = ? AND part_of IN ('open', 'shift')"
    )
    told = []
    for player in all_players(database):
        if (lost := player.rounds - database.one(query, (player.id,))) > 0:
            told.append(
                f"{player.name}'s history has lost {lost:,} of {plural(player.rounds, 'round')}."
            )
    return told
