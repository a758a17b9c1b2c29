from collections.abc import Callable, Mapping
from functools import partial

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.text import Text

from twenty_one.analysis.odds.chart import COLUMNS, ROWS, Chart, token_row
from twenty_one.app.reports.parts import heading
from twenty_one.engine.naming import plural
from twenty_one.storage.drills import Cell, Progress
from twenty_one.training.drill import is_known

_WIDE_LABEL = 20
_STYLES = {
    "H": "#000000 on #ff9d94",
    "S": "#000000 on #f5e27a",
    "D": "#000000 on #8fdc97",
    "P": "#000000 on #92c5ff",
    "R": "#000000 on #e4e4e4",
}
MEANINGS = {
    "H": "hit", "S": "stand", "P": "split",
    "Dh": "double, or else hit", "Ds": "double, or else stand",
    "Rh": "surrender, or else hit", "Rs": "surrender, or else stand",
    "Rp": "surrender, or else split",
}  # fmt: skip


Painter = Callable[[str, int], Text]
"""It draws one cell, three columns wide, by its row and up card."""


def chart_report(chart: Chart, title: str, paint: Painter | None = None) -> RenderableType:
    used = {cell for cells in chart.values() for cell in cells}
    meanings = [
        Text.assemble((cell, _STYLES[cell[0]]), f" {meaning}")
        for cell, meaning in MEANINGS.items()
        if cell in used
    ]
    parts = _parts(chart, paint or partial(drawn_cell, chart))
    return Group(heading(title), *parts, Columns(meanings, padding=(0, 2)))


def progress_report(chart: Chart, title: str, progress: Mapping[Cell, Progress]) -> RenderableType:
    def paint(row: str, up: int) -> Text:
        if (row, up) not in progress:
            return Text(" . ", "dim")
        return (
            drawn_cell(chart, row, up) if is_known(progress[row, up]) else Text(" ! ", "bold red")
        )

    key = Text("A letter is a cell that you know, ! one that you missed, . one not yet asked.")
    return Group(heading(title), *_parts(chart, paint), key)


def own_chart_report(
    chart: Chart, table: str, departures: Mapping[Cell, str], edge_pct: float, best_pct: float
) -> RenderableType:
    def paint(row: str, up: int) -> Text:
        if (row, up) in departures:
            return Text(f"*{chart[row][up - 1]:<2}", "bold #ffffff on #b3202c")
        return drawn_cell(chart, row, up)

    told = [f"No cell departs from the best play at the {table} table."]
    if departures:
        told = [f"{plural(len(departures), 'cell')} marked * could be better at {table}:"]
        for row in chart:
            better = [
                f"{departures[row, up]} against {name}"
                for name, up in COLUMNS.items()
                if (row, up) in departures
            ]
            told += [f"  {row_label(row)} is best as {', '.join(better)}"] * bool(better)
    told.append(
        f"The house edge is {edge_pct:.3f}% with your chart, and {best_pct:.3f}% with the best."
    )
    if edge_pct - best_pct >= 0.0005:
        told.append(f"That costs ${10 * (edge_pct - best_pct):.2f} for each $1,000 that you bet.")
    return Group(
        chart_report(chart, "Your chart, as understood", paint), Text("\n".join(("", *told)))
    )


def further_rows(chart: Chart) -> dict[str, list[str]]:
    """By their heading."""
    marks = {"With more cards": "+ cards", "For a bonus": "-", "When to rescue": "rescue"}
    rows = {name: [row for row in chart if mark in row] for name, mark in marks.items()}
    return {name: found for name, found in rows.items() if found}


def row_label(row: str) -> str:
    if row.startswith(token_row("")):
        return token_row(row_label(row.removeprefix(token_row(""))))
    if row.endswith("cards"):
        return f"{row[:4]} {row[4:].replace(' ', ', ', 1)}"
    if row not in ROWS:
        return row.removeprefix("rescue")
    number = row[4:]
    if row.startswith("soft"):
        return f"A,{int(number) - 11}"
    return f"{number},{number}" if row.startswith("pair") else number


def _parts(chart: Chart, paint: Painter) -> list[Text]:
    parts = _part("", paint)
    if token_row(ROWS[0]) in chart:
        parts += [heading("\nOn a token, after a free split"), *_part(token_row(""), paint)]
    for name, rows in further_rows(chart).items():
        parts += [Text(), _columns(name, _WIDE_LABEL)]
        parts += [_row(row, paint, _WIDE_LABEL) for row in rows]
    return parts


def _part(prefix: str, paint: Painter) -> list[Text]:
    hard, soft, pairs = (
        [_row(prefix + row, paint, label=row_label(row)) for row in ROWS if row.startswith(kind)]
        for kind in ("hard", "soft", "pair")
    )
    left, right = (
        [_columns("Hard"), *hard],
        [_columns("Soft"), *soft[:-1], _columns("Pair"), *pairs],
    )
    left += [Text(" " * len(left[0]))] * (len(right) - len(left))
    return [Text.assemble(a, "    ", b, no_wrap=True) for a, b in zip(left, right, strict=True)]


def _columns(title: str, width: int = 6) -> Text:
    return heading(f"{title:<{width}}" + "".join(f"{up:^3}" for up in COLUMNS))


def _row(row: str, paint: Painter, width: int = 6, label: str = "") -> Text:
    cells = (paint(row, up) for up in COLUMNS.values())
    return Text.assemble(f"{label or row_label(row):<{width}}", *cells)


def drawn_cell(chart: Chart, row: str, up: int) -> Text:
    cell = chart[row][up - 1]
    return Text(f" {cell:<2}", _STYLES[cell[0]])
