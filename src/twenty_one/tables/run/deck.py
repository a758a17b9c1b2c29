"""The run's own deck: sorting it, shuffling it, and exchanging one card for another."""

from msgspec.structs import replace

from twenty_one.engine.cards import DECK, Card, Cards, hard_total, value
from twenty_one.engine.shoe import Shoe
from twenty_one.engine.shuffle import shuffled
from twenty_one.tables.run.content.tricks import MARKS
from twenty_one.tables.run.hooks import DealtFirst, face, mark_of
from twenty_one.tables.run.state import marked_cards

_FEWEST_CARDS, MOST_CARDS = 30, 99
_LEAST_PIPS = 180
"""More than four bust hands, the dealer's and a full sleeve can hold, so cards never run out."""
_ORDER = {card: place for place, card in enumerate(DECK)}


def in_order(cards: Cards) -> Cards:
    return tuple(sorted(cards, key=lambda card: (_ORDER[face(card)], card)))


def less(cards: Cards, *taken: Card) -> Cards:
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)


def can_spare(deck: Cards, card: Card) -> bool:
    return len(deck) > _FEWEST_CARDS and hard_total(deck) - value(card) >= _LEAST_PIPS


def copies_of(card: Card, deck: Cards) -> Cards:
    """Those of its rank and suit, the unmarked first."""
    return tuple(one for one in in_order(deck) if face(one) == face(card))


def shuffled_for_play(cards: Cards, key: str) -> Cards:
    """Only one card that is marked to come first does, or two would fix every first hand."""
    order = shuffled(cards, key)
    first = [c for c in marked_cards(order) if isinstance(MARKS[mark_of(c)].hook, DealtFirst)][:1]
    return (*first, *less(order, *first))


def with_dealt_card_replaced(shoe: Shoe, old: Card, new: Card) -> Shoe:
    cards = list(shoe.cards)
    last_dealt = max(place for place in range(shoe.dealt) if cards[place] == old)
    cards[last_dealt] = new
    return replace(shoe, cards=tuple(cards))
