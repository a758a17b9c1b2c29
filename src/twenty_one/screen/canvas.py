from collections.abc import Callable

from rich.text import Text
from textual.strip import Strip
from textual.widget import Widget

from twenty_one.screen.draw.frame import draw_frame
from twenty_one.screen.draw.paint import CONSOLE, Block
from twenty_one.screen.scene import Scene


class Canvas(Widget):
    """The whole table is one widget, drawn afresh from the scene whenever that changes."""

    ALLOW_SELECT = False
    auto_links = False

    def __init__(self, scene: Callable[[], Scene]) -> None:
        super().__init__()
        self._scene = scene
        self._rows: Block = []

    @property
    def rows(self) -> Block:
        width, height = self.size
        if len(self._rows) != height or (self._rows and self._rows[0].cell_len != width):
            self._rows = draw_frame(self._scene(), width, height)
        return self._rows

    def redraw(self) -> None:
        self._rows = []
        self.refresh()

    def render_line(self, y: int) -> Strip:
        row = self.rows[y] if y < self.size.height else Text()
        return Strip(row.render(CONSOLE)).apply_style(CONSOLE.get_style(row.style))
