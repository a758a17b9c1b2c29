"""Sitting down at a table on this machine, as a player or as the dealer."""

import contextlib
from typing import Any

from msgspec.structs import replace

from twenty_one.app.parsing.amounts import read_cards
from twenty_one.cli.faces import Faces, login_name
from twenty_one.cli.options import chosen_rules
from twenty_one.cli.output import prepare_bots, writing
from twenty_one.engine.rulebook.files import RuleSet
from twenty_one.engine.rules import MAX_SEATS
from twenty_one.engine.shift import Level
from twenty_one.errors import Failure
from twenty_one.storage.journal import LocalJournal
from twenty_one.tables.journal import Journal, Party
from twenty_one.tables.local import LocalSitting, checked, dealers_bots
from twenty_one.text import clean_name


def sit_down(
    given: dict[str, Any], deals: bool = False, dealer: str | None = None, level: Level = "casual"
) -> None:
    faces = Faces.out_of(given)
    party = _party(given, deals, dealer, level, faces.at_terminal and faces.saves)
    named = dealer is not None if deals else bool(given["people"])
    has_table = given["table"] is not None
    with writing(given) as database, contextlib.ExitStack() as stack:
        journal, last = Journal(), None
        if database:
            journal = LocalJournal(database)
            stack.callback(journal.release)
            last = journal.last_played((party.dealer or party.people[0]) if named else None)
        # A script gets the same player and table whatever was played before it.
        if last and not named and (deals or faces.at_terminal):
            party = replace(party, dealer=last[0]) if deals else replace(party, people=(last[0],))
        if not has_table:
            usual = last[1] if last and faces.at_terminal else None
            party = checked(replace(party, table=chosen_rules(None, given["changes"], usual)))
        if last and isinstance(journal, LocalJournal) and faces.at_terminal and not deals:
            party = _in_last_company(journal, party, last[1], named, given["bots"] is None)

        if faces.full_screen and not last and not deals:
            from twenty_one.faces.terminal.setup import Setup

            setup = Setup(
                party,
                journal,
                ask_name=not named,
                ask_table=not (has_table or given["changes"] or party.top),
            )
            if setup.ask_name or setup.ask_table:
                faces.play_screen(setup, database)
                return
        if party.bots:
            prepare_bots(party.table.rules)
        play = faces.play_screen if faces.full_screen else faces.play_lines
        play(LocalSitting(party, journal), database)


def _in_last_company(
    journal: LocalJournal, party: Party, table: RuleSet, named: bool, same_bots: bool
) -> Party:
    people, bots = journal.company(party.people[0], table.rules)
    people = party.people if named else people
    try:
        journal.claim(people, None)
    except Failure:  # One of them is playing somewhere else.
        people = party.people
    return replace(
        party, people=people, bots=min(bots if same_bots else party.bots, MAX_SEATS - len(people))
    )


def _party(
    given: dict[str, Any], deals: bool, dealer: str | None, level: Level, recalls: bool
) -> Party:
    """With the login name standing in, so that a wrong call is refused before a file is touched."""
    people, bots = given["people"], given["bots"]
    party = Party(
        chosen_rules(
            given["table"], () if recalls and given["table"] is None else given["changes"]
        ),
        people or (() if deals else (login_name(),)),
        dealers_bots(people) if deals and bots is None else bots or 0,
        given["seed"],
        read_cards(given["cards"] or ""),
        clean_name(login_name() if dealer is None else dealer) if deals else None,
        level,
    )
    return checked(party)
