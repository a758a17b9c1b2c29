import pytest

from tests.helpers import converse, of_type, play, report, sitting_at, told
from twenty_one.analysis.strategy.standard import Standard
from twenty_one.training.settings import CoachSettings

SHOE = Standard("shoe")


def hint(table, cards, *lines, coach=None, rules=None):
    (found,) = of_type(
        converse(sitting_at(table, cards, rules=rules), *lines, "hint", coach=coach), "hint"
    )
    return found


@pytest.mark.parametrize(
    ("table", "hand", "up"),
    [("vegas", "8 8", "T"), ("classic", "A 7", "9"), ("european", "6 5", "T")],
)
def test_a_hint_equals_the_odds_whatever_the_hole_card(table, hand, up):
    first, second = hand.split()
    hints = [hint(table, f"{first} {up} {second} {hole}", "10") for hole in "259"]
    odds = report("odds", hand, up, "--table", table)
    assert hints[0] == hints[1] == hints[2]
    assert (hints[0]["ev"], hints[0]["best"]) == (pytest.approx(odds["ev"]), odds["best"])


def test_a_hint_is_in_dollars_with_a_reason():
    text = told(sitting_at("vegas", "A T 7 5"), "35", "hint")
    assert "Hit is best. On average, stand costs $1.28" in text
    assert "Standing on 18 loses 53% of the time, and a hit cannot bust you." in text


def test_insurance_and_early_surrender_are_covered():
    assert hint("vegas", "9 A 9 5", "10")["ev"] == pytest.approx(
        {"no": 0, "insure": (3 * 96 / 309 - 1) / 2}
    )
    early = hint("vegas", "T A 4 5", "10", rules={"surrender": "early"})
    assert (early["best"], set(early["ev"])) == ("surrender", {"surrender", "no"})


def test_an_ace_counted_badly_is_covered():
    usual, low = (hint("classic", "A T 9 5", "10", *lines) for lines in ((), ("ace 1",)))
    assert (low["best"], low["ev"]["ace"]) == ("ace", usual["ev"]["stand"])
    assert low["ev"]["stand"] < -0.5
    assert hint("classic", "A 6 2 5 8", "10", "ace 1", "hit")["best"] == "ace"


def test_with_nothing_to_decide_it_says_so():
    assert of_type(converse(sitting_at(), "hint"), "error")[0]["code"] == "nothing-to-decide"


def test_a_counter_is_judged_by_every_card_shown():
    shoe = "2 3 4 5 6 3  2 3 4 5 6 4  9 A 9 5"
    lines = ("10", "stand", "10", "stand", "10")
    assert hint("single-deck", shoe, *lines)["best"] == "no"
    assert hint("single-deck", shoe, *lines, coach=CoachSettings(standard=SHOE))["best"] == "insure"
    (count,) = of_type(converse(sitting_at("single-deck", shoe), *lines, "count"), "count")
    assert (count["running"], count["true"]) == (11, pytest.approx(11 * 52 / 37))


def test_a_costly_move_gets_a_second_thought():
    lines = ("10", "hit", "stand", "no", "hit", "yes")
    messages = converse(sitting_at(cards="T 6 K 9 5"), *lines, coach=CoachSettings("warn"))
    asked = [prompt["actions"] for prompt in of_type(messages, "prompt")]
    assert asked[2:6] == [["yes", "no"], ["yes", "no"], ["hit", "stand"], ["yes", "no"]]
    assert [move["action"] for move in of_type(messages, "moved")] == ["hit"]


def test_the_chart_is_never_called_a_mistake():
    def warned(coach):
        sitting = sitting_at("vegas", "A 7 2 9 2 4", rules={"charlie": 5})
        messages = converse(sitting, "10", "hit", "hit", "stand", coach=coach)
        return ["yes", "no"] in [prompt["actions"] for prompt in of_type(messages, "prompt")]

    assert (warned(CoachSettings("warn")), warned(CoachSettings("warn", SHOE))) == (False, True)


def test_the_setting_is_remembered():
    play(typed="coach warn\ncoach shoe")
    (info,) = of_type(play(typed="coach"), "info")
    assert "warns" in info["text"]
    assert "every card shown" in info["text"]


def test_a_double_is_valued_at_what_the_rack_can_stake():
    full, short = (hint("vegas", "6 6 5 T", bet)["ev"] for bet in ("500", "1,240"))
    assert short["double"] == pytest.approx(full["double"] * (1240 + 310) / (2 * 1240))
    assert short["hit"] == full["hit"]
