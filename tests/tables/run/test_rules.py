"""Chips, the sleeve, lives, the shop, and what holds in any run."""

import random
from collections import Counter

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.tables.run.stacked import after, at_a_table, in_the_shop, scores
from twenty_one.engine.cards import DECK, value
from twenty_one.engine.shoe import Shoe
from twenty_one.engine.state import Game
from twenty_one.errors import Refusal
from twenty_one.storage import saved_table
from twenty_one.tables.journal import Record
from twenty_one.tables.run.content.charms import CHARMS
from twenty_one.tables.run.content.tricks import TRICKS
from twenty_one.tables.run.content.unlocks import DECKS, DEEDS
from twenty_one.tables.run.dealing import deal
from twenty_one.tables.run.deck import in_order
from twenty_one.tables.run.events import RunMove, Unlocked
from twenty_one.tables.run.hint import estimate
from twenty_one.tables.run.play import new_run, open_actions, step
from twenty_one.tables.run.seeds import unlocks_in, with_unlocks
from twenty_one.tables.run.state import RunState
from twenty_one.tables.run.view import view_of_run


@pytest.mark.parametrize(
    ("cards", "left"), [("K T Q 8", (12, 6)), ("K T 8 Q", (12, 6)), ("K T Q J", (14, 7))]
)
def test_only_a_push_gives_the_chips_and_the_hand_back(cards, left):
    run = after(at_a_table(cards), "bet 2, stand")[0].run
    assert (run.chips, run.hands_left) == left


def test_the_cards_come_before_the_bet_and_the_peek_after_it():
    view = view_of_run(state := at_a_table("K A Q K"))
    assert (view.actions, view.hand.cards, view.dealer) == (("bet",), ("Kc", "Qc"), ("Ac", None))
    assert [(one.reason, one.chips) for one in scores(after(state, "bet 5")[1])] == [
        ("dealer-blackjack", 5)
    ]


@pytest.mark.parametrize(("chips", "hands", "bet"), [(14, 7, 2), (9, 2, 5), (1, 6, 1), (8, 3, 3)])
def test_enter_bets_an_even_share(chips, hands, bet):
    assert at_a_table("K T Q 8", chips=chips, hands_left=hands).run.even_bet == bet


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
        after(at_a_table("K T 8 Q " * 2 + "6 T 5 9"), "bet 5, stand, " * 2 + "bet 3, double")


@pytest.mark.parametrize("bets", [(5, 5, 4), (1,) * 7])
@pytest.mark.parametrize(("lives", "phase"), [(2, "shop"), (1, "over")])
def test_running_out_of_chips_or_hands_costs_a_life(bets, lives, phase):
    state = at_a_table("K T 8 Q " * 7, table=2, lives=lives)
    run = after(state, ", ".join(f"bet {bet}, stand" for bet in bets))[0].run
    assert (run.phase, run.lives, run.table, run.cash) == (
        phase,
        lives - 1,
        2,
        9 if lives > 1 else 5,
    )


def test_the_ninth_table_wins_and_the_run_may_go_on():
    won, _ = after(at_a_table("A 9 K 8", [], "The Hawk", table=9, take=13_400), "bet 3")
    assert (won.run.is_won, open_actions(won), won.run.cash) == (True, ("next", "stop"), 5 + 4 + 6)
    assert (after(won, "next")[0].run.target, after(won, "stop")[0].run.finished) == (21_600, True)


def test_the_shop():
    start = in_the_shop(cash=40)
    first, trick, mark = (start.run.offers[n] for n in (0, 3, 7))
    run = after(start, "buy 1, buy 3, buy 4 Kh, buy 5 As, buy 6 As, sell 1")[0].run
    assert (len(run.deck), run.deck[:2]) == (52, ("As", f"As*{mark.name.lower()}"))
    assert run.cash == 40 - first.price + first.price // 2 - trick.price - 4 - mark.price
    assert (run.tricks, [one.place for one in run.offers]) == ((trick.name,), [2, 3, 5, 6, 7, 8])
    again = after(start, "reroll, reroll")[0].run
    assert (again.cash, again.offers[:3] != start.run.offers[:3]) == (35, True)


@given(st.integers(0, 2**32), st.sampled_from(list(DECKS)), st.integers(1, 5))
def test_the_first_shop_has_two_charms_that_can_be_afforded(seed, deck, stake):
    run = in_the_shop(deck, stake, with_unlocks(f"{seed:08x}", ())).run
    assert len([o for o in run.offers if o.kind == "charm" and o.price <= run.cash]) >= 2


def test_work_on_the_deck_costs_more_each_time():
    assert after(in_the_shop(cash=20), "buy 6 2c, buy 6 3c, buy 6 4c")[0].run.cash == 20 - 2 - 3 - 4


