"""The whole game on a page, for one person: messages come in, and frames go out."""

from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from twenty_one.app.coaching.tips import Ways
from twenty_one.app.deep_links import follow, link_to_run, way_back
from twenty_one.app.menus import requests as r
from twenty_one.app.menus.driver import MenuDriver
from twenty_one.app.menus.home import converse
from twenty_one.app.preferences import SPEEDS
from twenty_one.app.replies import Menu
from twenty_one.app.session import Session
from twenty_one.engine.events import Tagged
from twenty_one.errors import Failure, Refusal
from twenty_one.faces.colours import PALETTES, palette_for
from twenty_one.faces.web import screens
from twenty_one.faces.web.buttons import PageButton
from twenty_one.faces.web.frames import Frames, Press
from twenty_one.faces.web.run import RunPage
from twenty_one.faces.web.screens import Answer, PageScreen, Parts
from twenty_one.faces.web.table import PageTable
from twenty_one.storage.notes import Notes

_WAYS = Ways(
    ": choose Tables in the menu.",
    *(f"Home, {to}" for to in ("Learn", "Daily deal", "Tournaments", "The run")),
)
_COLOURS = {
    "room": "room", "panel": "panel", "button": "button", "text": "text", "faint": "faint",
    "gold": "accent", "good": "good", "bad": "bad", "note": "note", "cloth": "felt-light",
    "backs": "back", "on-felt": "on-felt", "lettering": "lettering", "diamonds": "d", "clubs": "c",
}  # fmt: skip
_EXTRA = "the extra entry"
_NOTE = "the page was at"
Extra = tuple[str, str, Callable[[], r.Conversation[None]]]
"""One more entry for the home screen: its label, a few words, and what it opens."""


class Open(Tagged, frozen=True, tag="open"):
    link: Annotated[str, Meta(max_length=500)] = ""
    """What followed the # in the page's address."""


class Typed(Tagged, frozen=True, tag="typed"):
    text: Annotated[str, Meta(max_length=300)]


FromPage = Open | Press | Typed


