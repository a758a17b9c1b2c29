"""Strategy charts: what to do with a total or a pair against each up card."""

import re
from collections.abc import Collection
from typing import Literal, NewType

from msgspec import Struct

from twenty_one.engine.cards import Cards, best_total, is_soft, value
from twenty_one.engine.commands import ActionName
from twenty_one.engine.hand import Hand

Chart = NewType("Chart", dict[str, list[str]])
"""For each row, a cell for each up card from the ace to the ten. "Dh" is double, or else hit.

Every chart has ROWS. Some games add rows for a token, longer hands, suits or a rescue.
"""
Suits = Literal["mixed", "suited", "spades"]
MOST_CARDS = 6
"""Hands of more cards share this many's row."""

ROWS = (
    *(f"hard{total}" for total in range(5, 22)),
    *(f"soft{total}" for total in range(13, 22)),
    *(f"pair{card}" for card in (*range(2, 11), "A")),
)
COLUMNS = {**{str(up): up for up in range(2, 11)}, "A": 1}
"""The up cards in the order of a printed chart, with their values."""
MOVE_OF_CODE: dict[str, ActionName] = {
    "H": "hit",
    "S": "stand",
    "D": "double",
    "P": "split",
    "R": "surrender",
}


class TableOdds(Struct, frozen=True):
    house_edge_pct: float
    chart: Chart


def column_of(up: int) -> str:
    return "A" if up == 1 else str(up)


def row_of(total: int, soft: bool, pair: int = 0) -> str:
    if pair:
        return f"pair{'A' if pair == 1 else pair}"
    return f"soft{max(total, 13)}" if soft else f"hard{max(total, 5)}"


def row_for(cards: Cards) -> str:
    pair = len(cards) == 2 and value(cards[0]) == value(cards[1])
    return row_of(best_total(cards), is_soft(cards), value(cards[0]) if pair else 0)


def suits_of(cards: Cards) -> Suits:
    suits = {card[1:] for card in cards}
    return (
        "spades" if suits == {"s"} else "suited" if len(suits) == 1 and "" not in suits else "mixed"
    )


def token_row(row: str) -> str:
    return f"token {row}"


def longer_row(row: str, cards: int) -> str:
    return f"{row} {cards}+ cards"


def suits_row(low: int, high: int, suits: Suits) -> str:
    return f"{low}-{high} {suits}"


def rescue_row(total: int) -> str:
    return f"rescue{max(total, 12)}"


def is_further_row(row: str) -> bool:
    """Whether it is one of those that only some games have."""
    if longer := re.fullmatch(rf"(\w+) [3-{MOST_CARDS}]\+ cards", row):
        return longer[1] in ROWS
    is_token = row.startswith("token ") and row.removeprefix("token ") in ROWS
    return is_token or bool(
        re.fullmatch(r"rescue(1[2-9]|20)|[2-9]-[2-9] (mixed|suited|spades)", row)
    )


def chart_row(chart: Chart, hand: Hand, as_pair: bool) -> str:
    """The most particular row that the chart has for this hand."""
    cards = hand.cards
    row = row_for(cards) if as_pair else row_of(best_total(cards), is_soft(cards))
    if len(chart) == len(ROWS):
        return row
    if hand.doubled:
        further = [rescue_row(hand.total)]
    elif hand.token_cents:
        further = [token_row(row)]
    elif len(cards) > 2:
        further = [longer_row(row, size) for size in range(min(len(cards), MOST_CARDS), 2, -1)]
    else:
        low, high = sorted(map(value, cards))
        further = [suits_row(low, high, suits_of(cards))] * (as_pair or low != high)
    return next((name for name in further if name in chart), row)


def chart_move(chart: Chart, hand: Hand, up: int, options: Collection[ActionName]) -> ActionName:
    """The chart's first choice that is open. A pair that cannot be split plays as its total."""
    if hand.doubled:
        rescues = chart.get(rescue_row(hand.total), "S" * 10)[up - 1][0] == "R"
        return "surrender" if rescues and "surrender" in options else "stand"
    cell, total = (chart[chart_row(chart, hand, as_pair)][up - 1] for as_pair in (True, False))
    if "no" in options:
        return "surrender" if cell[0] == "R" else "no"
    return next(
        (MOVE_OF_CODE[c] for c in (cell + total).upper() if MOVE_OF_CODE[c] in options), "stand"
    )
