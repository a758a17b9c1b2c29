"""A typed line of a run, as a move or as something asked aside."""

import re

from twenty_one.app.actions.registry import NAMED
from twenty_one.app.parsing.amounts import read_cards
from twenty_one.app.parsing.typed import MAX_LINE
from twenty_one.engine.cards import Card, Cards
from twenty_one.errors import Refusal
from twenty_one.tables.contests.run.events import RunAction, RunMove
from twenty_one.tables.contests.run.view import RunView
from twenty_one.text import quoted, suggestion, tidy

_MOVES: dict[RunAction, tuple[str, ...]] = {
    "hit": NAMED["hit"].words,
    "stand": NAMED["stand"].words,
    "double": NAMED["double"].words,
    "split": NAMED["split"].words,
    "reroll": ("reroll", "re-roll", "r"),
    "next": ("next", "n", "go on"),
    "stop": ("stop",),
}
_ASIDE = {
    **{name: NAMED[name].words for name in ("hint", "look", "quit")},
    "help": (*NAMED["help"].words, "rules"),
    "deck": ("deck",),
    "charms": ("charms",),
}
TYPED_HELP = (
    "Type: bet 2, hit, stand, double, split, swap 1 or swap Kh, and hint. In the shop: buy 1, "
    "buy 4 Kh for work on the deck, sell 1, reroll and next. At any time: deck, charms and quit."
)


def read_line(line: str, view: RunView) -> RunMove | str:
    if len(line) > MAX_LINE:
        raise Refusal("line-too-long", f"That line is over {MAX_LINE:,} characters.")
    text = tidy(line)
    word, _, rest = re.sub(r"^(bet|swap|buy|sell)(?=\d)", r"\1 ", text).partition(" ")
    if aside := next((name for name, words in _ASIDE.items() if text in words), None):
        return aside
    if action := next((name for name, words in _MOVES.items() if text in words), None):
        return RunMove(action)
    if word == "bet" or (text.isdecimal() and "bet" in view.actions):
        return _bet(rest or text.removeprefix("bet"), view)
    if not text and "bet" in view.actions:
        return _bet("", view)
    if word in ("swap", "w"):
        return _swap(rest, view) if "swap" in view.actions else RunMove("swap")
    if word == "buy":
        number, card = _chosen(rest, [offer.name for offer in view.run.offers])
        return RunMove("buy", number, _card(card, view.run.deck, "in your deck") if card else None)
    if word == "sell":
        return RunMove("sell", _chosen(rest, list(view.run.charms))[0])
    hint = suggestion(word, (*view.actions, *_ASIDE)) or f" Say {' or '.join(view.actions)}."
    raise Refusal("unknown-word", f"{quoted(text)} means nothing here.{hint}" if text else hint[1:])


def _bet(text: str, view: RunView) -> RunMove:
    named = {"": view.usual_bet, "max": view.most_bet, "all in": view.most_bet, "min": 1}
    number = re.fullmatch(r"\$?([0-9]{1,9})( chips?)?", text)
    return RunMove("bet", int(number[1]) if number else named.get(text, 0))


def _swap(text: str, view: RunView) -> RunMove:
    """A bare number is a place in the hand, and never a rank."""
    out, *others = re.sub(r"\b(for|with)\b", " ", text).split() or ["0"]
    held = view.hand.cards
    if len(others) > 1:
        raise Refusal("bad-choice", "Name one card of the hand, as in: swap 1.")
    if re.fullmatch("[0-9]{1,9}", out):
        place = int(out)
    else:
        place = held.index(_card(out, held, "in this hand")) + 1
    return RunMove(
        "swap", place, _card(others[0], view.run.sleeve, "up your sleeve") if others else None
    )


def _chosen(text: str, names: list[str]) -> tuple[int, str]:
    """The place from 1, given by number or by name, and what follows it."""
    for place, name in enumerate(map(tidy, names), 1):
        if text == name or text.startswith(f"{name} "):
            return place, text.removeprefix(name).strip()
    number, _, rest = text.partition(" ")
    return (int(number), rest) if re.fullmatch("[0-9]{1,9}", number) else (0, "")


def _card(text: str, among: Cards, where: str) -> Card:
    wanted = read_cards(text)
    found = {card for card in among if len(wanted) == 1 and card.startswith(wanted[0])}
    if len(found) != 1:
        why = "could mean several cards. Give its suit too" if found else f"is not a card {where}"
        raise Refusal("bad-choice", f"{quoted(text)} {why}.")
    return found.pop()
