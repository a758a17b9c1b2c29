"""Chips, the sleeve, lives, the shop, and what holds in any run."""

import random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.tables.run.stacked import after, at_a_table, in_the_shop, scores
from twenty_one.engine.cards import DECK, value
from twenty_one.engine.shoe import Shoe
from twenty_one.errors import Refusal
from twenty_one.storage import saved_table
from twenty_one.tables.contests.run.charms import CHARMS
from twenty_one.tables.contests.run.content import DECKS
from twenty_one.tables.contests.run.events import RunMove
from twenty_one.tables.contests.run.hint import estimate
from twenty_one.tables.contests.run.play import RunState, open_actions, step
from twenty_one.tables.contests.run.shop import in_order
from twenty_one.tables.contests.run.view import view_of_run
from twenty_one.tables.journal import Record


@pytest.mark.parametrize(("cards", "chips"), [("K T Q 8", 8), ("K T 8 Q", 8), ("K T Q J", 10)])
def test_only_a_push_gives_the_chips_back(cards, chips):
    assert after(at_a_table(cards), "bet 2, stand")[0].run.chips == chips


def test_a_swap_makes_a_natural_and_the_card_goes_up_the_sleeve():
    state, told = after(at_a_table("K T 6 9", sleeve="As"), "bet 1, swap 2")
    assert (scores(told)[0].take, state.run.sleeve, state.run.swaps) == (150, ("6c",), 2)


@pytest.mark.parametrize(
    ("moves", "sleeve", "asked"),
    [("hit", "2s", True), ("hit", "Ks", False), ("double", "2s", True), ("double", "Ks", False)],
)
def test_a_bust_waits_only_for_a_swap_that_could_mend_it(moves, sleeve, asked):
    state, _ = after(at_a_table("K T 6 9 Q", sleeve=sleeve), f"bet 1, {moves}")
    assert open_actions(state) == (("stand", "swap") if asked else ("bet",))


def test_one_swap_a_hand_and_three_a_table():
    state = at_a_table("K T 6 9 " * 4)
    with pytest.raises(Refusal, match="One swap a hand"):
        after(state, "bet 1, swap 1, swap 1")
    with pytest.raises(Refusal, match="no swaps left"):
        after(state, "bet 1, swap 1, stand, " * 3 + "bet 1, swap 1")


def test_a_double_needs_the_chips():
    with pytest.raises(Refusal, match="too few chips"):
        after(at_a_table("K T 8 Q " * 2 + "6 T 5 9"), "bet 3, stand, " * 2 + "bet 3, double")


@pytest.mark.parametrize(("lives", "phase"), [(2, "shop"), (1, "over")])
def test_running_out_of_chips_costs_a_life(lives, phase):
    state = at_a_table("K T 8 Q " * 4, table=2, lives=lives)
    run = after(state, "bet 3, stand, " * 3 + "bet 1, stand")[0].run
    assert (run.phase, run.lives, run.table, run.cash) == (phase, lives - 1, 2, 4)


def test_the_ninth_table_wins_and_the_run_may_go_on():
    state = at_a_table("A 9 K 8", ["Top Hat", "Ace High", "Bullseye"], "The Hawk", table=9)
    won, _ = after(state, "bet 3")
    assert (won.run.is_won, open_actions(won)) == (True, ("next", "stop"))
    assert (after(won, "next")[0].run.target, after(won, "stop")[0].run.finished) == (6300, True)


def test_the_shop():
    start = in_the_shop(cash=30)
    first = start.run.offers[0]
    run = after(start, "buy 1, buy 3 Kh, buy 4 As, buy 5 As, sell 1, reroll, reroll")[0].run
    assert (len(run.deck), run.deck.count("As"), list(run.marks)) == (52, 2, ["As"])
    assert run.cash == 30 - first.price + first.price // 2 - 2 - start.run.offers[5].price - 5
    assert run.offers[:3] != start.run.offers[:3]


def a_move(state, chance):
    view = view_of_run(state)
    action = chance.choice(view.actions)
    card = chance.choice(view.run.deck) if action == "buy" else None
    return RunMove(action, chance.randint(1, 6 if action == "buy" else 3), card)


def saved_and_loaded(state):
    text = saved_table.dump(Record("run", state.game, seed=state.seed, contest=state.run))
    record = saved_table.load(text)
    return RunState(record.contest, record.game, record.seed)


def steps_of(state, chance):
    for _ in range(3000):
        if state.run.finished:
            return
        try:
            after_it, told = step(state, move := a_move(state, chance))
        except Refusal:
            continue
        yield state, move, after_it, told
        state = after_it
    raise AssertionError("The run did not end.")


