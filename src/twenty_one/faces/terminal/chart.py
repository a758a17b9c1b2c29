"""The strategy chart screen, with the current hand marked. Some games need several pages."""

from twenty_one.analysis.odds.chart import COLUMNS, MOVE_OF_CODE, ROWS, Chart, token_row
from twenty_one.app.menus.requests import ChartPages
from twenty_one.app.reports.chart import MEANINGS, further_rows, row_label
from twenty_one.app.scene.buttons import Button
from twenty_one.faces.terminal.art.grid import Box, Grid
from twenty_one.faces.terminal.art.themes import Look
from twenty_one.faces.terminal.draw.controls import draw_footer, draw_title
from twenty_one.faces.terminal.painted import Painted

_LINES = 20
_SUITS = {"mixed": "off", "suited": "suit", "spades": "♠♠"}
Line = tuple[str, str]
"""A label and its chart row. A line with no row is a heading, and one with neither is a gap."""


def _pages(chart: Chart) -> list[tuple[str, list[Line], list[Line]]]:
    """The chart's pages, each as a title, a left half and a right half."""
    pages = []
    for title, prefix in (("basic strategy", ""), ("on a token", token_row(""))):
        hard, soft, pairs = (
            [(kind.capitalize(), "")]
            + [(row_label(r), prefix + r) for r in ROWS if r.startswith(kind) and "21" not in r]
            for kind in ("hard", "soft", "pair")
        )
        if prefix + ROWS[0] in chart:
            pages.append((title, hard, soft + pairs))
    lines: list[Line] = []
    for heading, rows in further_rows(chart).items():
        lines += [(heading.split()[-1].capitalize(), ""), *((_short(row), row) for row in rows)]
    halves = [lines[at : at + _LINES] for at in range(0, len(lines), _LINES)] + [[]]
    return pages + [
        ("where it changes", *two) for two in zip(halves[::2], halves[1::2], strict=False)
    ]


def _short(row: str) -> str:
    """Shorten a row's name: 14 with 4+ cards becomes "14 4+"."""
    base, _, rest = row.partition(" ")
    return f"{row_label(base)} {_SUITS.get(rest, rest.removesuffix(' cards'))}".strip()


class ChartScreen(Painted):
    def __init__(self, wanted: ChartPages) -> None:
        super().__init__()
        self._chart, self._table, self._pages = wanted.chart, wanted.table, _pages(wanted.chart)
        self._marked, self._told, self._page = wanted.marked, wanted.told, 0
        for page, (_, left, right) in enumerate(self._pages):
            if any(row and row == self._marked[0] for _, row in left + right):
                self._page = page

    def press(self, key: str) -> None:
        if key in ("enter", "b"):
            self.dismiss(None)
        elif key in ("tab", "right", "left"):
            self._page = (self._page + (-1 if key == "left" else 1)) % len(self._pages)

    def paint(self, width: int, height: int, look: Look) -> Grid:
        grid, (title, *halves) = Grid(width, height, look), self._pages[self._page]
        draw_title(grid, f"{title} at {self._table}")
        label = max(6, *(len(text) + 1 for half in halves for text, _ in half))
        cell = min(5, (width - 2 - 2 * label) // 20)
        half, top = label + 10 * cell, 1 + (height - 24) // 2
        gap = min(4, width - 2 * half - 1)
        left = max(1, (width - 2 * half - gap) // 2)
        for x, lines in zip((left, left + half + gap), halves, strict=True):
            for y, line in enumerate(lines, top):
                self._line(grid, Box(x, y, label, 1), cell, line)
        if len(halves[0]) < _LINES - 1:
            self._key(grid, Box(left, top + len(halves[0]) + 1, half, 2))
        grid.centred(Box(0, 0, width, 0), top + 21, self._told, "accent", bold=True)
        pages = len(self._pages)
        more = [Button("tab", f"Page {self._page + 1} of {pages}")] if pages > 1 else []
        draw_footer(grid, [*more, Button("escape", "Back")])
        return grid

    def _key(self, grid: Grid, box: Box) -> None:
        used, x, y = {letters for cells in self._chart.values() for letters in cells}, box.x, box.y
        for letters, meaning in MEANINGS.items():
            if letters in used and letters in ("H", "S", "P", "Dh", "Rh"):
                label = meaning.partition(",")[0]
                if x + len(label) + 4 > box.right:
                    x, y = box.x, y + 1
                x = grid.text(x, y, f" {letters[0]} ", "ink", MOVE_OF_CODE[letters[0]])
                x = grid.text(x, y, f" {label}", "faint") + 2
        if any(len(letters) > 1 for letters in used):
            grid.text(box.x, y + 1, "A small letter: if that is not open.", "faint")

    def _line(self, grid: Grid, label: Box, cell: int, line: Line) -> None:
        (text, row), y = line, label.y
        is_marked = bool(row) and row == self._marked[0]
        ink = "accent" if is_marked or not row else "text"
        grid.text(label.x - 1, y, f"{'▸' if is_marked else ' '}{text}", ink, bold=ink == "accent")
        for place, (column, up) in enumerate(COLUMNS.items()):
            x, letters = label.right + place * cell, self._chart[row][up - 1] if row else ""
            if not row:
                grid.text(x, y, column.center(cell), "text", bold=True)
            elif self._marked == (row, up):
                grid.text(x, y, f"[{letters[0]}]".center(cell), "gold", "ink", True)
            else:
                shown = letters if len(letters) == 1 else f" {letters}"
                grid.text(x, y, shown.center(cell), "ink", MOVE_OF_CODE[letters[0]])
