import contextlib
from typing import Any

import click

from twenty_one.cli import network, options
from twenty_one.cli.faces import Faces
from twenty_one.engine.shift import Level
from twenty_one.text import clean_name, is_printable


@click.command()
@click.argument("where", metavar="HOST[:PORT]")
@click.option("--code", required=True, metavar="CODE", help="The code that the host was shown.")
@options.player
@click.option("--with", "friend", metavar="NAME", help="Sit at this friend's table.")
@click.option(
    "--table-number", type=click.IntRange(1, 1000), metavar="N", help="Sit at this table."
)
@click.option("--watch", is_flag=True, help="Only watch.")
@network.deals
@options.level
@options.dealer
@click.option("--tls", is_flag=True, help="Encrypt, trusting the system's authorities.")
@click.option("--tls-ca", metavar="FILE", help="Encrypt, trusting this authority.")
@click.option("--fingerprint", metavar="SHA256", help="Encrypt, trusting only this certificate.")
@options.db
@click.option("--no-save", is_flag=True, help="Keep no copy of the rounds that you play.")
@options.face
def join(where: str, code: str, people: tuple[str, ...], level: Level, **given: Any) -> None:
    """Join a friend's table."""
    from twenty_one.net.addresses import read_address
    from twenty_one.net.client.client import Address
    from twenty_one.net.client.homeward import Homeward
    from twenty_one.net.remote import RemoteSitting
    from twenty_one.net.tls import Trust, read_fingerprint

    host, port = read_address(where)
    if not is_printable(code):
        raise click.UsageError("--code must be printable text.")
    pinned = read_fingerprint(given["fingerprint"]) if given["fingerprint"] is not None else None
    trust = (
        Trust(options.at_home(given["tls_ca"]), pinned)
        if given["tls"] or given["tls_ca"] or pinned
        else None
    )
    address = Address(host, port, trust)
    hello = network.hello_from(
        network.own_name(people, given["dealer"]),
        code[:200],
        role="watcher" if given["watch"] else "dealer" if given["deal"] else "player",
        level=level,
        table=given["table_number"],
        friend=given["friend"] and clean_name(given["friend"]),
    )
    faces = Faces.out_of(given)
    with contextlib.closing(Homeward(given["db"], str(address), code)) as homeward:

        def take_rounds_home(sitting: RemoteSitting) -> None:
            if faces.saves:
                sitting.take_home = homeward.keep

        network.play_at(address, hello, faces, take_rounds_home)
