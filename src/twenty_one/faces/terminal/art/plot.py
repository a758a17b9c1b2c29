"""Money over time, as a line above a filled area."""

from collections.abc import Sequence

from twenty_one.faces.terminal.art.grid import Box, Grid


def draw_plot(grid: Grid, box: Box, cents: Sequence[int], beside: Sequence[int] = ()) -> None:
    """Gains and losses are from the first point. `beside` is a second line, drawn thin."""
    low, high = min([*cents, *beside]), max([*cents, *beside])
    top, depth = 2 * box.y, 2 * box.height - 1

    def level(amount: float) -> int:
        share = (high - amount) / (high - low) if high > low else 0.5
        return top + round(share * depth)

    start = before = level(cents[0])
    for across in range(box.width):
        x, amount = box.x + across, _at(cents, across / max(1, box.width - 1))
        y, tone = level(amount), "good" if amount >= cents[0] else "bad"
        if grid.look.blocks:
            for between in range(min(y, start), max(y, start) + 1):
                grid.pixel(x, between, f"{tone}-fill")
            for between in range(min(y, before + 1), max(y, before - 1) + 1):
                grid.pixel(x, between, tone)
        else:
            for row in range(min(y, start) // 2, max(y, start) // 2 + 1):
                grid.text(x, row, "#" if row == y // 2 else ":", tone)
        if beside and across % 2 == 0:
            other = level(_at(beside, across / max(1, box.width - 1)))
            if grid.look.blocks:
                grid.pixel(x, other, "note")
            else:
                grid.text(x, other // 2, "-", "note")
        before = y


def _at(points: Sequence[int], share: float) -> float:
    place, part = divmod(share * (len(points) - 1), 1)
    before, after = points[int(place)], points[min(int(place) + 1, len(points) - 1)]
    return before + (after - before) * part
