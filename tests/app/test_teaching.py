import pytest

from tests.helpers import converse, of_type, play, run, sitting_at, told
from twenty_one.training.lessons import LESSONS

RIGHT = [line for lesson in LESSONS for line in ("10", *(answer for _, answer in lesson.steps))]


def test_every_lesson_goes_as_it_says_and_teaches_the_best_move(db):
    messages = play("learn", typed="".join(f"hint\n{line}\n" for line in [*RIGHT, "10"]))
    assert [hint["best"] for hint in of_type(messages, "hint")] == [a for a in RIGHT if a != "10"]
    nets = [
        seat["hands"][0]["result"]["outcome"]
        for over in of_type(messages, "round-over")
        for seat in over["seats"]
    ]
    assert nets == ["win"] * 6 + ["surrender"]
    assert len(of_type(messages, "prompt")) == 2 * len(RIGHT) + 2
    assert not db.parent.exists()


def test_a_lesson_can_be_named_and_takes_only_its_own_move():
    text = run("learn", "split", typed="\nhit\np\n").stdout
    assert all(
        said in text for said in ("Lesson 5 of 7", "it wants split", "Your first hand has 18")
    )


@pytest.mark.parametrize("for_person", [True, False])
def test_standing_on_a_low_ace_asks_a_person_and_never_a_script(for_person):
    sitting = sitting_at(cards="A T 6 9")
    text = told(sitting, "10", "ace 1", "stand", for_person=for_person)
    assert ("As 11 you have 17. Stand on 7?" in text, sitting.view.phase == "play") == (
        for_person,
    ) * 2


@pytest.mark.parametrize(
    ("table", "cards", "lines", "rule"),
    [
        ("classic", "A T K 5 6", [], "all 21s are equal"),
        ("downtown", "T 6 9 A 2", ["s"], "draws to a soft 17"),
        ("european", "6 T 5 9 A", ["d"], "does not peek here"),
        ("vegas", "A 6 A T K 5 9", ["p"], "21 after a split is not a blackjack"),
    ],
)
def test_a_house_rule_is_explained_when_it_bites(table, cards, lines, rule):
    assert rule in told(sitting_at(table, cards), "10", *lines)
    assert rule not in told(sitting_at(table, "T T K 9"), "10", "s")


def test_tips_are_for_people_and_come_once():
    lines = ("10", "hit", "stand", "10")
    assert (
        told(sitting_at(cards="2 T 3 9 4 2 9 2 9"), *lines, for_person=True).count("The goal") == 1
    )
    assert not of_type(converse(sitting_at(cards="2 T 3 9 4"), *lines), "info")


def test_brief_words_and_asking_for_just_one_thing():
    options = ("--words", "--bots", 1, "--cards", "Ah 5c Ts 7c 9d 9h")
    full, brief = (
        run(*options, way, typed="5\nhand\ndealer\nstand").stdout for way in ("--full", "--brief")
    )
    assert "You have ace of hearts, 7 of clubs (8 or 18).\nace of" in full
    assert "Dealer: 10 of spades (10)." in full
    assert ("You have ace, 7 (8 or 18)." in brief, "Mae has" in brief, " of hearts" in brief) == (
        True,
        False,
        False,
    )