@settings(max_examples=40)
@given(
    st.lists(st.sampled_from(list(CHARMS)), max_size=5, unique=True),
    st.sampled_from(list(DECKS)),
    st.integers(0, 2**32),
)
def test_any_run(charms, deck, seed):
    chance, start = (
        random.Random(seed),
        in_the_shop(deck, seed=str(seed), charms=tuple(charms), cash=15),
    )
    for before, move, state, told in steps_of(start, chance):
        run, game, shoe = state.run, state.game, state.game.shoe
        assert step(saved_and_loaded(before), move) == (state, told)
        assert run.score - before.run.score == sum(scored.take for scored in scores(told))
        for scored in (one for one in scores(told) if one.outcome == "win"):
            times = 1
            for one in scored.steps:
                times = {"add": times + one.amount, "times": times * one.amount}.get(
                    one.kind, times
                )
            assert scored.take == int(100 * scored.chips * times)
        if run.phase != "table" or len(shoe.cards) > len(run.deck):
            continue
        assert in_order(shoe.cards + run.sleeve) == run.deck
        if game.phase == "play":
            held = [card for hand in game.seats[0].hands for card in hand.cards]
            in_play = shoe.cards[shoe.discards : shoe.dealt]
            assert sorted([*held, *game.dealer, game.hole]) == sorted(in_play)
        kept = shoe.dealt + run.bends.sees_next
        stirred = replace(shoe, cards=shoe.cards[:kept] + shoe.cards[kept:][::-1])
        other = state._replace(game=replace(game, shoe=stirred))
        assert msgspec.json.encode(view_of_run(other)) == msgspec.json.encode(view_of_run(state))


@pytest.mark.parametrize("deck", DECKS)
def test_the_thinnest_deck_never_leaves_a_hand_without_cards(deck):
    state = in_the_shop(deck, cash=99, charms=("Free Ride", "Catch-22", "Deep Sleeve"))
    for card in sorted(state.run.deck, key=value, reverse=True):
        try:
            state, _ = after(state, f"buy 4 {card}")
        except Refusal:
            continue
    assert len(state.run.deck) <= 36
    state, _ = after(state, "next")
    for order in range(60):
        cards = sorted(state.game.shoe.cards, key=lambda card: (value(card) + order) % 10)
        now, told = after(
            state._replace(game=replace(state.game, shoe=Shoe(tuple(cards)))), "bet 1"
        )
        while now.game.phase == "play":
            wanted = next(move for move in ("split", "hit", "stand") if move in open_actions(now))
            now, told = after(now, wanted)
        assert "void" not in [scored.reason for scored in scores(told)]


def test_one_seed_has_the_same_bosses_and_first_offers_whatever_is_done():
    def first_offers(way):
        start = in_the_shop(lives=40, charms=("Lucky Penny", "Undertaker", "Valentine"))
        steps = steps_of(start, random.Random(way))
        return {
            state.run.table: (state.run.boss.name, state.run.offers)
            for before, _, state, _ in steps
            if state.run.table > before.run.table and not state.run.charms[3:]
        }

    one, other = first_offers(1), first_offers(2)
    both = one.keys() & other.keys()
    assert both
    assert all(one[table] == other[table] for table in both)


@pytest.mark.parametrize(
    ("cards", "table", "best"),
    [
        ("K 6 Q 9", {}, RunMove("stand")),
        ("2 T 4 9", {"sleeve": "3c"}, RunMove("hit")),
        ("K T 6 9", {"sleeve": "As"}, RunMove("swap", 2, "As")),
        ("K T 8 9 3", {"charms": ["Periscope"]}, RunMove("double")),
        (
            "K T 4 9 K",
            {"charms": ["Periscope"], "sleeve": "Kd"},
            RunMove("swap", 2, "Kd"),
        ),
    ],
)
def test_the_hint(cards, table, best):
    state, _ = after(at_a_table(cards, **table), "bet 1")
    view = view_of_run(state)
    assert estimate(replace(view, left=DECK, run=replace(view.run, deck=DECK)))[0].move == best


def test_the_hint_knows_the_deck():
    state, _ = after(at_a_table("K 6 2 9", sleeve="Kd", swaps=0), "bet 1")
    view = replace(view_of_run(state), actions=("hit", "stand"))
    best = [estimate(replace(view, left=(card,) * 9))[0].move.action for card in ("Ks", "2s")]
    assert best == ["stand", "hit"]


@pytest.mark.parametrize("chips", [0, 4])
def test_a_bet_is_one_to_three_chips(chips):
    with pytest.raises(Refusal, match="from 1 to 3"):
        after(at_a_table("K T Q 8"), f"bet {chips}")
