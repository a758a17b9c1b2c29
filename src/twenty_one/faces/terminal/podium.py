"""The podium screen that ends a tournament."""

from collections.abc import Mapping, Sequence

from twenty_one.app.scene.buttons import Button
from twenty_one.faces.terminal.art import chips
from twenty_one.faces.terminal.art.grid import Box, Grid, clipped
from twenty_one.faces.terminal.art.pictures import CUP, TROPHIES, lettered
from twenty_one.faces.terminal.art.themes import Look
from twenty_one.faces.terminal.draw.controls import draw_buttons, draw_title, wrapped
from twenty_one.faces.terminal.painted import Painted
from twenty_one.tables.result_sheet import Sheet

_STEP_WIDTH = 20
_METALS = {
    "#": "gold",
    "c": "crown",
    "s": "white",
    "t": "white-shade",
    "w": "hair",
    "n": "red-spot",
}
_STEPS = {1: (0, 6, "gold"), 2: (-1, 4, "tied"), 3: (1, 3, "rail-light")}
"""For each place: its column from the middle, its height and its colour."""


class Podium(Painted):
    going_back = ("escape",)

    def __init__(self, sheet: Sheet, people: Sequence[str], onward: Mapping[str, str]) -> None:
        """`onward` maps keys to button labels. The screen's result is the key pressed."""
        super().__init__()
        self._sheet, self._people, self._onward = sheet, people, onward

    def press(self, key: str) -> None:
        if key in self._onward or key == "q":
            self.dismiss(key)
        elif key == "enter":
            self.dismiss(next(iter(self._onward)))

    def paint(self, width: int, height: int, look: Look) -> Grid:
        grid, rows = Grid(width, height, look), self._sheet.placings
        top, whole = (height - 24) // 2, Box(0, 0, width, height)
        floor = top + 18
        grid.fill(Box(0, 1, width, floor - 1), "felt")
        draw_title(grid, "the result")
        won = (rows[0].name,) == tuple(self._people)
        if won and look.blocks:
            title = lettered("YOU WIN!")
            grid.picture((width - len(title[0])) // 2, 2 * top + 3, title, {"#": "title"})
        else:
            grid.centred(whole, top + 2, f" {self._sheet.title} ", "gold", "plate", True)
        for place, row in enumerate(rows[:3], 1):
            column, high, colour = _STEPS[place]
            x = (width - _STEP_WIDTH) // 2 + column * _STEP_WIDTH
            step = Box(x, floor - high, _STEP_WIDTH, high)
            grid.fill(step, colour)
            grid.centred(
                step, step.y + (high - 1) // 2, f"{row.place}  {row.amount}", "ink", "", True
            )
            grid.centred(step, step.bottom - 1, clipped(row.note, _STEP_WIDTH), "ink")
            ink = "gold" if row.name in self._people else "on-plate"
            grid.centred(step, step.y - 1, f" {row.name} ", ink, "plate", True)
            if place == 1 and look.blocks:
                prize = TROPHIES.get(self._sheet.trophy, CUP)
                x, y = step.middle - len(prize[0]) // 2, 2 * step.y - 2 - len(prize)
                grid.picture(x, y, prize, _METALS)
            else:
                chip = ("black", "green", "red")[place - 1]
                chips.draw_stack(grid, step.middle - 2, step.y - 1, chip, 9 - 2 * place, 5)
        rest = " · ".join(f"{row.place} {row.name} {row.note or row.amount}" for row in rows[3:])
        told = [(text, "faint") for text in wrapped(rest, width - 2)[:2]]
        told += [
            (text, "good") for one in self._sheet.paragraphs for text in wrapped(one, width - 2)
        ]
        for y, (text, ink) in enumerate(told[-5:], floor + (len(told) < 4)):
            grid.centred(whole, y, text, ink, bold=ink == "good")
        buttons = [
            Button(key, label, marked=not place)
            for place, (key, label) in enumerate(self._onward.items())
        ]
        draw_buttons(grid, Box(0, floor + 5, width, 1), buttons)
        return grid
