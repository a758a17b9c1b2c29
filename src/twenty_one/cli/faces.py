"""Choosing a face for a sitting, and seeing the sitting through on it."""

import contextlib
import gc
import os
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.analysis.counting.systems import Tags
from twenty_one.analysis.strategy.advice import Sees
from twenty_one.app.controller import Controller
from twenty_one.app.preferences import Remembered
from twenty_one.cli import signals
from twenty_one.cli.onward import Onward
from twenty_one.cli.options import standard_changes
from twenty_one.cli.output import lettering, use_utf8
from twenty_one.errors import Failure, Refusal
from twenty_one.faces.lines.console import converse, is_terminal, wants_colour, write
from twenty_one.faces.lines.dialogue import Dialogue
from twenty_one.faces.lines.face import Face
from twenty_one.faces.lines.json_lines import JsonFace
from twenty_one.faces.lines.text import TextFace
from twenty_one.storage.places import database_path
from twenty_one.tables.sitting import Sitting
from twenty_one.text import MAX_NAME, clean_name
from twenty_one.training.settings import CoachSettings, warm_up

if TYPE_CHECKING:
    from twenty_one.faces.terminal.app import TwentyOne
    from twenty_one.faces.terminal.setup import Setup
    from twenty_one.storage.database import Database

_STARTING_SECONDS = 0.5


class Faces(Struct, frozen=True):
    """The options of `options.face`."""

    plain: bool
    as_json: bool
    words: bool
    ascii_only: bool
    brief: bool | None
    speed: str | None
    theme: str | None
    trouble: str
    at_home: bool
    coach: Literal["quiet", "warn", "off"] | None
    coach_sees: Sees | None
    tags: Tags | None
    indices: str | None
    quiz: bool | None
    saves: bool
    db: str | None
    kept: tuple[str, ...]
    """The options that still hold if the home screen goes on to another command."""

    @classmethod
    def out_of(cls, options: dict[str, Any]) -> "Faces":
        saves = not options.get("no_save") and options.get("cards") is None
        kept = [f"--db={options['db']}"] if options.get("db") else []
        kept += [] if saves else ["--no-save"]
        kept += ["--ascii"] if options["ascii_only"] else []
        fields = [name for name in cls.__struct_fields__ if name in options and name != "db"]
        named = {name: options.pop(name) for name in fields}
        return cls(**named, saves=saves, db=options.get("db"), kept=tuple(kept))

    @property
    def at_terminal(self) -> bool:
        return is_terminal() and not self.as_json

    @property
    def full_screen(self) -> bool:
        return self.at_terminal and not (
            self.plain or self.words or os.environ.get("TERM") == "dumb"
        )

    def remembered(self) -> Remembered:
        """A script is not affected by what a person has chosen, and does not affect it."""
        from twenty_one.storage.places import data_folder

        remembered = Remembered(
            data_folder() / "preferences.json" if self.at_terminal else None, self.saves
        )
        given = {"speed": self.speed, "theme": self.theme, "brief": self.brief, "quiz": self.quiz}
        remembered.change(**{name: value for name, value in given.items() if value is not None})
        return remembered

    def coach_for(self, database: "Database | None", sitting: Sitting) -> CoachSettings:
        """The first player's coach as they left it, with any change that the options make."""
        coach = CoachSettings()
        if database and sitting.people:
            coach = CoachSettings.of(database, sitting.people[0])
        elif sitting.shared and sitting.racks and self.saves:
            coach = CoachSettings.of_guest(database_path(self.db), next(iter(sitting.racks)))
        changes = standard_changes(self.coach_sees, self.tags, self.indices)
        if self.coach or changes:
            coach.change("quiet" if self.coach == "off" else self.coach, **changes)
        if coach.mode == "warn":
            threading.Thread(target=warm_up, args=[sitting.view.rules, coach.standard]).start()
        return coach

    def line_face(self, sitting: Sitting) -> Face:
        if self.as_json:
            use_utf8()
            return JsonFace(sitting, write)
        style = lettering(self.words, self.ascii_only)
        return TextFace(sitting, write, style, wants_colour(), is_terminal())

    def play_lines(
        self,
        sitting: Sitting,
        database: "Database | None" = None,
        run: Callable[[Dialogue], None] = converse,
    ) -> None:
        face = self.line_face(sitting)
        coach = self.coach_for(database, sitting)
        for_person = self.at_terminal or (sitting.is_lesson and not self.as_json)
        controller = Controller(sitting, coach, database, self.remembered(), for_person=for_person)
        dialogue = Dialogue(controller, face)
        try:
            face.greet()
            run(dialogue)
        except KeyboardInterrupt:
            with contextlib.suppress(OSError):
                face.farewell()
            raise
        if not sitting.is_lesson or self.as_json:
            face.farewell()

    def play_screen(
        self,
        start: "Sitting | Setup",
        database: "Database | None" = None,
        on_leaving: Callable[[], None] = lambda: None,
    ) -> None:
        gc.disable()  # Starting up makes many objects and no garbage. `_run_app` ends this.
        from twenty_one.faces.terminal.app import TwentyOne

        symbols = lettering(ascii_only=self.ascii_only) == "symbols"
        remembered = self.remembered()

        def controller_for(sitting: Sitting) -> Controller:
            coach = self.coach_for(database, sitting)
            controller = Controller(
                sitting, coach, database, remembered, for_person=True, patient=False
            )
            controller.way_to_lessons = "m, Learn"
            return controller

        app = TwentyOne(start, controller_for, remembered, symbols, self.trouble, self.at_home)
        try:
            _run_app(app)
        finally:
            on_leaving()
        if app.failure or app.return_code:
            raise app.failure or Failure("The full screen stopped. `21 --plain` plays without it.")
        if app.next_command is not None:

            def back(trouble: str) -> None:
                replace(self, trouble=trouble, at_home=False).play_screen(app.sitting or start)

            unsaved = not database and app.sitting and not app.sitting.shared
            raise Onward(app.next_command, self.kept, back if unsaved else None)
        if app.sitting and not app.sitting.is_lesson:
            face = self.line_face(app.sitting)
            with contextlib.suppress(Failure):
                Dialogue(Controller(app.sitting), face).catch_up()
            face.inform("end", app.last_words)
            face.farewell()
        if app.interrupted:
            raise app.interrupted


def _run_app(app: "TwentyOne") -> None:
    import asyncio

    from twenty_one.faces.terminal.terminal import any_terminal

    async def run() -> None:
        loop = asyncio.get_running_loop()
        loop.call_later(_STARTING_SECONDS, gc.enable)
        try:
            with signals.deferred(lambda: loop.call_soon_threadsafe(app.exit)):
                await app.run_async()
        except signals.Stopped as stopped:
            app.interrupted = stopped
        finally:
            gc.enable()

    with any_terminal():
        asyncio.run(run())


def login_name() -> str:
    import getpass

    try:
        return clean_name(getpass.getuser()[:MAX_NAME])
    except (OSError, KeyError, ImportError, Refusal):
        return "Player"
