"""Help, starting with what a beginner needs."""

from collections.abc import Callable, Iterator

from textual.widget import Widget

from twenty_one.app.help import grouped, key_name
from twenty_one.app.wording.explain import basics_at, explain_table
from twenty_one.faces.terminal.tabs import Tabbed, data_table, words
from twenty_one.tables.sitting import Sitting

_AMOUNTS = (
    ("0-9", "type an amount"),
    ("↑ ↓", "add or remove a chip; a click on a stack does too"),
    ("← →", "choose the chip's colour"),
    ("Tab", "go to the side bets"),
    ("+ -", "bet on another spot, up to three, or on one fewer"),
)


def help_screen(sitting: Sitting) -> Tabbed:
    def basics(_: None) -> Iterator[Widget]:
        for paragraph in basics_at(sitting.view, sitting.deals):
            yield words(paragraph, "paragraph")
        if not sitting.deals:
            yield words(
                "Enter deals, h hits and s stands. Not sure? c asks the coach, and m has lessons.",
                "title",
            )

    def keys(_: None) -> Iterator[Widget]:
        for group, actions in grouped(sitting.deals).items():
            rows = [
                (key_name(action.keys[0]), f"{action.label}: {action.help}")
                for action in actions
                if action.keys
            ]
            if group in ("Betting", "Dealing"):
                rows += _AMOUNTS
            yield words(group, "heading")
            yield data_table(("", ""), [(key.ljust(5), does) for key, does in rows], left=2)

    def rules(_: None) -> Iterator[Widget]:
        yield words(f"The {sitting.view.table} table", "title")
        for paragraph in explain_table(sitting.view):
            yield words(paragraph, "paragraph")

    pages: dict[str, Callable[[None], Iterator[Widget]]] = {
        "Basics": basics,
        "Keys": keys,
        "Rules": rules,
    }
    return Tabbed({title: (lambda: None, page) for title, page in pages.items()})
