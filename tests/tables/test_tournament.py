import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.helpers import Program, any_rules, converse, of_type, play, report, run, told
from tests.storage.test_reports import saving
from tests.storage.test_resuming import assert_ledger_balances, query
from twenty_one.engine import events as e
from twenty_one.engine.commands import Command
from twenty_one.engine.rulebook.files import RuleSet, load_rules
from twenty_one.engine.shoe import Shoe
from twenty_one.tables.contests.tournament.bets import Position, good_bet
from twenty_one.tables.contests.tournament.cast import MIXED
from twenty_one.tables.contests.tournament.chances import win_chances
from twenty_one.tables.contests.tournament.entry import new_match
from twenty_one.tables.contests.tournament.match import Match
from twenty_one.tables.contests.tournament.scoreboard import START_CENTS
from twenty_one.tables.journal import Journal
from twenty_one.tables.sittings.contest import ContestSitting


def match_of(people=("Ann",), field=MIXED[:5], rounds=20, cards="", journal=None, venue=""):
    record = new_match(load_rules("vegas"), people, field, rounds, "seed", venue)
    if cards:
        shoe = Shoe(tuple(f"{rank}s" for rank in cards.split()) + ("5c",) * 40)
        record = replace(record, game=replace(record.game, shoe=shoe))
    return ContestSitting(record, journal or Journal())


