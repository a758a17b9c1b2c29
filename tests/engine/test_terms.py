"""Several spots, a button, changing limits, the dealer's own cards and secret bets."""

import msgspec
import pytest

from tests.helpers import rules_of
from twenty_one.engine import events as e
from twenty_one.engine.commands import Command
from twenty_one.engine.seat import Place, Seat, Spot
from twenty_one.engine.shoe import Shoe
from twenty_one.engine.state import Game
from twenty_one.engine.terms import Terms
from twenty_one.errors import Refusal
from twenty_one.storage import saved_table
from twenty_one.tables.journal import Journal, Record
from twenty_one.tables.table import Table


def table_with(cards, names=("Ann", "Bo"), draws=(), **terms):
    shoe = Shoe(tuple(f"{rank}s" for rank in cards.split()) + ("2c",) * 30, dealers_draws=draws)
    seats = tuple(map(Seat, names))
    game = Game(rules_of("vegas"), seats, shoe, terms=Terms(**{"min_bet_cents": 500} | terms))
    return Table(Record("vegas", game), Journal())


def answer(table, *commands):
    """Each goes to whoever is asked first, through a save and a load."""
    happenings = []
    for command in commands:
        assert saved_table.load(saved_table.dump(table.record)) == table.record
        command = Command(command) if isinstance(command, str) else command
        happenings += table.act(table.view.questions[0].player, command)
    return happenings


def test_each_spot_is_dealt_asked_split_and_paid_as_if_it_were_the_next_seat():
    table = table_with("T 8 9 A  T 8 9 7  T T", spots=3)
    two_spots = Command("bet", 1000, other_spots=(Spot(2500, (("pairs", 100),)),))
    answer(table, two_spots, Command("bet", 500), "no")
    (asked,) = table.view.questions
    assert (asked.about, asked.amount("insure").cents) == (Place("Ann", 1), 1250)
    answer(table, "insure", "no", "stand", "split", "stand", "stand", "stand")
    ann = table.view.seat("Ann")
    assert [(hand.spot, hand.total, hand.stake.cents) for hand in ann.hands] == [
        (0, 20, 1000), (1, 18, 2500), (1, 18, 2500)
    ]  # fmt: skip
    assert (ann.bet_cents, ann.first_cards) == (1000, ("Ts", "Ts"))
    assert ann.rack.cents == 155_000 + 1000 + 2500 - 1250


@pytest.mark.parametrize(("names", "most"), [("AB", 1), ("ABCDEFG", 3)])
def test_a_spot_too_many_is_refused(names, most):
    with pytest.raises(Refusal, match="spot"):
        answer(table_with("", names, spots=most), Command("bet", 500, other_spots=(Spot(500),)))


def test_betting_dealing_and_play_start_from_the_button_under_its_limits():
    table = table_with("T 9 6 T 9 T", first_seat=1, bets_in_turn=True, min_bet_cents=5000)
    assert [question.player for question in table.view.questions] == ["Bo"]
    with pytest.raises(Refusal, match=r"minimum bet here is \$50"):
        answer(table, Command("bet", 1000))
    answer(table, Command("bet", 5000), Command("bet", 6000))
    assert (table.view.questions[0].player, table.view.seat("Bo").hands[0].total) == ("Bo", 20)


@pytest.mark.parametrize("moves", [["stand"], ["hit", "stand"]])
def test_the_dealers_own_cards_do_not_depend_on_the_play(moves):
    table = table_with("5 6 5 T 3", ["Ann"], draws=("4h", "9h"))
    answer(table, Command("bet", 500), *moves)
    assert table.view.dealer == ("6s", "Ts", "4h")


def test_a_secret_bet_changes_nothing_that_others_are_sent_until_it_is_settled():
    def seen_by(viewer, cents):
        table, updates = table_with("8 T A 8 9 7 3 T 2", may_bet_in_secret=("Ann",)), []
        bets = (
            Command("bet", cents, side_bets=(("pairs", cents // 5),), secret=True),
            Command("bet", 500),
        )
        for command in (*bets, "insure", "no", "split", Command("double", 100), "stand"):
            updates.append(table.update(answer(table, command), [viewer]))
        end = table.update(answer(table, "stand"), [viewer])
        assert any(isinstance(one, e.Settled) and one.stake.cents == cents for one in end.events)
        assert end.view.seat("Ann") == table.record.game.seat("Ann")
        return msgspec.json.encode(updates)

    assert seen_by("Bo", 1000) == seen_by("Bo", 50_000)
    assert seen_by("Ann", 1000) != seen_by("Ann", 50_000)
    with pytest.raises(Refusal, match="no secret bet"):
        answer(table_with(""), Command("bet", 500, secret=True))
