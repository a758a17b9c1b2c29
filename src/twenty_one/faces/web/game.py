"""The whole game on a page, for one person: messages come in, and frames go out."""

from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Meta

from twenty_one.app.coaching.tips import ON_A_PAGE
from twenty_one.app.deep_links import HOME, follow, link_to_result, way_back, way_back_to_run
from twenty_one.app.menus import requests as r
from twenty_one.app.menus.driver import MenuDriver
from twenty_one.app.menus.home import converse
from twenty_one.app.preferences import SPEEDS
from twenty_one.app.replies import Menu
from twenty_one.app.session import Page, Session
from twenty_one.engine.events import Tagged
from twenty_one.errors import Failure, Refusal
from twenty_one.faces.colours import palette_for
from twenty_one.faces.web import screens
from twenty_one.faces.web.blocks import page_colours
from twenty_one.faces.web.buttons import PageButton
from twenty_one.faces.web.drills import Stepping
from twenty_one.faces.web.frames import Frames, Press, progress_frames
from twenty_one.faces.web.run import RunPage
from twenty_one.faces.web.screens import Answer, PageScreen, Parts
from twenty_one.faces.web.table import PageTable
from twenty_one.faces.web.trail import Trail, beyond
from twenty_one.progress import watching
from twenty_one.storage.notes import Notes

_NOTE = "the page was at"
_OVER_THE_TABLE = {
    menu.name.lower(): menu
    for menu in (Menu.HELP, Menu.STATS, Menu.REVIEW, Menu.CHART, Menu.TABLES)
}
"""The screens that an address may open from the table."""
_ANSWERED = b'{"type":"frame","answered":true}'


class Open(Tagged, frozen=True, tag="open"):
    """The page has been loaded, or the browser has gone back or forward."""

    link: Annotated[str, Meta(max_length=500)] = ""
    """What followed the # in the page's address."""
    by_touch: bool = False


class Typed(Tagged, frozen=True, tag="typed"):
    text: Annotated[str, Meta(max_length=300)]


FromPage = Open | Press | Typed


