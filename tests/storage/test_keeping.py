"""What was played is kept, and nothing is destroyed without a question that names it."""

import datetime
import json
import shutil

import pytest

from tests.helpers import DATA, in_memory, of_type, play, report, run, sitting_at, take_a_break
from tests.storage.test_resuming import query
from twenty_one.engine.commands import Command
from twenty_one.storage.belongings import BELONGINGS
from twenty_one.storage.database import Database
from twenty_one.storage.journal import LocalJournal
from twenty_one.tables.run import table as runs
from twenty_one.tables.run.events import RunMove
from twenty_one.tables.run.table import RunTable, RunWish

PLANNED = "6D, H17, DAS"


@pytest.fixture
def raes(db):
    """Rae has a plan, results, unlocks and an unfinished run, all saved by format 3."""
    db.parent.mkdir()
    return shutil.copy(DATA / "format-3" / "saved.db", db)


def test_rounds_under_a_plan_are_practice_that_the_reports_learn_from(raes):
    before = report("stats", "--player", "Rae")["players"]
    lines = play("--plan", "--player", "Rae", "--seed", "1", typed="10\nno\nstand\n" * 12)
    rounds = report("history", "--player", "Rae")["rounds"][-12:]
    assert len(of_type(lines, "round-over")) == 12
    assert {one["part_of"] for one in rounds} == {"practice"}
    assert abs(rounds[0]["seats"][0]["bankroll_cents"] - 900_000) <= 1500
    assert report("stats", "--player", "Rae")["players"] == before
    reviewed = report("review")
    assert (reviewed["player"], reviewed["rounds"], reviewed["betting"]["bets"]) == ("Rae", 12, 12)
    query(raes, "DELETE FROM drills")
    assert reviewed["mistakes"] and play("drill", "progress")[-1]["shaky"]


def test_every_report_is_about_the_table_last_played_at_or_planned_for(raes):
    def tables():
        named = [report(one, "--player", "Rae") for one in ("chart", "odds", "indices")]
        named += [report("sim", "--player", "Rae", "--rounds", "1k")]
        named += [play("drill", "progress", "--player", "Rae")[-1]]
        return {one["shorthand"][: len(PLANNED)] for one in named}

    assert tables() == {PLANNED}
    play("--player", "Rae", "--table", "8D S17 DAS", typed="10\nno\nstand")
    assert tables() == {"8D, S17, DAS"}
    shown = report("ramp", "--player", "Rae", "--rounds", "1M", "--seed", "1")
    plan = json.loads(query(raes, "SELECT plan FROM players WHERE name = 'Rae'")[0][0])
    assert shown["shorthand"].startswith(PLANNED)
    assert (shown["purse"]["bankroll_cents"], shown["purse"]["unit_cents"]) == (
        900_000,
        plan["unit_cents"],
    )
    play("--plan", "--player", "Rae", typed="10\nno\nstand")
    assert tables() == {PLANNED}


def test_a_reset_names_all_that_will_go(raes):
    asked = run("players", "reset", "Rae", typed="n\n", status=1).stderr
    for named in ("$1,550", "saved rounds", "2 daily and tournament results", "8 unlocks",
                  "bests from runs", "1 lesson", "an unfinished run, at table 3 of 9"):  # fmt: skip
        assert named in asked
    assert "a plan" not in asked
    assert "a plan" in run("players", "delete", "Rae", typed="n\n", status=1).stderr


def test_every_table_of_a_players_is_among_their_belongings():
    database = in_memory().database
    tables = "SELECT m.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE c.name = ?"
    assert {name for (name,) in database.all(tables, "player_id")} == set(BELONGINGS)


def test_the_log_stays_short_over_many_visits_that_never_close(db):
    visits = []
    for _ in range(12):
        visits.append(Database(db))
        sitting = sitting_at(journal=(journal := LocalJournal(visits[-1])))
        for _ in range(40):
            sitting.send("Ann", Command("stand") if sitting.question.about else Command("bet", 100))
        journal.release()
    assert db.with_name(f"{db.name}-wal").stat().st_size < 1_000_000


@pytest.mark.parametrize(("minutes", "reviewed"), [(29, 2), (31, 1)])
def test_a_restart_within_half_an_hour_goes_on_with_the_sitting(db, minutes, reviewed):
    play("--player", "Ann", "--seed", "demo", typed="10\nstand")
    take_a_break(db, minutes)
    play("--player", "Ann", "--seed", "demo", typed="10\nstand")
    assert report("review")["rounds"] == reviewed


def test_a_finished_contest_is_in_the_profile_and_can_be_reviewed_later(raes):
    (rae,) = report("stats", "--player", "Rae")["players"]
    assert [rae[part]["played"] for part in ("tournaments", "dailies", "shifts")] == [1, 1, 0]
    assert (rae["rounds"], rae["course"]["lessons"]) == (0, 1)
    assert "Tournaments" in run("stats", "--player", "Rae").stdout
    play("--player", "Rae", typed="10\nstand")
    rounds = report("history", "--player", "Rae")["rounds"]
    daily = [one["round"] for one in rounds if one["part_of"] == "daily"]
    assert {one["part_of"] for one in rounds} == {"daily", "tournament", "open"}
    assert (len(daily), report("review", daily[3])["rounds"]) == (20, 20)
    assert "tournament" in run("history", "--player", "Rae").stdout


def test_tomorrows_daily_cannot_be_rehearsed():
    tomorrow = datetime.date.today() + datetime.timedelta(1)
    assert "has not come yet" in run("daily", "--date", tomorrow, status=2).stderr


def test_an_untouched_week_gives_way_and_a_begun_one_is_named(monkeypatch):
    def weekly(week):
        monkeypatch.setattr(runs, "this_week", lambda: week)
        return RunTable(RunWish(weekly=True), journal, "Ann")

    (journal := in_memory()).claim(["Ann"], None)
    weekly("2026-W01")
    second = weekly("2026-W02")
    assert second.view.run.week == "2026-W02"
    second.act(RunMove("next"))
    assert (weekly("2026-W03").view.run.week, len(journal.contests(["Ann"], "run"))) == (
        "2026-W02",
        1,
    )


@pytest.mark.parametrize("last", ["a", "b", "c"])
def test_a_bare_run_goes_on_with_the_one_last_played_and_names_it(last):
    for seed in ("a", "b", "c"):
        play("run", "--seed", seed, typed="next")
    play("run", "--seed", last, typed="bet 1")
    play("run", "--seed", "opened only")
    lines = play("run")
    assert (lines[-1]["run"]["seed"], f"seed {last}" in lines[0]["message"]) == (last, True)
