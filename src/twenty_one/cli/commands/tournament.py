from typing import Any

import click

from twenty_one.analysis.strategy.habits import best_known_chart
from twenty_one.cli import options
from twenty_one.cli.named_table import chosen_rules
from twenty_one.engine.rulebook.files import load_rules
from twenty_one.tables.contests.tournament.cast import STRENGTHS
from twenty_one.tables.contests.tournament.circuit import VENUES
from twenty_one.tables.contests.tournament.entry import Tournament
from twenty_one.tables.contests.tournament.scoreboard import USUAL_ROUNDS
from twenty_one.tables.sittings.open_play import distinct_names


@click.command()
@options.player
@click.option("--rounds", type=int, metavar="N", help=f"{USUAL_ROUNDS} by default.")
@options.choice("--rivals", STRENGTHS, "Their strength. Mixed by default.")
@options.choice("--venue", [venue.name for venue in VENUES], "Play on the circuit.")
@click.option("--new", is_flag=True, help="Give up any unfinished match, and start another.")
@options.rules
@options.bots
@options.seed
@options.db
@options.no_save
@options.face
def tournament(people: tuple[str, ...], new: bool, **given: Any) -> None:
    """By default it is you and five rivals at the vegas table. An unfinished match goes on."""
    from twenty_one.cli.playing import play

    chosen = {n: given[n] for n in ("rounds", "rivals", "bots", "seed") if given[n] is not None}
    if given["venue"] and (len(people) > 1 or chosen or given["table"] or given["changes"]):
        raise click.UsageError("A venue has its own table, rounds and rivals, and one player.")
    table = chosen_rules(given["table"], given["changes"], load_rules("vegas"))
    entry = Tournament(given["venue"] or "", table, new=new, **chosen)
    # Impossible settings are refused before a file is touched.
    best_known_chart(entry.fresh(distinct_names(people) or ("You",)).game.rules)
    play(given, lambda session: session.start(entry, people))
