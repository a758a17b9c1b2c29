"""The base for screens that are painted on one canvas and treat clicks as keys."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult

from twenty_one.errors import Failure
from twenty_one.faces.terminal.art.grid import Grid
from twenty_one.faces.terminal.art.themes import Look
from twenty_one.faces.terminal.canvas import Canvas, Clicked, pressed
from twenty_one.faces.terminal.dialogs import Dialog
from twenty_one.faces.terminal.draw.frame import too_small
from twenty_one.faces.terminal.draw.layout import fits
from twenty_one.faces.terminal.themed import look_of


class Painted(Dialog[str | Failure], inherit_bindings=False):
    going_back: ClassVar[tuple[str, ...]] = ("escape", "q")

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas(self._paint_if_it_fits)

    def compose(self) -> ComposeResult:
        yield self.canvas

    def paint(self, width: int, height: int, look: Look) -> Grid:
        raise NotImplementedError

    def press(self, key: str) -> None:
        """Handle any key that is not in `going_back`."""

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self._take(pressed(event))

    def on_clicked(self, click: Clicked) -> None:
        self._take(click.key)

    def _take(self, key: str) -> None:
        if key in self.going_back:
            self.dismiss(None)
        elif key == "q" or (key and fits(*self.app.size)):
            try:
                self.press(key)
            except Failure as failure:
                self.dismiss(failure)
            self.canvas.redraw()

    def _paint_if_it_fits(self, width: int, height: int) -> Grid:
        draw = self.paint if fits(width, height) else too_small
        return draw(width, height, look_of(self))
