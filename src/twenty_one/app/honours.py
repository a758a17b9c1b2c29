"""Telling of achievements in a line, without stopping play."""

import contextlib
from collections.abc import Sequence

from twenty_one.errors import Failure
from twenty_one.storage.database import Database
from twenty_one.training.honours import Honours, honours_of

_ROUNDS_AT_A_TIME = 2000
_MOST_NAMED = 2


def look_up(database: Database, names: Sequence[str]) -> list[Honours]:
    found = []
    for name in dict.fromkeys(names):
        with contextlib.suppress(Failure):  # A dealer need not be a player too.
            found.append(honours_of(database, name, _ROUNDS_AT_A_TIME))
    return found


def announcements(honours: Honours, named: bool) -> list[str]:
    whose = f" for {honours.player.name}" if named else ""
    if len(honours.new) > _MOST_NAMED:
        return [f"{len(honours.new)} achievements{whose}, from all the rounds so far."]
    return [f"Achievement{whose}: {one.title} ({one.about})." for one in honours.new]
