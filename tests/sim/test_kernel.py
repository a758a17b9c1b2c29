"""The kernel is a second copy of the rules. Agreeing with the engine is what permits it."""

import random
from collections import Counter

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import tests.variants  # noqa: F401
from tests.helpers import any_rules, play_round, rules_of
from twenty_one.game.cards import value
from twenty_one.game.chips import Chips
from twenty_one.game.seat import Seat
from twenty_one.game.shoe import Shoe
from twenty_one.game.state import Game
from twenty_one.game.variants import VARIANTS, variant_of
from twenty_one.odds.chart import CELLS, ROWS, chart_move
from twenty_one.sim import kernel, lookups
from twenty_one.sim.run import BANDS
from twenty_one.strategy.counts import running_count

GAMES = st.sampled_from([name for name in VARIANTS if name != "free-moves"])


def random_chart(chance):
    totals = [cell for cell in CELLS if "P" not in cell.upper()] + ["H"] * 4
    return {
        row: chance.choices([*CELLS, *"P" * 8] if "pair" in row else totals, k=10) for row in ROWS
    }


def kernel_plays(rules, tables, seats, rounds, seed):
    """The tally after some rounds, and the last shoe with any discards that were put behind it."""
    work, tally = lookups.new_work(rules), lookups.for_kernel([0] * BANDS * kernel.CODES, np.int64)
    kernel.play_shoes(tables, seats, rounds, kernel.ix(seed), work, tally)
    return np.reshape(tally, (BANDS, -1)), tuple("-A23456789T"[card] + "s" for card in work.cards)


@settings(max_examples=50)
@example(rules_of("vegas", surrender="early"), 7, True, 1, "blackjack")
@given(any_rules, st.integers(1, 7), st.booleans(), st.integers(0, 2**32), GAMES)
def test_the_kernel_and_the_engine_agree_on_every_round(rules, seats, counts, seed, game):
    rules = replace(rules, min_bet=1, max_bet=0, game=game)
    size, deck = variant_of(rules).shoe_size, len(variant_of(rules).deck)
    chart, nets = random_chart(random.Random(seed)), lookups.code_nets(rules)
    tables = lookups.build(rules, chart, seats, {0: 1} if counts else {})

    def choose(game, question):
        if game.phase == "insurance":
            seen = game.shoe.seen
            return (
                "insure"
                if counts and deck * running_count(seen) >= 3 * (size - sum(seen))
                else "no"
            )
        hand = game.seat(question.player).hands[question.about.hand]
        return chart_move(chart, hand, value(game.dealer[0]), question.actions)

    for shoe_seed in range(seed, seed + 6):
        game = Game(rules, tuple(Seat(str(n), Chips(black=10**6)) for n in range(seats)))
        before, over = 0, False
        while not over:
            tally, cards = kernel_plays(rules, tables, seats, game.round + 1, shoe_seed)
            start, seen = game.shoe.dealt, game.shoe.seen
            assert Counter(map(value, cards[:size])) == Counter(lookups.shoe_values(rules))
            shoe = Shoe(cards[: size + start], dealt=start, seen=seen)
            game = play_round(replace(game, shoe=shoe), choose, bet=10_000)

            bands, codes = np.nonzero(new := tally - before)
            results = [round(10_000 * nets[code]) for code in np.repeat(codes, new[bands, codes])]
            assert sorted(results) == sorted(seat.net_cents for seat in game.seats)
            true_count = deck * running_count(seen) // (size - start)
            assert set(bands - kernel.MOST_COUNT) == {min(max(true_count, -10), 10)}
            dealt = len(game.dealer) + sum(len(h.cards) for seat in game.seats for h in seat.hands)
            if start + dealt > size:
                assert Counter(cards[size : size + start]) == Counter(cards[:start])
            before, over = tally, not game.shoe.cards
        assert (
            kernel_plays(rules, tables, seats, game.round + 1, shoe_seed)[1][:size] != cards[:size]
        )
