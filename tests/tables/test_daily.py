import contextlib
import datetime
import json
import sqlite3
import sys

import pytest

from tests.helpers import converse, in_memory, of_type, play, report, rounds_in, run
from tests.storage.test_reports import saving
from tests.storage.test_resuming import assert_ledger_balances
from tests.tables.test_tournament import played_out
from twenty_one.analysis.odds.chart import chart_move
from twenty_one.analysis.strategy.habits import habit_chart
from twenty_one.engine.cards import value
from twenty_one.engine.commands import Command
from twenty_one.tables.contests.daily.deal import RULES, shoe_for
from twenty_one.tables.contests.daily.entry import new_daily
from twenty_one.tables.journal import Journal
from twenty_one.tables.sittings.contest import ContestSitting


def by_the_chart(view, question):
    hand, up = view.hand(question.about), value(view.dealer[0])
    return (
        "no"
        if "insure" in question.actions
        else chart_move(habit_chart(RULES, "chart"), hand, up, question.actions)
    )


def played(choose, date="2026-01-01", journal=None):
    sitting = ContestSitting(new_daily("Ann", date, False), journal or Journal())
    while question := sitting.question:
        assert not (sitting.may_coach or sitting.view.contest.score)
        sitting.send(
            "Ann",
            Command(choose(sitting.view, question)) if question.about else Command("bet", 1000),
        )
    return sitting


def test_a_dates_cards_never_change():
    pinned = {
        ("2026-12-25", 1): "Th 4d 3h 3s Kh 8s Qc Ah 5c",
        ("2026-12-25", 20): "2c 8d 2d Qd 8c Kh 6d 7s 4s",
        ("2030-01-01", 7): "3s Ah Jd Kh 5h 4h 3h 3h 5d",
    }
    for (date, hand), cards in pinned.items():
        shoe = shoe_for(date, hand)
        assert " ".join((*shoe.cards[:6], *shoe.dealers_draws[:3])) == cards


def test_the_charts_play_makes_par_and_other_play_changes_no_deal():
    journals = [in_memory(), in_memory()]
    for journal in journals:
        journal.claim(["Ann"], None)
    best = played(by_the_chart, journal=journals[0])
    timid = played(lambda view, q: "no" if "no" in q.actions else "stand", journal=journals[1])
    score = best.view.contest.score
    assert (best.view.contest.net_cents, score.accuracy_pct, score.misplays) == (
        score.par_cents,
        100,
        (),
    )
    assert timid.view.contest.score.par_cents == score.par_cents
    assert len(timid.view.contest.score.misplays) > 5
    for one, other in zip(*map(rounds_in, journals), strict=True):
        shorter = min(len(one.dealer_cards), len(other.dealer_cards))
        assert one.seats[0].first_cards == other.seats[0].first_cards
        assert one.dealer_cards[:shorter] == other.dealer_cards[:shorter]
    pasted = timid.view.contest.sheet(timid.view, timid.people, "ascii").share
    assert pasted.isascii()
    assert pasted.splitlines()[1].count("x") == len(
        {m.hand for m in timid.view.contest.score.misplays}
    )


def test_the_coach_is_off_until_the_end():
    messages = converse(
        ContestSitting(new_daily("Ann", "2026-01-01", False), Journal()),
        "",
        "hint",
        "review",
        "count",
    )
    assert [error["code"] for error in of_type(messages, "error")] == ["coach-off"] * 3


def test_the_first_try_counts_through_a_kill_and_makes_a_streak(db):
    with saving(db) as journal:
        journal.claim(["Ann"], None)
        for back in (1, 2, 4):
            played(by_the_chart, str(datetime.date.today() - datetime.timedelta(back)), journal)
    args = ("daily", "--player", "Ann")
    assert played_out(*args, kill_after=9) is None
    first = played_out(*args)["daily"]
    assert (first["streak"], first["practice"], "streak 3" in first["share"]) == (3, False, True)
    again = play(*args, typed="10\nhit\n" * 9)
    assert (again[-1]["daily"], of_type(again, "prompt")) == (first, [])
    practice = played_out(*args, "--date", "today")["daily"]
    assert (practice["practice"], practice["net_cents"]) == (True, first["net_cents"])
    assert_ledger_balances(db)


EAST, WEST = {"TZ": "AAA-14"}, {"TZ": "BBB+12"}
"""They are 26 hours apart, so their dates always differ."""
ALL_HANDS = "no\nstand\n\n" * 21


def daily_in(zone, typed):
    return json.loads(run("daily", "--json", typed=typed, env=zone).stdout.splitlines()[-1])


@pytest.mark.skipif(sys.platform == "win32", reason="needs TZ")
@pytest.mark.parametrize(("first", "then"), [(WEST, EAST), (EAST, WEST)])
def test_a_begun_daily_is_finished_whatever_the_date_and_a_date_counts_once(first, then, db):
    begun = daily_in(first, "\nno\nstand\n" * 2)["daily"]
    ended = daily_in(then, ALL_HANDS)
    assert (ended["daily"]["date"], ended["finished"]) == (begun["date"], True)
    other = daily_in(then, ALL_HANDS)["daily"]
    assert (other["date"] != begun["date"], other["practice"]) == (True, False)
    assert daily_in(first, "")["daily"]["misplays"] == ended["daily"]["misplays"]
    with contextlib.closing(sqlite3.connect(db, isolation_level=None)) as connection:
        connection.executescript("DELETE FROM places; DELETE FROM tables")
        assert daily_in(first, ALL_HANDS)["daily"]["practice"]
        assert connection.execute("SELECT count(*) FROM results").fetchone() == (2,)


def test_of_two_saved_tries_at_a_date_the_first_counts(db):
    with saving(db) as journal:
        journal.claim(["Ann"], None)
        played(lambda view, question: question.actions[1], journal=journal)
        played(by_the_chart, journal=journal)
        run = journal.database.run
        assert run("SELECT count(*) FROM results").fetchone() == (1,)
        run("INSERT INTO results SELECT 'x', 1, kind, which, at + 1, 0, 0, 0, 0, 100 FROM results")
    earned = {one["name"]: one["progress"] for one in report("achievements")["achievements"]}
    assert earned["flawless"] == 0
