"""Achievements at their very edges: what just earns one, and what just fails to."""

import datetime

import pytest

from tests.helpers import converse, of_type, sitting_at
from tests.storage.test_reports import saving
from tests.storage.test_resuming import query
from tests.tables.test_daily import by_the_chart, played
from tests.tables.test_placings import placed
from twenty_one.tables.contests.tournament.circuit import venues_won
from twenty_one.training.achievement_progress import honours_of

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")


@pytest.fixture
def journal(db):
    with saving(db) as journal:
        journal.claim(["Ann"], None)
        yield journal


def earned(journal, name="Ann"):
    return {one.name for one in honours_of(journal.database, name).earned}


def finish_in_order(journal, names, venue=""):
    """The first wins $500, and each of the others $100 less than the one before."""
    journal.claim(names, None)
    turns = (f"{name} wins {500 - 100 * place}" for place, name in enumerate(names))
    placed(", ".join(turns), rounds=1, journal=journal, venue=venue)


@pytest.mark.parametrize(("players", "podium"), [(5, ["Ann", "Bo", "Cy"]), (4, [])])
def test_the_podium_is_the_top_three_of_five_or_more(players, podium, journal):
    finish_in_order(journal, names := NAMES[:players])
    assert [name for name in names if "podium" in earned(journal, name)] == podium


def test_only_the_winner_takes_the_title_and_the_venue(journal):
    finish_in_order(journal, names := NAMES[:2], "kitchen")
    assert ["champion" in earned(journal, name) for name in names] == [True, False]
    assert [venues_won(journal.results(name)) for name in names] == [{"kitchen"}, set()]


def test_a_saved_result_is_what_was_won_without_the_starting_chips(journal, db):
    finish_in_order(journal, NAMES[:2])
    saved = query(db, "SELECT place, players, net_cents FROM results ORDER BY place")
    assert saved == [(1, 2, 50_000), (2, 2, 40_000)]


def timidly(view, question):
    return "no" if "no" in question.actions else "stand"


@pytest.mark.parametrize(
    ("choose", "date", "against_par"),
    [(timidly, "2026-01-01", -1), (by_the_chart, "2026-01-05", 0), (timidly, "2026-01-05", 1)],
)
def test_par_has_to_be_beaten_and_not_just_equalled(choose, date, against_par, journal):
    daily = played(choose, date, journal).view.contest
    lead = daily.net_cents - daily.score.par_cents
    assert (lead > 0) - (lead < 0) == against_par
    assert ("over-par" in earned(journal)) is (against_par > 0)


@pytest.mark.parametrize(("today", "streak"), [(1, 1), (2, 1), (3, 1), (4, 0)])
def test_a_streak_stands_until_a_whole_day_is_missed(today, streak, journal, monkeypatch):
    class Date(datetime.date):
        @classmethod
        def today(cls):
            return cls(2026, 1, today)

    played(by_the_chart, "2026-01-02", journal)
    honours = honours_of(journal.database, "Ann")
    monkeypatch.setattr(datetime, "date", Date)
    assert honours.career.daily_streak == streak


NEAR_MISSES = {
    "five-card-21": ("2 9 3 9 6 T", "10, h, h"),
    "seven-cards": ("2 9 2 9 2 3 3 3 T", "10, h, h, h, h, h"),
    "soft-18": ("A 6 7 T 2 9", "10, h, s"),
    "soft-double": ("A 9 6 T 3", "10, d"),
    "surrender": ("T 9 K 9", "10, r"),
}


@pytest.mark.parametrize("name", NEAR_MISSES)
def test_a_near_miss_earns_nothing(name, journal):
    cards, lines = NEAR_MISSES[name]
    messages = converse(sitting_at("vegas", cards, journal=journal), *lines.split(", "))
    assert (len(of_type(messages, "round-over")), of_type(messages, "error")) == (1, [])
    assert name not in earned(journal)
