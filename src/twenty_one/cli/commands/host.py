import contextlib
from typing import Any

import click

from twenty_one.cli import network, options
from twenty_one.cli.faces import Faces
from twenty_one.engine.shift import Level
from twenty_one.tables.sitting import Sitting


@click.command()
@options.player
@network.deals
@options.level
@options.dealer
@network.server_options
@options.face
def host(
    people: tuple[str, ...], deal: bool, level: Level, dealer: str | None, **given: Any
) -> None:
    """Play, and let friends join."""
    from twenty_one.net.client.client import Address
    from twenty_one.net.server.listening import serving
    from twenty_one.net.tls import Trust

    faces, name = Faces.out_of(given), network.own_name(people, dealer)
    with contextlib.ExitStack() as stack:
        hosting = network.Hosting(given, stack, name)
        listening = stack.enter_context(serving(hosting.door, hosting.house, hosting.journal))
        hosting.announce(listening, faces.as_json)
        here = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(listening.host, listening.host)
        address = Address(
            here, listening.port, Trust(pinned=hosting.fingerprint) if hosting.fingerprint else None
        )
        hello = network.hello_from(
            name,
            listening.code,
            role="dealer" if deal else "player",
            level=level,
        )

        def put_in_charge(sitting: Sitting) -> None:
            sitting.manage = listening.manage

        network.play_at(address, hello, faces, put_in_charge)
