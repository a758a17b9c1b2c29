"""Money over time, as a line above a filled area."""

from twenty_one.app.reports.parts import Graph
from twenty_one.faces.terminal.art.grid import Box, Grid


def draw_plot(grid: Grid, box: Box, graph: Graph) -> None:
    """Plot gains and losses relative to the first point. `graph.beside` is a dotted line."""
    levels, others = (
        [2 * box.y + depth for depth in graph.depths(points, box.width, 2 * box.height)]
        for points in (graph.cents, graph.beside)
    )
    start = before = levels[0]
    for x, y in enumerate(levels, box.x):
        tone = "good" if y <= start else "bad"
        if grid.look.blocks:
            for between in range(min(y, start), max(y, start) + 1):
                grid.pixel(x, between, f"{tone}-fill")
            for between in range(min(y, before + 1), max(y, before - 1) + 1):
                grid.pixel(x, between, tone)
        else:
            for row in range(min(y, start) // 2, max(y, start) // 2 + 1):
                grid.text(x, row, "#" if row == y // 2 else ":", tone)
        before = y
    for x, y in list(enumerate(others, box.x))[::2]:
        if grid.look.blocks:
            grid.pixel(x, y, "note")
        else:
            grid.text(x, y // 2, "-", "note")
