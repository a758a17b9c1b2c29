"""An amount being put together from digits or chips: a bet and its side bets, a payout, a call."""

import re

from twenty_one.game.chips import WORTH
from twenty_one.game.commands import Command, Question
from twenty_one.game.money import DOLLAR, dollars
from twenty_one.game.view import View
from twenty_one.words.amounts import read_cents

COLOURS = tuple(reversed(WORTH))
_FIRST_BET = 10 * DOLLAR
_MOST_TYPED = 10


class AmountEditor:
    def __init__(self, amounts: dict[str, int], most: int | None = None) -> None:
        self.amounts = amounts
        self.spot = next(iter(amounts))
        self.colour = "red"
        self.typed = ""
        self.touched = False
        self._most = most

    @classmethod
    def answering(cls, view: View, question: Question) -> "AmountEditor | None":
        seat, rules = view.seat(question.player), view.rules
        if not seat:
            spot = next((action for action in question.actions if action in ("call", "pay")), None)
            return cls({spot: 0}) if spot else None
        if "bet" not in question.actions:
            return None
        purse = seat.rack.cents // DOLLAR * DOLLAR
        # Enter never goes all in by habit, as it would after a rebuy.
        bet = max(
            seat.bet_cents if 0 < seat.bet_cents < purse else _FIRST_BET, rules.min_bet * DOLLAR
        )
        bet = min(bet, purse, rules.max_bet * DOLLAR or purse)
        again = dict(seat.side_bets) if bet + sum(c for _, c in seat.side_bets) <= purse else {}
        return cls({"bet": bet, **{name: again.get(name, 0) for name in rules.side_bets}}, purse)

    def shown(self, spot: str) -> str:
        if spot == "call":
            return self.typed or "?"
        if spot == self.spot and self.typed:
            return f"${self.typed}"
        return dollars(self.amounts[spot]) if self.amounts[spot] else "-"

    def press(self, key: str) -> bool:
        """Returns whether the key was one for a slip."""
        word, _, name = key.partition(":")
        if re.fullmatch(r"[0-9.]", key):
            self._type(self.typed + key)
        elif key in ("backspace", "delete", "escape"):
            self._type(self.typed[:-1] if key == "backspace" else "")
        elif key in ("tab", "shift+tab") or word == "spot":
            self.spot, self.typed = (
                name or _beside(tuple(self.amounts), self.spot, key == "tab"),
                "",
            )
        elif self.spot == "call":
            return False
        elif key in ("left", "right"):
            self.colour = _beside(COLOURS, self.colour, key == "right")
        elif word in ("up", "down"):
            self.colour = name or self.colour
            self._add(WORTH[self.colour] * (1 if word == "up" else -1))
        elif key == "f" and self.spot == "pay":
            self._add(DOLLAR // 2)
        else:
            return False
        return True

    def command(self) -> Command:
        cents = self.amounts[self.spot]
        match self.spot:
            case "call":
                return Command("call", count=cents // DOLLAR or None)
            case "pay":
                return Command("pay", cents)
            case "double":
                return Command("double", cents)
        sides = tuple((name, side) for name, side in self.amounts.items() if side and name != "bet")
        return Command("bet", self.amounts["bet"], side_bets=sides)

    def _type(self, typed: str) -> None:
        if len(typed) <= _MOST_TYPED and re.fullmatch(r"\d*(\.\d{0,2})?", typed):
            self.typed, self.touched = typed, True
            self.amounts[self.spot] = read_cents("0" + typed.rstrip("."))

    def _add(self, cents: int) -> None:
        if self._most is not None:
            cents = min(cents, self._most - sum(self.amounts.values()))
        self.amounts[self.spot] = max(0, self.amounts[self.spot] + cents)
        self.typed, self.touched = "", True


def _beside(items: tuple[str, ...], item: str, forward: bool) -> str:
    return items[(items.index(item) + (1 if forward else -1)) % len(items)]
