"""Chooses the buttons, footer keys and menu entries that the table shows right now."""

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.analysis.strategy.advice import Advice
from twenty_one.app.actions.help import key_name
from twenty_one.app.actions.registry import ACTIONS, NAMED, Action
from twenty_one.app.controller import Controller
from twenty_one.app.scene.amount_editor import AmountEditor
from twenty_one.engine.commands import Question
from twenty_one.engine.money import dollars
from twenty_one.engine.naming import move_name

_SPOTS_FROM_ROUND = 10
"""The footer offers extra spots only from this round on, so as not to confuse a beginner."""


class Button(Struct, frozen=True):
    """A button at the table. One with no key is only a label."""

    key: str
    label: str
    detail: str = ""
    """Extra text, which is left out if there is no room."""
    marked: bool = False
    key_shows: bool = True

    @property
    def shown_key(self) -> str:
        return f"{key_name(self.key)} " if self.key and self.key_shows else ""


def buttons(
    controller: Controller,
    question: Question | None,
    editor: AmountEditor | None,
    hint: Advice | None,
) -> list[Button]:
    if controller.doubt:
        return [Button("y", f"Yes, {controller.doubt.yes}"), Button("n", "No")]
    urgent = (one for one in ACTIONS if one.is_urgent and one.is_open(controller))
    answers = _answers(controller, question, editor, hint) if question else []
    return [*(Button(one.keys[0], one.label) for one in urgent), *answers]


def by_touch(
    controller: Controller, shown: list[Button], editor: AmountEditor | None
) -> list[Button]:
    """Add the buttons that a touch screen needs in place of keys."""
    if controller.doubt or not shown:
        return shown
    coach = [Button("c", "Coach")] if NAMED["hint"].is_open(controller) else []
    if not editor:
        return [*shown, *coach]
    more = [Button(one.key, f"{one.key} {one.label}") for one in spot_buttons(editor)]
    if editor.is_for_less:
        more.append(Button("escape", "Back"))
    if editor.field == "pay":
        more.append(Button("f", "Add 50c"))
    *others, go = shown
    amount = go.detail or editor.shown(next(iter(editor.amounts))).strip("-")
    return [Button("delete", "Clear"), *coach, *more, *others, replace(go, detail=amount)]


def menu(controller: Controller) -> list[Action]:
    """The actions in the menu that a touch screen has in place of the footer."""
    offered = (one for one in ACTIONS if one.in_menu and one.is_open(controller))
    return [one for one in offered if one.group != "Betting" or one.is_useful(controller)]


def _answers(
    controller: Controller, question: Question, editor: AmountEditor | None, hint: Advice | None
) -> list[Button]:
    sitting = controller.sitting
    best, shown = hint.best if hint else None, []
    if len(sitting.people) > 1 or (sitting.deals and question.player):
        shown.append(Button("", f"{question.player or 'Dealer'}:"))
    if editor and editor.is_for_less:
        return shown + _editing(editor)
    if NAMED["yes"].is_open(controller):
        yes, insurance = NAMED[question.actions[0]].label.lower(), question.amount("insure")
        yes = "even money" if insurance and insurance.sure_cents else yes
        shown.append(
            Button("y", f"Yes, {yes}", _amount(question, yes), best == question.actions[0])
        )
        return [*shown, Button("n", "No", marked=best == "no")]
    for action in _with_buttons(question.actions):
        label, is_best = action.label, action.name == best
        if action.name == "ace" and question.about:
            label = "Ace as 11" if sitting.view.hand(question.about).ace_low else "Ace as 1"
        elif action.name == "surrender" and question.about:
            label = move_name("surrender", hand=sitting.view.hand(question.about)).capitalize()
        label = f"{label} ★" if is_best else label
        shown.append(Button(action.keys[0], label, _amount(question, action.name), is_best))
    if editor and NAMED["secret"].is_open(controller):
        shown.append(Button("x", "Secret: on" if editor.secret else "Secret", marked=editor.secret))
    if "bet" in question.actions and not editor:
        shown.append(Button("enter", sitting.fixed_bet_label or "Deal", marked=True))
    return shown + _editing(editor) if editor else shown


def footer(controller: Controller, editor: AmountEditor | None) -> list[Button]:
    sitting = controller.sitting
    actions = sorted((one for one in ACTIONS if one.footer), key=lambda one: one.footer)
    offered = (one for one in actions if one.is_useful(controller) and one.is_open(controller))
    keys = [Button(one.keys[0], one.label) for one in offered]
    if not editor or editor.field == "call":
        return keys
    editing = [Button("up", "More"), Button("down", "Less")]
    if len(editor.spots) > 1:
        editing = spot_buttons(editor) + editing
    elif sitting.view.round >= _SPOTS_FROM_ROUND:
        editing += spot_buttons(editor)
    if editor.field == "pay":
        editing.append(Button("f", "Add 50c"))
    if editor.is_for_less:
        editing.append(Button("escape", "Back"))
    return editing + keys


def spot_buttons(editor: AmountEditor) -> list[Button]:
    more = [Button("+", "Spot")] if len(editor.spots) < editor.room else []
    fewer = [Button("-", "Spot")] if len(editor.spots) > 1 else []
    return more + fewer


def _with_buttons(names: tuple[str, ...]) -> list[Action]:
    return [one for one in ACTIONS if one.name in names and not one.takes_amount]


def _amount(question: Question, action: str) -> str:
    amount = question.amount(action)
    if not amount:
        return ""
    return "free" if amount.free else dollars(min(amount.cents, amount.most_cents or amount.cents))


def _editing(editor: AmountEditor) -> list[Button]:
    fields = []
    for name in editor.amounts:
        chosen = name == editor.field
        amount = f"[{editor.shown(name)}]" if chosen else editor.shown(name)
        fields.append(
            Button(f"at:{editor.spot}:{name}", f"{name.capitalize()} {amount}", key_shows=False)
        )
    spots = [
        Button(f"at:{place}:bet", f"#{place + 1} {dollars(spot['bet'])}", key_shows=False)
        for place, spot in enumerate(editor.spots if len(editor.spots) > 1 else ())
    ]
    fields = [*spots[: editor.spot], *fields, *spots[editor.spot + 1 :]]
    go = "Deal" if "bet" in editor.amounts else editor.field.capitalize()
    staked = [cents for spot in editor.spots for cents in spot.values() if cents]
    total = dollars(sum(staked)) if len(staked) > 1 else ""
    return [*fields, Button("enter", go, total, marked=True)]
