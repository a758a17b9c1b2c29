"""The chart as far as a player has learnt it."""

from collections.abc import Mapping

from twenty_one.analysis.odds.chart import Chart
from twenty_one.app.reports.chart import diagrams, drawn_cell
from twenty_one.app.reports.parts import Report, Square, heading
from twenty_one.app.wording.line import Line
from twenty_one.storage.drills import Cell, Progress
from twenty_one.training.drill import is_known


def progress_report(chart: Chart, title: str, progress: Mapping[Cell, Progress]) -> Report:
    def paint(row: str, up: int) -> Square:
        if (row, up) not in progress:
            return Square(" . ", "faint")
        return drawn_cell(chart, row, up) if is_known(progress[row, up]) else Square(" ! ", "bad")

    key = Line("A letter is a cell that you know, ! one that you missed, . one not yet asked.")
    return [heading(title), *diagrams(chart, paint, []), key]
