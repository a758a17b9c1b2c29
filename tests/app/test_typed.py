import random

import pytest

from tests.helpers import converse, of_type, sitting_at
from twenty_one.app.parsing.amounts import read_cards
from twenty_one.app.parsing.hands import Total, read_matchup
from twenty_one.app.wording.numbers import read_rounds
from twenty_one.errors import Refusal

BETS = {
    "25": 25, "$25": 25, "$ 25": 25, "bet 25": 25, "25$": 25, "25.00": 25, "  BET   25 ": 25,
    "1,000": 1000, "$1,000.00": 1000, "2 red 1 green": 35, "1 black 2 whites": 102,
    "2 red, 1 green": 35,
    "all": 1550, "All In": 1550, "bet all": 1550, "\ufeff25\r": 25, "２５": 25, "＄２５": 25,
    "bet 10 pairs 5": 15, "10 21+3 5 ladies $1": 16, "21 21 + 3 3": 24, "2 red Perfect Pairs 1": 11,
}  # fmt: skip
REFUSED = {
    "0": "at least $5", "-5": "negative", "12.50": "whole dollars", "1.000": "two things",
    "10.000": "write 10,000", "2 500": "write 2,500",
    "1e9": "not an amount", "1_0": "not an amount", "nan": "not an amount", "inf": "not an amount",
    "1,00": "not an amount", "10²": "not an amount", "abc": "means nothing",
    "11 black": "only 10 black",
    "2 gren": "Did you mean green?", "1551": "you have $1,550", "9" * 900: "more than any table",
    "4": "minimum bet here is $5", "10 pairs 11": "at most the bet", "10 pairs": "Give an amount",
    "10 piars 5": "Did you mean pairs?", "10 pairs 1 pairs 1": "once",
    "1redand" * 140 + "!": "not an amount",
    "hit": "Place a bet first", "rebuy": "cannot meet the minimum", "bet": "Give an amount",
}  # fmt: skip


@pytest.mark.parametrize("typed", BETS)
def test_a_bet_is_understood(typed):
    staked = converse(sitting_at("vegas", "T 9 9 9"), typed)[-1]["players"][0]["felt_cents"]
    assert staked == 100 * BETS[typed]


@pytest.mark.parametrize("typed", REFUSED, ids=lambda typed: typed[:20])
def test_a_bad_bet_is_refused_with_its_reason(typed):
    sitting = sitting_at("vegas")
    before = sitting.view
    (error,) = of_type(converse(sitting, typed), "error")
    assert REFUSED[typed] in error["message"]
    assert sitting.view == before


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("H", "hit"),
        ("hit  me", "hit"),
        ("stay", "stand"),
        ("stick", "stand"),
        ("d", "double"),
        ("double down", "double"),
        ("double $5", "double"),
        ("p", "split"),
        ("r", "surrender"),
    ],
)
def test_a_move_is_understood(typed, action):
    moves = of_type(converse(sitting_at("vegas", "4 9 4 9"), "10", typed), "moved")
    assert [move["action"] for move in moves] == [action]


def test_a_bare_ace_flips_it():
    prompts = of_type(converse(sitting_at(cards="A 9 7 9"), "10", "a", "ace"), "prompt")
    assert [prompt["total"] for prompt in prompts[1:]] == [18, 8, 18]


def test_a_mistyped_word_gets_a_suggestion():
    errors = of_type(
        converse(sitting_at("vegas", "4 9 4 9"), "10", "hti", "stnad", "hlep"), "error"
    )
    assert [error["message"].split()[-1] for error in errors] == ["hit?", "stand?", "help?"]


def test_a_long_line_is_not_echoed():
    (error,) = of_type(converse(sitting_at(), "x" * 1001), "error")
    assert (error["code"], "xx" in error["message"]) == ("line-too-long", False)


@pytest.mark.parametrize("dealer", [None, "Dee"])
def test_no_line_does_harm(dealer):
    chance = random.Random(1)
    pieces = "bet double ace call pay hit s no deal reveal draw peek take coach say pairs 21+3 "
    pieces += "red all 10 0 ٣ ² - $ , . e \x00 \x1b[2J \ufeff"
    pieces = [*pieces.split(), " ", " ", ""]
    sitting = sitting_at("vegas", seed="fuzz", dealer=dealer, level="trainee")
    lines = ["".join(chance.choices(pieces, k=chance.choice((1, 1, 2, 3, 6)))) for _ in range(4000)]
    messages = converse(sitting, *lines)
    assert all(error["message"].isprintable() for error in of_type(messages, "error"))
    assert of_type(messages, "dealt")


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("A7", "A 7"),
        ("A,7", "A 7"),
        ("a 7", "A 7"),
        ("10 t", "T T"),
        ("K♠ 10H", "Ks Th"),
        ("AsAd", "As Ad"),
    ],
)
def test_cards_are_understood(typed, cards):
    assert read_cards(typed) == tuple(cards.split())


@pytest.mark.parametrize(("kind", "least"), [("hard", 4), ("soft", 12)])
def test_a_total_is_one_that_a_hand_can_have(kind, least):
    for points in (least, 21):
        assert read_matchup((f"{kind} {points} v 6",)) == (Total(points, kind == "soft"), ("6",))
    for points in (least - 1, 22):
        with pytest.raises(Refusal, match=f"{least} to 21, not {points}"):
            read_matchup((f"{kind} {points} v 6",))


@pytest.mark.parametrize("typed", ["10M", "1e7", "10,000,000", "10000000", "10_000_000", "0.01b"])
def test_rounds_are_understood(typed):
    assert read_rounds(typed) == 10_000_000


@pytest.mark.parametrize(
    ("read", "typed"),
    [
        (read_cards, "1"),
        (read_cards, "Kx"),
        (read_rounds, "0"),
        (read_rounds, "10.000"),
        (read_rounds, "1e99"),
        (read_rounds, "lots"),
    ],
)
def test_nonsense_is_refused(read, typed):
    with pytest.raises(Refusal):
        read(typed)


@pytest.mark.parametrize(
    ("typed", "cards", "net"),
    [("insure 3", "T A 9 K", -400), ("i $2", "T A T 8", 800), ("insure 5", "T A 9 K", 0)],
)
def test_insurance_for_less(typed, cards, net):
    sitting = sitting_at("vegas", cards)
    lines = converse(sitting, "10", "insure 6", "insure 2.50", typed, "stand")
    assert [one["code"] for one in of_type(lines, "error")][:2] == ["bad-amount"] * 2
    assert sitting.view.seats[0].rack.cents == 155_000 + net
