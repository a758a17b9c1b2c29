"""Builds the help text from the list of actions."""

from functools import cache
from typing import get_args

from twenty_one.app.actions.registry import ACTIONS, Action, Group
from twenty_one.app.wording.explain import basics_at
from twenty_one.tables.view import View

_KEY_NAMES = {"up": "↑", "down": "↓", "escape": "Esc"}
_AMOUNTS = (
    "A bet is typed as 25, 1.5k, 2 red 1 green, max, all in, or 10 pairs 5, and on several spots "
    "as 10 and 25, or 10 x3. Enter bets again."
)


def grouped(deals: bool, hosts: bool = False) -> dict[Group, list[Action]]:
    """The actions that this dealer, player or host can use, by group."""
    wanted = ["Dealing"] if deals else ["Betting", "Playing", "Answers", "The coach"]
    wanted += ["Any time", "Hosting"] if hosts else ["Any time"]
    return {
        group: [
            action
            for action in ACTIONS
            if action.group == group or (group, action.name) == ("Dealing", "stand")
        ]
        for group in get_args(Group)
        if group in wanted
    }


@cache
def key_name(key: str) -> str:
    return _KEY_NAMES.get(key) or (key.capitalize() if len(key) > 1 else key)


def typed_help(view: View, deals: bool, hosts: bool = False) -> list[str]:
    paragraphs = basics_at(view, deals) + ([] if deals else [_AMOUNTS])
    for group, actions in grouped(deals, hosts).items():
        rows = [f"  {_spelt(action):<15} {action.help}" for action in actions if action.words]
        paragraphs.append("\n".join((group, *rows)))
    return paragraphs


def _spelt(action: Action) -> str:
    if action.group == "Hosting" and not action.keys:
        return action.label
    short = next((word for word in (*action.words, *action.dealers_words) if len(word) == 1), None)
    return f"{action.words[0]} ({short})" if short else action.words[0]
