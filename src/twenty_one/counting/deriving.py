"""Working out a table's indices.

The whole table is solved at a few counts, which shows where a choice changes and how steeply. Each
such hand is then solved once more at that count, with exactly the typical cards unseen, to correct
for its own cards having come out of the shoe.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import get_args

import numpy as np
from msgspec import Struct

from twenty_one.counting.plays import Choice, Index, Indices
from twenty_one.counting.systems import Counting
from twenty_one.counting.typical import Typical
from twenty_one.game.commands import ActionName
from twenty_one.game.rules import Rules
from twenty_one.odds.cache import table_odds
from twenty_one.odds.chart import MOVES, row_of
from twenty_one.odds.hands import COUNTS, NEXT, SOFT, TOTAL, Floats
from twenty_one.odds.play import Field, Play, Worths
from twenty_one.odds.splits import split_worth
from twenty_one.odds.whole_table import Opening, before_peek, longer_hands, openings

_SOLVED_AT = (-10, -4, 0, 4, 10)
_LEVELS = np.linspace(-10, 10, 201)
_BETS = np.clip(2 * (_LEVELS - 1), 1, 8)
"""An index is ranked by what it gains someone who spreads 1 to 8."""
_NOTHING = 1e-7
_ORDER: tuple[ActionName, ...] = (*get_args(Choice), "hit")


class _Row(Struct):
    """A row of the chart against one up card, at each of the levels."""

    likeliest: Opening
    chance: Floats
    worths: dict[ActionName, Floats]
    longer: float
    """The chance of reaching its total with more cards."""


class _Shoes:
    """Each level at each depth: its count, and how much is bet there in all."""

    def __init__(self, typical: Typical, counting: Counting) -> None:
        self._typical, self._is_balanced = typical, counting.is_balanced
        self._counts, chances = (
            np.array([[of(level, dealt) for level in _LEVELS] for dealt in typical.depths])
            for of in (typical.count, typical.chance)
        )
        bets = np.interp(self._counts, [typical.count(level) for level in _LEVELS], _BETS)
        self._stakes = chances * bets / chances.sum()

    def index(self, level: float, gains: Floats, often: Floats) -> tuple[int, float] | None:
        """With its gain, for a departure from the chart that starts to pay at this level."""
        if self._is_balanced:
            return self._typical.index(level), (self._stakes * often * gains.clip(0)).sum()
        # A running count drifts, so early in a shoe a low one means little. Every index is tried.
        tried = np.arange(int(self._counts.min()), int(self._counts.max()) + 1)
        at_or_above = self._counts >= tried[:, None, None] - 0.5
        rises = np.interp(level + 1, _LEVELS, gains) > np.interp(level - 1, _LEVELS, gains)
        corrected = gains - np.interp(level, _LEVELS, gains)
        gained = ((at_or_above == rises) * self._stakes * often * corrected).sum(axis=(1, 2))
        return (int(tried[gained.argmax()]), gained.max()) if gained.max() > _NOTHING else None


def derive(rules: Rules, counting: Counting, progress: Callable[[], object]) -> Indices:
    typical, chart, plays = Typical(rules, counting), table_odds(rules).chart, []
    shoes = _Shoes(typical, counting)
    for up in range(1, 11):
        for name, row in _rows(rules, typical, up).items():
            by_chart = {MOVES[letter] for letter in chart[name][up - 1].upper()}
            for choice, gaps, often in _choices(name, row):
                if not (change := _change(rules, typical, up, row, choice, gaps, often)):
                    continue
                level, move, otherwise = change
                if found := shoes.index(level, -gaps if choice in by_chart else gaps, often):
                    index, gain = found
                    gain_pct = 100 * typical.shares[up - 1] * float(gain)
                    plays.append(Index(name, up, choice, move, otherwise, index, gain_pct))
        progress()
    plays.sort(key=lambda play: -play.gain_pct)
    return Indices(typical.insurance, tuple(plays))


def _rows(rules: Rules, typical: Typical, up: int) -> dict[str, _Row]:
    dealt: dict[str, list[list[Opening]]] = defaultdict(lambda: [[] for _ in _SOLVED_AT])
    longer: dict[str, float] = defaultdict(float)
    for place, level in enumerate(_SOLVED_AT):
        play = Play(Field(rules, up, np.array(typical.shoe(level))))
        for one in openings(play):
            dealt[one.row][place] += [one] * (len(one.worths) > 1)
        if level == 0:
            for hand, chance in zip(*longer_hands(play), strict=True):
                longer[row_of(int(TOTAL[hand]), bool(SOFT[hand]))] += chance
    rows = {}
    for name, by_level in dealt.items():
        if all(by_level):
            likeliest = max(by_level[_SOLVED_AT.index(0)], key=lambda one: one.chance)
            chances = np.array([sum(one.chance for one in hands) for hands in by_level])
            worths = {
                move: _between(
                    [sum(h.chance * h.worths[move] for h in hands) for hands in by_level] / chances
                )
                for move in likeliest.worths
                if all(move in hand.worths for hands in by_level for hand in hands)
            }
            rows[name] = _Row(likeliest, _between(chances), worths, longer[name])
    return rows


def _between(solved: Floats) -> Floats:
    return np.interp(_LEVELS, _SOLVED_AT, solved)


def _choices(name: str, row: _Row) -> Iterator[tuple[Choice, Floats, Floats]]:
    """Each with what it gains over the choices after it, and how often it comes up."""
    often = row.chance
    for choice in get_args(Choice)[: 2 if name.startswith("pair") else None]:
        others = [row.worths[move] for move in _after(choice) if move in row.worths]
        if choice in row.worths and others:
            gaps = row.worths[choice] - np.max(others, axis=0)
            yield choice, gaps, often + row.longer * (choice == "stand")
            often = often * (gaps <= 0)


def _after(choice: Choice) -> tuple[ActionName, ...]:
    return _ORDER[_ORDER.index(choice) + 1 :]


def _change(
    rules: Rules, typical: Typical, up: int, row: _Row, choice: Choice, gaps: Floats, often: Floats
) -> tuple[float, ActionName, ActionName] | None:
    """The level nearest to 0 at which the choice changes, and the moves above and below it."""
    changes = [at for at in np.flatnonzero(np.diff(gaps > 0)) if often[at] > _NOTHING]
    if not changes:
        return None
    at = min(changes, key=lambda at: abs(_LEVELS[at]))
    level, slope = _LEVELS[at], (gaps[at + 1] - gaps[at]) / (_LEVELS[1] - _LEVELS[0])
    worths = _exactly(
        rules, up, typical.shoe(level), row.likeliest, choice in ("surrender", "split")
    )
    other = max((move for move in _after(choice) if move in worths), key=worths.__getitem__)
    level -= (worths[choice] - worths[other]) / slope
    if abs(level) > _LEVELS[-1] + 1:
        return None
    return (level, choice, other) if slope > 0 else (level, other, choice)


def _exactly(rules: Rules, up: int, unseen: list[float], one: Opening, may_split: bool) -> Worths:
    splits = may_split and "split" in one.worths
    root = int(NEXT[0, one.first]) if splits else one.hand
    field = Field(rules, up, np.array(unseen) + COUNTS[one.hand], root)
    split = split_worth(field, [one.first], rules.split_hands)[0] if splits else None
    return before_peek(Play(field), one.first, one.second, one.suited, split)
