"""The screens that answer a conversation's requests."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from twenty_one.app.drills.steps import Steps
from twenty_one.app.menus import requests as r
from twenty_one.app.reports.chart import chart_report, drawn_cell
from twenty_one.app.reports.parts import Square
from twenty_one.app.wording.advice import costs_line, why
from twenty_one.app.wording.narrator import Line
from twenty_one.errors import Failure, Refusal
from twenty_one.faces.web.blocks import Piece, Shown, choices, pieces
from twenty_one.faces.web.buttons import PageButton, for_the_page
from twenty_one.faces.web.felt import DrawnSeat, laid_out

Parts = dict[str, object]


class Answer(Struct, frozen=True):
    value: object = None


class PageScreen:
    """Escape goes back from any of them."""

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

    def __init__(self, shown: Shown, answers: dict[str, str]) -> None:
        self._shown, self._answers = shown, answers

    def shown(self) -> Shown:
        return self._shown

    def press(self, key: str) -> Answer | None:
        return Answer(self._answers[key]) if key in self._answers else super().press(key)


def picking(pick: r.Pick) -> Choosing:
    above = [Piece("line", Line(text)) for text in pick.above if text]
    shown = Shown(pick.title, [*above, choices(pick.choices, pick.chosen)])
    return Choosing(shown, {f"pick:{key}": key for key in pick.choices})


def home(menu: r.HomeMenu) -> Choosing:
    top = [Piece("emblem"), Piece("line", Line(menu.greeting))]
    shown = Shown(
        "TwentyOne", [*top, choices(menu.entries, menu.chosen or "play")], look="on-cloth home"
    )
    return Choosing(shown, {f"pick:{key}": key for key in menu.entries})


def showing(wanted: r.Showing, link: str) -> Choosing:
    """A page is left by closing it, so it has no button for that."""
    sheet, onward = wanted.sheet, {k: v for k, v in wanted.onward.items() if k != "q"}
    share, best = f"{sheet.share}\n{link}".strip(), wanted.chosen or next(iter(onward))
    buttons = [
        PageButton(key, label, shortcut=key, marked=key == best, share=share * (key == "c"))
        for key, label in onward.items()
    ]
    return Choosing(Shown(sheet.title, [Piece("sheet", sheet)], buttons), {k: k for k in onward})


def charted(wanted: r.ChartPages) -> Choosing:
    def paint(row: str, up: int) -> Square:
        square = drawn_cell(wanted.chart, row, up)
        return Square(square.text, "index") if (row, up) == wanted.marked else square

    _, *report = chart_report(wanted.chart, "", paint)
    shown = Shown(f"The chart at {wanted.table}", [*pieces([Line(wanted.told, "head"), *report])])
    return Choosing(shown, {})


class Typing(PageScreen):
    def __init__(self, ask: r.Ask) -> None:
        self._ask, self._refusal = ask, ""

    def shown(self) -> Shown:
        asked = {"label": self._ask.question, "offered": self._ask.offered, "go": "Go on"}
        refusal = pieces([Line(self._refusal, "bad")])
        return Shown("", [Piece("emblem"), Piece("field", asked), *refusal], look="on-cloth")

    def type(self, text: str) -> Answer | None:
        try:
            return Answer(self._ask.accept(text))
        except (Refusal, Failure) as refusal:
            self._refusal = str(refusal)
            return None


class Paging(PageScreen):
    def __init__(self, pages: r.Pages) -> None:
        self._reports, self._open = pages.reports, list(pages.reports)[pages.first]
        self._made: dict[str, list[Piece]] = {}

    def shown(self) -> Shown:
        if self._open not in self._made:
            try:
                report = self._reports[self._open]()
            except (Refusal, Failure) as refusal:
                report = [Line(str(refusal))]
            self._made[self._open] = list(pieces(report))
        tabs = [PageButton(f"tab:{one}", one, marked=one == self._open) for one in self._reports]
        return Shown(self._open, self._made[self._open], tabs=tabs)

    def press(self, key: str) -> Answer | None:
        titles = list(self._reports)
        if step := {"left": -1, "right": 1}.get(key):
            self._open = titles[(titles.index(self._open) + step) % len(titles)]
        elif key.removeprefix("tab:") in titles:
            self._open = key.removeprefix("tab:")
        return super().press(key)


class Stepping(PageScreen):
    """It is drawn on the felt."""

    def __init__(self, steps: Steps) -> None:
        self._steps = steps

    def press(self, key: str) -> Answer | None:
        return Answer() if key in ("escape", "do:home") or self._steps.press(key) else None

    def frames(self) -> Iterator[Parts]:
        laid = self._steps.laid()
        told = [*laid.told]
        if laid.advice:
            told += [Line(costs_line(laid.advice), "head"), Line(why(laid.advice), "note")]
        seat = DrawnSeat("Your cards", "", "", [laid_out(laid.held, laid.label)], own=True)
        yield {
            "heading": [laid.title, laid.score],
            "dealer": laid.up_card and laid_out((laid.up_card, None), "Dealer"),
            "seats": [seat] * bool(laid.held),
            "discards": laid.tray if not laid.held else None,
            "lettering": [],
            "told": told,
            "moves": for_the_page(laid.buttons),
            "tray": None,
            "aside": [PageButton("escape", "Back", shortcut="Esc")],
            "spoken": [line.text for line in told],
        }
