import re

import pytest
from msgspec.structs import replace

from tests.helpers import ROOT, converse, of_type, sitting_at
from twenty_one.engine.commands import Command
from twenty_one.engine.rulebook.files import load_rules
from twenty_one.errors import Failure, Refusal
from twenty_one.tables.journal import Journal


@pytest.mark.parametrize(
    "people",
    [
        ["Ann", "ANN"],
        ["Straße", "STRASSE"],
        ["Ann", "Ａｎｎ"],
        ["a\x1b[2J"],
        ["a\u202eb"],
        [" "],
        ["x" * 21],
        "ABCDEFGH",
    ],
)
def test_bad_company_is_refused(people):
    with pytest.raises(Refusal):
        sitting_at(people=people)


def test_names_may_be_in_any_script():
    people = ("李雷", "Zoë", "[bold]Al", "می\u200cخواهم", "x" * 20)
    assert sitting_at(people=people).people == people


def test_one_sits_out_and_one_leaves_while_the_third_plays_on():
    sitting = sitting_at(cards="T T K 9 T T 8 K 9 K", people=("Ann", "Bo", "Cy"))
    messages = converse(sitting, "sit out", "leave", "10", "stand", "5", "", "stand", "stand")
    asked = [prompt["player"] for prompt in of_type(messages, "prompt")]
    assert asked == ["Ann", "Bo", "Cy", "Cy", "Ann", "Cy", "Ann", "Cy", "Ann"]
    assert [player["net_cents"] for player in messages[-1]["players"]] == [500, 0, 2000]


def test_when_everyone_sits_out_they_are_asked_again():
    messages = converse(sitting_at(people=("Ann", "Bo")), "sit out", "sit out")
    assert [prompt["player"] for prompt in of_type(messages, "prompt")] == ["Ann", "Bo", "Ann"]
    assert not of_type(messages, "dealt")


def test_declining_a_new_rack_leaves_the_table():
    sitting = sitting_at(cards="T T 7 9")
    converse(sitting, "all in", "stand", "no")
    assert sitting.over


def test_a_rack_goes_with_its_player_to_another_table():
    sitting = sitting_at(cards="T T K 9")
    converse(sitting, "10", "stand")
    sitting.move(replace(sitting.party, table=load_rules("vegas")))
    assert (sitting.view.table, sitting.view.seats[0].rack.cents) == ("vegas", 156_000)


def test_computer_players_keep_their_habits_and_the_limits():
    sitting = sitting_at("vegas", bots=6, seed="bots", rules={"min_bet": 300, "max_bet": 700})
    messages = converse(sitting, *["sit out"] * 60)
    habits = {seat.name: seat.bot for seat in sitting.view.seats}
    played = [seat for over in of_type(messages, "round-over") for seat in over["seats"]]
    bets = {seat["bet_cents"] for seat in played}
    assert len(played) == 360
    assert min(bets) >= 30_000
    assert max(bets) <= 70_000
    assert len(bets) > 2
    assert of_type(messages, "rebought")

    def outcomes(habit):
        seats = [seat for seat in played if habits[seat["name"]] == habit]
        return {hand["result"]["outcome"] for seat in seats for hand in seat["hands"]}

    assert "bust" not in outcomes("cautious")
    assert "bust" in outcomes("mimic") - outcomes("cautious")
    assert "surrender" in outcomes("chart") - outcomes("mimic")


def test_a_computer_player_gives_up_its_name_to_a_person():
    assert [seat.name for seat in sitting_at(people=["mae"], bots=1).view.seats] == ["mae", "Otto"]


def test_the_manuals_bot_plays(capsys):
    manual = (ROOT / "docs/json.md").read_text("utf-8")
    example = re.search(r"```python\n(from twenty_one .*?)```", manual, re.S)[1]
    scope = {}
    exec(example, scope)
    assert scope["table"].view.round == 100
    assert capsys.readouterr().out.startswith("$")


def test_a_command_that_cannot_be_saved_changes_nothing():
    class Flaky(Journal):
        full = False

        def save(self, *what):
            if self.full:
                raise Failure("The disk is full.")
            super().save(*what)

    sitting = sitting_at(cards="T T 2 9 3 4", journal=(journal := Flaky()))
    sitting.send("Ann", Command("bet", 1000))
    journal.full = True
    with pytest.raises(Failure):
        sitting.send("Ann", Command("hit"))
    journal.full = False
    sitting.send("Ann", Command("hit"))
    assert sitting.view.seats[0].hands[0].total == 15
