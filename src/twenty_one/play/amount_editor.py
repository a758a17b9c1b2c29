"""An amount being put together from digits or chips: a bet and its side bets, a payout, a call."""

import re

from twenty_one.game.chips import WORTH
from twenty_one.game.commands import Command, Question
from twenty_one.game.money import DOLLAR, dollars
from twenty_one.game.view import View
from twenty_one.play.betting import usual_bet
from twenty_one.words.amounts import read_cents

COLOURS = tuple(reversed(WORTH))
_MOST_TYPED = 10


class AmountEditor:
    def __init__(self, amounts: dict[str, int], most: int | None = None) -> None:
        self.amounts = amounts
        self.field = next(iter(amounts))
        self.colour = "red"
        self.typed = ""
        self.touched = self.secret = False
        self._most = most

    @classmethod
    def answering(cls, view: View, question: Question) -> "AmountEditor | None":
        seat = view.seat(question.player)
        if seat and "bet" in question.actions:
            bet, purse = usual_bet(view, question), seat.rack.cents // DOLLAR * DOLLAR
            sides = dict.fromkeys(view.rules.side_bets, 0) | dict(bet.side_bets)
            return cls({"bet": bet.cents or 0, **sides}, purse)
        field = next((action for action in question.actions if action in ("call", "pay")), None)
        return cls({field: 0}) if field else None

    def shown(self, field: str) -> str:
        if field == "call":
            return self.typed or "?"
        if field == self.field and self.typed:
            return f"${self.typed}"
        return dollars(self.amounts[field]) if self.amounts[field] else "-"

    def press(self, key: str) -> bool:
        """Returns whether the key was one for it."""
        word, _, name = key.partition(":")
        if name and name not in (self.amounts if word == "field" else COLOURS):
            return False
        if re.fullmatch(r"[0-9.]", key):
            self._type(self.typed + key)
        elif key == "k" and self.typed and self.field != "call":
            self.amounts[self.field], self.typed = 1000 * self.amounts[self.field], ""
        elif key in ("backspace", "delete", "escape"):
            self._type(self.typed[:-1] if key == "backspace" else "")
        elif key in ("tab", "shift+tab") or word == "field":
            self.field, self.typed = (
                name or _beside(tuple(self.amounts), self.field, key == "tab"),
                "",
            )
        elif self.field == "call":
            return False
        elif key in ("left", "right"):
            self.colour = _beside(COLOURS, self.colour, key == "right")
        elif word in ("up", "down"):
            self.colour = name or self.colour
            self._add(WORTH[self.colour] * (1 if word == "up" else -1))
        elif key == "f" and self.field == "pay":
            self._add(DOLLAR // 2)
        else:
            return False
        return True

    def command(self) -> Command:
        cents = self.amounts[self.field]
        match self.field:
            case "call":
                return Command("call", count=cents // DOLLAR or None)
            case "pay":
                return Command("pay", cents)
            case "double":
                return Command("double", cents)
        sides = tuple((name, side) for name, side in self.amounts.items() if side and name != "bet")
        return Command("bet", self.amounts["bet"], side_bets=sides, secret=self.secret)

    def _type(self, typed: str) -> None:
        if len(typed) <= _MOST_TYPED and re.fullmatch(r"\d*(\.\d{0,2})?", typed):
            self.typed, self.touched = typed, True
            self.amounts[self.field] = read_cents("0" + typed.rstrip("."))

    def _add(self, cents: int) -> None:
        if self._most is not None:
            cents = min(cents, self._most - sum(self.amounts.values()))
        self.amounts[self.field] = max(0, self.amounts[self.field] + cents)
        self.typed, self.touched = "", True


def _beside(items: tuple[str, ...], item: str, forward: bool) -> str:
    return items[(items.index(item) + (1 if forward else -1)) % len(items)]
