from typing import Any

import click

from twenty_one.cli import options


@click.command()
@options.level
@options.dealer
@options.player
@options.game
@options.face
def deal(**given: Any) -> None:
    """Three computer players take the seats, unless --bots says otherwise."""
    from twenty_one.cli.open_play import sit_down

    sit_down(given)
