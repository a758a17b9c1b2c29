"""The odds refuse a game unless it says that they fit, and the engine must then bear them out."""

import math
import random
import statistics

import pytest

import tests.variants  # noqa: F401
from tests.helpers import play_round, rules_of, sampled
from twenty_one.analysis.odds.chart import chart_move
from twenty_one.analysis.odds.model import model_of
from twenty_one.analysis.odds.whole_table import solve_table
from twenty_one.analysis.sim.plan import Plan
from twenty_one.analysis.sim.run import simulate
from twenty_one.analysis.strategy.habits import habit_chart
from twenty_one.engine.seat import Seat
from twenty_one.engine.shoe import Shoe
from twenty_one.engine.state import Game
from twenty_one.engine.variants import VARIANTS, variant_of
from twenty_one.errors import Unmodelled

MODELLED = [game for game, variant in VARIANTS.items() if variant.modelled]


def standard_errors_apart(game, rounds):
    """The engine's house edge from the odds'."""
    rules = rules_of("vegas", game=game, decks=8)
    odds, chance, cards = solve_table(rules), random.Random(game), variant_of(rules).deck * 8

    def choose(game, question):
        if game.phase == "insurance":
            return "no"
        hand = game.seats[0].hands[question.about.hand]
        return chart_move(odds.chart, hand, game.up, question.actions)

    def lost():
        table = Game(rules, (Seat("Ann"),), Shoe(tuple(chance.sample(cards, 30))))
        return -play_round(table, choose, bet=1000).seats[0].net_cents / 10

    losses = [lost() for _ in range(rounds)]
    error = statistics.stdev(losses) / math.sqrt(rounds)
    return abs(statistics.mean(losses) - odds.house_edge_pct) / error


@pytest.mark.parametrize("rounds", [10_000, pytest.param(400_000, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize("game", sampled(MODELLED, 3))
def test_the_engine_bears_out_each_game_that_is_modelled(game, rounds):
    assert standard_errors_apart(game, rounds) < 3


@pytest.mark.parametrize("game", ["stands-on-16", "kings"])
def test_a_game_that_says_nothing_gets_no_figure(game):
    rules = rules_of("vegas", game=game)
    with pytest.raises(Unmodelled):
        solve_table(rules)
    with pytest.raises(Unmodelled):
        simulate(Plan(rules, habit_chart(rules, "mimic"), 1, {}, "seed"), 1000, 1)


@pytest.mark.parametrize("game", ["stands-on-16", "kings"])
def test_a_false_claim_is_found_out(game, monkeypatch):
    monkeypatch.setattr(VARIANTS[game], "modelled", True)
    try:
        assert standard_errors_apart(game, 10_000) > 3
    finally:
        model_of.cache_clear()
