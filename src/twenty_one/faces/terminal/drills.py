"""Drills, dealt on the felt."""

from collections.abc import Sequence

from twenty_one.app.drills.steps import Steps
from twenty_one.app.scene.buttons import Button
from twenty_one.app.wording.advice import why
from twenty_one.app.wording.line import Line
from twenty_one.engine.cards import Card
from twenty_one.faces.terminal.art import cards
from twenty_one.faces.terminal.art.grid import Box, Grid
from twenty_one.faces.terminal.art.themes import Look
from twenty_one.faces.terminal.draw import controls
from twenty_one.faces.terminal.draw.felt import bare_table, draw_discards
from twenty_one.faces.terminal.draw.layout import MESSAGE_ROWS, Layout, layout_for
from twenty_one.faces.terminal.draw.panel import draw_hint_card
from twenty_one.faces.terminal.painted import Painted


def _lay(grid: Grid, layout: Layout, held: Sequence[Card | None], label: str) -> None:
    """Draw the drill's hand at the front of the table."""
    table = layout.table
    room = Box(table.x + 6, table.y, table.width - 12, table.height - layout.chip_rows - 1)
    sizes = (size for size in cards.SIZES if size <= layout.own_cards)
    size = next(size for size in sizes if cards.narrowest(len(held), size) <= room.width)
    cards.draw_fan(grid, held, cards.fan(len(held), size, room))
    if label:
        grid.centred(room, room.bottom, f" {label} ", "on-gold", "gold", True)


def _show_up_card(grid: Grid, layout: Layout, card: Card) -> None:
    room = layout.dealer
    cards.draw_fan(grid, [card, None], cards.fan(2, layout.other_cards, room))
    grid.centred(room, room.bottom, " Dealer ", "on-felt", "felt-shade", True)


class DrillScreen(Painted):
    def __init__(self, steps: Steps) -> None:
        super().__init__()
        self._steps = steps

    def press(self, key: str) -> None:
        if self._steps.press(key):
            self.dismiss(None)

    def paint(self, width: int, height: int, look: Look) -> Grid:
        laid, layout = self._steps.laid(), layout_for(width, height, False)
        grid = bare_table(layout, width, height, look).copy()
        table, told = layout.table, [*laid.told]
        if laid.up_card:
            _show_up_card(grid, layout, laid.up_card)
        if laid.held or laid.face_down:
            _lay(grid, layout, laid.held or [None] * laid.face_down, laid.label)
        elif laid.tray:
            draw_discards(grid, Box(table.middle - 8, table.y + 1, 16, table.height - 4), laid.tray)
        if laid.placard:
            grid.text(table.x + 4, layout.lettering.y, f" {laid.placard} ", "gold", "plate", True)
        if laid.advice:
            draw_hint_card(grid, laid.advice)
            told.append(Line(why(laid.advice), "note", needed=True))
        controls.draw_title(grid, laid.title, laid.score)
        controls.draw_messages(grid, Box(0, table.bottom, width, MESSAGE_ROWS + 1), told)
        controls.draw_buttons(grid, Box(0, table.bottom + MESSAGE_ROWS + 1, width, 1), laid.buttons)
        controls.draw_footer(grid, [Button("escape", "Back")])
        return grid
