"""What a seed decides. Each choice has a key of its own, so that none disturbs another."""

import re
from collections.abc import Collection, Sequence
from typing import TypeVar

from twenty_one.engine.shuffle import digest
from twenty_one.tables.run.content.unlocks import DEEDS

T = TypeVar("T")


def roll(key: str, sides: int) -> int:
    return int(digest(key), 16) % sides


def one_of(choices: Sequence[T], key: str) -> T:
    return choices[roll(key, len(choices))]


def with_unlocks(seed: str, deeds: Collection[str]) -> str:
    """The seed names what its player had unlocked, so a friend who opens it has the same shops."""
    return f"{seed}-u{sum(2**place for place, deed in enumerate(DEEDS) if deed in deeds):x}"


def unlocks_in(seed: str) -> tuple[str, ...]:
    """A seed that names none has everything unlocked."""
    if not (named := re.fullmatch(r"[0-9a-f]{8}-u([0-9a-f]{1,8})", seed)):
        return tuple(DEEDS)
    return tuple(deed for place, deed in enumerate(DEEDS) if int(named[1], 16) >> place & 1)
