"""Bets for a bankroll, and betting systems."""

import shlex
from itertools import pairwise

import numpy as np
import pytest

from tests.helpers import report, rules_of, run
from twenty_one.analysis.counting.figures import indices_of
from twenty_one.analysis.counting.ramps import Span
from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.odds.cache import table_odds
from twenty_one.analysis.sim import lookups
from twenty_one.analysis.sim.evenings import evenings
from twenty_one.analysis.sim.figures import Purse
from twenty_one.analysis.sim.plan import CODES, EVEN, Plan
from twenty_one.analysis.sim.progressions import PROGRESSIONS
from twenty_one.analysis.sim.ramp import for_a_bankroll
from twenty_one.analysis.sim.run import Counted, play_chunk, simulate

RAMP = ("ramp", "--table", "vegas", "--seed", "1", "--rounds", "20M")


def bets_of(found):
    return sorted(
        {round(b["units"] * found["purse"]["unit_cents"]) for b in found["by_true_count"]}
    )


def test_bets_grow_with_the_bankroll_within_its_risk_in_steps_that_people_use():
    small, large = (report(*RAMP, "--bankroll", cash, "--risk", "5%") for cash in (5000, 60_000))
    assert large["hourly_cents"] > 5 * small["hourly_cents"] > 0
    for found in (small, large):
        assert (found["remedies"], 3.5 < found["lifetime_risk_of_ruin_pct"] <= 5) == (None, True)
        assert all(b % 500 == 0 and b >= 1.25 * a for a, b in pairwise(bets_of(found)))
    assert bets_of(large)[-1] <= 200_000
    halved = report(*RAMP, "--bankroll", 60_000, "--kelly", "half", "--spread", "1-8")
    assert 1 < halved["lifetime_risk_of_ruin_pct"] <= 1.84
    assert bets_of(halved)[-1] == 8 * bets_of(halved)[0] > 4000


def test_no_bet_is_a_sliver_away_from_either_end():
    assert Span(900, 900, 16_000).rungs == [900, 1500, 2000, 3000, 4000, 5000, 7500, 10_000, 16_000]


def test_where_no_bets_meet_the_risk_it_says_what_would():
    found = report(*RAMP, "--bankroll", 1500)
    would = found["remedies"]
    assert found["lifetime_risk_of_ruin_pct"] > 5
    assert bets_of(would["sitting_out"])[:2] == [0, 500]
    assert bets_of(would["lower_minimum"])[0] < 500
    assert all(
        would[way]["lifetime_risk_of_ruin_pct"] <= 5 for way in ("sitting_out", "lower_minimum")
    )
    assert report(*RAMP, "--bankroll", would["bankroll_cents"] // 100)["remedies"] is None


def test_a_span_is_the_same_bets_to_both_and_the_line_that_is_printed_plays_them():
    span, short = ("--spread", "1-12", "--bet", 15), ("--seed", "1", "--rounds", "1M")
    found = report(*RAMP, *span)
    assert report("sim", "--table", "vegas", *span, *short)["spread"] == found["spread"]
    assert all(b >= 1.25 * a for a, b in pairwise(bets_of(found)))
    line = run(*RAMP, *span).stdout.splitlines()[-1]
    again = report(*shlex.split(line)[1:], *short)
    assert (again["shorthand"], again["spread"]) == (found["shorthand"], found["spread"])
    assert "only with a spread" in " ".join(run("sim", "--count", "zen", *short).stdout.split())


def test_a_martingale_often_wins_a_little_and_loses_the_same_share_of_its_bets():
    args = ("--table", "classic", "--seed", "1", "--rounds", "2M", "--sitting", 50)
    found = report("sim", "--progression", "The Martingale", "--bankroll", "10k", *args)
    flat, system = found["flat"], found["progression"]
    assert flat["ahead_pct"] < 50 < 80 < system["ahead_pct"]
    assert system["wagered_cents"] > 3 * flat["wagered_cents"] == 150_000
    for one in (flat, system):
        due = -found["house_edge_pct"] / 100 * one["wagered_cents"]
        assert abs(one["mean_cents"] - due) < 4 * one["mean_error_cents"]
    assert "d'Alembert" in run("sim", "--progression", "d'alembert", *args).stdout


@pytest.mark.parametrize(
    ("name", "half_bets", "units"),
    [
        ("martingale", -2, [1, 2, 4, 8, 10, 10, 5]),
        ("martingale", 2, [1] * 7),
        ("paroli", 2, [1, 2, 4, 1, 2, 4, 1]),
        ("dalembert", -2, [1, 2, 3, 4, 5, 6, 7]),
        ("fibonacci", -2, [1, 1, 2, 3, 5, 8, 10]),
        ("1-3-2-6", 2, [1, 3, 2, 6, 1, 3, 2]),
    ],
)
def test_a_system_through_a_streak_within_the_limit_and_the_bankroll(name, half_bets, units):
    rules = rules_of("vegas", max_bet=100)
    plan = Plan(rules, table_odds(rules).chart, 1, {}, "")
    tally = np.zeros((len(plan.counts), CODES), int)
    tally[0, EVEN + half_bets] = 1
    _, ends = evenings(plan, Counted(1, 0, tally), Purse(1000, 40_000, 100, 7), PROGRESSIONS[name])
    assert (ends.wagered_cents, ends.mean_cents) == (
        1000 * sum(units),
        500 * half_bets * sum(units),
    )


@pytest.mark.parametrize(
    ("name", "results", "units"),
    [
        ("martingale", "LLWL", [2, 4, 1, 2]),
        ("paroli", "WWLW", [2, 4, 1, 2]),
        ("dalembert", "LLLW", [2, 3, 4, 3]),
        ("fibonacci", "LLLLW", [1, 2, 3, 5, 2]),
        ("1-3-2-6", "WWLW", [3, 2, 1, 3]),
    ],
)
def test_a_systems_next_bet_when_its_luck_turns(name, results, units):
    system, at, bets = PROGRESSIONS[name], 0, []
    for result in results:
        at = system.after_win(at) if result == "W" else system.after_loss(at)
        bets.append(system.units[at])
    assert bets == units


@pytest.mark.exhaustive
def test_the_risk_of_ruin_against_whole_bankrolls():
    """Each is played through real shoes, a shoe or so at a time, until it is lost or is safe."""
    rules, start = rules_of("DD S17 DAS"), 100_000
    indices = indices_of(rules, Counting(), "top")
    flat = Plan(rules, table_odds(rules).chart, 1, {}, "ruin", indices=indices)
    purse, spans = Purse(500, start, 100, 400), [Span(500, 500, 200_000)]
    ramp, remedies = for_a_bankroll(flat, simulate(flat, 10**9, 2), spans, purse, 0.25)
    tables = lookups.build(ramp.plan)
    worths = 500 * np.outer([step.units for step in ramp.plan.steps], ramp.plan.nets)
    ruined, players = 0, 3000
    for player in range(players):
        cents, sitting = start, 0
        while 0 < cents < 4 * start:
            # Fifteen rounds are a shoe. Far from ruin, more are played between looks.
            rounds, sitting = 15 * max(1, int(cents / 20_000) ** 2), sitting + 1
            cents += (play_chunk(True, tables, f"{player}/{sitting}", rounds).tally * worths).sum()
        ruined += cents <= 0
    assert remedies is None
    assert 100 * ruined / players == pytest.approx(ramp.figures.lifetime_risk_of_ruin_pct, abs=3.5)
