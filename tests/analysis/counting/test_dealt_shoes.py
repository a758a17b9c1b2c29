"""Each index against real shoes: shuffled, dealt to a depth, counted, and played both ways."""

from collections import Counter

import numpy as np
import pytest
from numba import njit

from tests.helpers import of_type, play, rules_of
from twenty_one.analysis.counting.figures import indices_of
from twenty_one.analysis.counting.plays import CountedChart
from twenty_one.analysis.counting.systems import SYSTEMS, Counting
from twenty_one.analysis.counting.typical import Typical
from twenty_one.analysis.odds.cache import table_odds
from twenty_one.analysis.odds.chart import chart_move, row_for
from twenty_one.engine.cards import CARD_OF_VALUE, best_total
from twenty_one.engine.hand import Hand
from twenty_one.engine.variants import variant_of

MOVES = ("hit", "stand", "double", "split", "surrender")
MOST = 16


@pytest.mark.parametrize(("decks", "published"), [(1, 1.4), (2, 2.4), (6, 3.0), (8, 3.1)])
def test_insurance_starts_to_pay_where_it_is_published_to(decks, published):
    typical = Typical(rules_of(f"{decks}D"), Counting())
    below, above = (typical.shoe(published + off, [1]) for off in (-0.06, 0.06))
    assert below[-1] / sum(below) < 1 / 3 < above[-1] / sum(above)
    assert typical.insurance in (int(published), int(published) + 1)
    assert decks > 1 or typical.insurance == 1


@pytest.mark.exhaustive
def test_a_single_deck_insures_once_a_third_of_the_unseen_cards_are_tens():
    options = ("--count", "hi-lo", "--indices", "top", "--bots", 1, "--cards", "2 3 A 4 8 9")
    (hint,) = of_type(play("--table", "SD H17", *options, typed="10\nhint"), "hint")
    assert (hint["best"], hint["ev"]["insure"]) == ("insure", pytest.approx((3 * 16 / 47 - 1) / 2))


@njit
def total_of(hard, ace):
    return hard + 10 if ace and hard <= 11 else hard


@njit
def played(move, held, up, cards, later):
    """What it wins. The dealer, who hits soft 17, draws from the back, so as to fare alike."""
    if move == 4:
        return -0.5
    hard, ace, back = up, up == 1, len(cards) - 1
    while total_of(hard, ace) < 17 or (hard == 7 and ace):
        hard, ace, back = hard + cards[back], ace or cards[back] == 1, back - 1
    dealer, won, at, waiting, hands = total_of(hard, ace), 0.0, 0, 1 + (move == 3), 2
    while waiting:
        waiting, stake, now = waiting - 1, 1, move
        hard, ace, first = held.sum(), held.min() == 1, held[0]
        if move == 3:
            other, at = cards[at], at + 1
            while other == first != 1 and hands < 4:
                other, at, hands, waiting = cards[at], at + 1, hands + 1, waiting + 1
            hard, ace = first + other, first == 1 or other == 1
            now = 1 if first == 1 else later[1, int(ace), min(hard, 21)]
        while now != 1 and hard <= 21:
            hard, ace, at = hard + cards[at], ace or cards[at] == 1, at + 1
            stake, now = (2, 1) if now == 2 else (1, later[0, int(ace), min(hard, 21)])
        total = total_of(hard, ace)
        won += stake * (-1 if total > 21 else 1 if dealer > 21 else np.sign(total - dealer))
    return won


@njit
def gains(shoe, tags, cut, held, up, above, below, later, index, tries):
    """By whole true count near the index: the rounds, and the sums of the gain and its square."""
    np.random.seed((held**3).sum() + 10_000 * up)
    sums, size = np.zeros((3, 2 * MOST + 1)), len(shoe)
    for _ in range(tries):
        for place in range(size - 1):
            pick = place + int(np.random.random() * (size - place))
            shoe[place], shoe[pick] = shoe[pick], shoe[place]
        dealt = int(np.random.random() * cut)
        running = tags[held].sum() + tags[up] + tags[shoe[:dealt]].sum()
        count = int(np.floor(running * 52 / (size - dealt) + 1e-9))
        if abs(count - index) <= 4 and total_of(up + shoe[-1], 1 in (up, shoe[-1])) != 21:
            rest, moves = shoe[dealt:], later[count + MOST]
            gain = played(above, held, up, rest, moves)
            gain -= played(below, held, up, rest, moves)
            for power in range(3):
                sums[power, count + MOST] += gain**power
    return sums


def later_moves(chart, up):
    """By count, whether it may double, whether it has an ace, and its hard total."""
    moves = np.ones((2 * MOST + 1, 2, 2, 22), np.int64)
    for values in np.ndindex(11, 11, 11):
        cards = tuple(CARD_OF_VALUE[value] for value in values if value)
        if values == tuple(sorted(values)) and len(cards) > 1 and best_total(cards) < 21:
            for count, doubles in np.ndindex(2 * MOST + 1, 2):
                move = chart.move(Hand(cards), up, MOVES[: 2 + doubles], count - MOST)
                moves[count, doubles, int(1 in values), sum(values)] = MOVES.index(move)
    return moves


def hands_of(index, variant, chart):
    """How often each is held. An index for standing is also for those reached by hitting."""
    ways, left = Counter(), [n - (v == index.up) for v, n in enumerate(variant.full_shoe, 1)]

    def deal(values, chance):
        hand = Hand(tuple(CARD_OF_VALUE[value] for value in values))
        if len(values) > 1:
            if row_for(hand.cards) == index.row:
                ways[tuple(sorted(values))] += chance
            if index.choice != "stand" or len(values) == 4 or hand.total >= 21:
                return
            if chart_move(chart, hand, index.up, MOVES[: 4 if len(values) == 2 else 2]) != "hit":
                return
        for value in range(1, 11):
            if cards := left[value - 1] - values.count(value):
                deal((*values, value), chance * cards / (sum(left) - len(values)))

    deal((), 1)
    return ways


@pytest.mark.exhaustive
@pytest.mark.parametrize("table", ["SD H17 LS 50%", "DD H17 LS 65%"])
@pytest.mark.parametrize("up", range(1, 11))
def test_no_index_is_shown_to_be_out_by_more_than_one(table, up):
    rules, wrong = rules_of(table), []
    variant, plays = variant_of(rules), indices_of(rules, Counting(), "all").plays
    chart = table_odds(rules).chart
    later = later_moves(CountedChart(chart, plays), up)
    tags = np.array([0, *SYSTEMS["hi-lo"]])
    for one in (one for one in plays if one.up == up):
        ways, sums = hands_of(one, variant, chart), 0
        for hand, often in ways.items():
            left = [n - (*hand, up).count(value) for value, n in enumerate(variant.full_shoe, 1)]
            both = MOVES.index(one.move), MOVES.index(one.otherwise)
            shoe, tries = (
                np.repeat(np.arange(1, 11), left),
                int(1_500_000 * often / sum(ways.values())),
            )
            sums += gains(
                shoe, tags, variant.cut, np.array(hand), up, *both, later, one.index, tries
            )
        # The move has to gain from one above its index, and to lose from two below it.
        for count, sign in ((one.index + 1, 1), (one.index - 2, -1)):
            _, gain, squares = sums[:, count + MOST]
            if sign * gain < -3.5 * squares**0.5:
                wrong.append((one.row, one.move, one.index, count, gain / squares**0.5))
    assert wrong == []
