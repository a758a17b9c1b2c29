"""The end of a tournament."""

from collections.abc import Mapping, Sequence

from twenty_one.app.buttons import Button
from twenty_one.app.wording.contests import ordinal, prize, standings
from twenty_one.engine.money import dollars
from twenty_one.engine.view import View
from twenty_one.faces.terminal.art import chips
from twenty_one.faces.terminal.art.grid import Box, Grid
from twenty_one.faces.terminal.art.pictures import CUP, lettered
from twenty_one.faces.terminal.art.themes import Look
from twenty_one.faces.terminal.draw.controls import draw_buttons, draw_title
from twenty_one.faces.terminal.painted import Painted

_STEP_WIDTH = 20
_STEPS = {1: (0, 6, "gold"), 2: (-1, 4, "tied"), 3: (1, 3, "rail-light")}
"""For each place: its column from the middle, its height and its colour."""


class Podium(Painted):
    def __init__(self, view: View, people: Sequence[str], onward: Mapping[str, str]) -> None:
        """`onward` has a label for each key. The one that is pressed is the result."""
        super().__init__()
        self._view, self._people, self._onward = view, people, onward

    def press(self, key: str) -> None:
        if key in self._onward:
            self.dismiss(key)

    def paint(self, width: int, height: int, look: Look) -> Grid:
        grid, rows = Grid(width, height, look), standings(self._view)
        top, whole = (height - 24) // 2, Box(0, 0, width, height)
        floor = top + 18
        grid.fill(Box(0, 1, width, floor - 1), "felt")
        draw_title(grid, "the result")
        won = rows[0][1] in self._people and len(self._people) == 1
        if won and look.blocks:
            title = lettered("YOU WIN!")
            grid.picture((width - len(title[0])) // 2, 2 * top + 3, title, {"#": "gold"})
        else:
            grid.centred(whole, top + 2, f" {rows[0][1]} wins! ", "gold", "plate", True)
        for place, name, cents, _ in rows[:3]:
            column, high, colour = _STEPS[place]
            step = Box(
                (width - _STEP_WIDTH) // 2 + column * _STEP_WIDTH, floor - high, _STEP_WIDTH, high
            )
            grid.fill(step, colour)
            grid.centred(
                step,
                step.y + (high - 1) // 2,
                f"{ordinal(place)}  {dollars(cents)}",
                "ink",
                bold=True,
            )
            grid.centred(
                step,
                step.y - 1,
                f" {name} ",
                "gold" if name in self._people else "on-plate",
                "plate",
                True,
            )
            if place == 1 and look.blocks:
                grid.picture(
                    step.middle - len(CUP[0]) // 2,
                    2 * step.y - 2 - len(CUP),
                    CUP,
                    {"#": "gold", "c": "crown"},
                )
            else:
                chips.draw_stack(
                    grid,
                    step.middle - 2,
                    step.y - 1,
                    ("black", "green", "red")[place - 1],
                    9 - 2 * place,
                    5,
                )
        rest = " · ".join(f"{ordinal(place)} {name}" for place, name, *_ in rows[3:])
        grid.centred(whole, floor + 1, rest, "faint")
        grid.centred(whole, floor + 2, prize(self._view, self._people), "good", bold=True)
        buttons = [
            Button(key, label, marked=not place)
            for place, (key, label) in enumerate(self._onward.items())
        ]
        draw_buttons(grid, Box(0, floor + 4, width, 1), buttons)
        return grid
