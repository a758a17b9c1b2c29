"""Slow work behind the full screen. It shows that it is going on, and never holds up an exit."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from rich.text import Text
from textual.app import App, ComposeResult
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Static

from twenty_one.app.menus.requests import Slow
from twenty_one.faces.terminal.dialogs import Dialog
from twenty_one.faces.threads import in_a_thread
from twenty_one.progress import telling, watching

T = TypeVar("T")
_QUICK_SECONDS = 0.5
_WAITING = "Working that out..."


class Meter:
    """How far a job in another thread has come."""

    def __init__(self) -> None:
        self.line = _WAITING

    def note(self, line: str, share: float) -> None:
        self.line = line


async def in_the_background(job: Callable[[], T], meter: Meter) -> T:
    """Unlike asyncio's own threads, this one is not waited for when the program ends."""
    done: Future[T] = Future()
    done.set_running_or_notify_cancel()

    def work() -> None:
        try:
            with watching(telling(meter.note)):
                done.set_result(job())
        except Exception as error:
            done.set_exception(error)

    in_a_thread(work)
    return await asyncio.wrap_future(done)


class _Waiting(ModalScreen[None]):
    CSS_PATH = Dialog.CSS_PATH

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield Static(_WAITING, classes="title")


async def with_progress(app: App[Any], slow: Slow[T]) -> T:
    work = asyncio.ensure_future(in_the_background(slow.job, meter := Meter()))
    if not (await asyncio.wait([work], timeout=_QUICK_SECONDS))[0]:
        await app.push_screen(waiting := _Waiting())
        while not (await asyncio.wait([work], timeout=0.2))[0]:
            waiting.query_one(Static).update(Text(meter.line))
        await app.pop_screen()
    return await work
