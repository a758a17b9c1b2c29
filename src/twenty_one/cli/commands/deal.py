from typing import Any

import click

from twenty_one.cli import options
from twenty_one.engine.shift import Level


@click.command()
@options.level
@options.dealer
@options.player
@options.game
@options.face
def deal(level: Level, dealer: str | None, **given: Any) -> None:
    """Work the table as the dealer.

    Three computer players take the seats, unless --bots says otherwise.
    """
    from twenty_one.cli.local import sit_down

    sit_down(given, deals=True, dealer=dealer, level=level)
