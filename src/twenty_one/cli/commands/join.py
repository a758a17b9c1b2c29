from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from twenty_one.cli import network, options
from twenty_one.errors import Failure, NameTaken
from twenty_one.text import clean_name, is_printable

if TYPE_CHECKING:
    from twenty_one.net.client.sitting import RemoteSitting


@click.command()
@click.argument("where", metavar="HOST[:PORT]")
@click.option("--code", required=True, metavar="CODE", help="The code that the host was shown.")
@options.player
@click.option("--with", "friend", metavar="NAME", help="Sit at this friend's table.")
@options.number("--table-number", 1, 1000, "Sit at this table.")
@click.option("--claim", is_flag=True, help="Ask the host for your name back, on a new machine.")
@click.option("--watch", is_flag=True, help="Only watch.")
@network.deals
@options.level
@options.dealer
@click.option("--tls", is_flag=True, help="For a host's own certificate: trust the system.")
@click.option("--tls-ca", metavar="FILE", help="Or trust this authority.")
@click.option("--fingerprint", metavar="SHA256", help="Or trust only this certificate.")
@options.db
@click.option("--no-save", is_flag=True, help="Keep no copy of the rounds that you play.")
@options.face
def join(where: str, code: str, **given: Any) -> None:
    from twenty_one.cli.playing import play
    from twenty_one.net.addresses import read_address
    from twenty_one.net.client.handshake import Address
    from twenty_one.net.connect import join_table
    from twenty_one.net.tls import Trust, read_fingerprint

    if not is_printable(code):
        raise click.UsageError("--code must be printable text.")
    pinned = None if given["fingerprint"] is None else read_fingerprint(given["fingerprint"])
    encrypts = given["tls"] or given["tls_ca"] or pinned
    trust = Trust(options.at_home(given["tls_ca"]), pinned) if encrypts else None
    sit = partial(
        join_table,
        *(Address(*read_address(where), trust), code[:200], network.own_name(given)),
        role="watcher" if given["watch"] else "dealer" if given["deal"] else "player",
        level=given["level"],
        table=given["table_number"],
        friend=given["friend"] and clean_name(given["friend"]),
    )
    play(given, lambda session: session.start(_sit(partial(sit, session), given["claim"])))


def _sit(sit: "Callable[[bool], RemoteSitting]", claims: bool) -> "RemoteSitting":
    from twenty_one.faces.lines.console import is_terminal

    if claims:
        click.echo("If the name is taken, the host is asked to let you in.", err=True)
    try:
        return sit(claims)
    except NameTaken as taken:
        if is_terminal() and click.confirm(f"{taken} Is this you?", err=True):
            click.echo("Asking the host to let you in...", err=True)
            return sit(True)
        raise Failure(
            f"{taken} If that is you, add --claim. If not, choose another with --player NAME."
        ) from None
