"""Sitting down at a table on this machine, as a player or as the dealer."""

import contextlib
from typing import Any

from msgspec.structs import replace

from twenty_one.cli.faces import Faces, login_name
from twenty_one.cli.options import chosen_rules
from twenty_one.cli.output import odds_with_progress
from twenty_one.game.rules import MAX_SEATS
from twenty_one.game.shift import Level
from twenty_one.table.journal import Journal, Party
from twenty_one.table.local import LocalSitting, checked
from twenty_one.table.rule_files import RuleSet
from twenty_one.table.text import clean_name
from twenty_one.words.amounts import read_cards

_DEALERS_BOTS = 3


def sit_down(
    options: dict[str, Any], deals: bool = False, dealer: str | None = None, level: Level = "casual"
) -> None:
    faces, people, bots = Faces.out_of(options), options["people"], options["bots"]
    if bots is None:
        bots = max(0, min(_DEALERS_BOTS, MAX_SEATS - len(people))) if deals else 0
    # Checked with stand-in names, so that a wrong call is refused before anything is touched.
    party = checked(
        Party(
            chosen_rules(options["table"], options["changes"]),
            people or (() if deals else (login_name(),)),
            bots,
            options["seed"],
            read_cards(options["cards"] or ""),
            clean_name(login_name() if dealer is None else dealer) if deals else None,
            level,
        )
    )
    named, seated = (
        dealer is not None if deals else bool(people),
        bool(options["table"] or options["changes"]),
    )
    with contextlib.ExitStack() as stack:
        journal, database = Journal(), None
        last: tuple[str, RuleSet] | None = None
        if not options["no_save"] and options["cards"] is None:
            from twenty_one.store.database import Database, database_path
            from twenty_one.store.journal import LocalJournal

            database = stack.enter_context(
                contextlib.closing(Database(database_path(options["db"])))
            )
            journal = LocalJournal(database)
            last = journal.last_played((party.dealer or party.people[0]) if named else None)
        if last and deals and not named:
            party, named = replace(party, dealer=last[0]), True
        elif last and faces.at_terminal and not named:
            party, named = replace(party, people=(last[0],)), True
        if last and faces.at_terminal and not seated:
            party, seated = replace(party, table=last[1]), True

        ask_name, ask_table = not named and not deals, not seated and not party.top and not deals
        if faces.full_screen and (ask_name or ask_table):
            from twenty_one.screen.setup import Setup

            faces.play_screen(Setup(party, journal, ask_name, ask_table), database)
            return
        if party.bots:
            odds_with_progress(party.table.rules)
        sitting = LocalSitting(party, journal)
        if faces.full_screen:
            faces.play_screen(sitting, database)
        else:
            faces.play_lines(sitting, database)
