"""Strategy charts: what to do with a total or a pair against each up card."""

from collections.abc import Collection
from typing import NewType

from msgspec import Struct

from twenty_one.game.cards import Cards, best_total, is_soft, value
from twenty_one.game.commands import ActionName

Chart = NewType("Chart", dict[str, list[str]])
"""For each row, a cell for each up card from the ace to the ten. "Dh" is double, or else hit."""

ROWS = (
    *(f"hard{total}" for total in range(5, 22)),
    *(f"soft{total}" for total in range(13, 22)),
    *(f"pair{card}" for card in (*range(2, 11), "A")),
)
COLUMNS = {**{str(up): up for up in range(2, 11)}, "A": 1}
"""The up cards in the order of a printed chart, with their values."""
CELLS = ("H", "S", "P", "Dh", "Ds", "Rh", "Rs", "Rp")
MOVES: dict[str, ActionName] = {
    "H": "hit",
    "S": "stand",
    "D": "double",
    "P": "split",
    "R": "surrender",
}


class TableOdds(Struct, frozen=True):
    house_edge_pct: float
    chart: Chart


def row_of(total: int, soft: bool, pair: int = 0) -> str:
    if pair:
        return f"pair{'A' if pair == 1 else pair}"
    return f"soft{max(total, 13)}" if soft else f"hard{max(total, 5)}"


def row_for(cards: Cards) -> str:
    pair = len(cards) == 2 and value(cards[0]) == value(cards[1])
    return row_of(best_total(cards), is_soft(cards), value(cards[0]) if pair else 0)


def chart_move(chart: Chart, cards: Cards, up: int, options: Collection[ActionName]) -> ActionName:
    """The chart's first choice that is open. A pair that cannot be split plays as its total."""
    total = chart[row_of(best_total(cards), is_soft(cards))][up - 1]
    cell = chart[row_for(cards)][up - 1]
    if "no" in options:
        return "surrender" if cell[0] == "R" else "no"
    return next((MOVES[c] for c in (cell + total).upper() if MOVES[c] in options), "stand")
