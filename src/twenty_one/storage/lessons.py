"""Which lessons a player has finished."""

from twenty_one.storage.bests import bests_of, keep_bests
from twenty_one.storage.database import Database
from twenty_one.storage.ledger import Ledger
from twenty_one.storage.players import find_player, local_player


def lessons_done(database: Database, name: str) -> set[str]:
    with database.guard():
        is_known = local_player(database, name)
        return set(bests_of(database, find_player(database, name).id, "lesson") if is_known else ())


def note_lesson(database: Database, name: str, lesson: str) -> None:
    with database.transaction():
        Ledger(database, network=False).register(name)
        keep_bests(database, find_player(database, name).id, "lesson", {lesson: 1})
