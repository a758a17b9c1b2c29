"""Stacks of chips, seen from the side. Each chip is one pixel high, as is the stack's top."""

from twenty_one.engine.chips import WORTH, Chips
from twenty_one.engine.money import DOLLAR
from twenty_one.faces.terminal.art.grid import Grid

_INKS = {"white": "ink", "red": "paper", "green": "ink", "black": "paper"}


def draw_stack(grid: Grid, x: int, bottom: int, colour: str, chips: int, width: int) -> None:
    """Draw a stack whose base is on the row above `bottom`."""
    if not grid.look.blocks:
        for level in range((chips + 1) // 2):
            worth = str(WORTH[colour] // DOLLAR) if level == 0 else ""
            grid.text(x, bottom - 1 - level, worth.center(width, "="), _INKS[colour], colour)
        return
    for level in range(chips):
        for across in range(width):
            from_top = chips - 1 - level
            spotted = from_top % 2 and 2 * across + 1 == width
            rim = f"{colour}-spot" if spotted else colour if from_top % 2 else f"{colour}-shade"
            grid.pixel(x + across, 2 * bottom - 1 - level, rim)
    for across in range(width if chips else 0):
        grid.pixel(x + across, 2 * bottom - 1 - chips, f"{colour}-top")


def stacks_width(chips: Chips, width: int) -> int:
    return sum(width + 1 for count in chips.colours.values() if count)


def draw_stacks(grid: Grid, x: int, bottom: int, chips: Chips, width: int, rows: int) -> int:
    """A stack for each colour, as high as the rows allow. Returns the column after them."""
    for colour, count in chips.colours.items():
        if count:
            draw_stack(grid, x, bottom, colour, min(count, 2 * rows - 1), width)
            x += width + 1
    return x


def counted(chips: Chips) -> list[tuple[str, str]]:
    """Each colour with a label of its count and worth, for a trainee dealer to add up."""
    piles = [(colour, n) for colour, n in chips.colours.items() if n]
    return [(colour, f"{n}×{WORTH[colour] // DOLLAR}") for colour, n in piles]


def draw_counted(grid: Grid, x: int, y: int, colour: str, label: str) -> int:
    return grid.text(x, y, label, _INKS[colour], colour, True)
