"""A rectangle of cells to paint on. A cell holds a character, or two square pixels."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style

from twenty_one.faces.terminal.art.themes import Look

Cell = tuple[str, str, str, bool]
"""A character, its foreground and background (as theme roles), and whether it is bold."""
_TOP = "▀"
_REVERSED = ("gold", "won", "lost", "tied")


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def middle(self) -> int:
        return self.x + self.width // 2

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom


class Grid:
    """Anything painted outside the grid is clipped."""

    def __init__(self, width: int, height: int, look: Look, ground: str = "room") -> None:
        self.width, self.height, self.look = width, height, look
        blank: Cell = (" ", ground, ground, False)
        self.rows = [[blank] * width for _ in range(height)]
        self._targets: list[tuple[Box, str]] = []

    def copy(self) -> "Grid":
        copy = Grid(self.width, 0, self.look)
        copy.height, copy.rows = self.height, [row[:] for row in self.rows]
        return copy

    def text(
        self, x: int, y: int, text: str, ink: str, ground: str = "", bold: bool = False
    ) -> int:
        """Write text and return the next column. With no `ground`, the background is kept."""
        if not 0 <= y < self.height:
            return x + cell_len(text)
        row, start = self.rows[y], x
        for character in text:
            cells = 1 if character < "\u0300" else cell_len(character)
            if not cells and start < x <= self.width and x > 0:
                row[x - 1] = (row[x - 1][0] + character, *row[x - 1][1:])
            elif cells and 0 <= x <= self.width - cells:
                row[x] = (character, ink, ground or row[x][2], bold)
                if cells == 2:
                    row[x + 1] = ("", *row[x][1:])
            x += cells
        return x

    def centred(
        self, box: Box, y: int, text: str, ink: str, ground: str = "", bold: bool = False
    ) -> None:
        text = clipped(text, box.width)
        self.text(box.x + (box.width - cell_len(text)) // 2, y, text, ink, ground, bold)

    def fill(self, box: Box, ground: str) -> None:
        left, right = max(box.x, 0), min(box.right, self.width)
        for y in range(max(box.y, 0), min(box.bottom, self.height)):
            self.rows[y][left:right] = [(" ", ground, ground, False)] * (right - left)

    def pixel(self, x: int, half_row: int, colour: str) -> None:
        y, lower = divmod(half_row, 2)
        if not (0 <= x < self.width and 0 <= y < self.height):
            return
        character, top, bottom, _ = self.rows[y][x]
        top = top if character == _TOP else bottom
        if not self.look.blocks:
            top = bottom = colour if lower else bottom
        elif lower:
            bottom = colour
        else:
            top = colour
        self.rows[y][x] = (" " if top == bottom else _TOP, top, bottom, False)

    def colour_at(self, x: int, half_row: int) -> str:
        y, lower = divmod(half_row, 2)
        if not (0 <= x < self.width and 0 <= y < self.height):
            return ""
        character, ink, ground, _ = self.rows[y][x]
        return ink if character == _TOP and not lower else ground

    def picture(self, x: int, half_row: int, rows: Sequence[str], key: Mapping[str, str]) -> None:
        """Paint one pixel per letter, in the colours of `key`. Other letters are transparent."""
        for down, row in enumerate(rows):
            for across, letter in enumerate(row):
                if letter in key:
                    self.pixel(x + across, half_row + down, key[letter])

    def target(self, box: Box, key: str) -> None:
        """Make a click in `box` act as a press of `key`."""
        self._targets.append((box, key))

    def key_at(self, x: int, y: int) -> str:
        return next((key for box, key in reversed(self._targets) if box.holds(x, y)), "")

    def segments(self, y: int) -> list[Segment]:
        segments = []
        for (ink, ground, bold), cells in groupby(_whole(self.rows[y]), lambda cell: cell[1:]):
            text = "".join([cell[0] for cell in cells])
            style = _style(self.look, "" if text.isspace() else ink, ground, bold)
            segments.append(Segment(text, style))
        return segments


def clipped(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


def first_to_fit(width: int, *choices: str) -> str:
    return clipped(next((text for text in choices if cell_len(text) <= width), choices[-1]), width)


def _whole(row: list[Cell]) -> list[Cell]:
    """A wide character that has had one of its two cells painted over becomes a space."""
    whole = list(row)
    for x, cell in enumerate(row):
        if cell[0] >= "\u1100" and cell[0] != _TOP and cell_len(cell[0][0]) == 2:
            broken = x + 1 == len(row) or cell_len(row[x + 1][0]) > 0
        elif not cell[0]:
            broken = x == 0 or cell_len(row[x - 1][0][:1]) < 2
        else:
            continue
        if broken:
            whole[x] = (" ", *cell[1:])
    return whole


@lru_cache(maxsize=2048)
def _style(look: Look, ink: str, ground: str, bold: bool) -> Style:
    if not look.colours:
        return Style(bold=bold, reverse=ground in _REVERSED)
    return Style(
        color=look.colour(ink) if ink else None, bgcolor=look.colour(ground), bold=bold or None
    )
