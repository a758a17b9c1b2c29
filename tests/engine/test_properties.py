"""Random play, under random valid rules, at one to seven seats."""

import contextlib
import random
from collections import Counter
from functools import reduce
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import astuple, replace

from tests.helpers import any_rules, play_round, rules_of
from twenty_one.app.usual_bet import most_spots
from twenty_one.engine import events as e
from twenty_one.engine.cards import DECK, count, is_two_card_21
from twenty_one.engine.chips import NEW_RACK
from twenty_one.engine.commands import ActionName, Command
from twenty_one.engine.pit_boss import right_step
from twenty_one.engine.questions import questions
from twenty_one.engine.replay import view_after
from twenty_one.engine.round import apply
from twenty_one.engine.seat import Seat, Spot
from twenty_one.engine.shift import Shift
from twenty_one.engine.shoe import Shoe, new_shoe
from twenty_one.engine.state import Game
from twenty_one.engine.view import view_of
from twenty_one.errors import Refusal
from twenty_one.storage import saved_table
from twenty_one.tables.journal import Record
from twenty_one.tables.view import View

PLAYERS_ACTIONS = [a for a in get_args(ActionName) if a not in ("sit-out", "leave")]
games = given(any_rules, st.integers(1, 7), st.integers(0, 2**32))


