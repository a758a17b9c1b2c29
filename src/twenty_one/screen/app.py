import os
from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

from textual.binding import Binding, BindingType

from twenty_one.coach.settings import CoachSettings
from twenty_one.errors import Failure, Refusal
from twenty_one.play.controller import Controller
from twenty_one.screen.ordered_input import OrderedInputApp
from twenty_one.screen.setup import Setup
from twenty_one.screen.table import Errand, TableScreen
from twenty_one.table.local import LocalSitting
from twenty_one.table.sitting import Sitting
from twenty_one.words.naming import Lettering

if TYPE_CHECKING:
    from twenty_one.store.database import Database


class TwentyOne(OrderedInputApp):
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
        coach_for: Callable[[Sitting], CoachSettings] = lambda sitting: CoachSettings(),
        database: "Database | None" = None,
        speed: str = "normal",
        symbols: bool = True,
    ) -> None:
        super().__init__(ansi_color=True if os.environ.get("NO_COLOR") else None)
        self.sitting: Sitting | None = None
        self.table: TableScreen | None = None
        self.failure: Failure | Refusal | None = None
        self.interrupted: KeyboardInterrupt | None = None
        self.last_words: list[str] = []
        """Why the sitting ended, where the table ended it."""
        self._start, self._coach_for, self._database = start, coach_for, database
        self._speed, self._symbols = speed, symbols

    def on_mount(self) -> None:
        self.set_class(not self._symbols, "ascii", update=not self._symbols)
        if isinstance(self._start, Setup):
            self.converse(self._welcome(self._start))
        else:
            self._sit(self._start)

    async def _welcome(self, setup: Setup) -> None:
        from twenty_one.screen import lobby

        try:
            if party := await lobby.welcome(self, setup):
                await lobby.prepare(party)
                self._sit(LocalSitting(party, setup.journal))
                return
        except (Failure, Refusal) as failure:
            self.failure = failure
        self.exit()

    def _sit(self, sitting: Sitting) -> None:
        lettering: Lettering = "symbols" if self._symbols else "ascii"
        self.sitting = sitting
        coach = self._coach_for(sitting)
        controller = Controller(sitting, coach, self._database, for_person=True, patient=False)
        self.table = TableScreen(controller, self._speed, lettering)
        self.push_screen(self.table)

    @property
    def _has_guests(self) -> bool:
        sitting = self.sitting
        seats = sitting.view.seats if sitting and sitting.invitation else ()
        return any(not seat.bot and sitting and seat.name not in sitting.people for seat in seats)

    async def on_errand(self, errand: Errand) -> None:
        if errand.name == "quit":
            await self.action_quit()
        elif errand.name == "leave":
            self.failure = errand.failure
            self.last_words = (
                [line.text for line in self.table.scene().told][-1:]
                if self.table and self.table.sitting.over
                else []
            )
            self.exit()
        elif self.table and self.screen is self.table:
            from twenty_one.screen.menu import run_errand

            self.converse(run_errand(errand.name, self, self.table, self._database))

    async def action_quit(self) -> None:
        if not self._has_guests:
            self.exit()
        elif not self.screen.has_class("closing"):
            from twenty_one.screen.menu import confirm_closing

            self.converse(confirm_closing(self))

    def action_interrupt(self) -> None:
        self.interrupted = KeyboardInterrupt()
        self.exit()
