"""The whole game on a page, for one person: messages come in, and frames go out."""

from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from twenty_one.app.links import follow, link_to_run, way_back
from twenty_one.app.menus import requests as r
from twenty_one.app.menus.home import converse
from twenty_one.app.preferences import SPEEDS
from twenty_one.app.session import Session
from twenty_one.app.tips import Ways
from twenty_one.app.wording.narrator import Line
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

_MENU = ("less", "sit-out", "standings", "tables", "chart", "hints", "count", "rules",
         "stats", "review", "help")  # fmt: skip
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
_SEE_THE_RESULT = [PageButton("enter", "See the result", shortcut="Enter", marked=True, main=True)]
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
        self._talk: r.Conversation[Any] | None = None
        self._wanted: list[str] = []
        self._noted: str | None = None
        self._shows_last_hand = False
        """A contest that ends here stays on the felt until its result is asked for."""

    def hear(self, message: FromPage) -> list[bytes]:
        """A Failure means that nothing more can be saved."""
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
                self._press(self._table, key, turn)
        self._draw()
        return self._frames.take()

    def _begin(self, link: str) -> None:
        if not (self._table or self._screen):
            link = link or Notes(self._session.database).text(_NOTE)
            self._converse(follow(self._session, link))

    def _press(self, table: PageTable, key: str, turn: int) -> None:
        if not self._session.sitting.over:
            table.press(key, turn)
        elif key == "do:home" or (key == "enter" and turn == self._frames.turn):
            self._wanted.append("over")

    def _converse(self, talk: r.Conversation[Any]) -> None:
        self._talk = talk
        self._go_on(Answer())

    def _go_on(self, answer: Answer | None) -> None:
        if answer and answer.value == _EXTRA and self._extra:
            self._converse(self._then_home(self._extra[2]()))
        elif answer and self._talk:
            self._screen, self._frames.turn = None, self._frames.turn + 1
            try:
                self._step(self._talk, answer.value)
            except StopIteration:
                self._session.has_ended = False
                if not self._follow_session():
                    self._begin("")  # There is nowhere to go back to from the first question.
            except (Refusal, Failure) as trouble:
                if not (self._follow_session() and self._table):
                    raise Failure(str(trouble)) from None
                self._table.commentary.tell(Line(str(trouble), "bad", needed=True))

    def _step(self, talk: r.Conversation[Any], answer: object) -> None:
        """As far as its next screen."""
        request = talk.send(answer)
        while True:
            try:
                answer = self._answer(request)
            except (Refusal, Failure) as trouble:
                request = talk.throw(trouble)
                continue
            if self._screen:
                return
            request = talk.send(answer)

    async def _then_home(self, first: r.Conversation[None]) -> None:
        await first
        await converse(self._session, "home")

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
                extra = {_EXTRA: self._extra[:2]} if self._extra else {}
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
                return RunPage(request, self._frames, lambda *run: self._link(link_to_run(*run)))
        raise TypeError(request)

    def _link(self, ending: str) -> str:
        return self._address and f"{self._address}#{ending}"

    def _follow_session(self) -> bool:
        """Returns whether there is a table."""
        controllers = self._session.controllers
        if controllers and not (self._table and self._table.controller is controllers[-1]):
            controllers[-1].guide.ways = _WAYS
            self._table = PageTable(controllers[-1], self._frames, _MENU, self._wanted.append)
            self._shows_last_hand = not controllers[-1].sitting.over
        return bool(controllers)

    def _draw(self) -> None:
        while self._table and not self._screen:
            self._table.catch_up()
            sitting = self._session.sitting
            if sitting.over and not (sitting.view.contest and self._shows_last_hand):
                self._wanted.append("over")
            if not self._wanted:
                over = {"moves": _SEE_THE_RESULT, "aside": []} if sitting.over else {}
                self._add(self._table.parts() | over)
                break
            what, self._wanted[:] = self._wanted[0], []
            self._converse(converse(self._session, what))
        for parts in self._screen.frames() if self._screen else ():
            self._add(parts)
        self._note_the_way_back()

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
