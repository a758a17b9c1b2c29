import sys

import click

from twenty_one.cli import options
from twenty_one.cli.output import print_json, reading, show
from twenty_one.game.money import dollars
from twenty_one.game.refusal import Failure, Refusal
from twenty_one.table.text import clean_name
from twenty_one.words.things import plural

_NAMES = {"list": "", "rename": "OLD NEW", "reset": "NAME", "delete": "NAME"}


@click.command()
@click.argument("action", type=click.Choice(list(_NAMES), case_sensitive=False), default="list")
@click.argument("names", nargs=-1)
@click.option("--yes", "-y", is_flag=True, help="Do not ask first.")
@click.option(
    "--network", is_flag=True, help="Mean the server's player, where a local one has the name too."
)
@options.db
@options.report
def players(
    action: str, names: tuple[str, ...], yes: bool, network: bool, db: str | None, as_json: bool
) -> None:
    """List, rename, reset or delete players.

    \b
    21 players rename OLD NEW
    21 players reset NAME    a new rack, and no history
    21 players delete NAME
    """
    from twenty_one.store.players import all_players, erase, find_player, rename

    if len(names) != len(_NAMES[action].split()):
        raise click.UsageError(f"Write it as: 21 players {action} {_NAMES[action]}")
    with reading(db) as database:
        done = ""
        if names:
            player = find_player(database, names[0], network)
            if action == "rename":
                rename(database, player, clean_name(names[1]))
                done = f"{player.name} is now {clean_name(names[1])}."
            else:
                held = f"{dollars(player.rack.cents)} and {plural(player.rounds, 'saved round')}"
                held += ", with any shifts as the dealer," * (action == "delete")
                _confirm(f"{action.capitalize()} {player.name}, and lose {held} for good?", yes)
                erase(database, player, keep_name=action == "reset")
                done = f"{player.name} {'has a new rack' if action == 'reset' else 'is deleted'}."
        everyone = all_players(database)
    if as_json:
        listed = [
            {
                "name": p.name,
                "network": p.network,
                "rounds": p.rounds,
                "bankroll_cents": p.rack.cents,
            }
            for p in everyone
        ]
        print_json({"players": listed})
    elif done or not everyone:
        print(done or "There are no players yet. Start with: 21")
    else:
        from twenty_one.words.reports.stats import players_report

        show(players_report(everyone))


def _confirm(question: str, yes: bool) -> None:
    if yes:
        return
    click.echo(f"{question} (y/n) ", nl=False, err=True)
    answer = sys.stdin.readline(100) if sys.stdin else ""
    if not answer:
        click.echo(err=True)
        raise Refusal("unconfirmed", "Nothing was changed. Add --yes to go ahead without asking.")
    if answer.strip().lower() not in ("y", "yes"):
        raise Failure("Nothing was changed.")
