from typing import Any

import click

from twenty_one.cli import options


@click.command()
@options.player
@options.game
@options.face
def play(**given: Any) -> None:
    """Sit down and play."""
    from twenty_one.cli.open_play import sit_down

    sit_down(given)
