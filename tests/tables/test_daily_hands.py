"""Which hands a daily has."""

import datetime
import statistics

import pytest
from msgspec.structs import replace

from tests.tables.test_daily import played
from twenty_one.analysis.odds.chart import chart_move
from twenty_one.analysis.strategy.habits import habit_chart
from twenty_one.engine.cards import is_two_card_21, value
from twenty_one.engine.commands import Command
from twenty_one.engine.hand import Hand
from twenty_one.storage import saved_table
from twenty_one.tables.contests.daily.deal import RULES, chosen_shuffles, shoe_for
from twenty_one.tables.contests.daily.entry import new_daily
from twenty_one.tables.journal import Journal
from twenty_one.tables.sittings.contest import ContestSitting

DATES = [str(datetime.date(2027, 1, 1) + datetime.timedelta(days)) for days in range(15)]


def four_lines(view, question):
    if "insure" in question.actions:
        return "no"
    total, up = view.hand(question.about).total, value(view.dealer[0])
    if total in (10, 11) and 1 < up < total and "double" in question.actions:
        return "double"
    return "stand" if total >= 17 or (total >= 12 and 1 < up <= 6) else "hit"


@pytest.mark.parametrize("date", DATES[:5])
def test_every_hand_is_a_decision_and_the_hard_kinds_are_there(date):
    deals = [shoe_for(date, number).cards[:4] for number in chosen_shuffles(date)]
    assert not any(is_two_card_21(cards[::2]) or is_two_card_21(cards[1::2]) for cards in deals)
    hands, moves = [Hand(cards[::2]) for cards in deals], ("hit", "stand", "double", "surrender")
    best = [
        chart_move(habit_chart(RULES, "chart"), hand, value(cards[1]), moves)
        for hand, cards in zip(hands, deals, strict=True)
    ]
    assert len(set(deals)) == 20
    assert sum(value(one.cards[0]) == value(one.cards[1]) != 10 for one in hands) == 4
    assert sum(hand.soft for hand in hands) >= 6
    assert (best.count("double") >= 6, best.count("surrender") >= 2) == (True, True)


def test_a_four_line_rule_gets_about_three_in_five():
    scores = [played(four_lines, date).view.contest.score.accuracy_pct for date in DATES]
    assert 55 <= statistics.median(scores) <= 65


def test_the_result_leads_with_the_decisions_and_prices_each_miss():
    sitting = played(four_lines, DATES[0])
    sheet, score = (
        sitting.view.contest.sheet(sitting.view, ["Ann"], "ascii"),
        sitting.view.contest.score,
    )
    right = 20 - len({one.hand for one in score.misplays})
    assert sheet.title.startswith(f"You played {right} of 20 hands right")
    assert sheet.share.splitlines()[2].startswith(f"{right} of 20 right")
    assert [miss.cards for miss in sheet.misses] == [one.cards for one in score.misplays]
    assert all(0 <= one.cost_cents < 1000 for one in score.misplays)
    assert max(one.cost_cents for one in score.misplays) > 20


def test_a_daily_begun_before_hands_were_chosen_keeps_its_own():
    record = new_daily("Ann", "2026-12-25", False)
    saved = saved_table.dump(replace(record, contest=replace(record.contest, chosen=False)))
    sitting = ContestSitting(saved_table.load(saved.replace(',"chosen":false', "")), Journal())
    sitting.send("Ann", Command("bet", 1000))
    assert sitting.view.seats[0].hands[0].cards == ("Th", "3h")
