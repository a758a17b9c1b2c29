"""Kept answers are those that would be worked out afresh."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.helpers import PATIENCE, ROOT, report, rules_of, run
from twenty_one.analysis import cache
from twenty_one.analysis.counting.figures import indices_of
from twenty_one.analysis.counting.removal import removal_of
from twenty_one.analysis.counting.systems import SYSTEMS, Counting
from twenty_one.analysis.odds.cache import key_of, table_odds
from twenty_one.analysis.strategy.standard import Standard
from twenty_one.progress import watching
from twenty_one.storage.database import Database
from twenty_one.storage.history import Search, past_rounds
from twenty_one.storage.players import find_player
from twenty_one.training import course, kept_reviews
from twenty_one.training.review import review

RAMP = ("ramp", "--table", "vegas", "--indices", "i18", "--rounds", "2M")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TWENTY_ONE_CACHE", str(tmp_path / "kept"))
    return tmp_path / "kept"


def test_the_longest_unused_go_and_other_files_stay(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_FILES", 3)
    folder.mkdir()
    (folder / "notes.txt").touch()
    for key in "abc":
        cache.keep("test", key, key)
    for age, path in enumerate(sorted(folder.iterdir(), key=lambda one: one.read_text()[-3:])):
        os.utime(path, (age, age))
    cache.look_up("test", "a", str)
    cache.keep("test", "d", "d")
    assert [cache.look_up("test", key, str) for key in "abcd"] == ["a", None, "c", "d"]
    assert (folder / "notes.txt").exists()


def test_an_answer_from_other_code_is_a_miss(folder, tmp_path):
    def edge(**env):
        return report("odds", "--table", "classic", env=env)["house_edge_pct"]

    source = shutil.copytree(ROOT / "src", tmp_path / "src", copy_function=shutil.copy)
    path = source / "twenty_one/analysis/odds/whole_table.py"
    path.write_text(path.read_text("utf-8").replace("edge = -100 *", "edge = -200 *"), "utf-8")
    first = edge()
    assert (edge(PYTHONPATH=str(source)), edge()) == (pytest.approx(2 * first), first)


def test_a_ramp_is_played_once_for_any_bankroll_and_again_for_another_game(folder):
    def asked(*changes):
        return report(*RAMP, "--seed", 1, *changes)

    first, again = asked(), asked("--bankroll", "20k")
    assert again["rounds_per_second"] == first["rounds_per_second"]
    for change in (("--seed", 2), ("--rule", "penetration=50%"), ("--true-count", "round")):
        assert asked(*change)["by_true_count"] != first["by_true_count"]
    shutil.rmtree(folder)
    assert asked("--bankroll", "20k") | {"rounds_per_second": 0} == again | {"rounds_per_second": 0}


@pytest.mark.exhaustive
def test_the_pilot_is_the_start_of_the_usual_rounds(folder):
    ramp = report(*RAMP, "--rounds", "25M")
    played = report("sim", *RAMP[1:], "--rounds", "25M", "--seed", ramp["seed"], "--spread", "1-12")
    assert played["by_true_count"] == ramp["by_true_count"]


def test_a_kept_review_is_a_fresh_one_whatever_happens_to_the_rounds(folder, tmp_path, monkeypatch):
    path, judged = tmp_path / "saved.db", []
    monkeypatch.setattr(kept_reviews, "WORTH_KEEPING", 1)
    monkeypatch.setattr(kept_reviews, "FEW_ROUNDS", 0)

    def play(seed):
        typed = "25\nno\nhit\nstand\n5\nno\nstand\n" * 10
        run("--db", path, "--player", "Ann", "--table", "vegas", "--seed", seed, typed=typed)

    def watch(doing, rounds, total):
        judged.extend([total] * (doing == "Reviewing"))
        return rounds

    def check(**changes):
        database = Database(path)
        search = Search(find_player(database, "Ann"))
        with watching(watch):
            found = kept_reviews.review_of(database, search, **changes)
        assert found == review(past_rounds(database, search), **changes)
        database.close()
        return found.rounds

    play(1)
    first = check()
    assert (check(), judged) == (first, [first])
    play(2)
    assert (both := check()) == sum(judged) > first
    check(indices="illustrious")
    for change in (
        "UPDATE decisions SET action = 'stand' WHERE action = 'hit'",
        """UPDATE players SET standard = '{"sees": "shoe"}'""",
    ):
        with sqlite3.connect(path) as raw:
            raw.execute(change)
        raw.close()
        judged.clear()
        assert (check(), judged) == (both, [both])


@pytest.mark.skipif(sys.platform != "linux", reason="It finds the workers in /proc.")
@pytest.mark.skipif(os.cpu_count() == 1, reason="One core has no workers.")
@pytest.mark.parametrize("command", ["counts", "indices"])
def test_ctrl_c_stops_the_workers_quietly(command, folder):
    report("odds", "--table", "free-bet")
    call = [sys.executable, "-m", "twenty_one", command, "--table", "free-bet"]
    with subprocess.Popen(call, stderr=subprocess.PIPE, start_new_session=True) as process:
        while len(workers(process.pid)) < 2:
            assert process.poll() is None
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate(timeout=PATIENCE)[1], process.returncode) == (b"", 130)
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)


def workers(pid):
    return Path(f"/proc/{pid}/task/{pid}/children").read_text().split()


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_starter_plan_is_read_back_as_it_was_worked_out(system, monkeypatch):
    standard = Standard(counting=Counting(SYSTEMS[system]))
    plan = course.starter_plan(standard)
    monkeypatch.setattr(cache, "_known", {})
    monkeypatch.setattr(course, "_estimated_plan", None)
    assert course.starter_plan(standard) == plan and plan.counting.name == system
    assert course.starter_plan(standard.changed(indices="all")).indices == "all"


@pytest.mark.parametrize(
    "answer", [table_odds, removal_of, lambda rules: indices_of(rules, Counting(), "all")]
)
def test_no_answer_depends_on_which_table_was_asked_about_before(answer, folder, monkeypatch):
    """The two differ in every rule that the odds' key leaves out."""
    first = rules_of("1D H17 NRS 50%")
    second = replace(
        first, penetration=0.8, insurance=False, side_bets=("pairs",), min_bet=25, max_bet=500
    )
    assert key_of(first) == key_of(second)
    monkeypatch.setattr(cache, "_known", {})
    answer(first)
    after_the_first = answer(second)
    shutil.rmtree(folder)
    cache._known.clear()
    assert after_the_first == answer(second)
