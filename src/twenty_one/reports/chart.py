from collections.abc import Mapping

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.text import Text

from twenty_one.coach.drill import is_known
from twenty_one.odds.chart import COLUMNS, ROWS, Chart
from twenty_one.reports.parts import heading
from twenty_one.store.drills import Cell, Progress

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


def chart_report(
    chart: Chart, title: str, progress: Mapping[Cell, Progress] | None = None
) -> RenderableType:
    """With `progress`, a cell is coloured once it is known, and marked ! while it is shaky."""
    hard, soft, pairs = (
        [row for row in ROWS if row.startswith(kind)] for kind in ("hard", "soft", "pair")
    )
    left = [_columns("Hard"), *(_row(chart, row, progress) for row in hard)]
    right = [_columns("Soft"), *(_row(chart, row, progress) for row in soft[:-1])]
    right += [_columns("Pair"), *(_row(chart, row, progress) for row in pairs)]
    left += [Text(" " * len(left[0]))] * (len(right) - len(left))
    used = {cell for cells in chart.values() for cell in cells}
    meanings = [
        Text.assemble((cell, _STYLES[cell[0]]), f" {meaning}")
        for cell, meaning in MEANINGS.items()
        if cell in used
    ]
    key: RenderableType = Columns(meanings, padding=(0, 2))
    rows = [
        Text.assemble(one, "    ", other, no_wrap=True)
        for one, other in zip(left, right, strict=True)
    ]
    if progress is not None:
        key = Text("A letter is a cell that you know, ! one that you missed, . one not yet asked.")
    return Group(heading(title), *rows, key)


def _columns(title: str) -> Text:
    return heading(f"{title:<6}" + "".join(f"{up:^3}" for up in COLUMNS))


def row_label(row: str) -> str:
    number = row[4:]
    if row.startswith("soft"):
        return f"A,{int(number) - 11}"
    return f"{number},{number}" if row.startswith("pair") else number


def _row(chart: Chart, row: str, progress: Mapping[Cell, Progress] | None) -> Text:
    text = Text(f"{row_label(row):<6}")
    for up in COLUMNS.values():
        cell = chart[row][up - 1]
        if progress is None or ((row, up) in progress and is_known(progress[row, up])):
            text.append(f" {cell:<2}", _STYLES[cell[0]])
        elif (row, up) in progress:
            text.append(" ! ", "bold red")
        else:
            text.append(" . ", "dim")
    return text
