"""What can be laid over a run's felt: the charms, the deck, and how to play."""

from twenty_one.app.run.controls import RunControls
from twenty_one.app.run.wording import HOW_TO_PLAY, cards_left, charm_lines
from twenty_one.engine.cards import DECK, RANKS
from twenty_one.engine.naming import card_name
from twenty_one.faces.terminal.art.grid import Box, Grid
from twenty_one.faces.terminal.draw.controls import wrapped

_WIDTH = 76


def draw_page(grid: Grid, felt: Box, keys: RunControls) -> None:
    box = Box((felt.width - _WIDTH) // 2, felt.y + 1 + (felt.height - 15) // 2, _WIDTH, 13)
    grid.fill(box, "panel")
    if keys.mode in ("deck", "pick"):
        _cards(grid, box, keys)
        return
    lines = HOW_TO_PLAY if keys.mode == "help" else charm_lines(keys.now.view.run, "symbols")
    paragraphs = [wrapped(line, box.width - 4) for line in lines]
    gap = [""] * (sum(map(len, paragraphs)) + len(paragraphs) <= box.height)
    rows = [row for paragraph in paragraphs for row in (*gap, *paragraph)]
    for y, row in enumerate(rows[: box.height], box.y):
        grid.text(box.x + 2, y, row, "text")


def _cards(grid: Grid, box: Box, keys: RunControls) -> None:
    view = keys.now.view
    grid.centred(box, box.y, cards_left(view), "accent", bold=True)
    for place, card in enumerate(DECK):
        row, column = divmod(place, len(RANKS))
        cell = Box(box.x + 6 + 5 * column, box.y + 1 + 3 * row, 4, 2)
        copies, is_chosen = view.left.count(card), keys.mode == "pick" and card == keys.card
        grid.fill(cell, "gold" if is_chosen else "paper" if copies else "button")
        ink = card[1] if copies or is_chosen else "faint"
        grid.text(cell.x, cell.y, card_name(card) if copies else " ·", ink, bold=True)
        mark = view.run.marks.get(card, "") * bool(copies)
        grid.text(cell.x, cell.y + 1, f"({copies})" * (copies > 1), "ink")
        grid.text(cell.x, cell.y + 1 + (copies > 1), mark, "on-gold", "gold")
        if keys.mode == "pick":
            grid.target(cell, f"deck:{card}")
            grid.text(cell.x - 1, cell.y, "▸" * is_chosen, "accent", bold=True)
