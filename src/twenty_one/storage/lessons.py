"""Which lessons a player has finished. They are kept beside the achievements."""

from twenty_one.storage.achievements import Headway, load_headway, save_headway
from twenty_one.storage.database import Database
from twenty_one.storage.ledger import Ledger
from twenty_one.storage.players import find_player, local_player

_PREFIX = "lesson:"


def lessons_done(database: Database, name: str) -> set[str]:
    with database.guard():
        saved = (
            load_headway(database, find_player(database, name))
            if local_player(database, name)
            else {}
        )
    return {key.removeprefix(_PREFIX) for key in saved if key.startswith(_PREFIX)}


def note_lesson(database: Database, name: str, lesson: str) -> None:
    with database.transaction():
        Ledger(database, network=False).register(name)
        save_headway(database, find_player(database, name), {_PREFIX + lesson: Headway(best=1)})