class PageGame:
    def __init__(self, session: Session, page: Page | None = None) -> None:
        self._session, self._page = session, page or Page()
        session.page = self._page
        self._frames, self._trail = Frames(), Trail()
        self._table: PageTable | None = None
        self._screen: PageScreen | None = None
        self._driver: MenuDriver | None = None
        self._first_link = ""
        self._noted: str | None = None

    def hear(self, message: FromPage, meanwhile: Callable[[bytes], object]) -> list[bytes]:
        """The last frame says that this has been answered. A Failure ends the game."""
        try:
            with watching(progress_frames(meanwhile)):
                self._take(message)
                self._draw()
        except Refusal as refusal:
            raise Failure(refusal.message) from None
        return [*self._frames.take(), _ANSWERED]

    def converse(self, talk: r.Conversation[Any]) -> None:
        self._driver = MenuDriver(self._session, talk)
        self._to_the_next_screen(self._driver)

    def _take(self, message: FromPage) -> None:
        match message:
            case Open(link, by_touch):
                self._frames.start_again()
                self._page.by_touch = by_touch
                self._open(link)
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

    def _open(self, link: str) -> None:
        addresses = self._addresses()
        if (self._table or self._screen) and (not addresses or link in ("", addresses[-1])):
            return
        if self._screen and link in addresses[-2:-1]:
            self._go_on(self._screen.back())
        else:
            self._first_link, noted = link, Notes(self._session.database).text(_NOTE)
            self.converse(follow(self._session, self._trail.open(link or noted), noted))

    def _go_on(self, answer: Answer | None) -> None:
        if answer and self._driver:
            self._trail.chosen = str(answer.value)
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
            self._open(self._first_link)  # There is nowhere to go back to from the first question.

    def _answer(self, request: object) -> object:
        """At once, or else by opening a screen."""
        if isinstance(request, r.Slow):
            return request.job()
        if isinstance(request, r.Playing):
            self._follow_session()
            return None
        screen = self._screen_for(request)
        self._mark_the_trail(request, screen)
        if self._session.controllers and (choice := self._trail.next_choice(screen.ways_on)):
            self._trail.chosen = choice
            if answer := screen.go_to(choice):
                return answer.value
        self._screen = screen
        return None

    def _screen_for(self, request: object) -> PageScreen:
        match request:
            case screens.Own(screen):
                return screen
            case r.Pick():
                return screens.picking(request, self._session.remembered.preferences.theme)
            case r.Ask():
                return screens.Typing(request, is_first=not self._session.controllers)
            case r.HomeMenu():
                return screens.home(request, self._session.remembered.preferences.theme)
            case r.Showing():
                return screens.showing(request)
            case r.Pages():
                return screens.Paging(request)
            case r.ChartPages():
                return screens.charted(request)
            case r.Drilling(steps):
                return Stepping(steps)
            case r.Running():
                return RunPage(request, self._frames, self._session.link)
        raise TypeError(request)

    def _mark_the_trail(self, request: object, screen: PageScreen) -> None:
        match request:
            case r.HomeMenu():
                self._trail.start_at(HOME)
            case r.Running(play):
                self._trail.start_at(way_back_to_run(play))
            case r.Showing() if self._session.sitting.over and not self._trail.chosen:
                self._trail.start_at(way_back(self._session), screen.name)
            case r.Showing(card=card) if card and not self._session.sitting.over:
                self._trail.start_at(link_to_result("shift"), screen.name)
            case _:
                self._trail.go_to(screen.name)

    def _addresses(self) -> list[str]:
        if isinstance(self._screen, RunPage):
            self._trail.start_at(way_back_to_run(self._screen.play))
        addresses = self._trail.addresses
        if addresses and self._screen and (page := self._screen.page):
            above = addresses if self._screen.has_pages_beneath else addresses[:-1]
            return [*above, beyond(addresses[-1], page)]
        return addresses

    def _follow_session(self) -> bool:
        """Returns whether there is a table."""
        controllers = self._session.controllers
        if controllers and not (self._table and self._table.controller is controllers[-1]):
            controllers[-1].announcer.ways = ON_A_PAGE
            self._table = PageTable(controllers[-1], self._frames, set(Menu))
        return bool(controllers)

    def _draw(self) -> None:
        while self._table and not self._screen:
            self._trail.start_at(way_back(self._session))
            self._table.catch_up()
            if not (wanted := self._wanted(self._table)):
                self._add(self._table.parts())
                break
            self._trail.chosen = "" if wanted is Menu.ENDING else wanted.name.lower()
            self.converse(converse(self._session, wanted))
        for parts in self._screen.frames() if self._screen else ():
            self._add(parts)
        self._note_the_way_back()

    def _wanted(self, table: PageTable) -> Menu | None:
        """A contest that is over shows its result on the way home."""
        wanted, has_quit = next(iter(table.wanted), None), table.controller.has_quit
        table.wanted, table.controller.has_quit = [], False
        if table.controls.has_ended or (table.controller.sitting.over and wanted is Menu.HOME):
            return Menu.ENDING
        replayed = _OVER_THE_TABLE.get(self._trail.next_choice(_OVER_THE_TABLE) or "")
        return Menu.HOME if has_quit else wanted or replayed

    def _add(self, parts: Parts) -> None:
        likes, screen = self._session.remembered.preferences, self._screen
        palette = screen.palette if isinstance(screen, RunPage) else palette_for(self._session)
        if isinstance(aside := parts.get("aside"), list):
            parts["aside"] = [
                *aside,
                PageButton("do:sound", "Sound", "on" * likes.sound, marked=likes.sound),
            ]
        if hold := parts.pop("hold", None):
            self._frames.happened["hold"] = hold
        self._frames.add(
            {"screen": None, "run": None, "exhibit": None, "turn": self._frames.turn}
            | {"colours": page_colours(palette), "trail": self._addresses()}
            | {"pace": SPEEDS[likes.speed], "sounds": likes.sound}
            | parts
        )

    def _note_the_way_back(self) -> None:
        """A visit with no address goes back to what was being played, but not to its result."""
        if self._table:
            running = self._screen.play if isinstance(self._screen, RunPage) else None
            link = way_back_to_run(running) if running else way_back(self._session)
            link = "" if link.startswith(link_to_result("")) else link
            if link != self._noted:
                Notes(self._session.database).keep(_NOTE, link)
                self._noted = link
