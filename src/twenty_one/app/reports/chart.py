from collections.abc import Callable, Iterable, Mapping
from functools import partial

from msgspec.structs import replace

from twenty_one.analysis.odds.chart import COLUMNS, MOVE_OF_CODE, ROWS, Chart, token_row
from twenty_one.analysis.strategy.departures import Cell
from twenty_one.app.reports.parts import GAP, Block, Diagram, Report, Square, heading
from twenty_one.app.wording.line import Line
from twenty_one.engine.naming import plural

MEANINGS = {
    "H": "hit", "S": "stand", "P": "split",
    "Dh": "double, or else hit", "Ds": "double, or else stand",
    "Rh": "surrender, or else hit", "Rs": "surrender, or else stand",
    "Rp": "surrender, or else split",
}  # fmt: skip


Painter = Callable[[str, int], Square]
"""It draws one cell, three columns wide, by its row and up card."""


def chart_report(chart: Chart, title: str, paint: Painter | None = None) -> Report:
    used = {cell for cells in chart.values() for cell in cells}
    key = [
        (Square(cell, MOVE_OF_CODE[cell[0]]), told)
        for cell, told in MEANINGS.items()
        if cell in used
    ]
    return [heading(title), *diagrams(chart, paint or partial(drawn_cell, chart), key)]


def own_chart_report(
    chart: Chart, table: str, departures: Mapping[Cell, str], edge_pct: float, best_pct: float
) -> Report:
    def paint(row: str, up: int) -> Square:
        if (row, up) in departures:
            return Square(f"*{chart[row][up - 1]:<2}", "wrong")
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
    return [*chart_report(chart, "Your chart, as understood", paint), GAP, *map(Line, told)]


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


def diagrams(chart: Chart, paint: Painter, key: list[tuple[Square, str]]) -> Report:
    def block(title: str, rows: Iterable[str], prefix: str = "") -> Block:
        squares = {row_label(r): [paint(prefix + r, up) for up in COLUMNS.values()] for r in rows}
        return Block(title, squares)

    def usual(prefix: str) -> Diagram:
        hard, soft, pairs = (
            block(kind.title(), (r for r in ROWS if r.startswith(kind) and r != "soft21"), prefix)
            for kind in ("hard", "soft", "pair")
        )
        return Diagram([[hard], [soft, pairs]])

    parts: Report = [usual("")]
    if token_row(ROWS[0]) in chart:
        parts += [GAP, heading("On a token, after a free split"), usual(token_row(""))]
    for name, rows in further_rows(chart).items():
        parts += [GAP, Diagram([[block(name, rows)]])]
    assert isinstance(parts[-1], Diagram)
    return [*parts[:-1], replace(parts[-1], key=key)]


def drawn_cell(chart: Chart, row: str, up: int) -> Square:
    cell = chart[row][up - 1]
    return Square(f" {cell:<2}", MOVE_OF_CODE[cell[0]])
