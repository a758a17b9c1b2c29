import os
from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from twenty_one.app.controller import Controller
from twenty_one.app.preferences import Remembered
from twenty_one.app.wording.narrator import Line
from twenty_one.errors import Failure, Refusal
from twenty_one.faces.terminal.art.grid import Grid
from twenty_one.faces.terminal.canvas import Canvas
from twenty_one.faces.terminal.draw.felt import bare_table
from twenty_one.faces.terminal.draw.layout import fits, layout_for
from twenty_one.faces.terminal.setup import Setup
from twenty_one.faces.terminal.table import TableScreen, Wanted
from twenty_one.faces.terminal.themed import ThemedApp
from twenty_one.tables.local import LocalSitting
from twenty_one.tables.sitting import Sitting


class TwentyOne(ThemedApp):
    TITLE = "TwentyOne"
    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "interrupt", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def __init__(
        self,
        start: Sitting | Setup,
        controller_for: Callable[[Sitting], Controller],
        remembered: Remembered,
        symbols: bool = True,
        trouble: str = "",
        at_home: bool = False,
    ) -> None:
        """`trouble` is why an attempt to host or join has come back here."""
        no_colour = True if os.environ.get("NO_COLOR") else None
        theme: str = remembered.preferences.theme
        match = None if isinstance(start, Setup) else start.view.match
        if match and match.venue and theme not in ("daylight", "four-colour"):  # Those are needs.
            theme = match.venue
        super().__init__(theme, symbols, ansi_color=no_colour)
        self.sitting: Sitting | None = None
        self.table: TableScreen | None = None
        self.failure: Failure | Refusal | None = None
        self.interrupted: KeyboardInterrupt | None = None
        self.next_command: tuple[str, ...] | None = None
        self.last_words: list[str] = []
        """Why the sitting ended, where the table ended it."""
        self._start, self._controller_for = start, controller_for
        self._remembered, self._trouble, self._at_home = remembered, trouble, at_home

    def compose(self) -> ComposeResult:
        if isinstance(self._start, Setup):
            yield Canvas(self._empty_table)

    def on_mount(self) -> None:
        if isinstance(self._start, Setup):
            self.converse(self._welcome(self._start))
        else:
            self._sit(self._start)

    def _empty_table(self, width: int, height: int) -> Grid:
        if not fits(width, height):
            return Grid(width, height, self.look)
        return bare_table(layout_for(width, height, with_panel=False), width, height, self.look)

    async def _welcome(self, setup: Setup) -> None:
        from twenty_one.faces.terminal import lobby

        try:
            if party := await lobby.welcome(self, setup):
                await lobby.prepare(party)
                self._sit(LocalSitting(party, setup.journal))
                return
        except (Failure, Refusal) as failure:
            self.failure = failure
        self.exit()

    def _sit(self, sitting: Sitting) -> None:
        self.sitting, self.table = sitting, TableScreen(self._controller_for(sitting))
        self.push_screen(self.table)
        if self._at_home:
            self.converse(self._open(self.table, "home"))
        if self._trouble:
            self.table.commentary.tell(Line(self._trouble, "bad", needed=True))

    def learn(self, first_lesson: int) -> None:
        from twenty_one.training.lessons import Course

        name = self.sitting.people[0] if self.sitting and self.sitting.people else "You"
        course = Course(name, first_lesson)
        self.push_screen(
            TableScreen(
                Controller(course, remembered=self._remembered, for_person=True, patient=False)
            )
        )

    def go_on_to(self, command: tuple[str, ...]) -> None:
        self.next_command = command
        self.exit()

    async def on_wanted(self, wanted: Wanted) -> None:
        table = self.screen
        if wanted.failure:
            self.failure = wanted.failure
            self.exit()
        elif not isinstance(table, TableScreen) or self.is_conversing:
            return
        elif table is not self.table and wanted.name in ("quit", "over", "home"):
            await self.pop_screen()
            if self.table:
                self.converse(self._open(self.table, "home"))
        elif wanted.name == "quit":
            await self.action_quit()
        elif wanted.name == "over" and (table.sitting.shared or table.sitting.is_lesson):
            self.last_words = [line.text for line in table.commentary.told][-1:]
            if table.sitting.final_standings:
                self.converse(self._open(table, "closing"))
            else:
                self.exit()
        else:
            ending = "ending" if table.sitting.in_contest else "home"
            self.converse(self._open(table, ending if wanted.name == "over" else wanted.name))

    async def _open(self, table: TableScreen, name: str) -> None:
        from twenty_one.faces.terminal.menus import Menus

        try:
            await Menus(self, table, self).open(name)
        except (Refusal, Failure) as refusal:
            self.ignore_input_so_far()
            table.commentary.tell(Line(str(refusal), "bad", needed=True))
        table.catch_up()

    async def action_quit(self) -> None:
        sitting = self.sitting
        seats = sitting.view.seats if sitting and sitting.manage else ()
        if not any(sitting and not seat.bot and seat.name not in sitting.people for seat in seats):
            self.exit()
        elif not self.screen.has_class("closing"):
            self.converse(self._confirm_closing())

    async def _confirm_closing(self) -> None:
        from twenty_one.faces.terminal.dialogs import Pick

        choices = {"stay": "Stay", "close": "Close it. Any round goes on when you next host"}
        question = Pick("Close the table for everyone?", choices).add_class("closing")
        if await self.ask(question) == "close":
            self.exit()

    def action_interrupt(self) -> None:
        self.interrupted = KeyboardInterrupt()
        self.exit()
