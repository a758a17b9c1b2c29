from typing import Any

import click

from twenty_one.cli import options


@click.command()
@options.player
@options.game
@click.option("--plan", "by_plan", is_flag=True, help="Practise your plan, with its bankroll.")
@options.face
def play(**given: Any) -> None:
    from twenty_one.cli.open_play import rehearse, sit_down

    (rehearse if given["by_plan"] else sit_down)(given)