def test_a_sold_charm_loses_its_growth():
    state = in_the_shop(charms=("Acorn",), grown={"Acorn": 3})
    offer = replace(state.run.offers[0], name="Acorn")
    state = state._replace(run=replace(state.run, offers=(offer,)))
    run = after(state, "sell 1, buy 1")[0].run
    told = after(at_a_table("K T Q 8", run.charms, grown=run.grown), "bet 1, stand")[1]
    assert (run.charms, scores(told)[0].take) == (("Acorn",), 100)


def test_charms_move_and_adding_still_comes_first():
    state = at_a_table("K T Q 8", ["Lucky Penny", "Twins", "Flush"])
    state, told = after(state, "move 3 1, bet 1, stand")
    assert (state.run.charms, scores(told)[0].take) == (("Flush", "Lucky Penny", "Twins"), 825)


@pytest.mark.parametrize(
    ("prize", "free", "cash", "slots"),
    [("Echo", ["Echo"], 15, 5), ("Burn", ["Burn"], 19, 5), ("Remove", ["Remove"], 19, 5),
     ("A Full Purse", [], 23, 5), ("A Sixth Slot", [], 15, 6)],
)  # fmt: skip
def test_a_hard_table_pays_its_prize(prize, free, cash, slots):
    state = at_a_table("A 9 K 8", [], "Short Stack", prize=prize, table=1, take=900)
    run = after(state, "bet 1, reroll")[0].run
    assert [offer.name for offer in run.offers if not offer.price] == free
    assert (run.cash + 2, run.slots, run.rule) == (cash, slots, "")


def test_the_hard_table_is_the_one_that_was_shown():
    plain, hard = view_of_run(start := in_the_shop()).tables
    run = after(start, "next 2")[0].run
    assert (run.rule, run.prize, run.target) == (hard.rule, hard.prize, hard.target)
    assert (after(start, "next")[0].run.rule, plain.prize) == ("", "")


def a_move(state, chance):
    view = view_of_run(state)
    action = chance.choice(view.actions)
    card = chance.choice(view.run.deck) if action == "buy" else None
    return RunMove(
        action, chance.randint(1, {"buy": 8, "bet": 5}.get(action, 3)), card, chance.randint(1, 3)
    )


def saved_and_loaded(state):
    text = saved_table.dump(Record("run", state.game, seed=state.seed, contest=state.run))
    record = saved_table.load(text)
    return RunState(record.contest, record.game, record.seed)


def steps_of(state, chance):
    for _ in range(3000):
        if state.run.finished:
            return
        try:
            after_it, told, _ = step(state, move := a_move(state, chance))
        except Refusal:
            continue
        yield state, move, after_it, told
        state = after_it
    raise AssertionError("The run did not end.")


@settings(max_examples=40)
@given(
    st.lists(st.sampled_from(list(CHARMS)), max_size=5, unique=True),
    st.lists(st.sampled_from(list(TRICKS)), min_size=8, max_size=8),
    st.sampled_from(list(DECKS)),
    st.integers(0, 2**32),
)
def test_any_run(charms, tricks, deck, seed):
    chance, start = (
        random.Random(seed),
        in_the_shop(deck, seed=str(seed), charms=tuple(charms), tricks=tuple(tricks), cash=25),
    )
    for before, move, state, told in steps_of(start, chance):
        run, game, shoe = state.run, state.game, state.game.shoe
        assert step(saved_and_loaded(before), move)[:2] == (state, told)
        assert 0 <= sum(run.earned.values()) <= run.score
        assert run.score - before.run.score == sum(scored.take for scored in scores(told))
        for scored in (one for one in scores(told) if one.outcome == "win"):
            times = 1
            for one in scored.steps:
                times = {"add": times + one.amount, "times": times * one.amount}.get(
                    one.kind, times
                )
            assert abs(scored.take - 100 * scored.chips * times) <= 0.501
        if run.phase != "table":
            continue
        assert in_order(shoe.cards + run.sleeve) == run.deck
        held = [card for hand in game.seats[0].hands for card in hand.cards]
        assert not Counter([*held, *game.dealer, game.hole]) - Counter(shoe.cards[: shoe.dealt])
        kept = shoe.dealt + bool(view_of_run(state).next_card)
        stirred = replace(shoe, cards=shoe.cards[:kept] + shoe.cards[kept:][::-1])
        other = state._replace(game=replace(game, shoe=stirred))
        assert msgspec.json.encode(view_of_run(other)) == msgspec.json.encode(view_of_run(state))


