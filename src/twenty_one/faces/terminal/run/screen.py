"""The run's screen: keys go to its controls, and what they set off is shown in time."""

from msgspec.structs import replace
from textual import events
from textual.timer import Timer

from twenty_one.app.preferences import SPEEDS
from twenty_one.app.run.actions import ACTIONS, ONWARD
from twenty_one.app.run.controls import RunControls
from twenty_one.app.run.play import RunPlay
from twenty_one.app.scene.buttons import Button
from twenty_one.app.wording.line import Line
from twenty_one.faces.colours import palette_in
from twenty_one.faces.terminal.art.grid import Box, Grid
from twenty_one.faces.terminal.art.themes import Look
from twenty_one.faces.terminal.draw import controls
from twenty_one.faces.terminal.draw.layout import MESSAGE_ROWS
from twenty_one.faces.terminal.painted import Painted
from twenty_one.faces.terminal.run.ending import draw_ending, draw_triumph
from twenty_one.faces.terminal.run.felt import draw_cloth, draw_table
from twenty_one.faces.terminal.run.pages import draw_page
from twenty_one.faces.terminal.run.shelf import draw_shelf
from twenty_one.faces.terminal.run.standing import draw_standing


class RunScreen(Painted):
    going_back = ("m",)

    def __init__(self, play: RunPlay, told: str) -> None:
        super().__init__()
        self._controls, self._told, self._hovered = RunControls(play), told, ""
        self._timer: Timer | None = None

    def press(self, key: str) -> None:
        if key == "q":
            self.dismiss("quit")
        elif not self._controls.has_ended:
            self._hovered = ""
            self._controls.press(key)
            self._wait()
        elif key in ONWARD:
            self.dismiss(ONWARD[key][0])

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (
            about := self._controls.about(self.canvas.grid.key_at(event.x, event.y))
        ) != self._hovered:
            self._hovered = about
            self.canvas.redraw()

    def _wait(self) -> None:
        pace = SPEEDS[self._controls.play.remembered.preferences.speed]
        if self._timer:
            self._timer.stop()
        if not pace:
            self._controls.skip()
        elif self._controls.is_moving:
            self._timer = self.set_timer(self._controls.now.seconds * pace, self._next)

    def _next(self) -> None:
        self._timer = None
        self._controls.advance()
        self._wait()
        self.canvas.redraw()

    def paint(self, width: int, height: int, look: Look) -> Grid:
        keys, now = self._controls, self._controls.now
        run, theme = now.view.run, look.theme.partition("/")[0]
        grid = Grid(width, height, replace(look, theme=palette_in(run, theme)))
        if keys.has_ended:
            draw_ending(grid, run, keys.play.seed, self._told)
            return grid
        top = draw_standing(grid, now)
        felt = Box(0, top, width, height - top - MESSAGE_ROWS - 2)
        draw_cloth(grid, felt)
        if keys.choosing.mode in ("deck", "help", "pick"):
            draw_page(grid, felt, keys)
        elif shelf := keys.shelf():
            draw_shelf(grid, felt, shelf)
        elif run.phase == "won":
            draw_triumph(grid, felt, run)
        else:
            draw_table(grid, felt, now, keys.choosing)
        told = [Line(self._hovered, "note")] if self._hovered else now.told
        spill = Box(0, felt.y, width, 2)
        controls.draw_messages(grid, Box(0, felt.bottom, width, MESSAGE_ROWS), told, spill)
        buttons = keys.buttons()
        if now.view.is_betting and not keys.choosing.mode:
            buttons = [Button("", "Bet"), *map(_shortened, buttons)]
        controls.draw_buttons(grid, Box(0, height - 2, width, 1), buttons)
        controls.draw_footer(grid, [*keys.asides(), Button("m", "Home"), ACTIONS["quit"].button()])
        return grid


def _shortened(button: Button) -> Button:
    """A bet's key is its number of chips, which leaves room for what it would take."""
    return replace(button, label=button.detail, detail="") if button.key.isdecimal() else button
