import contextlib
import sys

import click

from twenty_one.cli import options
from twenty_one.cli.output import print_json, reading, show
from twenty_one.errors import Failure, Refusal
from twenty_one.storage.paths import database_path
from twenty_one.text import clean_name

_NAMES = {"list": "", "rename": "OLD NEW", "reset": "NAME", "delete": "NAME", "recover": "FILE"}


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
    """
    \b
    21 players rename OLD NEW
    21 players reset NAME    a new rack, and no history
    21 players delete NAME
    21 players recover FILE  copy what can be read of a damaged database
    """
    from twenty_one.storage.players import all_players

    if len(names) != len(_NAMES[action].split()):
        raise click.UsageError(f"Write it as: 21 players {action} {_NAMES[action]}")
    if action == "recover":
        from twenty_one.app.recovery import recover

        for line in recover(database_path(db), database_path(names[0])):
            click.echo(line, err=True)
        click.echo(f"Play on with --db {names[0]}, or move it into the old file's place.", err=True)
        db, names = names[0], ()
    done = _change(action, names, network, yes, db) if names else ""
    with reading(db) as database:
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
        from twenty_one.app.reports.stats import players_report

        show([players_report(everyone)])


def _change(action: str, names: tuple[str, ...], network: bool, yes: bool, db: str | None) -> str:
    from twenty_one.storage.belongings import losses
    from twenty_one.storage.database import Database
    from twenty_one.storage.player_changes import erase, rename
    from twenty_one.storage.players import find_player

    with reading(db) as database:
        player = find_player(database, names[0], network)
        lost = losses(database, player, keep_name=action == "reset")
    if action != "rename" and not yes:
        listed = "".join(f"  {one}\n" for one in lost)
        _confirm(
            f"{player.name} would lose, for good:\n{listed}{action.capitalize()} {player.name}?"
        )
    with contextlib.closing(Database(database_path(db))) as database:
        if action == "rename":
            rename(database, player, clean_name(names[1]))
            return f"{player.name} is now {clean_name(names[1])}."
        erase(database, player, keep_name=action == "reset")
        return f"{player.name} {'has a new rack' if action == 'reset' else 'is deleted'}."


def _confirm(question: str) -> None:
    try:
        # Click writes the prompt's last space to standard output, which may be JSON.
        with contextlib.redirect_stdout(sys.stderr):
            agreed = bool(sys.stdin) and click.confirm(question, err=True)
    except click.Abort as abort:
        click.echo(err=True)
        if isinstance(abort.__context__, KeyboardInterrupt):
            raise abort.__context__ from None
        message = "Nothing was changed. Add --yes to go ahead without asking."
        raise Refusal("unconfirmed", message) from None
    if not agreed:
        raise Failure("Nothing was changed.")
