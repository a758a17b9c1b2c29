"""Each player's plan, and how far they are in the course."""

import msgspec

from twenty_one.analysis.counting.trip import Trip
from twenty_one.storage.bests import bests_of, keep_bests
from twenty_one.storage.database import Database
from twenty_one.storage.ledger import Ledger
from twenty_one.storage.players import find_player, local_player
from twenty_one.text import name_key


def plan_of(database: Database, name: str) -> Trip | None:
    with database.guard():
        query = "SELECT plan FROM players WHERE NOT network AND key = ?"
        text = database.one(query, (name_key(name),))
        return msgspec.json.decode(text, type=Trip) if text else None


def keep_plan(database: Database, name: str, plan: Trip | None) -> None:
    with database.transaction():
        Ledger(database, network=False).register(name)
        query = "UPDATE players SET plan = ? WHERE NOT network AND key = ?"
        database.run(query, (plan and msgspec.json.encode(plan).decode(), name_key(name)))


def course_marks(database: Database, name: str) -> dict[str, int]:
    with database.guard():
        player = local_player(database, name)
        return bests_of(database, player.id, "course") if player else {}


def keep_marks(database: Database, name: str, marks: dict[str, int]) -> None:
    with database.transaction():
        Ledger(database, network=False).register(name)
        keep_bests(database, find_player(database, name).id, "course", marks)
