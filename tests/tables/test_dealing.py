import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import converse, of_type, play, sitting_at, told
from twenty_one.engine.commands import Command
from twenty_one.engine.events import RoundOver
from twenty_one.engine.pit_boss import right_step
from twenty_one.engine.rulebook.files import BUILT_IN, load_rules
from twenty_one.engine.seat import Seat
from twenty_one.engine.shift import Shift
from twenty_one.engine.state import Game
from twenty_one.errors import Mistake
from twenty_one.tables.bots import bot_seats
from twenty_one.tables.journal import Journal, Record
from twenty_one.tables.shoes import Shuffles
from twenty_one.tables.table import Table

FIVES = {"min_bet": 5, "max_bet": 5}


def trainee(cards, table="classic", rules=FIVES, level="trainee", people=(), bots=1):
    return sitting_at(table, cards, people, rules, bots=bots, dealer="Dee", level=level)


def rounds_dealt(name, seed, shift):
    """Three rounds with the same players, by the house or by a dealer who guesses first."""
    players, dealer, mistakes, ended = random.Random(seed), random.Random(seed), 0, []
    rules = load_rules(name).rules
    table = Table(Record(name, Game(rules), seed=str(seed)), Journal(), Shuffles(seeded=True))
    table.arrange([Seat("Ann"), Seat("Bo"), Seat("Cy")], shift)
    while len(ended) < 3:
        question = table.view.questions[0]
        if question.player and not question.about:
            sides = tuple((side, 300) for side in rules.side_bets)
            command = Command("bet", 100 * players.randrange(5, 60), side_bets=sides)
        elif question.player:
            command = Command(players.choice(question.actions), count=players.choice((1, 11)))
        elif dealer.random() < 0.5:
            command = right_step(table.record.game)
        else:
            command = Command(
                dealer.choice(question.actions), 50 * dealer.randint(1, 99), dealer.randint(16, 23)
            )
        try:
            ended += [e for e in table.act(question.player, command) if isinstance(e, RoundOver)]
        except Mistake:
            mistakes += 1
    assert mistakes == (table.view.shift.mistakes if shift else 0)
    return ended


@settings(max_examples=15)
@pytest.mark.parametrize("name", BUILT_IN)
@given(st.integers(0, 2**32), st.sampled_from(["casual", "trainee"]))
def test_a_person_deals_exactly_as_the_house_does(name, seed, level):
    assert rounds_dealt(name, seed, Shift("1", "Dee", level)) == rounds_dealt(name, seed, None)


def test_a_round_dealt_without_a_mistake():
    options = ["--level", "trainee", "--bots", 1, "--rule", "min_bet=5", "--rule", "max_bet=5"]
    messages = play(
        "deal", *options, "--cards", "A T K 6 2", typed="deal\nreveal\ndraw\ncall 18\npay 7.50"
    )
    assert [prompt["actions"] for prompt in of_type(messages, "prompt")] == [
        ["deal"], ["reveal"], ["draw", "call"], ["draw", "call"], ["take", "push", "pay"], ["deal"]
    ]  # fmt: skip
    assert {"mistakes": 0, "house_cents": -750}.items() <= messages[-1]["dealer"].items()


def test_the_pit_boss_explains_and_counts_but_not_the_unreadable():
    sitting = trainee("A 6 K A 2", rules={"min_bet": 37, "max_bet": 37, "soft_17": "hit"})
    lines = (
        "deal",
        "reveal",
        "call 17",
        "drwa",
        "call",
        "draw",
        "call 9",
        "19",
        "take",
        "pay 37",
        "pay x",
        "55.50",
    )
    text = told(sitting, *lines)
    assert "Pit boss: Soft 17: this table hits." in text
    assert "Pit boss: 6 + 11 + 2 is 19." in text
    assert "$37 at 3:2 is $37 + $18.50" in text
    assert "4 mistakes: 1 wrong draw, 1 wrong call, 2 wrong payouts" in text
    assert "$111 would have been mispaid" in text
    assert sitting.view.seats[0].rack.cents == 155_000 + 5550


def test_a_trainee_is_shown_no_total_or_amount():
    text = told(trainee("T T 9 8"), "deal", "reveal", "look", "call 18").split("Dee's")[0]
    assert not [giveaway for giveaway in ("19", "(18", "$5 ") if giveaway in text]


def test_bets_are_settled_from_the_last_seat_and_busts_are_cleared():
    sitting = trainee("T 8h T A 9 8d 6 7 K", "vegas", None, people=("Ann", "Bo", "Cy"), bots=0)
    bets = (
        "10",
        "10 pairs 5",
        "10",
        "deal",
        "insure",
        "no",
        "no",
        "peek",
        "s",
        "s",
        "h",
        "reveal",
        "call 18",
    )
    messages = converse(sitting, *bets, "take", "pay 60", "pay 10", "take")
    places = [prompt["place"] for prompt in of_type(messages, "prompt") if "place" in prompt]
    assert [(place["player"], place.get("wager")) for place in places] == [
        ("Bo", None), ("Bo", "pairs"), ("Ann", None), ("Ann", "insurance")
    ]  # fmt: skip
    assert sitting.score.shift.mistakes == 0


def test_a_peek_tells_the_dealer_nothing_more():
    def shown(hole):
        messages = converse(
            trainee(f"T K K {hole}", "vegas", level="casual"), "deal", "peek", "look"
        )
        return [{**message, "shift": None} for message in messages[:-1]]

    assert shown("5") == shown("9") != shown("A")


def test_bets_grow_awkward_as_the_trainee_improves():
    def bets(right):
        table = Table(Record("classic", Game(load_rules().rules)), Journal())
        table.arrange(bot_seats(7, ()), Shift("1", "Dee", "trainee", right=right))
        table.act(None, Command("deal"))
        return [seat.bet_cents // 100 for seat in table.view.seats]

    assert all(bet % 10 == 0 for bet in bets(0))
    assert all(bet % 2 for bet in bets(100))
