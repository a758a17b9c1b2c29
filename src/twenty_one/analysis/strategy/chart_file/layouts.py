"""From a file's text to labelled lines of cells, whether it is a grid or a list of records."""

import csv
import io
import re
import unicodedata
from collections import Counter

from msgspec import Struct

from twenty_one.analysis.odds.chart import COLUMNS
from twenty_one.analysis.strategy.chart_file.codes import RANKS, code_of, up_card_of
from twenty_one.errors import Refusal
from twenty_one.text import tidy

Cells = list[str]
_HEADER = "hand,2,3,4,5,6,7,8,9,10,A"
_SECTION = re.compile(
    r"(?:player'?s? )?(?:late |early )?(hard|soft|pair|split|surrender)(?:s|ting)?"
    r"(?: splitting| splits?)?(?: totals?| hands?)?:?"
)
_OF_THE_HAND = r"hand|player|total|sum|type|kind|group|categ|soft|pair|rank|row|card|value"
_NOTHING = ("", "na", "n/a", "nan", "none", "null", "-", "0", "false", "no")


class ChartLine(Struct):
    label: str
    section: str
    """That of the title or label column above it: hard, soft, pair, surrender, or none."""
    cells: list[tuple[int, str]]
    """Each up card's value, and what is written under it."""


def read_lines(text: str) -> list[ChartLine]:
    text = unicodedata.normalize("NFKC", text)
    tables = [_rows(text, delimiter) for delimiter in ",;\t| "]
    for rows in tables:
        if any(len(set(_columns(row).values())) == len(COLUMNS) for row in rows):
            return _grid(rows)
    for rows in tables:
        if (lines := _records(rows)) is not None:
            return lines
    raise Refusal("bad-chart", _why_no_layout(tables))


def _rows(text: str, delimiter: str) -> list[Cells]:
    try:
        rows = csv.reader(
            io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True
        )
        return [cells for row in rows if any(cells := _cells(row))]
    except csv.Error:
        return []


def _cells(row: Cells) -> Cells:
    """A colon may end a label, with or without the delimiter after it."""
    cells = []
    for cell in row:
        label, colon, move = cell.strip().rpartition(":")
        is_two = colon and label and (code_of(move) or (up_card_of(move) and not up_card_of(label)))
        cells += [label.strip(), move.strip()] if is_two else [cell.strip().rstrip(": ")]
    return cells


def _columns(row: Cells) -> dict[int, int]:
    """If this is a row of up cards, the value in each place."""
    columns = {place: up for place, cell in enumerate(row) if (up := up_card_of(cell))}
    has_totals = any(re.fullmatch(r"1[2-9]|2[01]", cell) for cell in row)
    return columns if len(set(columns.values())) > len(COLUMNS) // 2 and not has_totals else {}


def _section(text: str) -> str | None:
    named = _SECTION.fullmatch(tidy(text))
    return named[1].replace("split", "pair") if named else None


def _grid(rows: list[Cells]) -> list[ChartLine]:
    columns = max(map(_columns, rows), key=lambda found: len(set(found.values())))
    lines, section = [], ""
    for row in rows:
        filled, first = [cell for cell in row if cell], min(columns)
        if found := _columns(row):
            columns, titles = found, filter(None, map(_section, row))
            section = next(titles, section)
            continue
        if len(filled) == 1 and (title := _section(filled[0])):
            section = title
            continue
        # An unquoted 8,8 takes a cell more, and so does a label that has no heading.
        spare = 0
        while any(row[max(columns) + spare + 1 :]) and _is_part_of_label(row, first + spare):
            spare += 1
        labels = [cell for cell in row[: first + spare] if cell]
        labels = labels or [cell for cell in row[max(columns) + 1 :] if cell][:1]
        if len(labels) > 1 and (title := _section(labels[0])):
            section, labels = title, labels[1:]
        cells = [(up, "".join(row[at + spare : at + spare + 1])) for at, up in columns.items()]
        lines.append(ChartLine(",".join(labels), section, cells))
    return lines


def _is_part_of_label(row: Cells, place: int) -> bool:
    is_a_card = bool(re.search(r"\d|^p?[atjqk]{1,2}$", tidy(row[place])))
    return not code_of(row[place]) and (place == 0 or is_a_card)


