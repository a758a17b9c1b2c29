"""The table's chart, with the hand in play marked."""

from twenty_one.game.cards import best_total, is_soft, value
from twenty_one.game.commands import Question
from twenty_one.game.view import View
from twenty_one.odds.chart import COLUMNS, MOVES, ROWS, Chart, chart_move, row_for, row_of
from twenty_one.play.buttons import Button
from twenty_one.reports.chart import MEANINGS, row_label
from twenty_one.screen.art.grid import Box, Grid
from twenty_one.screen.art.themes import Look
from twenty_one.screen.draw.controls import draw_footer, draw_title
from twenty_one.screen.painted import Painted
from twenty_one.words.naming import card_names, up_card_name

_LABEL = 6


class ChartScreen(Painted):
    def __init__(self, chart: Chart, view: View, question: Question | None) -> None:
        super().__init__()
        self._chart, self._table = chart, view.table
        self._marked: tuple[str, int] | None = None
        self._told = "Your hand is down the side, and the dealer's card along the top."
        if question and question.player and question.about and view.phase == "play":
            held, up = view.hand(question.about).cards, value(view.dealer[0])
            splits = "split" in question.actions
            self._marked = row_for(held) if splits else row_of(best_total(held), is_soft(held)), up
            move = chart_move(chart, view.hand(question.about), up, question.actions)
            self._told = f"Your {card_names(held)} against {up_card_name(up)}: {move}."

    def press(self, key: str) -> None:
        if key in ("enter", "b"):
            self.dismiss(None)

    def paint(self, width: int, height: int, look: Look) -> Grid:
        grid = Grid(width, height, look)
        draw_title(grid, f"basic strategy at {self._table}")
        cell = min(5, (width - 8 - 2 * _LABEL) // 20)
        half, top = _LABEL + 10 * cell, 1 + (height - 24) // 2
        left = (width - 2 * half - 4) // 2
        bottom = self._part(grid, left, top, cell, "hard")
        y = self._part(grid, left + half + 4, top, cell, "soft")
        self._part(grid, left + half + 4, y + 1, cell, "pair")
        used = {letters for cells in self._chart.values() for letters in cells}
        x, y = left, bottom + 1
        for letters, meaning in MEANINGS.items():
            if letters in used and letters in ("H", "S", "P", "Dh", "Rh"):
                label = meaning.partition(",")[0]
                if x + len(label) + 4 > left + half:
                    x, y = left, y + 1
                x = grid.text(x, y, f" {letters[0]} ", "ink", MOVES[letters[0]])
                x = grid.text(x, y, f" {label}", "faint") + 2
        if any(len(letters) > 1 for letters in used):
            grid.text(left, y + 1, "A small letter: if that is not open.", "faint")
        grid.centred(Box(0, 0, width, 0), top + 21, self._told, "accent", bold=True)
        draw_footer(grid, [Button("escape", "Back")])
        return grid

    def _part(self, grid: Grid, x: int, y: int, cell: int, kind: str) -> int:
        grid.text(x, y, kind.capitalize(), "accent", bold=True)
        for place, column in enumerate(COLUMNS):
            grid.text(x + _LABEL + place * cell, y, column.center(cell), "text", bold=True)
        for row in (row for row in ROWS if row.startswith(kind) and not row.endswith("21")):
            y, in_row = y + 1, self._marked is not None and self._marked[0] == row
            label = f"{'▸' if in_row else ' '}{row_label(row)}"
            grid.text(x - 1, y, label, "accent" if in_row else "text", bold=in_row)
            for place, up in enumerate(COLUMNS.values()):
                letters, left = self._chart[row][up - 1], x + _LABEL + place * cell
                if self._marked == (row, up):
                    grid.text(left, y, f"[{letters[0]}]".center(cell), "gold", "ink", True)
                else:
                    grid.text(
                        left,
                        y,
                        letters.center(cell) if len(letters) == 1 else f" {letters}".center(cell),
                        "ink",
                        MOVES[letters[0]],
                    )
        return y + 1
