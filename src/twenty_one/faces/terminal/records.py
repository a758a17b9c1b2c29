"""Turns the parts of a report into Textual widgets."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widget import Widget
from textual.widgets import DataTable, Static

from twenty_one.app.reports.history import retelling
from twenty_one.app.reports.parts import Graph, ReportPart, Rounds, Tiles
from twenty_one.app.wording.line import Line
from twenty_one.engine.money import dollars, signed
from twenty_one.engine.naming import card_names
from twenty_one.faces.reports.rich_text import drawn, text_of
from twenty_one.faces.terminal.art import cards
from twenty_one.faces.terminal.art.grid import Box, Grid
from twenty_one.faces.terminal.art.plot import draw_plot
from twenty_one.faces.terminal.art.themes import Look
from twenty_one.faces.terminal.canvas import Canvas
from twenty_one.storage.history import PastRound


def widget_for(part: ReportPart, look: Look) -> Widget:
    match part:
        case Tiles(figures):
            tiles = (Text.assemble(text_of(one), f"\n{name}") for name, one in figures.items())
            return Horizontal(*(Static(tile, classes="tile") for tile in tiles), classes="tiles")
        case Graph():
            return Canvas(partial(_plot, part, look)).add_class("plot")
        case Rounds(rounds):
            return _History(rounds, look)
        case Line(text, "head"):
            return Static(Text(text), classes="title")
    return Static(drawn(part))


def _plot(graph: Graph, look: Look, width: int, height: int) -> Grid:
    grid, (high, low) = Grid(width, height, look), graph.ends
    labels = {0: dollars(high // 100 * 100), height - 1: dollars(low // 100 * 100)}
    margin = max(map(len, labels.values()))
    for y in range(height):
        grid.text(0, y, f"{labels.get(y, ''):>{margin}} │", "faint")
    draw_plot(grid, Box(margin + 2, 0, width - margin - 2, height), graph)
    return grid


class _History(Horizontal):
    """A list of rounds on the left, with the highlighted round shown on the right."""

    can_focus = True

    def __init__(self, rounds: Sequence[PastRound], look: Look) -> None:
        super().__init__(classes="history")
        self._rounds, self._look, self._shown = rounds, look, rounds[0]
        self._story, self._cards = Static(), Canvas(self._paint)
        self._table: DataTable[Text] = DataTable(cursor_type="row")
        self._table.styles.height = "100%"
        self._table.add_columns("Round", "Dealt", "Up", "Net")
        for past in rounds:
            dealt, up = card_names(past.seats[0].first_cards), card_names(past.dealer_cards[:1])
            self._table.add_row(
                *map(Text, (f"{past.round:,}", dealt, up, signed(past.seats[0].net_cents)))
            )

    def compose(self) -> ComposeResult:
        yield self._table
        with Vertical():
            yield self._cards
            yield VerticalScroll(self._story, can_focus=False)

    def on_mount(self) -> None:
        self._tell(self._shown)

    def on_focus(self) -> None:
        self._table.focus()

    def on_data_table_row_highlighted(self, event: DataTable.RowHighlighted) -> None:
        self._tell(self._rounds[event.cursor_row])

    def _tell(self, past: PastRound) -> None:
        self._shown = past
        self._story.update(Text("\n".join(retelling(past, "symbols"))))
        self._cards.redraw()

    def _paint(self, width: int, height: int) -> Grid:
        grid, past = Grid(width, height, self._look, "felt"), self._shown
        hands = [
            (past.seats[0].player, bet.cards) for bet in past.seats[0].bets if bet.kind == "hand"
        ]
        hands.append(("Dealer", past.dealer_cards))
        each = width // len(hands)
        for place, (whose, held) in enumerate(hands):
            room = Box(place * each + 1, 1, each - 2, height - 2)
            fitting = (
                s
                for s in cards.SIZES
                if s.height <= room.height and cards.narrowest(len(held), s) <= room.width
            )
            cards.draw_fan(grid, held, cards.fan(len(held), next(fitting, cards.SIZES[-1]), room))
            grid.centred(room, height - 1, whose, "on-felt")
        return grid
