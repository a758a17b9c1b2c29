"""A person at the full screen."""

import asyncio
import functools
import math

from rich.cells import cell_len
from textual.events import Key, MouseDown, MouseUp

from tests.helpers import PATIENCE
from twenty_one.app.coaching.tips import FIRST_TIME
from twenty_one.app.default_seating import Wish, party_for
from twenty_one.app.menus.lobby import welcome
from twenty_one.app.preferences import Remembered
from twenty_one.app.session import Session
from twenty_one.faces.terminal.app import TwentyOne
from twenty_one.faces.terminal.table import TableScreen
from twenty_one.faces.threads import in_a_thread
from twenty_one.tables.journal import Journal

TIPS = FIRST_TIME


def piloted(test):
    return functools.wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


def key_event(key):
    return Key("space" if key == " " else key, key if len(key) == 1 else None)


def click_events(x, y, button=1):
    return [kind(None, x, y, 0, 0, button, False, False, False) for kind in (MouseDown, MouseUp)]


class Player:
    def __init__(
        self,
        start,
        speed="off",
        coach=None,
        size=(80, 24),
        database=None,
        taught=TIPS,
        journal=None,
    ):
        """`start` is a sitting, a way into a contest, or a wish for one who is new."""
        self.remembered, opening = Remembered(), None
        self.remembered.change(speed=speed, taught=taught)
        self.session = session = Session(None, in_a_thread, self.remembered, coaching=coach)
        if database:
            session.database = database
        if journal:
            session.journal = journal
        if isinstance(start, Wish):
            opening = welcome(session, start, party_for(start, Journal(), for_person=True))
        else:
            session.start(start, ["Ann"])
        self.app = TwentyOne(session, opening)
        self._running = self.app.run_test(size=size)

    async def __aenter__(self):
        self.pilot = await self._running.__aenter__()
        await self.pilot.pause()
        return self

    async def __aexit__(self, *error):
        await self._running.__aexit__(*error)

    @property
    def rows(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    def sees(self, text):
        return any(text in row for row in self.rows)

    async def until(self, text):
        try:
            async with asyncio.timeout(PATIENCE / 3):
                while not self.sees(text):
                    await self.pilot.pause()
        except TimeoutError:
            raise AssertionError("\n".join([f"no {text!r} in:", *self.rows])) from None

    async def look(self):
        """Wait for the frame to be drawn, as a key before that would be hasty."""
        async with asyncio.timeout(PATIENCE):
            while isinstance(self.app.screen, TableScreen) and self._is_working():
                await self.pilot.pause()

    def _is_working(self):
        table = self.app.screen
        if table.playback.playing:
            return False
        is_behind = table._controls._asked != table.sitting.asked
        waiting = table.sitting.busy or table.controller.jobs.busy or is_behind
        return waiting or table._on_show_from == math.inf

    async def press(self, *keys):
        for key in keys:
            await self.look()
            await self.pilot.press(key)
            await self.app.waiting_input.join()
            await self.pilot.pause()

    async def burst(self, *keys):
        """Input that arrives all at once."""
        await self.look()
        for event in [key_event(key) if isinstance(key, str) else key for key in keys]:
            self.app.post_message(event)
        await self.pilot.pause()
        async with asyncio.timeout(PATIENCE):
            while (
                self.app.is_running
                and not self.app._exit
                and self.app.waiting_input._unfinished_tasks
            ):
                await self.pilot.pause()
        await self.pilot.pause()

    async def choose(self, *texts):
        """Wait for each, and click it."""
        for text in texts:
            await self.until(text)
            await self.click(text)

    async def click(self, text, button=1):
        await self.look()
        y, row = [(y, row) for y, row in enumerate(self.rows) if text in row][-1]
        await self.burst(*click_events(cell_len(row[: row.index(text)]), y, button))
