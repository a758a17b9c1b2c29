"""The worth of splitting, by the CDZ- model: a split hand plays as the same cards would
unsplit, and splits again whenever it may.

With play fixed the hands are exchangeable. So for k further pair cards out of the shoe, only
X(k), the worth of a pair card and any second card, and P(k), the part of it in which the
second card pairs again, are needed. A split is a weighted sum of the two.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from math import comb

import numpy as np
from msgspec import Struct

from twenty_one.analysis.odds import dealer
from twenty_one.analysis.odds.chart import Chart
from twenty_one.analysis.odds.hands import (
    COUNTS,
    NEXT,
    NONE,
    ONE,
    PLACES,
    Floats,
    Ints,
    distinct,
    one_order,
    per,
)
from twenty_one.analysis.odds.model import Origin
from twenty_one.analysis.odds.play import Field, Play, Worths


class _SplitHand(Struct):
    """One of a split's hands, played to its end."""

    rank: int
    weights: Floats
    """For each k, those of X(k) and P(k)."""
    hands: Ints
    nets: Floats
    """By those hands, the dealer's ending, and X or P: the net, times the orders that get there."""


def split_worth(
    field: Field,
    ranks: Sequence[int],
    most_hands: int,
    token: bool = False,
    chart: Chart | None = None,
) -> list[float]:
    """The net worth of splitting a pair of each rank, with a peeked natural as 0.

    After a free split, only the first hand can have a real stake.
    """
    model, shoe = field.model, field.shoe
    weights: dict[tuple[Origin, bool], dict[int, Floats]] = defaultdict(dict)
    for rank in ranks:
        again = "split" in model.moves(rank, rank, field.up, hands=2)
        (first, every), origin = _weights(most_hands if again else 2), model.origin(rank)
        if model.splits_free(rank) and not token:
            weights[origin, False][rank], weights[origin, True][rank] = first, every - first
        else:
            weights[origin, token][rank] = every
    played = [
        one
        for (origin, on_token), by_rank in weights.items()
        for one in _played_out(Play(field, origin, on_token, chart), by_rank)
    ]
    if not played:
        return []
    # Each hand, with the other pair card and each number of further ones out of the shoe too.
    removed = np.concatenate(
        [
            COUNTS[one.hands] + (k + 1) * ONE[one.rank]
            for one in played
            for k in range(len(one.weights))
        ]
    )
    firsts, which = distinct(removed @ PLACES)
    shoes = removed[firsts]
    chances = dealer.outcomes(model, field.up, shoe, shoes) * one_order(shoe, shoes)[:, None]
    worth, at = np.zeros(10), 0
    for one in played:
        rows = which[at : (at := at + len(one.weights) * len(one.hands))]
        by_k = chances.take(rows, axis=0)[:, field.counted].reshape(len(one.weights), -1)
        x_and_p = by_k @ one.nets.reshape(-1, 2)
        worth[one.rank] += (x_and_p * one.weights).sum()
    return list(per(worth, one_order(shoe, 2 * ONE))[list(ranks)].tolist())


def _played_out(play: Play, weights: dict[int, Floats]) -> Iterator[_SplitHand]:
    """Each array counts drawing orders, by hand and then by rank with X and P side by side."""
    field, model = play.field, play.model
    stood, hitting, doubling, sure = np.zeros((4, NONE + 1, 2 * len(weights)))
    for column, rank in enumerate(weights):
        for second, hand in enumerate(NEXT[NEXT[0, rank]].tolist()):
            moves = set(model.moves(rank, second, field.up, hands=2)) - {"split"}
            columns = slice(2 * column, 2 * column + 1 + (second == rank))
            sure[hand, columns] -= not play.token
            for suited in model.by_suits[min(rank, second), max(rank, second)]:
                worths: Worths = {
                    m: net for m, net in play.worths(hand, suited).items() if m in moves
                }
                move = play.choice(rank, second, suited, worths)
                {"hit": hitting, "double": doubling}.get(move, stood)[hand, columns] += (
                    suited.chance
                )
                if move == "hit" and suited.bonus:
                    sure[NEXT[hand, suited.third], columns] += suited.chance * suited.bonus
    arrived = play.arrivals(hitting)
    doubling += arrived * play.doubles[:, None]
    stood += arrived * ~(play.hits | play.doubles)[:, None]

    is_free = np.append(model.doubles_free, False)[:, None]
    paid = _after_a_card(doubling * ~is_free)
    rescued = paid * play.rescues[:NONE, None]
    sure -= doubling * ~is_free
    ways = [
        (stood[:NONE], play.stand_returns),
        (paid - rescued, play.doubled_returns(free=False)),
        (sure[:NONE] + rescued, np.ones_like(play.stand_returns)),
    ]
    if is_free.any():
        ways.append((_after_a_card(doubling * is_free), play.doubled_returns(free=True)))
    all_orders = np.stack([orders for orders, _ in ways], axis=1)
    all_returns = np.stack([returns[:, field.counted] for _, returns in ways], axis=2)
    is_reached = np.any([orders[:, ::2] != 0 for orders, _ in ways], axis=0)
    for column, (rank, weight) in enumerate(weights.items()):
        columns = slice(2 * column, 2 * column + 2)
        hands = np.flatnonzero(is_reached[:, column])
        nets = all_returns[hands] @ all_orders[hands, :, columns]
        yield _SplitHand(rank, weight, hands, nets)


def _after_a_card(orders: Floats) -> Floats:
    hands, after = np.flatnonzero(orders[:NONE].any(axis=1)), np.zeros_like(orders)
    for rank in range(10):
        after[NEXT[hands, rank]] += orders[hands]
    return after[:NONE]


@cache
def _weights(most_hands: int) -> tuple[Floats, Floats]:
    """For each k, the weights of X(k) and P(k): in the first hand, and in all together.

    Each "did not pair" is expanded as 1 - "paired". The first hand draws until it does not pair.
    """
    weights = np.zeros((2, 2 * most_hands - 3, 2))
    for paired, unpaired, free in _sequences(most_hands, 2, 0, 0):
        for hands, others, x_and_p in (
            ((unpaired > 0, unpaired), unpaired - 1, (1, -1)),
            ((unpaired == 0, free), unpaired, (1, 0)),
        ):
            for more in range(others + 1 if hands[1] else 0):
                weights[:, paired + more] += (
                    np.outer(hands, x_and_p) * comb(others, more) * (-1) ** more
                )
    return weights[0], weights[1]


def _sequences(
    most: int, waiting: int, paired: int, unpaired: int
) -> Iterator[tuple[int, int, int]]:
    """Each run of second cards: how many paired, how many did not, and hands left at the limit."""
    if not waiting or 2 + paired == most:
        yield paired, unpaired, waiting
    else:
        yield from _sequences(most, waiting + 1, paired + 1, unpaired)
        yield from _sequences(most, waiting - 1, paired, unpaired + 1)
