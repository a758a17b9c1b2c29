from functools import partial
from typing import Any

import click

from twenty_one.cli import network, options


@click.command()
@options.player
@network.deals
@options.level
@options.dealer
@network.server_options
@options.face
def host(**given: Any) -> None:
    from twenty_one.cli.playing import play
    from twenty_one.net.connect import host_table

    door, house = network.door_and_house(given, network.own_name(given))
    announce = partial(network.announce, door, given["as_json"])
    wishes = {"role": "dealer" if given["deal"] else "player", "level": given["level"]}
    play(given, lambda session: session.start(host_table(door, house, session, announce, **wishes)))
