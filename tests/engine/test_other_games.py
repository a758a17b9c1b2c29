"""Spanish 21, Free Bet and several spots, through the faces."""

import pytest

from tests.faces.terminal.pilot import Player, piloted
from tests.helpers import converse, of_type, report, rules_of, run, sitting_at, told
from tests.net.test_processes import Host
from tests.storage.test_reports import saving
from twenty_one.app.parsing.amounts import read_bet
from twenty_one.engine.check import spots_of
from twenty_one.engine.chips import NEW_RACK
from twenty_one.engine.terms import usual_terms
from twenty_one.errors import Refusal


@pytest.mark.parametrize(
    ("table", "cards", "typed", "said"),
    [
        ("spanish", "6h 9 7h 9 8h", ["10", "h"], ["Bonus: suited 6-7-8 pays 2:1! You win $20."]),
        (
            "spanish",
            "5 K 6 K 2",
            ["10", "d", "hint", "rescue"],
            ["(r)escue", "Rescue is best", "lose $10"],
        ),
        ("spanish", "", ["rules", "help"], ["no 10s"]),
        (
            "free-bet",
            "8 K 8 K K K",
            ["10", "p", "look", "s", "s"],
            ["s(p)lit for free", "$10 in tokens", "token back"],
        ),
        ("free-bet", "5 6 6 K 9 6", ["10", "hint", "d"], ["It is free", "22 pushes"]),
        (
            "vegas",
            "K 9 8 K 7 K",
            ["10 pairs 5 and 25", "s", "s"],
            ["Hand 2:", "Enter for $10 pairs $5 and $25"],
        ),
    ],
)
def test_what_is_different_is_said(table, cards, typed, said):
    text = told(sitting_at(table, cards), *typed)
    assert [words for words in said if words not in text] == []


@pytest.mark.parametrize(
    ("table", "cards", "moves", "settling", "why"),
    [
        ("spanish", "6s 9 7s 9 8s", ["h"], ["pay 10", "pay 30"], "6-7-8 in spades pays 3:1"),
        ("free-bet", "5 9 6 9 9", ["d"], ["pay 10", "pay 20"], "The token wins $10"),
        (
            "free-bet",
            "8 9 8 9 2 K",
            ["p", "s", "s"],
            ["take", "push", "push", "take"],
            "That is a push.",
        ),
        ("free-bet", "8 9 8 9 K 2", ["p", "s", "s"], ["push", "take", "push"], "Take it."),
    ],
)
def test_a_trainee_pays_the_bonuses_and_handles_the_tokens(table, cards, moves, settling, why):
    shift = sitting_at(table, cards, dealer="Dee", level="trainee")
    assert why in told(shift, "10", "deal", *moves, "reveal", "call 18", *settling)
    assert (shift.view.phase, shift.view.shift.mistakes) == ("bet", len(settling) - len(moves[:2]))


@pytest.mark.parametrize(
    ("typed", "spots"),
    [
        ("10 and 25", [(10, {}), (25, {})]),
        ("10x3", [(10, {})] * 3),
        ("10 and pairs 5 & 25 21+3 1", [(10, {"pairs": 500}), (25, {"21+3": 100})]),
        ("2 red and 1 green", [(35, {})]),
        ("5 pairs 1 x2 and 2 red", [(5, {"pairs": 100})] * 2 + [(10, {})]),
        ("max x2", [(775, {})] * 2),
    ],
)
def test_spots_as_they_are_typed(typed, spots):
    bet = read_bet(typed, NEW_RACK, usual_terms(rules_of("vegas")))
    assert [(spot.bet_cents // 100, dict(spot.side_bets)) for spot in spots_of(bet)] == spots


def test_a_spot_that_is_not_free_is_refused_and_changes_nothing():
    sitting = sitting_at("vegas", bots=5)
    errors = of_type(converse(sitting, "10 x3", "10 x4"), "error")
    assert [error["message"][:22] for error in errors] == [
        "Only 2 of the table's ",
        "A player may have 3 sp",
    ]
    assert sitting.view.seats[0].rack == NEW_RACK


def test_contradictions_and_missing_cards_are_refused():
    for table in ("spanish ENHC NS", "free-bet charlie=5", "classic game=free-bet", "spanish ES"):
        with pytest.raises(Refusal, match="needs"):
            rules_of(table)
    with pytest.raises(Refusal, match="no 10s"):
        sitting_at("spanish", "Ts")
    assert "no 10s" in run("odds", "Ts 6", "2", "--table", "spanish", status=2).stderr
    with pytest.raises(Refusal, match="for each spot"):
        read_bet("10 and", NEW_RACK, usual_terms(rules_of("vegas")))


@piloted
async def test_spots_by_keys_and_mouse_and_again_by_enter():
    async with Player(sitting_at("vegas", "K K K 8 K 8 7 K")) as ann:
        await ann.press("+", "2", "5")
        await ann.choose("+ Spot", "#1 $10")
        await ann.press("5", "enter", "s", "s", "s")
        assert [hand.stake.cents for hand in ann.app.session.sitting.view.seats[0].hands] == [
            500,
            2500,
            2500,
        ]
        await ann.press("enter")
        assert len(ann.app.session.sitting.view.seats[0].spots) == 3


@pytest.mark.parametrize(("keys", "bets"), [("10x3", [10] * 3), ("10x4", [10]), ("x22", [10] * 2)])
@piloted
async def test_spots_typed_on_the_full_screen_never_run_into_the_amount(keys, bets):
    async with Player(sitting_at("vegas", "K K K 8 K 8 7 K")) as ann:
        await ann.press(*keys, "enter")
        assert [
            spot.bet_cents // 100 for spot in ann.app.session.sitting.view.seats[0].spots
        ] == bets


def test_a_token_is_named_at_the_prompt_and_in_the_history(db):
    with saving(db) as journal:
        sitting = sitting_at("free-bet", "8 9 8 9 K 2 9", journal=journal)
        assert "(10), on a token against" in told(sitting, "10", "p", "s", "d")
    retold = run("history", "1").stdout
    assert ("(16) for free." in retold, "(19) for $20 in tokens: win" in retold) == (True, True)
    assert [row[-9:-5] for row in run("history", "--csv").stdout.split("\n")[1:3]] == [
        "0,,0",
        "2000",
    ]


def test_a_rescue_is_judged_by_what_the_double_was_for(db):
    with saving(db) as journal:
        told(sitting_at("spanish", "5 K 6 8 2", journal=journal), "10", "d 3", "r")
    assert (report("review")["mistakes"], report("review")["mistakes_cents"]) == (2, -360)
    assert "double for less" in run("review").stdout


def test_several_spots_are_one_round_and_each_is_reviewed_by_its_own_bet():
    run("--table", "classic", "--seed", "spots", typed="10 and 100\nstand\nstand")
    (player,), (past,) = report("stats")["players"], report("history")["rounds"]
    bets = [made["bet_cents"] for made in past["seats"][0]["decisions"]]
    assert (player["rounds"], bets) == (1, [1000, 10_000])
    assert report("review")["expected_cents"] == round(11_000 * 0.00192187)
    assert "bets $10 and $100" in run("history", "1").stdout


def test_the_new_games_over_a_network():
    with Host("--table", "spanish") as server:
        ann = server.guest("Ann")
        ann.answer("10 x2")
        ann.until("round-started")
        while (prompt := ann.until("prompt"))["phase"] != "bet":
            ann.type("no" if "no" in prompt["actions"] else "stand")
        ann.quit()
    assert (report("verify")["fair"], report("verify")["failed"]) == (1, 0)