class PageGame:
    def __init__(self, session: Session, address: str = "", extra: Extra | None = None) -> None:
        """With a public `address`, the lines that are shared end with a link."""
        self._session, self._address, self._extra = session, address, extra
        session.has_sound = True
        self._frames = Frames()
        self._table: PageTable | None = None
        self._screen: PageScreen | None = None
        self._driver: MenuDriver | None = None
        self._noted: str | None = None

    def hear(self, message: FromPage) -> list[bytes]:
        """A Failure means that nothing more can be saved."""
        try:
            self._take(message)
            self._draw()
        except Refusal as refusal:
            raise Failure(refusal.message) from None
        return self._frames.take()

    def _take(self, message: FromPage) -> None:
        match message:
            case Open(link):
                self._frames.start_again()
                self._begin(link)
            case Typed(text) if self._screen:
                self._go_on(self._screen.type(text))
            case Press("do:sound"):
                self._session.remembered.change(
                    sound=not self._session.remembered.preferences.sound
                )
            case Press(key, turn) if self._screen and turn == self._frames.turn:
                self._go_on(self._screen.press(key))
            case Press(key, turn) if self._table and not self._screen:
                self._table.press(key, turn)

    def _begin(self, link: str) -> None:
        if not (self._table or self._screen):
            link = link or Notes(self._session.database).text(_NOTE)
            self._converse(follow(self._session, link))

    def _converse(self, talk: r.Conversation[Any]) -> None:
        self._driver = MenuDriver(self._session, talk)
        self._to_the_next_screen(self._driver)

    def _go_on(self, answer: Answer | None) -> None:
        if answer and answer.value == _EXTRA and self._extra:
            self._converse(self._then_home(self._extra[2]()))
        elif answer and self._driver:
            self._driver.answer(answer.value)
            self._to_the_next_screen(self._driver)

    def _to_the_next_screen(self, driver: MenuDriver) -> None:
        self._screen, self._frames.turn = None, self._frames.turn + 1
        while driver.request:
            try:
                answer = self._answer(driver.request)
            except (Refusal, Failure) as trouble:
                driver.fail(trouble)
                continue
            if self._screen:
                return
            driver.answer(answer)
        self._session.has_ended = False
        if not self._follow_session():
            self._begin("")  # There is nowhere to go back to from the first question.

    async def _then_home(self, first: r.Conversation[None]) -> None:
        await first
        await converse(self._session, Menu.HOME)

    def _answer(self, request: object) -> object:
        """At once, or else by opening a screen."""
        match request:
            case r.Slow(job):
                return job()
            case r.Copy():
                return "Ready to paste to a friend"
            case r.Playing():
                self._follow_session()
            case _:
                self._screen = self._screen_for(request)
        return None

    def _screen_for(self, request: object) -> PageScreen:
        match request:
            case screens.Own(screen):
                return screen
            case r.Pick():
                return screens.picking(request)
            case r.Ask():
                return screens.Typing(request)
            case r.HomeMenu(entries):
                extra = {_EXTRA: r.Choice(*self._extra[:2])} if self._extra else {}
                return screens.home(replace(request, entries={**entries, **extra}))
            case r.Showing(sheet):
                return screens.showing(request, self._link("daily") * bool(sheet.share))
            case r.Pages():
                return screens.Paging(request)
            case r.ChartPages():
                return screens.charted(request)
            case r.Drilling(steps):
                return screens.Stepping(steps)
            case r.Running():
                return RunPage(request, self._frames, lambda run: self._link(link_to_run(run)))
        raise TypeError(request)

    def _link(self, ending: str) -> str:
        return self._address and f"{self._address}#{ending}"

    def _follow_session(self) -> bool:
        """Returns whether there is a table."""
        controllers = self._session.controllers
        if controllers and not (self._table and self._table.controller is controllers[-1]):
            controllers[-1].announcer.ways = _WAYS
            self._table = PageTable(controllers[-1], self._frames, set(Menu))
        return bool(controllers)

    def _draw(self) -> None:
        while self._table and not self._screen:
            self._table.catch_up()
            if not (wanted := self._wanted(self._table)):
                self._add(self._table.parts())
                break
            self._converse(converse(self._session, wanted))
        for parts in self._screen.frames() if self._screen else ():
            self._add(parts)
        self._note_the_way_back()

    def _wanted(self, table: PageTable) -> Menu | None:
        """A contest that is over shows its result on the way home."""
        wanted, has_quit = next(iter(table.wanted), None), table.controller.has_quit
        table.wanted, table.controller.has_quit = [], False
        if table.controls.has_ended or (table.controller.sitting.over and wanted is Menu.HOME):
            return Menu.ENDING
        return Menu.HOME if has_quit else wanted

    def _add(self, parts: Parts) -> None:
        likes, screen = self._session.remembered.preferences, self._screen
        palette = PALETTES[
            screen.palette if isinstance(screen, RunPage) else palette_for(self._session)
        ]
        if isinstance(aside := parts.get("aside"), list):
            parts["aside"] = [
                *aside,
                PageButton("do:sound", "Sound", "on" * likes.sound, marked=likes.sound),
            ]
        if hold := parts.pop("hold", None):
            self._frames.happened["hold"] = hold
        self._frames.add(
            {"screen": None, "run": None, "discards": None, "turn": self._frames.turn}
            | {"colours": {name: palette[role][0] for name, role in _COLOURS.items()}}
            | {"pace": SPEEDS[likes.speed], "sounds": likes.sound}
            | parts
        )

    def _note_the_way_back(self) -> None:
        if self._table and (not self._screen or isinstance(self._screen, RunPage)):
            link = way_back(self._session, isinstance(self._screen, RunPage))
            if link != self._noted:
                Notes(self._session.database).keep(_NOTE, link)
                self._noted = link
