"""Every order of a small shoe, played through the real engine, gives the computed worth."""

import random
from collections import Counter
from functools import cache

import numpy as np
import pytest

import tests.variants  # noqa: F401
from tests.analysis.sim.test_kernel import random_chart
from tests.helpers import play_round, rules_of, sampled
from twenty_one.analysis.odds.chart import chart_move
from twenty_one.analysis.odds.hands import ONE, index_of
from twenty_one.analysis.odds.model import SuitedHand
from twenty_one.analysis.odds.play import Field, Play
from twenty_one.analysis.odds.splits import split_worth
from twenty_one.analysis.odds.whole_table import chart_edge_pct, solve_table
from twenty_one.analysis.strategy.advice import opening_moves
from twenty_one.engine.cards import count, value
from twenty_one.engine.seat import Seat
from twenty_one.engine.shoe import Shoe
from twenty_one.engine.state import Game

HIGH = {"A": 2, "6": 1, "8": 3, "9": 1, "T": 12}
LOW = {"A": 2, "3": 2, "4": 2, "5": 1, "T": 7}
ACES = {"A": 4, "5": 1, "9": 2, "T": 12}
CASES = {
    "classic": (LOW, rules_of()),
    "any-21 Charlie": (LOW, rules_of(charlie=5, double="any", hole_card="peek", soft_17="hit")),
    "Charlie, no hole card": (
        LOW,
        rules_of("european", charlie=5, split_hands=1, surrender="early"),
    ),
    "vegas": (HIGH, rules_of("vegas", split_hands=3)),
    "early surrender": (HIGH, rules_of("downtown", surrender="early", split_hands=2)),
    "any-21 splits": (HIGH, rules_of(split_hands=2, double="any", double_after_split=True)),
    "hit split aces": (
        ACES,
        rules_of("vegas", split_hands=2, hit_split_aces=True, hole_card="none", surrender="none"),
    ),
    "early against a ten": (HIGH, rules_of("2D ES10 SP2 D9-10")),
    "free bet": ({"A": 1, "2": 1, "8": 3, "6": 1, "T": 11}, rules_of("free-bet", split_hands=3)),
    "Spanish, longer hands": (
        {"A": 1, "2": 2, "3": 1, "4": 2, "5": 1, "K": 6},
        rules_of("spanish", split_hands=1),
    ),
    "Spanish splits": (
        {"A": 2, "3": 1, "8": 2, "9": 1, "K": 10},
        rules_of("spanish", split_hands=2),
    ),
    "22 pushes": (HIGH, rules_of("vegas", game="push-22", split_hands=2)),
    "22 pushes, any 21": (LOW, rules_of(game="push-22", double="any")),
    "four aces": (
        {"A": 4, "9": 1, "T": 12},
        rules_of("vegas", double="none", blackjack_pays="6:5"),
    ),
}


def best_play(rules, shoe):
    """The play that the odds assume, with a split hand splitting again whenever it may."""

    @cache
    def solved(up, split, token):
        return Play(
            Field(rules, up, np.array(shoe) - ONE[up - 1]), "split" if split else "dealt", token
        )

    @cache
    def choice(hand, up, options, early):
        play, index = solved(up, hand.split, hand.token_cents > 0), index_of(count(hand.cards))
        if hand.doubled:
            return "surrender" if play.rescues[index] else "stand"
        worth, alive = play.worths(index, SuitedHand()), play.field.alive[index]
        worth["surrender"] = 0.5 - alive if early else worth["surrender"]
        if "split" in options:
            rank = value(hand.cards[0]) - 1
            worth["split"] = (
                9 if hand.split else split_worth(play.field, [rank], rules.split_hands)[0]
            )
        return max((move for move in options if move in worth), key=worth.get)

    def choose(game, question):
        hand = game.seats[0].hands[question.about.hand]
        if game.phase == "insurance":
            return "no"
        early = game.phase == "surrender"
        options = opening_moves(rules, hand.cards, game.up) if early else question.actions
        move = choice(hand, game.up, options, early)
        return "no" if early and move != "surrender" else move

    return choose


def mean_result(rules, left, choose, dealt=()):
    """Play these cards, and if the round wants another, try each that is left."""
    if len(dealt) >= 4:
        seat = play_round(Game(rules, (Seat("Ann"),), Shoe(dealt)), choose, bet=1000).seats[0]
        if seat.hands[0].result.outcome != "void":
            return seat.net_cents / 1000
    assert left.total(), "the shoe is too small for this round"
    return sum(
        n / left.total() * mean_result(rules, left - Counter([card]), choose, (*dealt, card))
        for card, n in left.items()
    )


@pytest.mark.parametrize("name", sampled(CASES, 8))
def test_the_engine_pays_what_the_odds_say(name):
    ranks, rules = CASES[name]
    cards = Counter({rank + "s": n for rank, n in ranks.items()})
    shoe = count(cards.elements())
    played = mean_result(rules, cards, best_play(rules, shoe))
    assert -100 * played == pytest.approx(solve_table(rules, shoe).house_edge_pct, abs=1e-9)


@pytest.mark.parametrize(
    "name", sampled(["free bet", "vegas", "early surrender", "any-21 Charlie"], 4)
)
def test_and_what_they_say_of_any_chart(name):
    (ranks, rules), chart = CASES[name], random_chart(random.Random(name))
    chart |= {"pair10": ["S"] * 10, "pair8": ["P"] * 10, "pairA": ["P"] * 10}
    cards = Counter({rank + "s": n for rank, n in ranks.items()})

    def choose(game, question):
        hand = game.seats[0].hands[question.about.hand]
        return (
            "no"
            if game.phase == "insurance"
            else chart_move(chart, hand, game.up, question.actions)
        )

    edge = chart_edge_pct(rules, chart, np.array(count(cards.elements())))
    assert -100 * mean_result(rules, cards, choose) == pytest.approx(edge, abs=1e-9)
