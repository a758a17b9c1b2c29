"""Playing cards, in several sizes."""

from collections.abc import Sequence
from typing import NamedTuple

from twenty_one.engine.cards import Card, is_red, value
from twenty_one.engine.naming import SUIT_SYMBOLS, rank
from twenty_one.faces.terminal.art.grid import Box, Grid
from twenty_one.faces.terminal.art.pictures import PORTRAITS, SUITS, scaled


class Size(NamedTuple):
    width: int
    height: int


SIZES = (
    Size(21, 14),
    Size(17, 11),
    Size(13, 9),
    Size(11, 7),
    Size(9, 6),
    Size(7, 5),
    Size(5, 3),
    Size(3, 2),
)
FULL = SIZES[-3]
"""The smallest card size with room for pips and pictures."""
# A pip is a column (0 to 2) and a height (0 to 6).
_SIDES: dict[int, list[tuple[int, float]]] = {
    n: [(x, y) for x in (0, 2) for y in rows]
    for n, rows in ((4, (0, 6)), (6, (0, 3, 6)), (8, (0, 2, 4, 6)))
}
_PIPS: dict[int, list[tuple[int, float]]] = {
    1: [(1, 3)],
    2: [(1, 0), (1, 6)],
    3: [(1, 0), (1, 3), (1, 6)],
    4: _SIDES[4],
    5: [*_SIDES[4], (1, 3)],
    6: _SIDES[6],
    7: [*_SIDES[6], (1, 1.5)],
    8: [*_SIDES[6], (1, 1.5), (1, 4.5)],
    9: [*_SIDES[8], (1, 3)],
    10: [*_SIDES[8], (1, 1), (1, 5)],
}
# Three rows have no room for four pips down a side.
_SMALL_PIPS = {
    7: ("x   x", "x x x", "x   x"),
    8: ("x x x", "x   x", "x x x"),
    9: ("x x x", "x x x", "x x x"),
    10: ("x x x", "xx xx", "x x x"),
}


def narrowest(cards: int, size: Size) -> int:
    """The least width for a hand in which every covered card still shows its corner."""
    return size.width + max(0, cards - 1) * (3 if size > FULL else 2)


