"""The buttons of this moment, arranged for a thumb."""

from twenty_one.game.chips import WORTH, fewest
from twenty_one.game.money import dollars
from twenty_one.page.felt import Part, Stacks, stacks
from twenty_one.play.actions import NAMED, Action
from twenty_one.play.amount_editor import COLOURS, AmountEditor
from twenty_one.play.buttons import Button
from twenty_one.play.controller import Controller
from twenty_one.play.help import key_name
from twenty_one.words.naming import wager_name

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
    draft: Stacks
    amount: str
    touched: bool = False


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
    return [PageButton("delete", "Clear", shortcut="Esc"), *shown]


def tray(editor: AmountEditor) -> Tray:
    fields = [
        PageButton(f"field:{name}", wager_name(name), editor.shown(name), "", name == editor.field)
        for name in editor.amounts
    ]
    chips = [PageButton(f"up:{colour}", dollars(WORTH[colour]), colour) for colour in COLOURS]
    cents = editor.amounts.get("bet", 0)
    return Tray(fields, chips, stacks(fewest(cents)), dollars(cents) * bool(cents), editor.touched)


def aside(controller: Controller) -> list[PageButton]:
    is_open = [NAMED[name] for name in ASIDE if NAMED[name].is_open(controller)]
    if controller.sitting.in_contest:
        is_open = [action for action in is_open if action.name != "sit-out"]
    return [_aside(action, controller) for action in is_open]


def _aside(action: Action, controller: Controller) -> PageButton:
    is_on = action.name == "bell" and controller.preferences.bell
    shortcut = key_name(action.keys[0]) if action.keys else ""
    return PageButton(f"do:{action.name}", action.label, "on" * is_on, shortcut, is_on)
