"""What taking one card out of a full shoe does to the edge, and to each choice."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from twenty_one.analysis.cache import kept
from twenty_one.analysis.counting.plays import ORDER
from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.counting.typical import Typical
from twenty_one.analysis.odds.cache import key_of, table_odds
from twenty_one.analysis.odds.chart import row_of
from twenty_one.analysis.odds.hands import SOFT, TOTAL, Shoe
from twenty_one.analysis.odds.play import Play, Worths
from twenty_one.analysis.odds.side_bets import insurance_worth, natural_chance
from twenty_one.analysis.odds.whole_table import (
    add_up,
    chart_edge_pct,
    fields,
    longer_hands,
    openings,
    round_worth,
)
from twenty_one.engine.commands import ActionName
from twenty_one.engine.rules import Rules
from twenty_one.engine.variants import variant_of
from twenty_one.progress import ShareOut, in_turn

_Cell = tuple[str, int]


class Departure(Struct, frozen=True):
    """Leaving the best move off the top for another. Its worth is in bets."""

    row: str
    choice: ActionName
    chance: float
    worth: float
    effects: list[float]


class Removal(Struct, frozen=True):
    effects_pct: list[float]
    departures: list[Departure]
    bend: float
    """The chart's edge, in %, falls short of a straight line by this times the level squared."""


class _Solved(Struct):
    edge: float
    worths: dict[_Cell, Worths]
    chances: dict[_Cell, float]
    longer: dict[_Cell, float]
    """The chance of reaching the cell with more than two cards."""


def removal_of(rules: Rules, share_out: ShareOut = in_turn) -> Removal:
    key = f"{key_of(rules)} {rules.penetration}"  # The bend is taken half-way to the cut card.
    return kept("choices", key, Removal, lambda: _work_out(rules, share_out))


def _work_out(rules: Rules, share_out: ShareOut) -> Removal:
    whole = np.array(variant_of(rules).full_shoe)
    shoes = [whole, *(whole - np.eye(10, dtype=np.int64))]
    jobs: list[Callable[[], Any]] = [partial(_bend, rules)]
    jobs += [partial(_solve, rules, shoe) for shoe in shoes]
    bend, full, *less = share_out("Taking out each card", _called, jobs)
    departures = []
    for cell, worths in full.worths.items():
        chance, moves = (
            full.chances[cell],
            [move for move in (*ORDER, "insure", "no") if move in worths],
        )
        for place, choice in enumerate(moves[:-1]):
            other = max(moves[place + 1 :], key=worths.__getitem__)
            best, worse = sorted((choice, other), key=worths.__getitem__, reverse=True)
            worth, *after = (
                one.worths[cell][worse] - one.worths[cell][best] for one in (full, *less)
            )
            if often := chance + full.longer.get(cell, 0) * (choice == "stand"):
                departures.append(
                    Departure(cell[0], choice, often, worth, [a - worth for a in after])
                )
            chance *= best != choice
    return Removal([100 * (one.edge - full.edge) for one in less], departures, bend)


def _called(job: Callable[[], Any]) -> Any:
    return job()


def _bend(rules: Rules) -> float:
    typical, chart = Typical(rules, Counting()), table_odds(rules).chart
    rules = replace(rules, split_hands=min(2, rules.split_hands))  # Resplits are slow, and few.
    low, middle, high = (
        -chart_edge_pct(rules, chart, np.maximum(2, typical.shoe(level))) for level in (-6, 0, 6)
    )
    return (middle - (high + low) / 2) / 6**2


def _solve(rules: Rules, shoe: Shoe) -> _Solved:
    solved = _Solved(0.0, {}, {}, {})
    for share, field in fields(rules, shoe):
        play, chances = Play(field), defaultdict[str, float](float)
        dealt = list(openings(play))
        solved.edge += float(share * round_worth(play, dealt))
        for one in dealt:
            chances[one.row] += one.chance * (len(one.worths) > 1)
        for row, worths in add_up(dealt, lambda one: one.row).items():
            solved.worths[row, field.up] = {m: float(w / chances[row]) for m, w in worths.items()}
            solved.chances[row, field.up] = float(share * chances[row])
        for hand, chance in zip(*longer_hands(play), strict=True):
            cell = row_of(int(TOTAL[hand]), bool(SOFT[hand])), field.up
            solved.longer[cell] = solved.longer.get(cell, 0) + float(share * chance)
        if field.up == 1:
            insuring = insurance_worth(natural_chance(1, tuple(field.shoe.tolist())))
            solved.worths["insurance", 1] = {"insure": insuring, "no": 0.0}
            solved.chances["insurance", 1] = float(share)
    return solved
