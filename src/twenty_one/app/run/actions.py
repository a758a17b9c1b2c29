"""The one list of what can be done in a run: its label, its key, and the words that are typed."""

from typing import NamedTuple

from twenty_one.app.actions.registry import NAMED
from twenty_one.app.scene.buttons import Button


class Action(NamedTuple):
    name: str
    label: str
    key: str
    words: tuple[str, ...]
    example: str = ""
    """Of a line, if more than the word can be typed."""

    def button(self, detail: str = "", marked: bool = False, label: str = "") -> Button:
        return Button(self.key, label or self.label, detail, marked)


def _as_at_any_table(name: str, key: str) -> Action:
    return Action(name, NAMED[name].label, key, NAMED[name].words)


ACTIONS = {
    action.name: action
    for action in (
        Action("bet", "Bet", "enter", ("bet",), "bet 2"),
        _as_at_any_table("hit", "h"),
        _as_at_any_table("stand", "s"),
        _as_at_any_table("double", "d"),
        _as_at_any_table("split", "p"),
        Action("swap", "Swap", "w", ("swap", "w"), "swap 1, swap Kh"),
        Action("use", "Tricks", "u", ("use", "u"), "use 1, use 1 Kh"),
        Action("buy", "Buy", "enter", ("buy",), "buy 1, buy 6 Kh"),
        Action("sell", "Sell", "s", ("sell",), "sell 1"),
        Action("move", "Move", "i", ("move",), "move 3 1"),
        Action("reroll", "New offers", "r", ("reroll", "re-roll", "r")),
        Action("next", "Next table", "n", ("next", "n", "go on"), "next, next 2"),
        Action("stop", "Stop here", "enter", ("stop",)),
        Action("hint", "Hint", "c", NAMED["hint"].words),
        Action("charms", "Charms", "i", ("charms", "tricks")),
        Action("deck", "Deck", "k", ("deck",)),
        Action("look", "Look", "", NAMED["look"].words),
        Action("help", "Help", "?", (*NAMED["help"].words, "rules")),
        Action("quit", "Leave", "q", NAMED["quit"].words),
    )
}
TYPED_HELP = f"Type: {', '.join(one.example or one.name for one in ACTIONS.values())}."
ONWARD = {
    "a": ("again", "Another run"),
    "c": ("copy", "Copy the lines"),
    "i": ("collection", "Collection"),
}
"""From a run's end, by key: the answer, and its label."""