def fan(cards: int, size: Size, room: Box) -> list[Box]:
    """Where the cards of a hand lie: side by side if they fit, and otherwise overlapping."""
    step = min(size.width + 1, (room.width - size.width) // max(1, cards - 1))
    if step <= size.width:
        step = min(step, max(3, size.width // 3))
    left = room.x + (room.width - size.width - step * (cards - 1)) // 2
    return [Box(left + step * n, room.bottom - size.height, *size) for n in range(cards)]


def draw_fan(
    grid: Grid, cards: Sequence[Card | None], places: Sequence[Box], dim: bool = False
) -> None:
    for index, (card, box) in enumerate(zip(cards, places, strict=False)):
        showing = places[index + 1].x - box.x if index + 1 < len(cards) else box.width
        overlaps = index > 0 and places[index - 1].right > box.x
        draw_card(grid, card, box, min(showing, box.width), overlaps, dim)


def draw_card(
    grid: Grid,
    card: Card | None,
    box: Box,
    showing: int = 99,
    overlaps: bool = False,
    dim: bool = False,
) -> None:
    """Draw a card, face down if it is None. `showing` is how many columns stay uncovered."""
    paper = "paper-dim" if dim else "paper"
    if not grid.look.blocks:
        _outlined(grid, card, box, showing, paper)
        return
    _blank(grid, box, paper)
    if overlaps:
        for y in range(box.y, box.bottom):
            grid.text(
                box.x,
                y,
                "▌" if box.width > 9 else "▏",
                "edge" if box.width <= 9 else "beard",
                paper,
            )
    if card is None:
        _back(grid, box)
        return
    name, suit = rank(card), SUIT_SYMBOLS[card[1]]
    has_face = showing >= box.width and box.height >= FULL.height
    if has_face:
        _face(grid, card, box)
    if has_face and card[0] not in "AJQK":
        # A suit beneath the rank would be counted as one more pip.
        beside = suit if box.width > FULL.width else ""
        grid.text(box.x + 1, box.y, name + beside, card[1], paper, True)
        grid.text(
            box.right - 1 - len(name + beside), box.bottom - 1, beside + name, card[1], paper, True
        )
        return
    grid.text(box.x + (len(name) < showing), box.y, name, card[1], paper, True)
    grid.text(box.x + 1, box.y + 1, suit, card[1], paper)
    if has_face:
        grid.text(box.right - 2, box.bottom - 1, name, card[1], paper, True)
        grid.text(box.right - 2, box.bottom - 2, suit, card[1], paper)


def draw_outline(grid: Grid, box: Box, ink: str, ground: str = "") -> None:
    inner = box.width - 2
    grid.text(box.x, box.y, f"╭{'─' * inner}╮", ink, ground)
    for y in range(box.y + 1, box.bottom - 1):
        grid.text(box.x, y, f"│{' ' * inner}│", ink, ground)
    grid.text(box.x, box.bottom - 1, f"╰{'─' * inner}╯", ink, ground)


def _blank(grid: Grid, box: Box, paper: str) -> None:
    """Draw a blank card and its shadow."""
    top, below = 2 * box.y, 2 * box.bottom
    if box.height >= FULL.height:
        shadow = [(box.right, y) for y in range(top + 1, below + 1)]
        for x, y in shadow + [(x, below) for x in range(box.x + 1, box.right)]:
            if grid.colour_at(x, y) in ("felt", "felt-light"):
                grid.pixel(x, y, "felt-shade")
    grid.fill(box, paper)


def _back(grid: Grid, box: Box) -> None:
    margin = 1 if box.width > 3 else 0
    width, height = box.width - 2 * margin, 2 * box.height - 2 * margin
    for y in range(height):
        for x in range(width):
            across = abs(2 * x - width + 1) // 2
            down = abs(2 * y - height + 1) // 2 if width > 7 else y
            inside = 0 < x < width - 1 and 0 < y < height - 1
            colour = (
                "back-light"
                if inside and (across + down) % (3 if width > 7 else 2) == 0
                else "back"
            )
            grid.pixel(box.x + margin + x, 2 * box.y + margin + y, colour)


def _face(grid: Grid, card: Card, box: Box) -> None:
    suit, width, height = card[1], box.width - 4, 2 * box.height - 4
    if card[0] in "JQK":
        picture = next(sheet[card[0]] for sheet in PORTRAITS if len(sheet[card[0]][0]) <= width)
        if box.width > 13:
            picture = scaled(picture, width - 2, height)
        robe, trim = (suit, "robe") if is_red(card) else ("robe", "h")
        key = {"c": "crown", "s": "skin", "e": "ink", "h": "hair", "b": "beard", "m": "h"}
        _centred(grid, box, picture, key | {"r": robe, "t": trim})
    elif card[0] == "A" and box.width > FULL.width:
        picture = SUITS[0 if width >= 7 else 1][suit]
        _centred(grid, box, scaled(picture, 13, 13) if width > 13 else picture, {"#": suit})
    elif box.width > 17:
        for column, level in _PIPS[value(card)]:
            x, y = box.x + 3 + 5 * column, 2 * box.y + 2 + round(level * (height - 5) / 6)
            grid.picture(x, y, SUITS[1][suit], {"#": suit})
    else:
        _pips(grid, card, box)


def _centred(grid: Grid, box: Box, picture: Sequence[str], key: dict[str, str]) -> None:
    x, y = box.x + (box.width - len(picture[0])) // 2, 2 * box.y + box.height - len(picture) // 2
    grid.picture(x, y, picture, key)


def _pips(grid: Grid, card: Card, box: Box) -> None:
    suit, number, rows = SUIT_SYMBOLS[card[1]], value(card), box.height - 2
    if rows == 4 and number in (3, 5, 6, 7):  # These need a middle row.
        rows = 3
    if rows == 3 and number in _SMALL_PIPS:
        for y, row in enumerate(_SMALL_PIPS[number], box.y + 1):
            grid.text(box.middle - 2, y, row.replace("x", suit), card[1])
        return
    if rows == 5 and number > 8:  # Four to a side are evenly spaced only over four or seven rows.
        places = [(x, y) for x in (0, 2) for y in (0, 1.5, 4.5, 6)]
        places += [(1, 3)] if number == 9 else [(1, 1.5), (1, 4.5)]
    else:
        places = _SIDES[8] if (rows, number) == (4, 8) else _PIPS[number]
    apart = max(2, (box.width - 5) // 4 + 1) if box.width > 11 else 2
    for column, level in places:
        y = box.y + 1 + int(level * (rows - 1) / 6 + (0.5 if level < 3 else 0.49))
        grid.text(box.middle + (column - 1) * apart, y, suit, card[1])


def _outlined(grid: Grid, card: Card | None, box: Box, showing: int, paper: str) -> None:
    """Draw a card as an outline, for terminals without colour or half blocks."""
    if box.height > 2:
        draw_outline(grid, box, "edge", paper)
    else:
        for y in (box.y, box.y + 1):
            grid.text(box.x, y, "│".ljust(box.width), "edge", paper)
    if card is None:
        for y in range(box.y + 1, max(box.bottom - 1, box.y + 2)):
            grid.text(box.x + 1, y, "▒" * (box.width - 2), "back-light", "back")
        return
    name = rank(card)
    if showing >= box.width and box.height >= FULL.height:
        if card[0] in "JQK":
            hat = {"K": "WWW", "Q": "\\*/", "J": "_/_"}[card[0]]
            for y, row in enumerate((hat, '(")', "/^\\"), box.y + (box.height - 3) // 2):
                grid.text(box.middle - 1, y, row, card[1], paper)
        else:
            _pips(grid, card, box)
        grid.text(box.right - 1 - len(name), box.bottom - 1, name, card[1], paper, True)
        grid.text(box.x + 1, box.y, name + SUIT_SYMBOLS[card[1]], card[1], paper, True)
    else:
        grid.text(box.x + (len(name) < showing), box.y, name, card[1], paper, True)
        grid.text(box.x + 1, box.y + 1, SUIT_SYMBOLS[card[1]], card[1], paper)
