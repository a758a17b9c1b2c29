"""The buttons of this moment, arranged for a thumb."""

from twenty_one.app.actions import NAMED
from twenty_one.app.amount_editor import COLOURS, AmountEditor
from twenty_one.app.buttons import Button, spot_buttons
from twenty_one.app.controller import Controller
from twenty_one.app.help import key_name
from twenty_one.engine.chips import WORTH, fewest
from twenty_one.engine.money import dollars
from twenty_one.engine.naming import wager_name
from twenty_one.faces.web.felt import DrawnHand, Part, stacks

ASIDE = ("hint", "sit-out", "chat", "standings", "double-less", "rules", "away", "bell", "help",
         "quit")  # fmt: skip
"""The most wanted first."""
OFFERED = (*ASIDE, "back", "hints")
"""All that a browser may do, beside answering the table."""


class PageButton(Part, frozen=True):
    key: str
    """What a press sends back."""
    label: str
    detail: str = ""
    shortcut: str = ""
    marked: bool = False


class Tray(Part, frozen=True):
    """For putting an amount together."""

    fields: list[PageButton]
    chips: list[PageButton]
    drafts: list[DrawnHand]
    """For a bet, each spot as it would lie on the felt."""
    touched: bool = False


_CHIPS = [PageButton(f"up:{colour}", dollars(WORTH[colour]), colour) for colour in COLOURS]


def moves(buttons: list[Button], editor: AmountEditor | None) -> list[PageButton]:
    shown = [
        PageButton(button.key, button.label, button.detail, key_name(button.key), button.marked)
        for button in buttons
        if button.key and button.key_shows
    ]
    if not editor:
        return shown
    if editor.field == "double":
        return [PageButton("delete", "Clear"), PageButton("escape", "Back", shortcut="Esc"), *shown]
    spots = [PageButton(one.key, f"{one.key} {one.label}") for one in spot_buttons(editor)]
    return [PageButton("delete", "Clear", shortcut="Esc"), *spots, *shown]


def tray(editor: AmountEditor) -> Tray:
    fields = [
        PageButton(f"field:{name}", wager_name(name), editor.shown(name), "", name == editor.field)
        for name in editor.amounts
    ]
    bets = [spot["bet"] for spot in editor.spots if "bet" in spot]
    drafts = [
        DrawnHand(
            (),
            "",
            "",
            dollars(cents) * bool(cents),
            stacks(fewest(cents)),
            live=place == editor.spot,
        )
        for place, cents in enumerate(bets)
    ]
    spots = [
        PageButton(f"spot:{n}", f"Spot {n + 1}", dollars(cents)) for n, cents in enumerate(bets)
    ]
    fields = [*spots[: editor.spot], *fields, *spots[editor.spot + 1 :]]
    return Tray(fields, _CHIPS, drafts, editor.touched)


def aside(controller: Controller) -> list[PageButton]:
    names = [name for name in ASIDE if NAMED[name].is_open(controller)]
    if controller.sitting.view.contest and "sit-out" in names:
        names.remove("sit-out")
    return [_aside(name, name == "bell" and controller.preferences.bell) for name in names]


def _aside(name: str, is_on: bool) -> PageButton:
    action = NAMED[name]
    shortcut = key_name(action.keys[0]) if action.keys else ""
    return PageButton(f"do:{name}", action.label, "on" * is_on, shortcut, is_on)
