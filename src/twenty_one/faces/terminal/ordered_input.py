"""Delivers keys and clicks one at a time.

Textual hands input to whichever widget has the focus when it is read. Keys that arrive together
would all go to the same widget, even if the first opens or closes a dialog. Here each key waits
until the previous one has been fully handled.
"""

import asyncio
from collections.abc import Awaitable
from typing import Any, TypeVar

from textual import events
from textual.app import App
from textual.message import Message
from textual.message_pump import MessagePump
from textual.screen import ModalScreen

T = TypeVar("T")


def now() -> float:
    """The time on the clock that Textual stamps input with, which differs between systems."""
    return Message().time


class OrderedInputApp(App[None]):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.waiting_input: asyncio.Queue[events.Event] = asyncio.Queue()
        self._conversations = 0
        self._moved_on = asyncio.Event()
        self._ignored_before = 0.0

    def on_load(self) -> None:
        self.run_worker(self._deliver_input(), group="input")

    async def on_event(self, event: events.Event) -> None:
        is_input = isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded
        interrupts = isinstance(event, events.Key) and event.key == "ctrl+c"
        if is_input and not interrupts:
            self.waiting_input.put_nowait(event)
        else:
            await super().on_event(event)

    @property
    def is_conversing(self) -> bool:
        return self._conversations > 0

    def converse(self, conversation: Awaitable[None]) -> None:
        """Run a coroutine that opens dialogs. Input is held while it has no dialog open."""

        async def run() -> None:
            try:
                await conversation
            finally:
                self._conversations -= 1
                self._moved_on.set()

        self._conversations += 1
        self.run_worker(run())

    async def ask(self, dialog: ModalScreen[T]) -> T:
        answer = self.push_screen(dialog, wait_for_dismiss=True)
        self._moved_on.set()
        return await answer

    def ignore_input_so_far(self) -> None:
        """Discard keys that were typed ahead for a dialog that will not open."""
        self._ignored_before = now()

    async def _deliver_input(self) -> None:
        while True:
            event = await self.waiting_input.get()
            if not isinstance(event, events.MouseMove):
                await self._settle()
            if event.time >= self._ignored_before and self.screen_stack:
                await super().on_event(event)
            if self.waiting_input.empty() and not isinstance(event, events.MouseMove):
                await self._settle()
            self.waiting_input.task_done()

    async def _settle(self) -> None:
        while self.screen_stack:
            screen = self.screen
            if self._conversations and not screen.is_modal:
                self._moved_on.clear()
                await self._moved_on.wait()
                continue
            # Drain the queues in the order that messages bubble: children, screen, then app.
            nodes: list[MessagePump] = [*screen.walk_children(reverse=True), screen, self]
            for node in nodes:
                await _drained(node)
            quiet = not any(node.message_queue_size for node in nodes)
            held = self._conversations and not screen.is_modal
            if quiet and not held and self.screen_stack[-1:] == [screen]:
                return


async def _drained(node: MessagePump) -> None:
    """Wait until the node has handled the messages that it has now, or has closed."""
    reached: asyncio.Future[None] = asyncio.get_running_loop().create_future()
    if node.is_running and node.call_later(reached.set_result, None):
        ends = [reached] if isinstance(node, App) else [reached, node.task]
        await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
    else:
        await asyncio.sleep(0)
