"""A drill on a page. It is drawn on the felt."""

from collections.abc import Iterator

from msgspec.structs import replace

from twenty_one.app.drills.steps import Laid, Steps
from twenty_one.app.wording.advice import costs_line, why
from twenty_one.app.wording.line import Line
from twenty_one.engine.chips import fewest
from twenty_one.faces.web.buttons import PageButton, for_the_page
from twenty_one.faces.web.felt import DrawnSeat, drawn_tray, laid_out, stacks
from twenty_one.faces.web.screens import Answer, PageScreen, Parts


class Stepping(PageScreen):
    name = "a drill"

    def __init__(self, steps: Steps) -> None:
        self._steps = steps

    def press(self, key: str) -> Answer | None:
        return Answer() if key in ("escape", "do:home") or self._steps.press(key) else None

    def frames(self) -> Iterator[Parts]:
        laid = self._steps.laid()
        told = [*laid.told]
        if laid.advice:
            told += [Line(costs_line(laid.advice), "head"), Line(why(laid.advice), "note")]
        held = laid.held or [None] * laid.face_down
        seat = DrawnSeat("Your cards", "", "", [laid_out(held, laid.label)], own=True)
        yield {
            "heading": [laid.title, laid.score],
            "dealer": laid.up_card and laid_out((laid.up_card, None), "Dealer"),
            "seats": [seat] * bool(held),
            "exhibit": {"tray": laid.tray and drawn_tray(laid.tray), "placard": laid.placard},
            "discards": None,
            "lettering": [],
            "told": told,
            "moves": _moves(laid),
            "tray": None,
            "aside": [PageButton("escape", "Back", shortcut="Esc")],
            "spoken": [line.text for line in told],
        }


def _moves(laid: Laid) -> list[PageButton]:
    moves = for_the_page(laid.buttons)
    if all(one.key.isdigit() for one in laid.buttons):  # No answer may look likelier than another.
        moves = [replace(one, main=False) for one in moves]
    if not laid.bets:
        return moves
    with_chips = zip(moves, laid.bets, strict=True)
    return [replace(one, chips=stacks(fewest(cents))) for one, cents in with_chips]
