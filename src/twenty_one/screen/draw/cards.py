from collections.abc import Sequence
from functools import cache

from rich.text import Text

from twenty_one.game.cards import Card, Cards, is_red
from twenty_one.screen.draw.paint import Block, first_to_fit, flowed
from twenty_one.words.naming import SUIT_SYMBOLS, card_name, rank

Size = tuple[int, int]
SIZES: tuple[Size, ...] = ((13, 9), (9, 7), (7, 5), (6, 4), (4, 4))
"""Width and height, the largest first."""
_STRIP = 3
"""How much shows of a card that another covers."""
_PAPER = "#fbf8ef"
_EDGE = f"#8a8578 on {_PAPER}"
_CHALK = "#2f8659"
_BACK = "#dfe6ff on #27418f"


def _ink(card: Card) -> str:
    return f"bold {'#c8102e' if is_red(card) else '#141414'} on {_PAPER}"


@cache
def _drawn(card: Card | None, size: Size, covered: bool) -> Block:
    """None is a card face down."""
    inner, rows = size[0] - 2, size[1] - 2
    face, ink, edge = ["▒" * inner] * rows, _BACK, _BACK
    if card:
        name, suit, ink, edge = rank(card), SUIT_SYMBOLS[card[1]], _ink(card), _EDGE
        face = [name, suit, *[""] * (rows - 2)]
        if rows > 2 and not covered:
            face[rows // 2], face[-1] = suit.center(inner), name.rjust(inner)
        if rows > 3 and not covered:
            face[-2] = suit.rjust(inner)
    middle = [Text.assemble(("│", edge), (row.ljust(inner), ink), ("│", edge)) for row in face]
    block = [Text(f"╭{'─' * inner}╮", edge), *middle, Text(f"╰{'─' * inner}╯", edge)]
    return [row[:_STRIP] for row in block] if covered else block


def narrowest(cards: int, size: Size) -> int:
    return _STRIP * (cards - 1) + size[0]


def fan(cards: Sequence[Card | None], size: Size, width: int) -> Block:
    """Side by side if they fit, else overlapping, and then in several rows."""
    if not cards:
        inner = size[0] - 2
        outline = [f"╭{'─' * inner}╮", *[f"│{' ' * inner}│"] * (size[1] - 2), f"╰{'─' * inner}╯"]
        return [Text(row, _CHALK) for row in outline]
    to_a_row = max(1, (width - size[0]) // _STRIP + 1)
    if len(cards) > to_a_row:
        return fan(cards[:to_a_row], size, width) + fan(cards[to_a_row:], size, width)
    spread = len(cards) * (size[0] + 1) - 1 <= width
    drawn = [_drawn(c, size, not spread and place < len(cards)) for place, c in enumerate(cards, 1)]
    return [Text(" " if spread else "").join(parts) for parts in zip(*drawn, strict=True)]


def in_words(cards: Cards, width: int) -> Block:
    return flowed([Text(card_name(card), _ink(card)) for card in cards], width)


def in_a_row(cards: Cards, width: int) -> Text:
    """One row whatever it takes: closed up, and then without suits."""
    named = [Text(card_name(card), _ink(card)) for card in cards]
    ranks = [Text(card[0], _ink(card)) for card in cards]
    return first_to_fit(width, Text(" ").join(named), Text().join(named), Text().join(ranks))
