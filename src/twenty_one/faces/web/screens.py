"""The screens that answer a conversation's requests."""

import re
from collections.abc import Container, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.app.menus import requests as r
from twenty_one.app.reports.chart import chart_report, drawn_cell
from twenty_one.app.reports.parts import Square
from twenty_one.app.wording.line import Line
from twenty_one.errors import Failure, Refusal
from twenty_one.faces.icons import shapes
from twenty_one.faces.web.blocks import Piece, Shown, choices, pictures, pieces, result_card
from twenty_one.faces.web.buttons import PageButton
from twenty_one.tables.contests.tournament.circuit import venue_named
from twenty_one.tables.result_sheet import Sheet

_FEW = 4
Parts = dict[str, object]


class Answer(Struct, frozen=True):
    value: object = None


class PageScreen:
    """Escape goes back from any of them."""

    name: object = None
    """What tells it from the screens that it was opened from."""
    ways_on: Container[str] = ()
    """The choices that an address may make here."""
    has_pages_beneath = False
    """Whether Back goes from one of its pages to the screen itself."""

    @property
    def page(self) -> str:
        """The one of its own pages that is open, as the end of its address."""
        return ""

    def go_to(self, choice: str) -> Answer | None:
        return Answer(choice)

    def back(self) -> Answer | None:
        return Answer()

    def shown(self) -> Shown:
        raise NotImplementedError

    def frames(self) -> Iterator[Parts]:
        yield {"screen": self.shown()}

    def press(self, key: str) -> Answer | None:
        return Answer() if key == "escape" else None

    def type(self, text: str) -> Answer | None:
        return None


class Own(r.Asking[Any], frozen=True):
    """A request that only a page can be given, since it comes with its screen."""

    screen: PageScreen


class Choosing(PageScreen):
    """What is shown is fixed, and each of its buttons is an answer."""

    def __init__(self, shown: Shown, answers: dict[str, str], ways_on: Container[str] = ()) -> None:
        self._shown, self._answers, self.name, self.ways_on = shown, answers, shown.title, ways_on

    def shown(self) -> Shown:
        return self._shown

    def press(self, key: str) -> Answer | None:
        return Answer(self._answers[key]) if key in self._answers else super().press(key)


def picking(pick: r.Pick, theme: str) -> Choosing:
    """A title's second sentence goes beneath it."""
    title, *rest = re.split(r"[.:] |(?<=\?) ", pick.title, maxsplit=1)
    lines = [
        *(Line(f"{one[0].upper()}{one[1:]}.", "faint") for one in rest),
        *map(Line, pick.above),
    ]
    stops = {key: one for key, one in pick.choices.items() if one.glimpse}
    others = {key: one for key, one in pick.choices.items() if key not in stops}
    road = [Piece("road", pictures(stops, pick.chosen, theme))] * bool(stops)
    shown = Shown(title, [*pieces([*lines]), *road, choices(others, pick.chosen)])
    if len(pick.choices) <= _FEW:
        shown = replace(shown, pieces=[Piece("emblem"), *shown.pieces], look="brief")
    answers = {f"pick:{key}": key for key in pick.choices}
    screen = Choosing(shown, answers, pick.choices if pick.is_a_menu else ())
    screen.name = pick.series or screen.name
    return screen


def home(menu: r.HomeMenu, theme: str) -> Choosing:
    waiting = {key: one for key, one in menu.entries.items() if one.glimpse}
    doors = [
        PageButton(f"pick:{key}", one.label, picture=shapes(one.icon or "circle"))
        for key, one in menu.entries.items()
        if key not in waiting
    ]
    shown = [
        *pieces([Line(menu.greeting, "bad")]),
        Piece("waiting", pictures(waiting, None, theme)),
    ]
    answers = {f"pick:{key}": key for key in menu.entries}
    return Choosing(Shown("TwentyOne", shown, doors, look="home first"), answers, menu.entries)