def random_command(game, question, chance):
    rules, seat = game.rules, game.seat(question.player)
    action = chance.choice(question.actions)
    if "split" in question.actions and chance.random() < 0.8:
        action = "split"
    purse = seat.rack.cents // 100
    if action == "bet":
        bet = chance.randint(rules.min_bet, min(purse, rules.max_bet or purse))
        sides = [(name, 100) for name in rules.side_bets[: purse - bet] if chance.random() < 0.5]
        room = min(most_spots(view_of(View, game, ""), seat), (purse - len(sides)) // bet)
        others = (Spot(100 * bet),) * chance.randrange(room)
        return Command("bet", 100 * bet, side_bets=tuple(sides), other_spots=others)
    if action == "double" and not game.variant.is_free(seat.bet_at(question.about), action):
        return Command("double", 100 * chance.randint(1, min(purse, seat.bet_cents // 100)))
    return Command("rebuy" if "rebuy" in question.actions else action, count=chance.choice((1, 11)))


def random_play(rules, seats, seed, steps=150):
    """Each command, with the game before and after it and its events."""
    chance = random.Random(seed)
    game = Game(rules, tuple(Seat(f"P{n}") for n in range(seats)))
    for _ in range(steps):
        if not game.shoe.cards:
            game = replace(
                game, shoe=new_shoe(game.variant.deck, rules.decks, str(chance.random()))
            )
        question = questions(game)[0]
        command = random_command(game, question, chance) if question.player else right_step(game)
        after, events = apply(game, question.player, command)
        yield game, question, command, after, events
        game = after


@settings(max_examples=80)
@games
def test_no_cent_appears_or_vanishes(rules, seats, seed):
    ledger = Counter({f"P{n}": NEW_RACK.cents for n in range(seats)})
    for *_, game, events in random_play(rules, seats, seed):
        for event in events:
            if isinstance(event, e.Rebought):
                ledger[event.player] += NEW_RACK.cents
            if isinstance(event, e.Settled):
                ledger[event.place.player] += event.result.net_cents
        for seat in game.seats:
            assert seat.rack.cents + game.at_stake(seat) == ledger[seat.name]
            assert min(astuple(seat.rack)) >= 0
            assert seat.rack.loose_cents < 100


def check_cards(rules, seats, seed):
    """Returns how often the shoe ran dry."""
    discards, refills = [], 0
    for before, _, _, game, events in random_play(rules, seats, seed):
        if any(isinstance(event, e.Refilled) for event in events):
            discards, refills = [], refills + 1
        if not game.shoe.cards:
            discards = []
            continue
        if before.phase == game.phase == "bet" and before.round == game.round:
            continue
        shown = [*game.dealer, *(c for s in game.seats for hand in s.hands for c in hand.cards)]
        hidden = [*game.shoe.cards[game.shoe.dealt :], *filter(None, [game.hole])]
        assert Counter(shown + hidden + discards) == Counter(game.variant.deck * rules.decks)
        assert game.shoe.seen == count(shown + discards)
        discards += shown if game.phase == "bet" else []
    return refills


@settings(max_examples=60)
@games
def test_no_card_appears_or_vanishes(rules, seats, seed):
    check_cards(rules, seats, seed)


def test_one_deck_runs_dry_and_the_round_goes_on():
    rules = rules_of("vegas", decks=1, penetration=0.9)
    assert sum(check_cards(rules, 7, seed) for seed in range(5)) >= 5


def test_with_no_discards_either_every_stake_goes_back():
    shoe = Shoe(("Ts", "2s", "As", "Th", "2h", "5s", "Ks"))
    game = Game(rules_of("vegas"), (Seat("Ann"), Seat("Bo")), shoe)
    game = play_round(game, lambda _, asked: "insure" if "no" in asked.actions else "hit", bet=500)
    assert [seat.rack.cents for seat in game.seats] == [NEW_RACK.cents] * 2
    assert {bet.result.outcome for seat in game.seats for bet in seat.bets} == {"void"}
    assert not game.shoe.cards


@settings(max_examples=40)
@games
def test_a_move_is_accepted_exactly_when_it_is_offered(rules, seats, seed):
    def accepted(game, player, action):
        least = 100 * (rules.min_bet if action == "bet" else 1)
        for cents in (least, None) if action == "double" else (least,):  # A free one is whole.
            with contextlib.suppress(Refusal):
                apply(game, player, Command(action, cents, 1))
                return True
        return False

    for game, *_ in random_play(rules, seats, seed, steps=60):
        offered = {question.player: question.actions for question in questions(game)}
        for seat in game.seats:
            taken = {action for action in PLAYERS_ACTIONS if accepted(game, seat.name, action)}
            assert taken == set(offered.get(seat.name, ()))


@settings(max_examples=60)
@games
def test_the_hole_card_and_the_undealt_shoe_change_nothing_on_show(rules, seats, seed):
    chance = random.Random(seed)
    for game, question, command, after, events in random_play(rules, seats, seed):
        if not game.hole or not after.hole or after.shoe.cards != game.shoe.cards:
            continue
        cards, drawn = game.shoe.cards, after.shoe.dealt
        hole = chance.choice(DECK)
        # A peek tells whether the dealer has 21, and no more.
        if command.action == "peek" and is_two_card_21((*game.dealer, hole)) != events[0].has_21:
            continue
        shoe = replace(game.shoe, cards=cards[:drawn] + cards[drawn:][::-1], key="another")
        other, other_events = apply(replace(game, hole=hole, shoe=shoe), question.player, command)
        assert (view_of(View, other, ""), other_events) == (view_of(View, after, ""), events)


@pytest.mark.parametrize("cents", [0, -100, 150, 100.0, 10**30])
def test_a_program_cannot_stake_an_impossible_amount(cents):
    with pytest.raises(Refusal):
        apply(Game(rules_of(), (Seat("Ann"),)), "Ann", Command("bet", cents))


@settings(max_examples=40)
@games
def test_replaying_the_events_lays_out_the_same_felt(rules, seats, seed):
    def felt(view):
        hands = [[replace(hand, done=False) for hand in seat.hands] for seat in view.seats]
        return hands, [(seat.rack, seat.wagers) for seat in view.seats], view.dealer, view.hole_down

    for before, _, _, after, events in random_play(rules, seats, seed):
        assert felt(reduce(view_after, events, view_of(View, before, ""))) == felt(
            view_of(View, after, "")
        )


@settings(max_examples=40)
@games
def test_a_table_is_saved_whole(rules, seats, seed):
    for game, *_ in random_play(rules, seats, seed, steps=60):
        record = Record(
            "vegas", game, step=3, seed="seed", shoes=2, shift=Shift("1", "Dee", "casual", 5)
        )
        assert saved_table.load(saved_table.dump(record)) == record
