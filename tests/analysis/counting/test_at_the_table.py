import random

import pytest

from tests.helpers import (
    Program,
    converse,
    in_memory,
    of_type,
    play,
    report,
    rounds_in,
    rules_of,
    run,
    sitting_at,
)
from tests.storage.test_reports import saving
from twenty_one.analysis.counting.spreads import Step
from twenty_one.analysis.counting.systems import SYSTEMS, Counting
from twenty_one.analysis.odds.chart import chart_move
from twenty_one.analysis.strategy.habits import habit_chart
from twenty_one.analysis.strategy.standard import Standard
from twenty_one.app.wording.counting import read_risk, read_span, read_spread, read_tags
from twenty_one.engine.cards import count, value
from twenty_one.engine.commands import Command
from twenty_one.engine.variants import variant_of
from twenty_one.errors import Refusal
from twenty_one.storage.history import Search, past_rounds
from twenty_one.training.count_drills import CountDrill
from twenty_one.training.review import review
from twenty_one.training.settings import CoachSettings

VEGAS = rules_of("vegas")


def spread(typed):
    return read_span(typed, 2500) or read_spread(typed, 2500, range(-10, 11))


@pytest.mark.parametrize(
    ("typed", "steps"),
    [
        ("1-12", (1, 12)),
        ("$25 to $300", (1, 12)),
        ("0-3", (0, 3)),
        (
            "0:0, 1:$25; +2:1.5 3:2x4,5:$1,000",
            {0: Step(0), 1: Step(1), 2: Step(1.5), 3: Step(4, 2), 5: Step(40)},
        ),
        ("1:$25,2:$100,3:$200", {1: Step(1), 2: Step(4), 3: Step(8)}),
    ],
)
def test_spreads_as_players_write_them(typed, steps):
    assert spread(typed) == steps


def test_a_spread_is_spelt_out():
    done = run("sim", "--table", "vegas", "--spread", "2:4,4:8", "--rounds", "1k")
    assert "$10 below +2, $40 from +2, $80 from +4" in done.stdout


@pytest.mark.parametrize(
    ("read", "typed", "told"),
    [
        (read_tags, "hi-loo", "Did you mean hi-lo"),
        (read_tags, "Hi-Opt", "I or Hi-Opt II"),
        (read_tags, "1 1 1 1 1 0 0 0 -1 -1 -2 -1 0", "must be alike"),
        (read_tags, "1,1,1", "ten numbers"),
        (read_tags, "1 " * 10, "all alike"),
        (spread, "1:0,2:0", "never bets"),
        (spread, "1:1,1:2", "once"),
        (spread, "12-1", "runs up"),
        (spread, "", "cannot hold"),
        (read_risk, "100%", "under 100%"),
        (read_risk, "0", "above 0%"),
        (read_risk, "0.05", "0.05% or 5%"),
    ],
)
def test_bad_input_is_refused_with_the_reason(read, typed, told):
    with pytest.raises(Refusal, match=told):
        read(typed)


def test_a_system_by_any_of_its_names():
    names = ("Hi Lo", "K-O", "Hi-Opt I", "hiopt II", "Omega II", "ZEN", "Wong Halves", "red 7")
    as_in_books = (
        "High-Low", "Knock-Out", "Hi\u2011Opt \u2160", "Hi-Opt Two", "Advanced Omega II",
        "The Zen Count", "Wong's Halves", "Red Seven Count",
    )  # fmt: skip
    for way in (names, as_in_books):
        assert [read_tags(name)[0] for name in way] == list(SYSTEMS.values())
    for thirteen in ("+1 +1 +1 +1 +1 0 0 0 -1 -1 -1 -1 -1", "-1,1,1,1,1,1,0,0,0,-1,-1,-1,-1"):
        assert read_tags(thirteen)[0] == SYSTEMS["hi-lo"]
    for thirteen in ("1 1 2 2 2 1 0 0 -2 -2 -2 -2 -1", "-1 1 1 2 2 2 1 0 0 -2 -2 -2 -2"):
        assert read_tags(thirteen)[0] == SYSTEMS["zen"]


@pytest.mark.parametrize(
    ("counting", "wholes"),
    [
        (Counting(), (1, -2)),
        (Counting(rounding="truncate"), (1, -1)),
        (Counting(rounding="round"), (2, -2)),
        (Counting(judged="whole"), (1, -2)),
        (Counting(SYSTEMS["ko"]), (-10, -30)),
    ],
)
def test_the_count_that_is_used(counting, wholes):
    variant = variant_of(VEGAS)
    assert tuple(counting.whole(count(card * 10), variant) for card in "5T") == wholes


def test_no_count_depends_on_a_hidden_card():
    def counts(hole):
        lines = [line for name in SYSTEMS for line in (f"count {name}", "count", "hint")]
        coach = CoachSettings(standard=Standard("shoe"))
        return converse(sitting_at("vegas", f"5 9 6 {hole}"), "10", *lines, coach=coach)

    assert counts("2") == counts("K")
    assert [one["running"] for one in of_type(counts("2"), "count")] == [2, -18, 2, 3, 3, 4, 2, -10]


