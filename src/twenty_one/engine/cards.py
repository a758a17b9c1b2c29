"""A card is its rank and its suit, such as "Kh" or "Ts"."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Protocol, TypeAlias

from msgspec import Meta

Card: TypeAlias = Annotated[str, Meta(pattern=r"^[2-9ATJQK][shdc](\*[a-z]+)?$")]
"""In a run it may also carry a mark, as in "Kh*gold", which the engine takes no notice of."""
Cards: TypeAlias = tuple[Card, ...]
Counts: TypeAlias = tuple[int, ...]
"""How many cards of each value there are, from aces to tens."""

RANKS = "A23456789TJQK"
SUITS = "shdc"
DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)
NO_CARDS: Counts = (0,) * 10
CARD_OF_VALUE = {place: f"{rank}s" for place, rank in enumerate("A23456789T", 1)}
"""A card to stand for each value, where suits and faces do not matter."""

_VALUES = {rank: min(place, 10) for place, rank in enumerate(RANKS, 1)}


class Sighting(Protocol):
    """Whatever knows the cards that have been shown since the shuffle."""

    @property
    def seen(self) -> Counts: ...
    @property
    def red_sevens(self) -> int | None: ...


def value(card: Card) -> int:
    """An ace is 1 here: the hand decides when it is 11."""
    return _VALUES[card[0]]


def is_red(card: Card) -> bool:
    return card[1] in "hd"


@lru_cache(maxsize=4096)
def hard_total(cards: Cards) -> int:
    return sum([_VALUES[card[0]] for card in cards])


@lru_cache(maxsize=4096)
def best_total(cards: Cards) -> int:
    hard = hard_total(cards)
    return hard + 10 if hard <= 11 and any(card[0] == "A" for card in cards) else hard


def is_soft(cards: Cards) -> bool:
    return best_total(cards) != hard_total(cards)


def is_two_card_21(cards: Cards) -> bool:
    return len(cards) == 2 and best_total(cards) == 21


def count(cards: Iterable[Card], start: Counts = NO_CARDS) -> Counts:
    counts = list(start)
    for card in cards:
        counts[value(card) - 1] += 1
    return tuple(counts)


def count_red_sevens(cards: Iterable[Card], start: int | None = 0) -> int | None:
    """The Red 7 count needs them. None is for a shoe that was saved without."""
    return start if start is None else start + len([c for c in cards if c in ("7h", "7d")])


def without(counts: Counts, taken: Counts) -> Counts:
    return tuple(have - gone for have, gone in zip(counts, taken, strict=True))
