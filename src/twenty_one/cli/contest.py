"""What `tournament` and `daily` share."""

import contextlib
from collections.abc import Callable
from typing import Any

from twenty_one.cli.faces import Faces, login_name
from twenty_one.cli.output import prepare_bots, writing
from twenty_one.engine.rulebook.files import load_rules
from twenty_one.storage.journal import LocalJournal
from twenty_one.storage.players import all_players
from twenty_one.tables.contest_sitting import ContestSitting
from twenty_one.tables.journal import Journal, Party, Record
from twenty_one.tables.local import checked


def compete(
    given: dict[str, Any],
    people: tuple[str, ...],
    entry: Callable[[Journal, tuple[str, ...]], Record],
) -> None:
    """`entry` finds the contest that these people left, or makes a new one."""
    faces = Faces.out_of(given)
    names = checked(Party(load_rules(), people or (login_name(),))).people
    with writing(given) as database, contextlib.ExitStack() as stack:
        journal = Journal()
        if database:
            journal = LocalJournal(database)
            stack.callback(journal.release)
            known = [player.name for player in all_players(database) if not player.network]
            if not people and faces.at_terminal and known:
                names = (known[0],)
        record = entry(journal, journal.claim(names, None))
        prepare_bots(record.game.rules)
        practice = record.daily and record.daily.practice
        play = faces.play_screen if faces.full_screen else faces.play_lines
        sitting = ContestSitting(record, Journal() if practice else journal)
        sitting.racks = {name: journal.rack(name) for name in sitting.people}
        play(sitting, database)
