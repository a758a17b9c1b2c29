"""From rows to labelled lines of a chart, whether they are a grid or a list of records."""

import re
from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.analysis.odds.chart import COLUMNS
from twenty_one.analysis.sheets.rows import Row, role_of, section_of, up_cards
from twenty_one.analysis.sheets.words import RANKS, code_of, hands_of, up_card_of
from twenty_one.errors import BadFile
from twenty_one.text import quoted

NUMBERS_FOR_MOVES = (
    "Numbers stand for the moves, and only its author knows which. Use H, S, D, P and R."
)
_NOTHING = ("", "na", "n/a", "nan", "none", "null", "-", "0", "false", "no")


class ChartLine(Struct):
    row: Row
    label: str
    section: str
    cells: list[tuple[int, str]]
    """Each up card's value, and what is written under it."""


def chart_lines(rows: list[Row]) -> list[ChartLine]:
    if any(up_cards(row.headings) for row in rows):
        return list(map(_named_grid_line, rows))
    if rows and (rows[-1].headings or 3 == len(rows[-1].cells) < len(rows)):
        return _records(rows)
    if any(sum(cell in map(str, range(12, 21)) for cell in row.cells) > 5 for row in rows):
        raise BadFile("The hands run along the top. Turn it round: the up cards do.")
    cells = [cell for row in rows for cell in row.cells[-len(COLUMNS) :]]
    raise BadFile(
        "no row names the up cards, and some charts run from 2 to the ace, others from the ace to "
        "10. Add a first row that says which, such as: hand,2,3,4,5,6,7,8,9,10,A"
        + f"\n{NUMBERS_FOR_MOVES}"
        * (sum(map(str.isdigit, cells)) > len(cells) / 2),
    )


def _named_grid_line(row: Row) -> ChartLine:
    with row.named():
        return grid_line(row)


def grid_line(row: Row) -> ChartLine:
    if not (columns := up_cards(row.headings)):
        raise BadFile("It is under no row of up cards. If it is a title, start it with #.")
    cells, first = list(row.cells), min(columns)
    if not first and len(cells) > len(row.headings):  # The labels have no heading.
        columns, first = {place + 1: up for place, up in columns.items()}, 1
    while first and cells[first:] and _is_part_of_label(cells, first, len(row.headings)):
        cells[first - 1 : first + 1] = [f"{cells[first - 1]},{cells[first]}"]
    aside = [place for place, heading in enumerate(row.headings) if role_of(heading) == "aside"]
    others = [(at, cell) for at, cell in enumerate(cells) if cell and at not in (*columns, *aside)]
    labels = [cell for at, cell in others if at < first] or [cell for _, cell in others[:1]]
    if stray := [cell for _, cell in others if cell not in labels]:
        raise BadFile(f"{quoted(stray[0])} is under no up card. Is a column's heading missing?")
    section = section_of(labels[0]) if labels[1:] else None
    under = [(up, "".join(cells[place : place + 1])) for place, up in columns.items()]
    return ChartLine(row, ",".join(labels[section is not None :]), section or row.section, under)


def _is_part_of_label(cells: list[str], place: int, width: int) -> bool:
    """An unquoted 8,8 takes a cell more, and so does soft 18 among spaces."""
    hands = hands_of(f"{cells[place - 1]},{cells[place]}")
    is_too_long = any(cells[width:]) and not code_of(cells[place]) and bool(cells[place])
    return is_too_long or bool(hands and hands.kind != "hard" and len(cells) != width and
                               cells[place] in RANKS)  # fmt: skip


def _records(rows: list[Row]) -> list[ChartLine]:
    """One for each hand and up card. Three columns with no headings go by what is in them."""
    columns = zip(*(row.cells for row in rows), strict=False)
    guessed = [
        "up" if all(map(up_card_of, cells)) else "move" if any(map(code_of, cells)) else "hand"
        for cells in columns
    ]
    lines: dict[tuple[str, int], ChartLine] = {}
    times = Counter[tuple[str, int]]()
    for row in rows:
        with row.named():
            parts = replace(row, headings=row.headings or guessed).by_role()
            hand = [(name, cell) for role, name, cell in parts if role in ("kind", "hand")]
            roles, cells = ([part[at] for part in parts[len(hand) :]] for at in (0, 2))
            if roles != ["up", "move"] or not (up := up_card_of(cells[0])):
                raise BadFile("It needs one up card and one move, under the headings dealer, move.")
        times[label := _record_label(hand), up] += 1
        line = lines.setdefault((label, times[label, up]), ChartLine(row, label, row.section, []))
        line.cells.append((up, cells[1]))
    return list(lines.values())


def _record_label(parts: list[tuple[str, str]]) -> str:
    """Two cards say more than their total does."""
    words, cards, totals = list[str](), list[str](), list[str]()
    for name, cell in (part for part in parts if part[1] not in _NOTHING):
        if re.search("soft|pair", name) and "rank" not in name and cell in ("true", "yes", "1"):
            words.append(name[-4:])
        elif hands_of(cell, "pair"):
            is_rank = re.search("rank|pair", name)
            (totals if re.search("total|sum", name) else cards).extend([cell] * (1 + bool(is_rank)))
        else:
            words.append(cell)
    return ",".join([*(["pair"] if "pair" in words else words), *cards, *totals * (len(cards) < 2)])
