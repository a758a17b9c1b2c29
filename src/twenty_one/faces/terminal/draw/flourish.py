"""Draws the banner and the shower of chips that celebrate a notable win."""

import math

from twenty_one.faces.terminal.art.grid import Box, Grid
from twenty_one.faces.terminal.art.pictures import lettered
from twenty_one.faces.terminal.draw.layout import Layout
from twenty_one.faces.terminal.scene import Flourish

_SPARKS = 22
_COLOURS = ("gold", "paper", "gold", "red", "gold", "green")


def draw_flourish(grid: Grid, layout: Layout, flourish: Flourish) -> None:
    table, progress = layout.table, flourish.progress
    for spark in range(_SPARKS if grid.look.blocks else 0):
        # The golden angle spreads them evenly with no randomness.
        angle, speed = spark * 2.4, 0.45 + spark * 7 % 10 / 18
        x = table.middle + math.cos(angle) * speed * progress * table.width / 2
        rise = abs(math.sin(angle)) * speed * progress * 2.4 * table.height
        y = 2 * layout.lettering.bottom - rise + progress**2 * 1.9 * table.height
        if grid.colour_at(round(x), round(y)).startswith("felt"):
            grid.pixel(round(x), round(y), _COLOURS[spark % len(_COLOURS)])

    picture = lettered(flourish.title)
    width = len(picture[0]) + 6
    if not grid.look.blocks:
        grid.centred(
            table,
            layout.lettering.y,
            f"  * * *  {' '.join(flourish.title)}  * * *  ",
            "on-gold",
            "gold",
            True,
        )
        return
    box = Box(table.middle - width // 2, layout.lettering.y - 1, width, 4)
    grid.fill(box, "plate")
    for x in range(box.x, box.right):
        grid.pixel(x, 2 * box.bottom - 1, "crown")
    gleam = round(progress * 2 * width) - 6
    shining = [
        "".join(
            "*" if pixel == "#" and 0 <= gleam - x - y < 4 else pixel for x, pixel in enumerate(row)
        )
        for y, row in enumerate(picture)
    ]
    grid.picture(box.x + 3, 2 * box.y + 1, shining, {"#": "gold", "*": "paper"})
