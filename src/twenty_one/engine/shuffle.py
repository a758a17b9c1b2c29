"""The shuffle, as a pure function of a key. docs/shuffle.md specifies it: it must never change."""

import hashlib
import itertools
import struct
from collections.abc import Iterator

from twenty_one.engine.cards import Cards

_RANGE = 2**32


def shuffled(cards: Cards, key: str) -> Cards:
    order, numbers = list(cards), _numbers(key)
    for last in range(len(order) - 1, 0, -1):
        choices = last + 1
        # Numbers in the incomplete run at the top of the range would favour the first cards.
        fair = _RANGE - _RANGE % choices
        while (number := next(numbers)) >= fair:
            pass
        pick = number % choices
        order[last], order[pick] = order[pick], order[last]
    return tuple(order)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _numbers(key: str) -> Iterator[int]:
    for block in itertools.count():
        yield from struct.unpack(">8I", hashlib.sha256(f"{key}#{block}".encode()).digest())