def test_a_coach_that_knows_your_indices_takes_an_index_play_for_right():
    def played(standard, move):
        # A low round takes one deck's count high enough to stand on 16 against a ten.
        sitting = sitting_at(
            "SD 75%", "2 4 3 5 2 4 3 2 5 T T T 6 9 9", journal=(journal := in_memory())
        )
        lines = ("10", "h", "h", "h", "s", "10", "hint", move)
        before = converse(sitting, *lines[:5])
        after = converse(sitting, *lines[5:], coach=CoachSettings("warn", standard))
        assert of_type(before, "round-over")
        warned = any("best" in prompt for prompt in of_type(after, "prompt"))
        rounds = rounds_in(journal)[1:]
        return (
            of_type(after, "hint")[0]["best"],
            warned,
            review(rounds, indices=standard.indices).mistakes,
        )

    assert played(Standard(), "s") == ("hit", True, 0)
    assert played(Standard(indices="illustrious"), "s") == ("stand", False, 0)
    assert played(Standard(indices="illustrious"), "h")[1]


def test_a_review_goes_by_the_standard_that_was_played_by():
    table = ("--table", "single-deck", "--seed", "standard", "--coach-sees", "shoe")
    with Program(*table) as game:
        for _ in range(60):
            game.answer("5")
            while game.until("prompt")["phase"] != "bet":
                game.type("hint")
                game.answer(game.until("hint")["best"])
            game.type("look")
        game.quit()
    run("--table", "single-deck", "--coach-sees", "hand")
    as_played, by_hand = (
        report("review", "--all"),
        report("review", "--all", "--coach-sees", "hand"),
    )
    assert (as_played["mistakes"], by_hand["mistakes"] > 0) == (0, True)
    assert "Judged by every card shown" in run("review", "--all").stdout


@pytest.mark.parametrize("by_count", [True, False])
def test_betting_with_the_count_is_a_part_of_its_own(db, by_count):
    chance, rules = random.Random(1), rules_of("downtown")
    with saving(db) as journal, journal.database.transaction():
        sitting = sitting_at("downtown", journal=journal, seed="gain")
        while sitting.score.tallies["Ann"].rounds < 300:
            view, asked = sitting.view, sitting.question
            is_high = (
                Counting().exact(view.seen, view.variant) >= 2
                if by_count
                else chance.random() < 0.2
            )
            command = Command(
                "no" if "insure" in asked.actions else asked.actions[0], 2000 if is_high else 500
            )
            if view.phase == "play":
                up = value(view.dealer[0])
                command = Command(
                    chart_move(
                        habit_chart(rules, "chart"), view.hand(asked.about), up, asked.actions
                    )
                )
            sitting.send("Ann", command)
            sitting.news()
        found = review(past_rounds(journal.database, Search()))
    assert found.result_cents == found.expected_cents + found.mistakes_cents + found.luck_cents
    assert 1000 < found.counting_cents < 4000 if by_count else found.counting_cents == 0


def test_the_table_asks_for_the_count_only_if_told_to():
    table = ("--seed", "quiz", "--no-save")
    quizzes = [
        of_type(play(*table, *quiz, typed="1\ns\n" * 12), "info") for quiz in ((), ["--quiz"])
    ]
    assert (quizzes[0], quizzes[1][0]["topic"]) == ([], "quiz")
    assert "the running count is" in quizzes[1][1]["text"]
    answers = converse(sitting_at(cards="2 3 4 T"), "1", "count 3", "count -1")
    assert [info["text"][:3] for info in of_type(answers, "info")] == ["Rig", "No:"]


@pytest.mark.parametrize("kind", ["decks", "true", "indices"])
def test_what_is_missed_comes_back(kind):
    drill = CountDrill(kind, VEGAS, Standard(), "seed")
    assert not drill.answer(missed := drill.ask(), "ace")
    for _ in range(2):
        exercise = drill.ask()
        assert drill.answer(exercise, exercise.answer)
    assert drill.ask() is missed


def test_drills_through_the_command():
    def first(*options, typed):
        return play("drill", *options, "--table", "vegas", "--seed", "1", "--no-save", typed=typed)

    cards, _, verdict, *_ = first("count", "--by", "rounds", "--count", "halves", typed="0.5")
    assert verdict["count"] == Counting(SYSTEMS["halves"]).added(count(cards["cards"]))
    tray, _, verdict, *_ = first("decks", typed="3")
    assert verdict["count"] == pytest.approx(6 * (1 - tray["full"]), abs=0.06)
    prompts = of_type(first("--only", "pairs", typed="s\n" * 10), "prompt")
    assert all("split" in prompt["actions"] for prompt in prompts)


def test_red_7_counts_only_the_red_ones_and_keeps_them_through_a_restart(tmp_path):
    args = ("--table", "vegas", "--count", "Red Seven", "--cards", "7h 7s 7d Kc")
    assert of_type(play(*args, typed="10\ncount\n"), "count")[0]["running"] == -12 + 2
    saved = ("--table", "vegas", "--count", "red-7", "--seed", "8", "--player", "Ann")
    lines = play(*saved, typed="10\nno\nstand\n" * 12)
    cards = [one["card"] for one in lines if one["type"] in ("dealt", "revealed") and one["card"]]
    tags = [(c[0] in "23456" or c in ("7h", "7d")) - (c[0] in "TJQKA") for c in cards]
    assert sum(c in ("7h", "7d") for c in cards) != sum(c in ("7s", "7c") for c in cards)
    assert of_type(play(*saved, typed="count\n"), "count")[0]["running"] == sum(tags) - 12
