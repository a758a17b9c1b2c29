"""A chart as CSV: written cleanly, and read as a spreadsheet may have saved it."""

import csv
import io
import re
import unicodedata

from twenty_one.errors import Refusal
from twenty_one.odds.chart import CELLS, COLUMNS, ROWS, Chart

_SAME_CELL = {"D": "Dh", "R": "Rh", "Ph": "P"}
_NO_CHOICE = ("hard21", "soft21")


def as_csv(chart: Chart) -> str:
    rows = [["hand", *COLUMNS]] + [
        [row, *(chart[row][up - 1] for up in COLUMNS.values())] for row in ROWS
    ]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def read_chart(text: str) -> Chart:
    lines, places = _after_header(unicodedata.normalize("NFKC", text))
    chart = Chart({row: ["S"] * 10 for row in _NO_CHOICE})
    seen: set[str] = set()
    for line in lines:
        filled = [cell for cell in line if cell]
        cells_outside = (cell for place, cell in enumerate(line) if place not in places.values())
        label = next((cell for cell in cells_outside if cell), "")
        if (len(filled) < 2 and _row(label) not in ROWS) or _columns(line) == places:
            continue
        if (row := _row(label)) not in ROWS:
            raise Refusal(
                "bad-chart",
                f"{label[:20]!r} is no row: rows are hard5 to hard21, soft13 to soft21, "
                "pair2 to pair10 and pairA.",
            )
        if row in seen:
            raise Refusal("bad-chart", f"row {row} is there twice.")
        seen.add(row)
        chart[row] = [""] * 10
        for column, place in places.items():
            chart[row][COLUMNS[column] - 1] = _cell(
                row, column, line[place] if place < len(line) else ""
            )
    if missing := [row for row in ROWS if row not in chart]:
        raise Refusal("bad-chart", f"row {missing[0]} is missing.")
    return chart


def _after_header(text: str) -> tuple[list[list[str]], dict[str, int]]:
    """The lines below the row of up cards, and where each up card's column is."""
    best: dict[str, int] = {}
    for delimiter in ",;\t|":
        try:
            reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
            lines = [[cell.strip() for cell in line] for line in reader]
        except csv.Error:
            continue
        for number, line in enumerate(lines):
            best = max(best, _columns(line), key=len)
            if len(best) == len(COLUMNS):
                return lines[number + 1 :], best
    if len(best) > len(COLUMNS) // 2:
        raise Refusal(
            "bad-chart", f"column {next(up for up in COLUMNS if up not in best)} is missing."
        )
    raise Refusal("bad-chart", "no row names the up cards, as in: hand,2,3,4,5,6,7,8,9,10,A")


def _columns(line: list[str]) -> dict[str, int]:
    return {_card(cell): place for place, cell in enumerate(line) if _card(cell) in COLUMNS}


def _card(text: str) -> str:
    card = re.sub(r"[.,]0+$", "", text.upper())
    return {"T": "10", "TEN": "10", "ACE": "A", "11": "A"}.get(card, card)


def _row(label: str) -> str:
    text = re.sub(r"[\s_-]", "", label.lower())
    return "pair" + _card(text[4:]) if text.startswith("pair") else text


def _cell(row: str, column: str, written: str) -> str:
    cell = _SAME_CELL.get(written.capitalize(), written.capitalize())
    allowed = [known for known in CELLS if row.startswith("pair") or "P" not in known.upper()]
    if cell not in allowed:
        fault = f"{written[:20]!r} is not a move here" if written else "the cell is empty"
        raise Refusal(
            "bad-chart", f"row {row}, column {column}: {fault}. Use {', '.join(allowed)}."
        )
    return cell
