"""A typed line of a run, as a move or as something asked aside."""

import re
from collections.abc import Sequence
from typing import get_args

from twenty_one.app.parsing.amounts import read_cards
from twenty_one.app.parsing.typed import MAX_LINE
from twenty_one.app.run.actions import ACTIONS
from twenty_one.engine.cards import Card, Cards
from twenty_one.errors import Refusal
from twenty_one.tables.run.events import RunAction, RunMove
from twenty_one.tables.run.hooks import face
from twenty_one.tables.run.view import RunView
from twenty_one.text import quoted, suggestion, tidy

_MOVES: dict[str, RunAction] = {name: name for name in get_args(RunAction)}
_NUMBER = re.compile("[0-9]{1,9}")


def read_line(line: str, view: RunView) -> RunMove | str:
    if len(line) > MAX_LINE:
        raise Refusal("line-too-long", f"That line is over {MAX_LINE:,} characters.")
    text = re.sub(r"^([a-z]+)(?=\d)", r"\1 ", tidy(line))
    if view.is_betting and (not text or text.isdecimal()):
        return _bet(text, view)
    for action in ACTIONS.values():
        for word in action.words:
            if text == word or (action.example and text.startswith(f"{word} ")):
                move, rest = _MOVES.get(action.name), text.removeprefix(word).strip()
                return _move(move, rest, view) if move else action.name
    asides = [name for name in ACTIONS if name not in _MOVES]
    hint = suggestion(text.partition(" ")[0], (*view.actions, *asides))
    hint = hint or f" Say {' or '.join(view.actions)}."
    raise Refusal("unknown-word", f"{quoted(text)} means nothing here.{hint}" if text else hint[1:])


def _move(action: RunAction, text: str, view: RunView) -> RunMove:
    """Every word of the line is accounted for, or it is refused."""
    run = view.run
    if action not in view.actions:
        return RunMove(action)
    if action == "bet":
        return _bet(text, view)
    if action == "swap":
        return _swap(text, view)
    names = {"buy": [one.name for one in run.offers], "use": run.tricks, "next": ("plain", "hard")}
    number, rest = _chosen(text, names.get(action, run.charms))
    rest = re.sub(r"^(on|to) ", "", rest)
    if action == "buy" and rest and 0 < number <= len(run.offers):
        if run.offers[number - 1].kind not in ("charm", "trick"):
            return RunMove("buy", number, _card(rest, tuple(map(face, run.deck)), "in your deck"))
    elif action == "use" and rest:
        return RunMove("use", number, to=_place(rest, view.hand.cards))
    elif action == "move" and _NUMBER.fullmatch(rest):
        return RunMove("move", number, to=int(rest))
    if rest or (text and not number):
        told = f"{quoted(rest or text)} is not understood. Say: {ACTIONS[action].example}."
        raise Refusal("bad-choice", told)
    return RunMove(action, number)


def _bet(text: str, view: RunView) -> RunMove:
    bets = view.run.bets
    named = {"": view.run.even_bet, "max": bets[-1], "all in": bets[-1], "min": bets[0]}
    number = re.fullmatch(r"\$?([0-9]{1,9})( chips?)?", text)
    return RunMove("bet", int(number[1]) if number else named.get(text, 0))


def _swap(text: str, view: RunView) -> RunMove:
    out, *others = re.sub(r"\b(for|with)\b", " ", text).split() or ["0"]
    if len(others) > 1:
        raise Refusal("bad-choice", "Name one card of the hand, as in: swap 1.")
    card = _card(others[0], view.run.sleeve, "up your sleeve") if others else None
    return RunMove("swap", _place(out, view.hand.cards), card)


def _place(text: str, held: Cards) -> int:
    """From 1. A bare number is a place in the hand, and never a rank."""
    return (
        int(text) if _NUMBER.fullmatch(text) else held.index(_card(text, held, "in this hand")) + 1
    )


def _chosen(text: str, names: Sequence[str]) -> tuple[int, str]:
    """The place from 1, given by number or by name, and what follows it."""
    for place, name in enumerate(map(tidy, names), 1):
        if text == name or text.startswith(f"{name} "):
            return place, text.removeprefix(name).strip()
    number, _, rest = text.partition(" ")
    return (int(number), rest) if _NUMBER.fullmatch(number) else (0, "")


def _card(text: str, among: Cards, where: str) -> Card:
    wanted = read_cards(text)
    found = {face(card): card for card in among if len(wanted) == 1 and card.startswith(wanted[0])}
    if len(found) != 1:
        why = "could mean several cards. Give its suit too" if found else f"is not a card {where}"
        raise Refusal("bad-choice", f"{quoted(text)} {why}.")
    return found.popitem()[1]
