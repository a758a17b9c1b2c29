from typing import Any

import click

from twenty_one.cli import options
from twenty_one.engine.match import USUAL_ROUNDS
from twenty_one.engine.rulebook.files import load_rules
from twenty_one.engine.rules import MAX_SEATS
from twenty_one.tables.contests.circuit import VENUES, check_open, venue_named
from twenty_one.tables.contests.rivals import MIXED, STRENGTHS
from twenty_one.tables.journal import Journal, Record

_PLAYERS = 6


@click.command()
@options.player
@click.option("--rounds", type=int, metavar="N", help=f"{USUAL_ROUNDS} by default.")
@click.option(
    "--rivals",
    type=click.Choice(STRENGTHS, case_sensitive=False),
    help="Their strength. Mixed by default.",
)
@click.option(
    "--venue",
    type=click.Choice([venue.name for venue in VENUES], case_sensitive=False),
    help="Play on the circuit.",
)
@click.option("--new", is_flag=True, help="Give up any unfinished match, and start another.")
@options.rules
@options.bots
@options.seed
@options.db
@options.no_save
@options.face
def tournament(people: tuple[str, ...], new: bool, **given: Any) -> None:
    """A match with a winner, in about five minutes.

    By default it is you and five rivals at the vegas table. An unfinished match goes on.
    """
    from twenty_one.cli.contest import compete
    from twenty_one.tables.contests.tournament import new_match

    venue, bots = venue_named(given["venue"] or ""), given["bots"]
    if venue and (
        len(people) > 1
        or given["changes"]
        or any(given[n] is not None for n in ("table", "rounds", "rivals", "bots", "seed"))
    ):
        raise click.UsageError("A venue has its own table, rounds and rivals, and one player.")
    usual = load_rules(venue.table if venue else "vegas")
    table = options.chosen_rules(given["table"], given["changes"], usual)
    rounds = venue.rounds if venue else USUAL_ROUNDS if given["rounds"] is None else given["rounds"]
    bots = max(0, _PLAYERS - max(1, len(people))) if bots is None else bots
    strengths = (given["rivals"],) * MAX_SEATS if given["rivals"] else MIXED * 2
    field = venue.field if venue else strengths[:bots]

    def fresh(names: tuple[str, ...]) -> Record:
        return new_match(table, names, field, rounds, given["seed"], given["venue"] or "")

    def entry(journal: Journal, names: tuple[str, ...]) -> Record:
        if venue:
            check_open(venue, journal.venues_won(names[0]))
        for record in journal.contests(names, "tournament"):
            if record.match and record.match.venue == (given["venue"] or ""):
                if not (new or record.finished):
                    return record
                journal.forget(record)
        return fresh(names)

    fresh(people or ("You",))  # So that impossible settings are refused before a file is touched.
    compete(given, people, entry)
