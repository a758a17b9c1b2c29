"""Running the full screen, and what is printed after it."""

import asyncio
import contextlib
import gc
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from twenty_one.app.controller import Controller
from twenty_one.app.session import Session
from twenty_one.cli import signals
from twenty_one.cli.output import lettering
from twenty_one.errors import Failure
from twenty_one.faces.lines.dialogue import Dialogue, Face
from twenty_one.progress import unwatched, watching
from twenty_one.tables.sittings.base import Sitting
from twenty_one.training.lessons import Lessons

if TYPE_CHECKING:
    from twenty_one.app.menus.requests import Conversation

_STARTING_SECONDS = 0.5


def play_on_screen(
    session: Session,
    opening: "Conversation[bool] | None",
    line_face: Callable[[Sitting], Face],
    given: dict[str, Any],
) -> None:
    gc.disable()  # Starting up makes many objects and no garbage.
    from twenty_one.faces.terminal.app import TwentyOne
    from twenty_one.faces.terminal.terminal import any_terminal

    app = TwentyOne(session, opening, lettering(ascii_only=given["ascii_only"]) == "symbols")

    async def run() -> None:
        loop = asyncio.get_running_loop()
        loop.call_later(_STARTING_SECONDS, gc.enable)
        try:
            with signals.deferred(lambda: loop.call_soon_threadsafe(app.exit)):
                await app.run_async()
        except signals.Stopped as stopped:
            app.interrupted = stopped

    with any_terminal(), watching(unwatched):
        asyncio.run(run())
    session.leave()
    if app.failure or app.return_code:
        raise app.failure or Failure("The full screen stopped. `21 --plain` plays without it.")
    if app.tables and not isinstance(sitting := app.tables[0].sitting, Lessons):
        face, was_ended = line_face(sitting), sitting.shared and sitting.over
        with contextlib.suppress(Failure):
            Dialogue(Controller(sitting), face).catch_up()
        face.inform("end", [line.text for line in app.tables[0].message_log.told][-1:] * was_ended)
        face.farewell()
    if session.run:
        from twenty_one.app.run.sharing import ending_lines

        style = lettering(ascii_only=given["ascii_only"])
        print("\n".join(ending_lines(session.run.view.run, session.run.seed, style)))
    if app.interrupted:
        raise app.interrupted
