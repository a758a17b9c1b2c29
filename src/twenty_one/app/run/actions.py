"""The one list of what can be done in a run: its label, its key, and the words that are typed."""

from typing import NamedTuple

from twenty_one.app.actions.registry import NAMED
from twenty_one.app.scene.buttons import Button


class RunCommand(NamedTuple):
    name: str
    label: str
    key: str
    words: tuple[str, ...]
    example: str = ""
    """Of a line, if more than the word can be typed."""

    def button(self, detail: str = "", marked: bool = False, label: str = "") -> Button:
        return Button(self.key, label or self.label, detail, marked)


def _as_at_any_table(name: str, key: str) -> RunCommand:
    return RunCommand(name, NAMED[name].label, key, NAMED[name].words)


ACTIONS = {
    action.name: action
    for action in (
        RunCommand("bet", "Bet", "enter", ("bet",), "bet 2"),
        _as_at_any_table("hit", "h"),
        _as_at_any_table("stand", "s"),
        _as_at_any_table("double", "d"),
        _as_at_any_table("split", "p"),
        RunCommand("swap", "Swap", "w", ("swap", "w"), "swap 1, swap Kh"),
        RunCommand("use", "Tricks", "u", ("use", "u"), "use 1, use 1 Kh"),
        RunCommand("buy", "Buy", "enter", ("buy",), "buy 1, buy 6 Kh"),
        RunCommand("sell", "Sell", "s", ("sell",), "sell 1"),
        RunCommand("move", "Move", "i", ("move",), "move 3 1"),
        RunCommand("reroll", "New offers", "r", ("reroll", "re-roll", "r")),
        RunCommand("next", "Next table", "n", ("next", "n", "go on"), "next, next 2"),
        RunCommand("stop", "Stop here", "enter", ("stop",)),
        RunCommand("hint", "Hint", "c", NAMED["hint"].words),
        RunCommand("charms", "Charms", "i", ("charms", "tricks")),
        RunCommand("deck", "Deck", "k", ("deck",)),
        RunCommand("look", "Look", "", NAMED["look"].words),
        RunCommand("help", "Help", "?", (*NAMED["help"].words, "rules")),
        RunCommand("quit", "Leave", "q", NAMED["quit"].words),
    )
}
TYPED_HELP = f"Type: {', '.join(one.example or one.name for one in ACTIONS.values())}."
ONWARD = {
    "a": ("again", "Another run"),
    "c": ("copy", "Copy the lines"),
    "i": ("collection", "Collection"),
}
"""From a run's end, by key: the answer, and its label."""