def showing(wanted: r.Showing) -> Choosing:
    """A page is left by closing it, so it has no button for that. The browser does the sharing."""
    sheet, onward = wanted.sheet, {k: v for k, v in wanted.onward.items() if k != "q"}
    best = wanted.chosen or next(iter(onward))
    buttons = [
        PageButton(key, label, shortcut=key, marked=key == best, share=sheet.share * (key == "c"))
        for key, label in onward.items()
    ]
    title, look = sheet.title, "result" * bool(sheet.podium or wanted.card)
    if wanted.card:
        title = wanted.card.about
        shown = [result_card(wanted.card), Piece("sheet", Sheet("", share=sheet.share))]
    else:
        venue = venue_named(sheet.trophy)
        cup = [Piece("cup", shapes(venue.icon if venue else "trophy"))] * sheet.podium
        shown = [*cup, Piece("sheet", sheet)]
    answers = {key: key for key in onward if key != "c"}
    return Choosing(Shown(title, shown, buttons, look=look), answers, {"s"} & set(onward))


def charted(wanted: r.ChartPages) -> Choosing:
    def paint(row: str, up: int) -> Square:
        square = drawn_cell(wanted.chart, row, up)
        return Square(square.text, "index") if (row, up) == wanted.marked else square

    _, *report = chart_report(wanted.chart, "", paint)
    shown = Shown(f"The chart at {wanted.table}", [*pieces([Line(wanted.told, "head"), *report])])
    return Choosing(shown, {})


class Typing(PageScreen):
    def __init__(self, ask: r.Ask, is_first: bool) -> None:
        self._ask, self._refusal, self.name = ask, "", ask.series or ask.question
        self._look = "on-cloth first" if is_first else "on-cloth"

    def shown(self) -> Shown:
        ask = self._ask
        asked = {"label": ask.question, "offered": ask.offered, "go": "Go on"}
        field = Piece("field", asked | {"keypad": "decimal" if ask.is_a_number else "text"})
        refusal = pieces([Line(self._refusal, "bad")])
        instead = [PageButton("do:instead", ask.instead)] * bool(ask.instead)
        return Shown("", [Piece("emblem"), field, *refusal], instead, look=self._look)

    def press(self, key: str) -> Answer | None:
        return Answer("") if key == "do:instead" and self._ask.instead else super().press(key)

    def type(self, text: str) -> Answer | None:
        try:
            return Answer(self._ask.accept(text))
        except (Refusal, Failure) as refusal:
            self._refusal = for_no_shell(refusal.message)
            return None


def for_no_shell(message: str) -> str:
    """Without the sentences that point to a command's options."""
    return (
        " ".join(one for one in re.split(r"(?<=\.) ", message) if not re.search(r"(^| )--\w", one))
        or message
    )


class Paging(PageScreen):
    def __init__(self, pages: r.Pages) -> None:
        self._reports, self._open = pages.reports, list(pages.reports)[pages.first]
        self._made: dict[str, list[Piece]] = {}
        self.name, self._onward = pages.series or tuple(self._reports), pages.onward
        self.ways_on = self._titles = {title.lower(): title for title in self._reports}

    @property
    def page(self) -> str:
        return self._open.lower() if len(self._reports) > 1 else ""

    def go_to(self, choice: str) -> None:
        self._open = self._titles[choice]

    def shown(self) -> Shown:
        if self._open not in self._made:
            try:
                report = self._reports[self._open]()
            except (Refusal, Failure) as refusal:
                report = [Line(refusal.message)]
            self._made[self._open] = list(pieces(report))
        tabs = [PageButton(f"tab:{one}", one, marked=one == self._open) for one in self._reports]
        buttons = [
            PageButton("", label, act="print")
            if key == "p"
            else PageButton(key, label, marked=not n)
            for n, (key, label) in enumerate(self._onward.items())
        ]
        return Shown(self._open, self._made[self._open], buttons, tabs if tabs[1:] else ())

    def press(self, key: str) -> Answer | None:
        titles = list(self._reports)
        if step := {"left": -1, "right": 1}.get(key):
            self._open = titles[(titles.index(self._open) + step) % len(titles)]
        elif key.removeprefix("tab:") in titles:
            self._open = key.removeprefix("tab:")
        elif key in self._onward and key != "p":
            return Answer(key)
        return super().press(key)