def _records(rows: list[Cells]) -> list[ChartLine] | None:
    """One for each hand and up card. None if the file is not of that kind."""
    widths = [len(row) for row in rows]
    width = max(set(widths), key=widths.count, default=0)
    rows = [row for row in rows if len(row) == width and sum(map(bool, row)) > 2]
    if not 3 <= width < len(COLUMNS) or len(rows) < 2 * len(COLUMNS):
        return None
    has_header = not any(re.fullmatch(r"[\d.]+", cell) or code_of(cell) for cell in rows[0])
    names = [tidy(cell) for cell in rows[0]] if has_header else [""] * width
    rows = rows[has_header:]
    places = [
        at for at in range(width) if not re.search(r"^(|id|#)$|^ev\b|note|comment", names[at])
    ]
    places = places if has_header else list(range(width))
    ups = [at for at in places if {up_card_of(row[at]) for row in rows} == set(COLUMNS.values())]
    up = _one_column(names, places, r"dealer|up", ups, "the up card", "dealer")
    places.remove(up)
    coded = [at for at in places if sum(bool(code_of(row[at])) for row in rows) > len(rows) / 2]
    move = _one_column(
        names, places, r"action|move|decision|play$|strat", coded, "the move", "move"
    )
    places.remove(move)
    places = [at for at in places if re.search(_OF_THE_HAND, names[at])] or places
    lines: dict[tuple[str, int], ChartLine] = {}
    times = Counter[tuple[str, int]]()
    for row in rows:
        if not (value := up_card_of(row[up])):
            raise Refusal("bad-chart", f"{row[up][:20]!r} is not an up card.")
        label = _record_label([(names[at], row[at]) for at in places])
        times[label, value] += 1
        line = lines.setdefault((label, times[label, value]), ChartLine(label, "", []))
        line.cells.append((value, row[move]))
    return list(lines.values())


def _one_column(
    names: Cells, places: list[int], pattern: str, likely: list[int], what: str, name: str
) -> int:
    found = [at for at in places if re.search(pattern, names[at]) and "group" not in names[at]]
    found = [at for at in found if at in likely] or found or likely
    if len(found) != 1:
        told = f"It is not clear which column holds {what}. Name it {name} in a first row."
        raise Refusal("bad-chart", told)
    return found[0]


def _record_label(parts: list[tuple[str, str]]) -> str:
    """Its words come first, whatever the order of the columns."""
    words: Cells = []
    numbers: Cells = []
    rank = ""
    for name, cell in parts:
        if tidy(cell) in _NOTHING:
            continue
        kind = re.search(r"soft|pair", name)
        if kind and (tidy(cell) in ("true", "yes") or (cell == "1" and "rank" not in name)):
            words.append(kind[0])
        elif re.search(r"rank|pair", name) and tidy(cell) in RANKS:
            rank = cell
        elif re.search(r"total|sum", name) and sum("card" in other for other, _ in parts) == 2:
            continue
        else:
            is_cards = re.search(r"\d|^[atjqk]\W?[atjqk]$", tidy(cell)) or tidy(cell) in RANKS
            (numbers if is_cards else words).append(cell)
    if rank:
        return f"{rank},{rank}"
    return ",".join((*(["pair"] if "pair" in words else words), *numbers))


def _why_no_layout(tables: list[list[Cells]]) -> str:
    rows = max(tables, key=lambda rows: sum(len(row) > len(COLUMNS) for row in rows))
    named = max((set(_columns(row).values()) for row in rows), key=len, default=set())
    if named:
        missing = [column for column, up in COLUMNS.items() if up not in named]
        return f"column {', '.join(missing)} is missing."
    if any(sum(cell in map(str, range(12, 21)) for cell in row) > 5 for row in rows):
        return "The hands run along the top. Turn it round, so that the up cards do."
    why = (
        "no row names the up cards, and some charts run from 2 to the ace, others from the ace to "
        f"10. Add a first row that says which, such as: {_HEADER}"
    )
    cells = [cell for row in rows for cell in row[-len(COLUMNS) :]]
    if sum(map(str.isdigit, cells)) > len(cells) / 2:
        why += f" \n{NUMBERS_FOR_MOVES}"
    return why


NUMBERS_FOR_MOVES = (
    "Numbers stand for the moves, and only its author knows which. Use H, S, D, P and R."
)
