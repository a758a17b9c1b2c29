"""Drills, dealt on the felt."""

from collections.abc import Sequence

from twenty_one.app.actions import NAMED
from twenty_one.app.buttons import Button
from twenty_one.app.drills import Marking, Practice
from twenty_one.app.wording.advice import why
from twenty_one.app.wording.narrator import Line
from twenty_one.engine.cards import Card, Cards
from twenty_one.faces.terminal.art import cards
from twenty_one.faces.terminal.art.grid import Box, Grid
from twenty_one.faces.terminal.art.themes import Look
from twenty_one.faces.terminal.draw import controls
from twenty_one.faces.terminal.draw.felt import bare_table, draw_tray
from twenty_one.faces.terminal.draw.layout import MESSAGE_ROWS, Layout, layout_for
from twenty_one.faces.terminal.draw.panel import draw_hint_card
from twenty_one.faces.terminal.painted import Painted
from twenty_one.tables.sheet import Miss

_MOST_LAID = 16


def _lay(grid: Grid, layout: Layout, held: Cards, label: str) -> None:
    """At the front of the table."""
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


def _below_the_table(grid: Grid, table: Box, lines: list[Line], buttons: list[Button]) -> None:
    controls.draw_messages(grid, Box(0, table.bottom, grid.width, MESSAGE_ROWS + 1), lines)
    controls.draw_buttons(grid, Box(0, table.bottom + MESSAGE_ROWS + 1, grid.width, 1), buttons)
    controls.draw_footer(grid, [Button("escape", "Back")])


class MissesScreen(Painted):
    """Each hand that was misplayed, laid out again."""

    def __init__(self, misses: Sequence[Miss]) -> None:
        super().__init__()
        self._misses, self._place = misses, 0

    def press(self, key: str) -> None:
        if key == "enter" and self._place == len(self._misses) - 1:
            self.dismiss(None)
        elif step := {"enter": 1, "right": 1, "left": -1}.get(key):
            self._place = min(max(0, self._place + step), len(self._misses) - 1)

    def paint(self, width: int, height: int, look: Look) -> Grid:
        miss, layout = self._misses[self._place], layout_for(width, height, False)
        grid, is_last = bare_table(layout, width, height, look).copy(), miss is self._misses[-1]
        _show_up_card(grid, layout, miss.up_card)
        _lay(grid, layout, miss.cards, f"best: {miss.better}")
        controls.draw_title(grid, "your mistakes", f"{self._place + 1} of {len(self._misses)}")
        buttons = [Button("left", "Back one")] * bool(self._place)
        buttons.append(Button("enter", "Done" if is_last else "Next", marked=True))
        _below_the_table(grid, layout.table, [Line(miss.told, "note")], buttons)
        return grid


class DrillScreen(Painted):
    """Cards come as quickly as they are asked for. A hand that is played right goes straight on."""

    def __init__(self, practice: Practice) -> None:
        super().__init__()
        self._practice = practice
        self._pose(Line(practice.introduction))

    def _pose(self, told: Line) -> None:
        self._poser, self._told, self._seen, self._guess = self._practice.ask(), told, 0, 0.0
        self._marking: Marking | None = None

    def press(self, key: str) -> None:
        poser = self._poser
        move = next((move for move in poser.moves if key in NAMED[move].keys), None)
        if self._marking and key == "enter":
            self._pose(Line(self._practice.introduction))
        elif self._marking or self._seen < len(poser.flashed):
            self._seen += key == "enter"
        elif move or (key == "enter" and not poser.moves):
            self._marking = marking = self._practice.answer(poser, move or f"{self._guess:g}")
            self._told = Line(marking.told, "good" if marking.right else "bad", needed=True)
            if marking.right and poser.held:
                self._pose(Line(f"{marking.told} Now this hand.", "good"))
        elif key in ("+", "=", "up", "right", "-", "down", "left"):
            self._guess += -poser.step if key in ("-", "down", "left") else poser.step

    def paint(self, width: int, height: int, look: Look) -> Grid:
        poser, marking, layout = self._poser, self._marking, layout_for(width, height, False)
        grid, table = bare_table(layout, width, height, look).copy(), layout.table
        held, label, lines = poser.held, poser.label, [self._told]
        buttons = [Button("enter", "Next", marked=True)]
        if marking:
            held = held or sum(poser.flashed, ())[-_MOST_LAID:]
            label = label or " ".join(marking.label.split()[-_MOST_LAID:])
        elif self._seen < len(poser.flashed):
            held, label = poser.flashed[self._seen], f"{self._seen + 1} of {len(poser.flashed)}"
        else:
            lines, buttons = lines if held else [Line(poser.question, "head")], self._answers()
        if poser.up_card:
            _show_up_card(grid, layout, poser.up_card)
        if held:
            _lay(grid, layout, held, label)
        elif poser.tray is not None:
            draw_tray(grid, Box(table.middle - 8, table.y + 1, 16, table.height - 4), poser.tray)
        else:
            grid.centred(table, layout.lettering.y, f" {poser.question} ", "gold", "plate", True)
        if marking and marking.advice:
            draw_hint_card(grid, marking.advice)
            lines.append(Line(why(marking.advice), "note", needed=True))
        controls.draw_title(grid, f"drill at {self._practice.table.name}", self._practice.score)
        _below_the_table(grid, table, lines, buttons)
        return grid

    def _answers(self) -> list[Button]:
        if moves := self._poser.moves:
            return [Button(NAMED[move].keys[0], name.capitalize()) for move, name in moves.items()]
        guess = f"[{self._guess:+g}]" if self._poser.tray is None else f"[{self._guess:g}]"
        less, more = Button("-", "Less"), Button("+", "More")
        return [less, Button("", guess), more, Button("enter", "Answer", marked=True)]
