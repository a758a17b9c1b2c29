from typing import Any

import click

from twenty_one.cli import options
from twenty_one.tables.run.content.unlocks import DECKS, STAKES
from twenty_one.text import clean_name

_STAKES = [stake.name for stake in STAKES]
_NUMBERS = [str(number) for number in range(1, len(STAKES) + 1)]


@click.command()
@options.one_player
@options.choice("--deck", list(DECKS), "The starting deck.")
@options.choice("--stake", _STAKES + _NUMBERS, "How hard it is.")
@options.seed
@click.option("--weekly", is_flag=True, help="This week's, the same for everyone.")
@click.option("--new", is_flag=True, help="Give up an unfinished run, and start another.")
@click.option("--collection", is_flag=True, help="List the charms, decks, stakes and your bests.")
@click.option("--past", is_flag=True, help="List your finished runs.")
@options.db
@options.no_save
@options.looks
def run(
    name: str | None, weekly: bool, new: bool, collection: bool, past: bool, **given: Any
) -> None:
    """
    An unfinished run goes on. One with --seed or --weekly is the same for all, and unlocks nothing.
    """
    from twenty_one.cli.running import play_a_run, show_collection, show_past_runs
    from twenty_one.tables.run.table import RunWish

    if weekly and (given["deck"] or given["stake"] or given["seed"] is not None):
        raise click.UsageError("The weekly run has its own seed, deck and stake.")
    stake = given["stake"] and (_STAKES + _NUMBERS).index(given["stake"]) % len(STAKES) + 1
    name = None if name is None else clean_name(name)
    if collection:
        show_collection(given, name)
    elif past:
        show_past_runs(given, name)
    else:
        play_a_run(given, name, RunWish(given["deck"], stake, given["seed"], weekly, new))
