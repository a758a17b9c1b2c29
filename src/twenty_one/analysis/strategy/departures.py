"""Where two charts would have a player do different things."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement

from twenty_one.analysis.odds.chart import Chart, chart_move, chart_row
from twenty_one.engine.hand import Hand, Means
from twenty_one.engine.rules import Rules
from twenty_one.engine.variants import variant_of

Cell = tuple[str, int]


def departures(rules: Rules, chart: Chart, best: Chart) -> dict[Cell, str]:
    """Each of the chart's cells that plays otherwise under these rules, with the best chart's."""
    variant = variant_of(rules)
    found: dict[Cell, str] = {}
    for hand in _hands(chart, best):
        for up in range(1, 11):
            means = Means(1 + hand.split, up=up)
            if variant.ends_by_itself(hand, means):
                continue
            moves = variant.moves(hand, means)
            if chart_move(chart, hand, up, moves) != chart_move(best, hand, up, moves):
                row, better = (chart_row(one, hand, as_pair=True) for one in (chart, best))
                found.setdefault((row, up), best[better][up - 1])
    return found


def differing_cells(charts: Sequence[Chart]) -> Iterator[tuple[Cell, list[str]]]:
    """The cells where the charts differ, among the rows that all of them have."""
    for row in charts[0]:
        for up in (*range(2, 11), 1):
            cells = [chart[row][up - 1] for chart in charts if row in chart]
            if len(cells) == len(charts) and len(set(cells)) > 1:
                yield (row, up), cells


def _hands(*charts: Chart) -> Iterator[Hand]:
    has_tokens = any(row.startswith("token") for chart in charts for row in chart)
    for size in (2, 3):
        for cards in combinations_with_replacement("T98765432A", size):
            yield Hand(cards)
            if has_tokens:
                yield Hand(cards, split=True, token_cents=1)
