"""The hands that a strategy drill can ask about."""

from collections.abc import Iterator
from itertools import combinations_with_replacement, product

from twenty_one.analysis.odds.chart import MOST_CARDS, ROWS, Chart, chart_row, row_for
from twenty_one.engine.cards import Cards, best_total
from twenty_one.engine.hand import Hand, Means
from twenty_one.engine.variants.blackjack import Blackjack

BET_CENTS = 1000


def ranks_of(variant: Blackjack) -> list[str]:
    return list(dict.fromkeys(card[0] for card in variant.deck))


def hands_by_row(variant: Blackjack, chart: Chart) -> dict[str, list[Hand]]:
    """A card has a suit only where that matters."""
    found: dict[str, list[Hand]] = {}
    for cards in combinations_with_replacement(ranks_of(variant), 2):
        if best_total(cards) < 21:
            found.setdefault(row_for(cards), []).append(Hand(cards))
    if len(chart) > len(ROWS):
        for hand in _unusual(variant):
            row = chart_row(chart, hand, as_pair=True)
            if row not in ROWS and not variant.ends_by_itself(hand, Means(1 + hand.split)):
                found.setdefault(row, []).append(hand)
    return found


def _unusual(variant: Blackjack) -> Iterator[Hand]:
    ranks = ranks_of(variant)
    for first, second in product(ranks, repeat=2):
        for suits in ("dc", "hh", "ss"):
            yield Hand((first + suits[0], second + suits[1]))
        if variant.is_free(Hand((first, first)), "split"):
            yield Hand((first, second), split=True, token_cents=BET_CENTS)
        if 9 <= best_total((first, second)) <= 11:
            for third in ranks:
                yield Hand((first, second, third), doubled=True, added_cents=BET_CENTS)
    for size in range(3, MOST_CARDS + 1):
        for cards in combinations_with_replacement("23456789KA", size):
            if not _passes_21(cards):
                yield Hand(cards)


def _passes_21(cards: Cards) -> bool:
    return any(best_total(cards[:size]) >= 21 for size in range(2, len(cards) + 1))
