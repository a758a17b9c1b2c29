"""Colours, and blocks of rows to lay beside and above each other."""

from collections.abc import Sequence
from functools import lru_cache

from rich.console import Console
from rich.style import Style
from rich.text import Text

Block = list[Text]

FELT = "#f2f0e6 on #0d5c36"
RAIL = "#e8e4d8 on #1d1a17"
FAINT = "#9cc7ac"
GREY = "#a39d90"
GOLD = "bold #ffd75f"
TONES = {"": "", "good": "bold #8ff0a4", "bad": "bold #ffa69e", "note": "#a8d8f0", "head": "bold"}
ASCII = str.maketrans("╭╮╰╯─│▒▓░♠♥♦♣●▸·…×↑↓←→▁▂▃▄▅▆▇█", "++++-|##.shdco>-~x^v<>___=====")
CONSOLE = Console(color_system=None)


@lru_cache(maxsize=128)
def clickable(key: str) -> Style:
    """A click on text in this style is the same as a press of the key."""
    return Style(meta={"key": key})


def width_of(block: Block) -> int:
    return max((row.cell_len for row in block), default=0)


def fitted(row: Text, width: int, align: str = "centre") -> Text:
    row = row.copy()
    row.truncate(max(width, 0), overflow="ellipsis")
    spare = max(0, width - row.cell_len)
    left = {"left": 0, "centre": spare // 2, "right": spare}[align]
    return Text.assemble(" " * left, row, " " * (spare - left))


def beside(blocks: Sequence[Block], widths: Sequence[int]) -> Block:
    """Each block centred in its own column, with their tops level."""
    height = max(map(len, blocks), default=0)
    return [
        Text.assemble(
            *(
                fitted(b[y] if y < len(b) else Text(), w)
                for b, w in zip(blocks, widths, strict=True)
            )
        )
        for y in range(height)
    ]


def flowed(items: Sequence[Text], width: int, gap: str = " ") -> Block:
    """As many items to a row as fit."""
    rows: Block = []
    for item in items:
        if rows and rows[-1].cell_len + len(gap) + item.cell_len <= width:
            rows[-1] = Text.assemble(rows[-1], gap, item)
        else:
            rows.append(item)
    return rows


def wrapped(text: Text, width: int) -> Block:
    rows = list(text.wrap(CONSOLE, max(width, 1)))
    for row in rows:
        row.rstrip()
    return rows


def first_to_fit(width: int, *choices: Text) -> Text:
    return next((choice for choice in choices if choice.cell_len <= width), choices[-1])
