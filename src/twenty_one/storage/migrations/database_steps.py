"""The steps from each version of the file to the next. A released step never changes."""

import contextlib
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from twenty_one.engine.cards import best_total, is_two_card_21
from twenty_one.storage.migrations.runs import with_run_2

Migration = Callable[[sqlite3.Connection], None]


def _run_script(sql: sqlite3.Connection, name: str) -> None:
    """Statement by statement, since `executescript` would commit."""
    for statement in Path(__file__).with_name(name).read_text(encoding="utf-8").split(";\n"):
        sql.execute(statement)


def _edit_records(sql: sqlite3.Connection, edit: Callable[[Any], object]) -> None:
    for table, text in sql.execute("SELECT id, record FROM tables").fetchall():
        # One that is damaged stays so, and is reported if it is ever used.
        with contextlib.suppress(msgspec.DecodeError, LookupError, TypeError, ValueError):
            record = msgspec.json.encode(edit(msgspec.json.decode(text))).decode()
            sql.execute("UPDATE tables SET record = ? WHERE id = ?", (record, table))


def _to_version_1(sql: sqlite3.Connection) -> None:
    _run_script(sql, "version-1.sql")


def _to_version_2(sql: sqlite3.Connection) -> None:
    _run_script(sql, "version-2.sql")
    _edit_records(sql, _record_2)


def _record_2(record: dict[str, Any]) -> dict[str, Any]:
    """Version 1 left out whatever was at its default. Version 2 writes everything."""

    def chips(saved: dict[str, Any]) -> dict[str, Any]:
        return {"white": 0, "red": 0, "green": 0, "black": 0, "loose_cents": 0} | saved

    def bet(saved: dict[str, Any]) -> dict[str, Any]:
        result = saved.get("result")
        result = result and {"line": "", "reason": "", "pays": ""} | result
        return saved | {"stake": chips(saved.get("stake", {})), "result": result, "spot": 0}

    def hand(saved: dict[str, Any]) -> dict[str, Any]:
        flags = dict.fromkeys(("ace_low", "split", "doubled", "surrendered", "done"), False)
        return {"cards": [], "token_cents": 0, **flags, **bet(saved)}

    def seat(saved: dict[str, Any]) -> dict[str, Any]:
        new_rack = {"white": 50, "red": 25, "green": 15, "black": 10}
        return {
            "bot": None, "bet_cents": 0, "side_bets": [], "first_cards": [], "answered": False,
            "other_spots": [], "asked_spot": 0, "shown_rack": None,
            **saved,
            "rack": chips(saved.get("rack", new_rack)),
            "hands": [hand(one) for one in saved.get("hands", ())],
            "wagers": [bet(one) for one in saved.get("wagers", ())],
        }  # fmt: skip

    no_shoe = {"cards": [], "key": "", "dealt": 0, "discards": 0, "seen": [0] * 10}
    shoe = record["game"].get("shoe", no_shoe)
    game = {
        "phase": "bet", "round": 0, "dealer": [], "hole": None, "decisions": [], "trainee": False,
        "terms": None,
        **record["game"],
        "seats": [seat(one) for one in record["game"].get("seats", ())],
        "shoe": {**shoe, "cards": " ".join(shoe["cards"]), "dealers_draws": []},
    }  # fmt: skip
    return {
        "step": 0,
        "seed": None,
        "shoes": 0,
        "shift": None,
        "match": None,
        "daily": None,
        **record,
        "game": game,
        "version": 2,
    }


def _to_version_3(sql: sqlite3.Connection) -> None:
    _run_script(sql, "version-3.sql")


def _to_version_4(sql: sqlite3.Connection) -> None:
    _run_script(sql, "version-4.sql")
    _edit_records(sql, _with_reasons)
    _edit_records(sql, with_run_2)


def _with_reasons(record: dict[str, Any]) -> dict[str, Any]:
    """Version 1 saved a hand's outcome, and not why."""
    game = record["game"]
    dealer = tuple(game["dealer"])
    natural = game["rules"]["blackjack"] == "natural" and is_two_card_21(dealer)
    reasons = {
        "win": "dealer-bust" if best_total(dealer) > 21 else "higher",
        "push": "both-blackjack" if natural else "tie",
        "lose": "dealer-blackjack" if natural else "lower",
    }
    for hand in (hand for seat in game["seats"] for hand in seat["hands"]):
        if (result := hand["result"]) and not result["reason"]:
            result["reason"] = reasons.get(result["outcome"], result["outcome"])
            result["pays"] = game["rules"]["blackjack_pays"] * (result["outcome"] == "blackjack")
    return record


MIGRATIONS: tuple[Migration, ...] = (_to_version_1, _to_version_2, _to_version_3, _to_version_4)
