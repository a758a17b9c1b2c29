"""What can be laid over a run's felt: the deck, and how to play."""

from twenty_one.app.run.controls import RunControls
from twenty_one.app.run.wording import HOW_TO_PLAY, cards_left
from twenty_one.engine.cards import DECK, RANKS
from twenty_one.engine.naming import card_name
from twenty_one.faces.terminal.art.grid import Box, Grid
from twenty_one.faces.terminal.draw.controls import wrapped
from twenty_one.tables.run.deck import copies_of
from twenty_one.tables.run.hooks import mark_of

_WIDTH = 76


def draw_page(grid: Grid, felt: Box, keys: RunControls) -> None:
    box = Box((felt.width - _WIDTH) // 2, felt.y + 1 + (felt.height - 15) // 2, _WIDTH, 13)
    grid.fill(box, "panel")
    if keys.choosing.mode != "help":
        _cards(grid, box, keys)
        return
    rows = [row for line in HOW_TO_PLAY for row in ("", *wrapped(line, box.width - 4))]
    for y, row in enumerate(rows[: box.height], box.y):
        grid.text(box.x + 2, y, row, "text")


def _cards(grid: Grid, box: Box, keys: RunControls) -> None:
    view = keys.now.view
    grid.centred(box, box.y, cards_left(view), "accent", bold=True)
    for place, card in enumerate(DECK):
        row, column = divmod(place, len(RANKS))
        cell = Box(box.x + 6 + 5 * column, box.y + 1 + 3 * row, 4, 2)
        copies, is_chosen = copies_of(card, view.left), card == keys.choosing.card
        grid.fill(cell, "gold" if is_chosen else "paper" if copies else "button")
        ink = card[1] if copies or is_chosen else "faint"
        grid.text(cell.x, cell.y, card_name(card) if copies else " ·", ink, bold=True)
        if len(copies) > 1:
            grid.text(cell.x, cell.y + 1, f"({len(copies)})", "ink")
        if copies:
            mark = mark_of(copies[-1])[:5]
            grid.text(cell.x, cell.y + 1 + (len(copies) > 1), mark, "on-gold", "gold")
        if keys.choosing.mode == "pick":
            grid.target(cell, f"deck:{card}")
        if is_chosen:
            grid.text(cell.x - 1, cell.y, "▸", "accent", bold=True)
