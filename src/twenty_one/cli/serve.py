import contextlib
import time
from typing import Any

import click

from twenty_one.cli import network, options
from twenty_one.cli.output import print_json


@click.command()
@network.server_options
@options.report
def serve(as_json: bool, **given: Any) -> None:
    """Run tables for others to join, with no player here."""
    import asyncio

    from twenty_one.net import listening

    def log(kind: str, message: str, **facts: object) -> None:
        # The game goes on even if nobody reads the log.
        with contextlib.suppress(OSError):
            if as_json:
                print_json({"type": kind, "message": message, **facts})
            else:
                print(time.strftime("%H:%M:%S"), message, flush=True)

    with contextlib.ExitStack() as stack:
        hosting = network.Hosting(given, stack, log)
        asyncio.run(
            listening.serve(
                hosting.door,
                hosting.house,
                hosting.register,
                lambda at: hosting.announce(at, as_json),
            )
        )
