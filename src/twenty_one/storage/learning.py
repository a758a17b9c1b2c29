"""What a player has learnt and planned: lessons, the course's marks, and their plan."""

import msgspec
from msgspec import Struct

from twenty_one.analysis.counting.saved_plan import Trip
from twenty_one.storage.database import Database
from twenty_one.storage.ledger import Ledger
from twenty_one.text import name_key

_THEIRS = "player_id = (SELECT id FROM players WHERE NOT network AND key = ?)"


class Mark(Struct, frozen=True):
    best: int
    """The most right answers."""
    passed: bool


def lessons_done(database: Database, name: str) -> set[str]:
    rows = database.all(f"SELECT name FROM lessons WHERE {_THEIRS}", name_key(name))
    return {lesson for (lesson,) in rows}


def note_lesson(database: Database, name: str, lesson: str) -> None:
    with database.transaction():
        database.insert("lessons", "DO NOTHING", player_id=_registered(database, name), name=lesson)


def course_marks(database: Database, name: str) -> dict[str, Mark]:
    query = f"SELECT step, best, passed FROM course_marks WHERE {_THEIRS}"
    return {row[0]: Mark(row[1], bool(row[2])) for row in database.all(query, name_key(name))}


def keep_mark(database: Database, name: str, step: str, mark: Mark) -> None:
    with database.transaction():
        database.insert(
            "course_marks",
            "(player_id, step) DO UPDATE "
            "SET best = max(best, excluded.best), passed = max(passed, excluded.passed)",
            player_id=_registered(database, name), step=step, best=mark.best, passed=mark.passed,
        )  # fmt: skip


def plan_of(database: Database, name: str, only_if_latest: bool = False) -> Trip | None:
    """It is the latest until the player goes to, or plays at, a table in the open."""
    with database.guard():
        query = "SELECT plan FROM players WHERE NOT network AND key = ? AND plan_is_latest >= ?"
        text = database.one(query, (name_key(name), only_if_latest))
        return msgspec.json.decode(text, type=Trip) if text else None


def keep_plan(database: Database, name: str, plan: Trip | None) -> None:
    with database.transaction():
        query = "UPDATE players SET plan = ?, plan_is_latest = 1 WHERE id = ?"
        text = plan and msgspec.json.encode(plan).decode()
        database.run(query, (text, _registered(database, name)))


def _registered(database: Database, name: str) -> int:
    ledger = Ledger(database, network=False)
    return ledger.player_id(ledger.register(name))