@pytest.mark.parametrize("deck", DECKS)
def test_the_thinnest_deck_never_leaves_a_hand_without_cards(deck):
    state = in_the_shop(deck, cash=999, charms=("Free Ride", "Catch-22", "Deep Sleeve"))
    for card in sorted(state.run.deck, key=value, reverse=True):
        try:
            state, _ = after(state, f"buy 6 {card}")
        except Refusal:
            continue
    assert len(state.run.deck) <= 36
    state, _ = after(state, "next")
    for order in range(60):
        cards = sorted(state.game.shoe.cards, key=lambda card: (value(card) + order) % 10)
        game = Game(state.game.rules, state.game.seats, Shoe(tuple(cards)))
        now, told = after(deal(state._replace(game=game)).state, "bet 1")
        while now.game.phase == "play":
            wanted = next(move for move in ("split", "hit", "stand") if move in open_actions(now))
            now, told = after(now, wanted)
        assert "void" not in [scored.reason for scored in scores(told)]


def test_one_seed_has_the_same_bosses_tables_and_first_offers_whatever_is_done():
    def met(bet):
        state, found = in_the_shop(lives=99), {}
        while state.run.table < 7:
            view = view_of_run(state)
            if view.tables:
                found.setdefault(
                    state.run.table, (view.run.boss.name, view.run.offers, view.tables)
                )
                state = after(state._replace(run=replace(state.run, cash=9)), "reroll, next")[0]
                state = state._replace(run=replace(state.run, take=state.run.target - 200))
            else:
                wanted = f"bet {min(bet, view.run.bets[-1])}" if view.is_betting else "stand"
                state = after(state, wanted)[0]
        return found

    assert met(1) == met(3)


@given(st.sets(st.sampled_from(list(DEEDS))))
def test_a_seed_carries_what_its_player_had_unlocked(deeds):
    seed = with_unlocks("0123abcd", deeds)
    own, friends = (new_run("Ann", seed, mode, "plain", 1).run for mode in ("own", "seeded"))
    assert (set(unlocks_in(seed)), replace(friends, mode="own")) == (deeds, own)


def test_a_run_does_one_deed_by_a_win_and_one_by_finishing():
    state = at_a_table("6 T 5 8 K K T 6 8 K T 8 Q", sleeve="As", chips=4, lives=1)
    state = state._replace(run=replace(state.run, mode="own", unlocked=("first",)))
    told = after(state, "bet 1, double, bet 1, swap 2, bet 1, stand")[1]
    assert [one.deed for one in told if isinstance(one, Unlocked)] == ["double", "second"]


@pytest.mark.parametrize(
    ("cards", "table", "best"),
    [
        ("K 6 Q 9", {}, RunMove("stand")),
        ("2 T 4 9", {"sleeve": "3c"}, RunMove("hit")),
        ("K T 6 9", {"sleeve": "As"}, RunMove("swap", 2, "As")),
        ("K T 8 9 3", {"charms": ["Periscope"]}, RunMove("double")),
        (
            "K T 4 9 K",
            {"charms": ["Periscope"], "sleeve": "Kd", "hands_left": 1},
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


@pytest.mark.parametrize(
    ("cards", "table", "best"),
    [
        ("A 9 K 8", {}, RunMove("bet", 5)),
        ("K T 6 9", {"sleeve": "6d"}, RunMove("bet", 1)),
        ("K T 6 9", {"sleeve": "As"}, RunMove("bet", 5)),
        ("K T 6 9", {"sleeve": "6d", "hands_left": 1, "take": 500}, RunMove("bet", 5)),
        ("K T 6 9", {"tricks": ("Forgery",), "hands_left": 1}, RunMove("use", 1, to=2)),
        ("A 9 K 8", {"tricks": ("Encore",)}, RunMove("use", 1)),
    ],
)
def test_the_hint_covers_bets_and_tricks(cards, table, best):
    view = view_of_run(at_a_table(cards, table=1, **table))
    assert estimate(replace(view, left=DECK, run=replace(view.run, deck=DECK)))[0].move == best


@pytest.mark.parametrize("trick", TRICKS)
@pytest.mark.parametrize("moves", ["", "bet 2", "bet 2, hit"])
def test_the_hint_names_a_move_that_can_be_made(trick, moves):
    state, _ = after(at_a_table("K T 6 9 Q", tricks=(trick,), hands_left=1), moves)
    assert step(state, estimate(view_of_run(state))[0].move).state != state


@pytest.mark.parametrize("chips", [0, 6])
def test_a_bet_is_one_to_five_chips(chips):
    with pytest.raises(Refusal, match="from 1 to 5"):
        after(at_a_table("K T Q 8"), f"bet {chips}")
