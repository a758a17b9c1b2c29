"""The home screen: a banner, and the menu of everything other than the table."""

from collections.abc import Mapping

from textual import events

from twenty_one.app.menus.requests import Choice
from twenty_one.app.scene.buttons import Button
from twenty_one.faces.terminal.art import cards, chips
from twenty_one.faces.terminal.art.grid import Box, Grid, clipped
from twenty_one.faces.terminal.art.pictures import lettered, scaled
from twenty_one.faces.terminal.art.themes import Look
from twenty_one.faces.terminal.draw.controls import draw_footer, wrapped
from twenty_one.faces.terminal.painted import Painted

_MENU_WIDTH = 76


class Home(Painted):
    going_back = ("escape", "m")

    def __init__(self, entries: Mapping[str, Choice], greeting: str, chosen: str = "") -> None:
        super().__init__()
        self._entries, self._greeting = entries, greeting
        self._place = list(entries).index(chosen) if chosen in entries else 0

    def press(self, key: str) -> None:
        names = list(self._entries)
        steps = {"down": 1, "tab": 1, "up": -1, "shift+tab": -1}
        if key in steps:
            self._place = (self._place + steps[key]) % len(names)
        elif key in ("home", "end"):
            self._place = 0 if key == "home" else len(names) - 1
        elif key in ("enter", "?", "q") or key.startswith("choose:"):
            by_key = {"enter": names[self._place], "?": "help", "q": "quit"}
            self.dismiss(by_key.get(key, key.removeprefix("choose:")))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        name = self.canvas.grid.key_at(event.x, event.y).removeprefix("choose:")
        if name in self._entries and name != list(self._entries)[self._place]:
            self._place = list(self._entries).index(name)
            self.canvas.redraw()

    def paint(self, width: int, height: int, look: Look) -> Grid:
        grid, rows = Grid(width, height, look), len(self._entries)
        step = 2 if height >= 2 * rows + 12 else 1
        banner = Box(0, 0, width, min(16, height - step * rows - 4))
        _banner(grid, banner)
        top = banner.bottom + 2 + max(0, height - banner.height - step * rows - 4) // 3
        for y, text in enumerate(wrapped(self._greeting, width - 2)[:2], top - 2):
            grid.centred(banner, y, text, "faint")
        left = (width - _MENU_WIDTH) // 2
        for place, (name, entry) in enumerate(self._entries.items()):
            row = Box(left, top + place * step, _MENU_WIDTH, 1)
            chosen = place == self._place
            grid.fill(row, "gold" if chosen else "room")
            grid.text(
                left,
                row.y,
                f" {'▸' if chosen else ' '} {entry.label}",
                "on-gold" if chosen else "text",
                bold=True,
            )
            grid.text(
                left + 17,
                row.y,
                clipped(entry.detail, _MENU_WIDTH - 18),
                "on-gold" if chosen else "faint",
            )
            grid.target(row, f"choose:{name}")
        keys = {"down": "Next", "enter": "Choose", "escape": "Back", "?": "Help", "q": "Leave"}
        draw_footer(grid, [Button(key, label) for key, label in keys.items()])
        return grid


def _banner(grid: Grid, box: Box) -> None:
    """Draw the game's name on felt, between a blackjack hand and some chips."""
    grid.fill(box, "felt")
    for x in range(box.width):
        grid.pixel(x, 2 * box.bottom - 2, "rail-light")
        grid.pixel(x, 2 * box.bottom - 1, "rail")
    name = lettered("TWENTYONE")
    if box.width >= 140 and box.height >= 12:
        name = scaled(name, 2 * len(name[0]), 10)
    side = (box.width - len(name[0])) // 2
    middle = (box.height - 1) // 2
    if grid.look.blocks:
        grid.picture(side + 1, 2 * middle - len(name) // 2, name, {"#": "title-shade"})
        grid.picture(side, 2 * middle - len(name) // 2 - 1, name, {"#": "title"})
    else:
        grid.centred(box, middle - 1, "T W E N T Y  O N E", "title", bold=True)
    grid.centred(box, middle + len(name) // 4 + 1, "blackjack, for play money", "chalk")
    size = next(
        s
        for s in cards.SIZES[2:]
        if (s.height <= box.height - 2 and cards.narrowest(2, s) <= side - 4)
        or s == cards.SIZES[-1]
    )
    bottom = middle + size.height // 2 + 1
    room = Box(max(2, side - 2 * size.width - 6), 0, min(side - 4, 2 * size.width + 3), bottom)
    cards.draw_fan(grid, ["As", "Kh"], cards.fan(2, size, room))
    for place, (colour, count) in enumerate((("black", 7), ("green", 10), ("red", 5))):
        width = 3 if side < 21 else 5
        x = box.width - side + 3 + place * (width + 1)
        chips.draw_stack(grid, x, bottom, colour, min(count, 2 * size.height - 1), width)
