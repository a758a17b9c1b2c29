"""The arithmetic of a count, and the very count at which a play or a bet changes."""

import pytest

from tests.helpers import rules_of
from twenty_one.analysis.counting.plays import CountedChart, Index
from twenty_one.analysis.counting.spreads import Step, step_at
from twenty_one.analysis.counting.systems import SYSTEMS, Counting
from twenty_one.analysis.strategy.habits import habit_chart
from twenty_one.engine.cards import count
from twenty_one.engine.hand import Hand
from twenty_one.engine.variants import variant_of

VEGAS = rules_of("vegas")


@pytest.mark.parametrize(
    ("judged", "cards_left", "decks"),
    [
        ("exact", 143, 2.75),
        ("whole", 131, 3),
        ("whole", 129, 2),
        ("whole", 5, 1),
        ("half", 144, 3),
        ("half", 142, 2.5),
        ("half", 5, 0.5),
    ],
)
def test_decks_are_judged_to_the_nearest_step_and_never_as_none(judged, cards_left, decks):
    assert Counting(judged=judged).decks_unseen(312 - cards_left, variant_of(VEGAS)) == decks


@pytest.mark.parametrize("rounding", ["floor", "truncate", "round"])
def test_a_running_count_is_rounded_down_however_a_true_count_would_be(rounding):
    # Only an unbalanced count with halves has anything to round.
    counting = Counting((-1, 1, 1, 1, 1, 1, 0.5, 0, 0, -1), rounding)
    seen, variant = count("7"), variant_of(VEGAS)
    assert (counting.running(seen, variant), counting.whole(seen, variant)) == (-11.5, -12)
    assert Counting(SYSTEMS["ko"], rounding).whole(seen, variant) == -19


def moves(play, cards, options, counts):
    chart = CountedChart(habit_chart(VEGAS, "chart"), [play])
    return [chart.move(Hand(cards), play.up, options, count) for count in counts]


@pytest.mark.parametrize(
    ("play", "cards"),
    [
        (Index("hard12", 3, "stand", "stand", "hit", 2), ("Ts", "2h")),
        (Index("hard9", 2, "double", "double", "hit", 1), ("5s", "4h")),
        (Index("pair10", 6, "split", "split", "stand", 4), ("Ts", "Th")),
        (Index("hard14", 10, "surrender", "surrender", "hit", 3), ("Ts", "4h")),
    ],
)
def test_an_index_play_starts_at_its_index(play, cards):
    counts = (play.index - 1, play.index, play.index + 1)
    made = moves(play, cards, {"hit", "stand", play.move}, counts)
    assert made == [play.otherwise, play.move, play.move]


def test_a_hand_that_may_not_hit_stands_whatever_the_count():
    # Split aces that draw another ace may only split again or stand.
    play = Index("pairA", 1, "split", "split", "hit", -3)
    assert moves(play, ("As", "Ah"), ("stand", "split"), (-4, -3)) == ["stand", "split"]


def test_a_bet_rises_at_its_count_and_is_the_lowest_below_them_all():
    spread = {1: Step(2), 2: Step(4), 4: Step(8)}
    assert [step_at(spread, count).units for count in range(6)] == [2, 2, 4, 4, 8, 8]
    assert step_at({}, 3) == Step(1)
