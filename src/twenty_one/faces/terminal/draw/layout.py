"""Where everything goes. It depends on the terminal and on who is seated, never on the cards."""

from functools import lru_cache
from itertools import pairwise

from msgspec import Struct

from twenty_one.faces.terminal.art.cards import SIZES, Size
from twenty_one.faces.terminal.art.grid import Box

SMALLEST = (80, 24)
MESSAGE_ROWS = 2
_PANEL_FROM = 112
_ROOMY_FROM = 30
_NARROWEST_SEAT = 15


class Layout(Struct, frozen=True):
    table: Box
    panel: Box | None
    rack_rows: int
    own_cards: Size
    other_cards: Size
    chip_rows: int
    rail: int
    """The rail's thickness in pixels."""
    dealer: Box
    lettering: Box

    def felt_inset(self, half_row: int, margin: int = 0) -> int | None:
        """How far in the table's edge is at this height, once it is shrunk by `margin`."""
        half_width, depth = self.table.width / 2 - margin, 2 * self.table.height - margin
        curve = depth * (0.5 if self.rail > 1 else 0.36)
        down = (half_row - 2 * self.table.y + 0.5 - (depth - curve)) / curve
        if down >= 1:
            return None
        power = 3.0 if self.rail > 1 else 4.0
        across: float = (1 - max(0, down) ** power) ** (1 / power)
        return margin + round(half_width * (1 - across))


def fits(width: int, height: int) -> bool:
    return width >= SMALLEST[0] and height >= SMALLEST[1]


@lru_cache(maxsize=8)
def layout_for(width: int, height: int, with_panel: bool = True) -> Layout:
    roomy = height >= _ROOMY_FROM
    panel_width = min(42, width // 4) if with_panel and width >= _PANEL_FROM else 0
    rack_rows = 3 if roomy else 1
    table = Box(0, 1, width - panel_width, height - 3 - MESSAGE_ROWS - rack_rows)
    chip_rows = 2 if table.height < 26 else 3 if table.height < 38 else 4
    least_gaps = 3 if roomy else 0
    own, other = next(
        (own, other)
        for own, other in pairwise(SIZES)
        if own.height + other.height + chip_rows + 5 + least_gaps <= table.height
        and own.width * 6 <= table.width
    )
    spare = table.height - roomy - own.height - other.height - chip_rows - 5
    top = table.y + (spare + 1) // 4
    dealer = Box(table.middle - table.width // 5, top, 2 * (table.width // 5), other.height)
    between = table.bottom - roomy - chip_rows - 2 - own.height - (dealer.bottom + 1)
    lettering = Box(table.x, dealer.bottom + 1 + (between - 2) // 2, table.width, 2)
    panel = Box(table.right + 1, 1, panel_width - 1, height - 2) if panel_width else None
    return Layout(
        table, panel, rack_rows, own, other, chip_rows, 2 if roomy else 1, dealer, lettering
    )


@lru_cache(maxsize=16)
def seat_boxes(layout: Layout, seats: int, middle: int, wide: bool) -> tuple[Box, ...]:
    """A box for each seat, on an arc with seat `middle` at the front.

    `wide` gives the front seat extra room, for when it is the player's own. Play goes from left
    to right, and wraps from the last seat on the right to the first on the left.
    """
    table, each_side = layout.table, seats // 2
    height = layout.own_cards.height + layout.chip_rows + 2
    inner = table.width - 2 * layout.rail
    wanted = 3 * layout.own_cards.width if wide else _NARROWEST_SEAT
    if wide and each_side > 2 and layout.rail > 1:  # A full table needs the room more.
        wanted -= layout.own_cards.width - 3
    in_row = each_side
    if each_side > 1 and (inner - wanted) // (2 * each_side) < max(
        _NARROWEST_SEAT, layout.other_cards.width + 5
    ):
        in_row -= 1  # The end seats move up beside the dealer.
    if not wide:
        side_width = inner // (2 * in_row + 1)
    else:
        roomiest = max(_NARROWEST_SEAT + 2, inner // 4 - 1 if layout.rail > 1 else 0)
        side_width = min(roomiest, (inner - wanted) // max(1, 2 * in_row))
    front_width = min(inner - 2 * in_row * side_width, inner * 5 // 6)
    front = Box(
        table.x + (table.width - front_width) // 2,
        table.bottom - height - (layout.rail > 1),
        front_width,
        height,
    )

    left = []
    height = layout.other_cards.height + layout.chip_rows + 2
    for place in range(1, in_row + 1):
        x = front.x - place * side_width
        bottom = front.bottom - place
        while _is_off_the_felt(layout, x + side_width // 4, bottom - 1):
            bottom -= 1
        left.append(Box(x, bottom - height, side_width, height))
    if in_row < each_side:
        rows = min(height, left[-1].y - table.y - (layout.rail > 1))
        left.append(
            Box(
                table.x + layout.rail,
                left[-1].y - rows - (layout.rail > 1),
                max(side_width, _NARROWEST_SEAT),
                rows,
            )
        )
    if layout.rail > 1:  # A gutter, so that neighbours' cards do not touch.
        left = [box._replace(x=box.x + 1, width=box.width - 2) for box in left]
    right = [box._replace(x=table.right - box.right) for box in left]
    arc = [front, *right, *reversed(left[: seats - 1 - each_side])]
    return tuple(arc[(seat - middle) % seats] for seat in range(seats))


def _is_off_the_felt(layout: Layout, x: int, y: int) -> bool:
    inset = layout.felt_inset(2 * y, 2 * layout.rail - 1)
    return inset is None or inset > x
