from collections.abc import Callable, Iterator

from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from twenty_one.faces.terminal.art.grid import Cell, Grid

_COLUMNS = 14
_WORTH_SKIPPING = 10
"""Beyond this many unchanged cells, moving the cursor is cheaper than sending them again."""


class Clicked(Message):
    """A click, translated to the key that it stands for. The key is "" if it hit no button."""

    def __init__(self, key: str, click: events.Click) -> None:
        super().__init__()
        self.key, self.button, self.time = key, click.button, click.time


class Canvas(Widget):
    """A grid that is painted afresh on `redraw`. Only the cells that changed are sent."""

    ALLOW_SELECT = False
    auto_links = False

    def __init__(self, paint: Callable[[int, int], Grid], id: str | None = None) -> None:
        super().__init__(id=id)
        self._paint = paint
        self._grid: Grid | None = None
        self._strips: dict[int, Strip] = {}

    @property
    def grid(self) -> Grid:
        if not self._grid or (self._grid.width, self._grid.height) != self.size:
            self._grid, self._strips = self._paint(*self.size), {}
        return self._grid

    def redraw(self) -> None:
        old, self._grid = self._grid, None
        strips, new = self._strips, self.grid
        if not old or (old.width, old.height, old.look) != (new.width, new.height, new.look):
            self.refresh()
            return
        changed = [y for y in range(new.height) if old.rows[y] != new.rows[y]]
        self._strips = {y: strip for y, strip in strips.items() if y not in changed}
        regions = [region for y in changed for region in _changes(y, old.rows[y], new.rows[y])]
        if regions:
            self.refresh(*regions)

    def render_line(self, y: int) -> Strip:
        grid = self.grid
        if y >= grid.height:
            return Strip.blank(grid.width)
        if y not in self._strips:
            self._strips[y] = Strip(grid.segments(y), grid.width)
        return self._strips[y]

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self.post_message(Clicked(self.grid.key_at(event.x, event.y), event))


def pressed(event: events.Key) -> str:
    key = event.character if event.is_printable and event.character else event.key
    return "enter" if key == " " else key.lower()


def dividers() -> list[Widget]:
    """Hidden widgets that lie beneath a canvas to make redraws smaller.

    Textual resends a changed row from the nearest widget edge on its left. These keep one close.
    """
    return [Widget(classes="divider") for _ in range(_COLUMNS)]


def _changes(y: int, old: list[Cell], new: list[Cell]) -> Iterator[Region]:
    if any(not cell[0] for cell in (*old, *new)):  # A wide character must not be cut in two.
        yield Region(0, y, len(new), 1)
        return
    differing = [x for x, (one, other) in enumerate(zip(old, new, strict=True)) if one != other]
    start = last = differing[0]
    for x in differing:
        if x - last > _WORTH_SKIPPING:
            yield Region(start, y, last + 1 - start, 1)
            start = x
        last = x
    yield Region(start, y, last + 1 - start, 1)
