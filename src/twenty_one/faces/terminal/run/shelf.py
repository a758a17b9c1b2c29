"""Charms, tricks, offers and tables, drawn as cards."""

from rich.cells import cell_len

from twenty_one.app.run.item import Item, Shelf
from twenty_one.faces.icons import dotted
from twenty_one.faces.terminal.art.grid import Box, Grid, clipped

INKS = {"uncommon": "note", "rare": "accent", "trick": "good", "boss": "bad", "rule": "bad"}
"""By kind. Any other is in the colour of text."""
_FEW = 3
"""So many or fewer are drawn large, in one row."""


def draw_shelf(grid: Grid, felt: Box, shelf: Shelf) -> None:
    count, room = len(shelf.items), felt
    if shelf.title:
        grid.fill(felt._replace(height=1), "gold")
        grid.centred(felt, felt.y, shelf.title, "on-gold", "gold", True)
        room = Box(felt.x, felt.y + 1, felt.width, felt.height - 1)
    if not count:
        grid.centred(room, room.y + room.height // 2, "You hold none yet.", "on-felt")
        return
    rows = 1 if count <= _FEW + 1 else 2
    across = -(-count // rows)
    width = min(36, room.width // across - 1)
    height = (
        min(18, room.height - 2)
        if rows == 1
        else min(11, (room.height - 1) // 2 + bool(shelf.title))
    )
    gap = int(rows * height < room.height)
    left = room.x + (room.width - across * (width + 1) + 2) // 2
    top = room.y + (room.height - rows * (height + gap) + gap) // 2
    for place, item in enumerate(shelf.items):
        row, column = divmod(place, across)
        box = Box(left + column * (width + 1), top + row * (height + gap), width, height)
        if item:
            _draw_item(grid, box, item, is_upright=rows == 1)
        else:
            grid.fill(box, "felt-shade")


def draw_picture(grid: Grid, x: int, y: int, icon: str, rows: int, ink: str) -> None:
    for down, dots in enumerate(dotted(icon, rows) if grid.look.blocks else ()):
        grid.text(x, y + down, dots, ink, bold=True)


def _draw_item(grid: Grid, box: Box, item: Item, is_upright: bool) -> None:
    ink = "faint" if item.dim else INKS.get(item.kind, "text")
    grid.fill(box, "panel")
    grid.fill(box._replace(height=1), "gold" if item.lit else "button")
    grid.target(box, item.key)
    key = f"{item.shortcut}{'▸' if item.lit else ' '}" if item.shortcut else " "
    x = grid.text(box.x, box.y, key, "on-gold" if item.lit else "accent", bold=True)
    name = clipped(item.name, box.right - x - len(item.price))
    grid.text(x, box.y, name, "on-gold" if item.lit else ink, bold=True)
    price_ink = "on-gold" if item.lit else "faint" if item.dim else "accent"
    grid.text(box.right - len(item.price), box.y, item.price, price_ink, bold=True)
    words, text_ink, inside = item.text.split(), "faint" if item.dim else "text", box.width - 2
    if is_upright:
        rows = min(8, box.height - 8 + (len(item.text) < 2 * inside))
        draw_picture(grid, box.middle - rows, box.y + 1, item.picture, rows, ink)
        for y in range(box.y + 2 + rows, box.bottom - 1):
            grid.centred(box, y, _taken(words, inside), text_ink)
        grid.centred(
            box, box.bottom - 1, " · ".join(filter(None, (item.kind, item.note))), ink, bold=True
        )
        return
    rows = (box.height - 1) // 2
    draw_picture(grid, box.right - 2 * rows, box.bottom - rows, item.picture, rows, ink)
    for y in range(box.y + 1, box.bottom - 1):
        width = inside + 1 - (2 * rows if y >= box.bottom - rows else 0)
        if line := _taken(words, width):
            grid.text(box.x + 1, y, line, text_ink)
        elif y == box.bottom - 2:
            grid.text(box.x + 1, y, clipped(item.note, width), "good", bold=True)
    grid.text(box.x + 1, box.bottom - 1, item.kind, ink, bold=item.kind == "rare")


def _taken(words: list[str], width: int) -> str:
    """As many of the first words as fit, which are removed from the list."""
    line: list[str] = []
    while words and cell_len(" ".join([*line, words[0]])) <= width:
        line.append(words.pop(0))
    return " ".join(line)
