"""The file is private, reaches the disk, and is left alone once it is seen to be damaged."""

import contextlib
import os
import shutil
import sqlite3
import subprocess
import sys

import pytest

from tests.helpers import DATA, converse, report, run, sitting_at
from tests.storage.test_reports import saving
from tests.storage.test_resuming import query
from twenty_one.errors import Failure
from twenty_one.progress import telling, watching
from twenty_one.storage import file_checks
from twenty_one.storage.database import Database
from twenty_one.training import achievement_progress
from twenty_one.training.achievement_progress import honours_of


def changed(db, *statements):
    with contextlib.closing(sqlite3.connect(db, isolation_level=None)) as connection:
        for statement in statements:
            connection.execute(statement)


@pytest.fixture
def large(db):
    """Its last pages hold nothing that a game reads."""
    run("--player", "Ann", "--seed", "demo", typed="10\nstand")
    changed(db, "INSERT INTO orders (request) VALUES (zeroblob(3000000))")
    run("--player", "Ann")
    return db


def spoil(db):
    with db.open("r+b") as file:
        file.seek(-40 * 4096, os.SEEK_END)
        file.write(b"\xff" * 4096)


def test_a_large_damaged_file_is_left_alone(large):
    assert not file_checks.needs_checking(large)
    spoil(large)
    before = large.read_bytes()
    for command in ("play", "stats", "daily", "serve --port 0"):
        assert "21 players recover" in run(*command.split(), typed="10\nstand", status=1).stderr
    assert large.read_bytes() == before


def test_what_can_be_read_is_recovered(large, tmp_path):
    run("--player", "Ann", "--seed", "demo", typed="37")
    (before,) = report("stats")["players"]
    changed(large, "UPDATE tables SET record = '{'")
    spoil(large)
    damaged, new = large.read_bytes(), tmp_path / "new.db"
    run("players", "recover", new)
    (after,) = report("stats", "--db", new)["players"]
    assert (before["felt_cents"], after["felt_cents"], after["rounds"]) == (3700, 0, 1)
    assert after["bankroll_cents"] == before["bankroll_cents"] + 3700
    assert "You have $" in run("--db", new, "--player", "Ann", typed="10\nstand").stdout
    assert large.read_bytes() == damaged
    assert "exists already" in run("players", "recover", new, status=1).stderr


def test_damage_that_a_reader_meets_stops_all_writing(large):
    with saving(large) as journal:
        sitting = sitting_at(journal=journal, seed="other")
        subprocess.run(
            [sys.executable, "-c", SPOIL_FROM_OUTSIDE, large], check=True
        )  # This process must not close a handle on it.
        stamp = large.stat().st_mtime_ns
        with pytest.raises(Failure, match="damaged"), journal.database.reader() as reader:
            reader.one("SELECT hex(request) FROM orders")
        with pytest.raises(Failure, match="damaged"):
            converse(sitting, "10")
        with pytest.raises(Failure, match="damaged"):
            journal.claim((), None)
        journal.claim = lambda *_: None
    assert (large.stat().st_mtime_ns, file_checks.needs_checking(large)) == (stamp, True)


SPOIL_FROM_OUTSIDE = """
import sys
with open(sys.argv[1], "r+b") as file:
    file.seek(-40 * 4096, 2)
    file.write(b"\\xff" * 4096)
"""


@pytest.mark.parametrize("night", ["'{'", "'[]'", "x'ff'", "printf('%.9999c', '[')"])
def test_a_damaged_night_is_called_damage(db, night):
    run()
    changed(db, f"INSERT INTO settings VALUES ('night', {night})")
    assert "is damaged" in run("serve", "--port", 0, status=1).stderr


def test_a_commit_reaches_the_disk_and_no_checkpoint_can_meet_a_write(db):
    writers = []

    def watch(statement):
        if "wal_checkpoint" in statement:
            with contextlib.closing(sqlite3.connect(db, timeout=0)) as other:
                try:
                    writers.append(other.execute("BEGIN IMMEDIATE"))
                except sqlite3.OperationalError:
                    writers.append("kept out")

    with contextlib.closing(Database(db)) as database:
        assert [database.one(f"PRAGMA {p}") for p in ("fullfsync", "wal_autocheckpoint")] == [1, 0]
        database._sql.set_trace_callback(watch)
        for number in range(650):
            with database.transaction():
                database.insert("settings", "replace", key="n", value=str(number))
        assert writers == ["kept out"] * 3
        assert db.with_name(f"{db.name}-wal").stat().st_size < 300 * 4200


@pytest.mark.skipif(sys.platform == "win32", reason="needs permissions")
def test_all_that_is_kept_is_for_its_owner_alone(db):
    def open_to_others():
        return [path.name for path in db.parent.rglob("*") if path.stat().st_mode & 0o077]

    run("host", "--port", 0, typed="10\nstand", umask=0)
    assert (open_to_others(), db.parent.stat().st_mode & 0o077) == ([], 0)
    shutil.copy(DATA / "version-1.db", db)
    db.with_name("preferences.json").write_text("{}")
    for path in db.parent.rglob("*"):
        path.chmod(0o755 if path.is_dir() else 0o644)
    run("stats", umask=0)
    assert open_to_others() == []


def test_achievements_are_counted_once_and_the_count_shows_its_progress(db, monkeypatch):
    monkeypatch.setattr(achievement_progress, "FEW_ROUNDS", 100)
    with saving(db) as journal, journal.database.transaction():
        converse(sitting_at(journal=journal, seed="many"), *["1", "stand"] * 120)
    told = {}
    with contextlib.closing(Database(db)) as database, watching(telling(told.setdefault)):
        honours_of(database, "Ann")
    assert any(line.startswith("Counting achievements: 101 of 1") for line in told)
    first = report("achievements")
    assert query(db, "SELECT count(*) FROM achievements") == [(len(first["achievements"]),)]
    changed(db, "UPDATE rounds SET dealer_cards = 'never read again'")
    assert report("achievements") == first
