"""What a try at a daily is measured against, and which tries count."""

import datetime

import pytest

from tests.helpers import converse, of_type
from tests.storage.test_reports import saving
from tests.tables.test_daily import by_the_chart, played
from twenty_one.tables.contests.daily.entry import DailyDeal
from twenty_one.tables.sittings.contest import ContestSitting


def offered(journal, today, asked=None):
    entry = DailyDeal(asked, lambda: datetime.date.fromisoformat(today))
    return converse(ContestSitting(entry.record(journal, ["Ann"]), journal))


def test_par_is_made_on_all_twenty_hands():
    daily = played(by_the_chart, "2026-12-25").view.contest
    # A push at either end would hide a hand that was left out.
    assert 0 not in (daily.hands[0].net_cents, daily.hands[-1].net_cents)
    assert (len(daily.hands), daily.score.par_cents) == (20, daily.net_cents)


@pytest.mark.parametrize(
    ("asked", "practice"),
    [(None, False), ("2026-01-09", True), ("2026-01-10", False)],
)
def test_an_earlier_date_is_practice(asked, practice, db):
    with saving(db) as journal:
        journal.claim(["Ann"], None)
        assert offered(journal, "2026-01-10", asked)[-1]["daily"]["practice"] is practice


@pytest.mark.parametrize(("later", "shown_again"), [("2026-01-03", True), ("2026-01-04", False)])
def test_a_result_is_shown_again_if_the_clock_goes_back_by_up_to_two_days(later, shown_again, db):
    with saving(db) as journal:
        journal.claim(["Ann"], None)
        played(by_the_chart, "2026-01-01", journal)
        offered(journal, later)
        messages = offered(journal, "2026-01-01")
    assert (not of_type(messages, "prompt")) is shown_again
    assert messages[-1]["daily"]["practice"] is not shown_again