def places(messages):
    return [(row["name"], row["chips_cents"] // 100) for row in messages[-1]["standings"]]


@settings(max_examples=25)
@given(any_rules, st.integers(2, 7), st.integers(1, 12), st.integers(0, 2**32))
def test_every_match_ends_with_one_winner_and_every_chip_accounted_for(
    rules, players, rounds, seed
):
    chance, rules = random.Random(seed), replace(rules, decks=1, split_hands=1)
    people = [f"P{n}" for n in range(chance.randint(1, players))]
    record = new_match(
        RuleSet("any", rules), people, MIXED[: players - len(people)], rounds, str(seed)
    )
    sitting, chips = (
        ContestSitting(record, Journal()),
        {seat.name: START_CENTS for seat in record.game.seats},
    )
    in_play_off = False
    for _ in range(3000):
        for update in sitting.news():
            for event in update.events:
                if isinstance(event, e.RoundOver):
                    for seat in () if in_play_off else event.seats:
                        chips[seat.name] += seat.net_cents
                    in_play_off = False
                in_play_off |= getattr(event, "code", "") == "play-off"
        assert list(sitting.view.contest.chips) == list(chips.values())
        if sitting.over:
            break
        if not (question := sitting.question):
            sitting.watch(to_the_end=False)
        elif bet := question.amount("bet"):
            secret = (
                question.player in sitting.view.terms.may_bet_in_secret and chance.random() < 0.3
            )
            quits = chance.random() < 0.02 and not sitting.view.contest.play_off
            cents = chance.choice([bet.least_cents, bet.most_cents])
            sitting.send(
                question.player, Command("leave" if quits else "bet", cents, secret=secret)
            )
        else:
            cents = None if rules.game == "free-bet" else 100
            sitting.send(question.player, Command(chance.choice(question.actions), cents, 1))
    assert sorted(sitting.view.contest.places) == list(range(1, players + 1))
    assert [seat.rack.cents for seat in sitting.view.seats] == list(chips.values())
    assert set(sitting.score.racks.values()) == {Journal().rack("anyone")}


def test_the_schedule():
    match = Match(20, (0,) * 6, (0,) * 6)
    assert [match.minimum(round) // 100 for round in (1, 5, 6, 11, 16, 20)] == [
        25,
        25,
        50,
        75,
        100,
        100,
    ]
    assert match.cuts == [10, 13, 16]


def test_the_button_moves_and_the_most_chips_wins():
    sitting = match_of(("Ann", "Bo"), (), 2, "T T T K 8 9  T T T K 8 9")
    messages = converse(
        sitting, "100", "sit out", "24", "501", "50", "s", "s", "75", "75", "s", "s"
    )
    bets = [prompt for prompt in of_type(messages, "prompt") if prompt["phase"] == "bet"]
    assert [(bet["player"], bet["min_bet_cents"]) for bet in (bets[0], *bets[-3:-1])] == [
        ("Ann", 2500), ("Bo", 7500), ("Ann", 7500)
    ]  # fmt: skip
    assert [error["code"] for error in of_type(messages, "error")] == [
        "illegal-move",
        "below-minimum",
        "above-maximum",
    ]
    assert (places(messages), messages[-1]["finished"]) == ([("Ann", 1025), ("Bo", 1025)], False)
    assert of_type(messages, "notice")[-1]["code"] == "play-off"


def test_a_tie_for_the_win_is_played_off_with_chips_that_do_not_count():
    sitting = match_of(("Ann", "Bo"), (), 1, "T T T K K 9  T T T K 8 9")
    messages = converse(sitting, "100", "100", "s", "s", "500", "100", "s", "s")
    assert (places(messages), sitting.over) == ([("Bo", 1100), ("Ann", 1100)], True)


def test_the_shortest_stack_leaves_at_a_cut_and_the_broke_at_once():
    cut = match_of(("Ann", "Bo", "Cy"), (), 2, "T T T T K 8 K 9")
    assert "Bo has the shortest stack, and is out." in told(cut, "25", "25", "25", "s", "s", "s")
    assert cut.view.contest.places == (0, 3, 0)
    broke = match_of(("Ann", "Bo", "Cy"), (), 9, "T T 6 T K K 5 9 2")
    assert "Cy cannot meet the minimum" in told(broke, "25", "25", "500", "s", "s", "double")


def test_each_player_has_one_secret_bet_and_rivals_cannot_see_it():
    def rivals_bet(secret_bet):
        cards = "T T T 7 K 9  T T T K K K  2 3 4 5 6 7"
        sitting = match_of(field=("shark",), rounds=3, cards=cards)
        converse(sitting, "25", "s", "50", "s", secret_bet)
        return sitting.view.seats[1].bet_cents

    assert rivals_bet("secret 100") == rivals_bet("bet 400 in secret")
    assert rivals_bet("100") < rivals_bet("400")
    messages = converse(
        match_of(field=("novice",), cards="T T T K K 9"), "secret 25", "s", "secret 25"
    )
    assert of_type(messages, "error")[0]["code"] == "no-secret-bet"


@pytest.mark.parametrize(
    ("mine", "theirs", "their_bet", "left", "bet"),
    [
        pytest.param(900, 1000, 25, 15, 25, id="waits"),
        pytest.param(900, 1000, 100, 2, 201, id="takes the high"),
        pytest.param(900, 1000, 500, 1, 25, id="goes opposite"),
        pytest.param(1100, 1000, 300, 2, 201, id="matches the chaser"),
    ],
)
def test_a_good_bet(mine, theirs, their_bet, left, bet):
    assert (
        good_bet(Position(100 * mine, {0: 100 * theirs}, {0: 100 * their_bet}, 2500, 50_000, left))
        == 100 * bet
    )


def test_the_chance_of_winning_follows_the_arithmetic():
    rules = load_rules("vegas").rules
    behind = Position(90_000, {0: 100_000}, {0: 2500}, 2500, 50_000, 1)
    hopeless, hopeful = win_chances(rules, behind, [2500, 20_000])
    assert (hopeless < 0.01, 0.38 < hopeful < 0.48) == (True, True)
    assert win_chances(rules, behind._replace(mine=200_000), [2500]) == [1]


def test_the_coach_weighs_bets_only_near_the_end_and_says_that_it_estimates():
    assert "That is an estimate" in told(match_of(rounds=3), "hint")
    assert "nothing to decide" in told(match_of(rounds=4), "hint")


def test_giving_up_is_confirmed_and_the_rest_can_be_watched_or_skipped():
    sitting = match_of()
    told(sitting, "give up", "no", for_person=True)
    assert not any(sitting.view.contest.places)
    told(sitting, "give up", "yes", "", "watch", for_person=True)
    assert (sitting.view.contest.places[0], sitting.view.contest.played) == (6, 2)
    assert "wins the tournament!" in told(sitting, "skip", for_person=True)


def answer(prompt):
    actions = prompt["actions"]
    if "bet" in actions:
        return str(prompt["min_bet_cents"] // 100)
    return (
        "no" if "no" in actions else "hit" if prompt["total"] < 15 and "hit" in actions else "stand"
    )


def played_out(*args, kill_after=1000):
    """The summary, or None if it was killed first."""
    with Program(*args) as game:
        for _ in range(kill_after):
            message = game.until("prompt", "summary")
            if message["type"] == "summary":
                return message
            game.type(answer(message))
    return None


def test_a_match_killed_at_random_points_ends_as_it_would_have(db):
    args, chance, kills = (
        ("tournament", "--player", "Ann", "--seed", "kills", "--rounds", 10),
        random.Random(1),
        0,
    )
    play("--player", "Ann", "--seed", "demo", typed="100")
    before = report("stats")
    before["players"][0]["tournaments"]["played"] = 1
    while not (ending := played_out(*args, kill_after=chance.randint(1, 6))):
        kills += 1
        if query(db, "SELECT * FROM results"):
            pytest.fail("killed on the very last answer: choose another seed")
    assert (ending["standings"], kills > 3) == (played_out(*args, "--no-save")["standings"], True)
    assert (report("stats"), ending["players"][0]["bankroll_cents"]) == (before, 145_000)
    assert len(report("history", "--table", "tournament")["rounds"]) >= 10
    assert (
        report("review", "--all")["rounds"],
        report("review", "--table", "tournament")["rounds"] > 3,
    ) == (0, True)
    assert_ledger_balances(db)


def test_a_saved_match_outlasts_a_rename_and_goes_with_a_reset_or_new():
    args = ("tournament", "--seed", "a", "--player")
    asked = of_type(play(*args, "Ann", typed="30"), "prompt")[-1]
    run("players", "rename", "Ann", "Bea")
    assert of_type(play(*args, "Bea"), "prompt") == [asked | {"player": "Bea"}]
    assert play(*args, "Bea", "--new", "--rounds", 3)[0]["match"]["rounds"] == 3
    run("players", "reset", "Bea", "--yes")
    assert play(*args, "Bea")[0]["match"]["rounds"] == 20


def test_a_win_opens_the_next_venue(db):
    assert (
        "once you have won at The Kitchen"
        in run("tournament", "--venue", "riverboat", "--player", "Ann", status=2).stderr
    )
    with saving(db) as journal:
        sitting = match_of(
            field=("novice",), rounds=1, cards="A T 9 K 7 9", journal=journal, venue="kitchen"
        )
        assert "for any table.\nThe Riverboat is now open." in told(sitting, "500")
    assert (
        play("tournament", "--venue", "riverboat", "--player", "Ann")[0]["rules"]["hole_card"]
        == "none"
    )
    assert "the tin mug" in run("achievements", "--player", "Ann").stdout


@pytest.mark.parametrize(
    ("args", "why"),
    [
        (("tournament", "--rounds", 0), "1 to 200 rounds"),
        (("tournament", "--bots", 7), "that makes 8"),
        (("tournament", "--bots", 0), "that makes 1"),
        (("tournament", "--venue", "kitchen", "--rounds", 1), "its own table"),
        (("daily", "--date", "2026-02-30"), "is not a date"),
    ],
)
def test_impossible_settings_are_refused_and_touch_nothing(args, why, db):
    assert (why in run(*args, status=2).stderr, db.exists()) == (True, False)


def test_enter_bets_the_minimum_once_it_has_passed_the_last_bet():
    sitting = match_of(("Ann", "Bo"), (), 8, "T T T K K K  T T T K K K")
    converse(sitting, *["25", "25", "s", "s"] * 2, "")
    assert sitting.view.seats[0].bet_cents == 5000


def test_whoever_last_competed_is_the_last_player():
    play("--player", "Bo", typed="")
    play("tournament", "--player", "Ann", typed="")
    assert report("achievements")["player"] == "Ann"
