import contextlib
import gc
from typing import Any

import click

from twenty_one.cli import network, options, signals


@click.command()
@network.server_options
@options.report
def serve(as_json: bool, **given: Any) -> None:
    """Run tables for others to join, with no player here."""
    import asyncio

    from twenty_one.cli.server_log import server_log
    from twenty_one.net import listening

    async def run(hosting: network.Hosting) -> None:
        def announce(at: listening.Listening) -> None:
            hosting.announce(at, as_json)

        loop = asyncio.get_running_loop()
        task = loop.create_task(
            listening.serve(hosting.door, hosting.house, hosting.journal, announce)
        )
        with (
            signals.deferred(lambda: loop.call_soon_threadsafe(task.cancel)),
            contextlib.suppress(asyncio.CancelledError),
        ):
            await task

    # A collection holds up every table at once. Only comings and goings leave anything to find,
    # so this is more objects than it takes to seat a thousand players.
    gc.set_threshold(200_000)
    with contextlib.ExitStack() as stack:
        asyncio.run(run(network.Hosting(given, stack, stack.enter_context(server_log(as_json)))))
