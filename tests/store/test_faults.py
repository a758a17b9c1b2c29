import contextlib
import shutil
import sqlite3
import subprocess
import sys

import pytest

from tests.helpers import COMMAND, DATA, of_type, play, report, run
from tests.store.test_resuming import assert_ledger_balances, query
from twenty_one.game.refusal import Failure
from twenty_one.store.database import MIGRATIONS, Database


@pytest.fixture
def old(tmp_path):
    return shutil.copy(DATA / "version-1.db", tmp_path / "old.db")


def newer(path):
    query(path, "PRAGMA user_version = 99")


def foreign(path):
    path.unlink()
    query(path, "CREATE TABLE recipes (name)")


def overwritten(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\xff" * 8192 + data[16384:])


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (newer, "newer version"),
        (foreign, "not a TwentyOne database"),
        (lambda path: path.write_text("my notes"), "not a TwentyOne database"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (overwritten, "damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_left_untouched(old, spoil, told):
    spoil(old)
    before = old.read_bytes()
    for command in ("play", "stats"):
        assert told in run(command, "--db", old, status=1).stderr
    assert old.read_bytes() == before


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot save to" in run("--db", tmp_path / "file" / "21.db", status=1).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_full_disk_shows_nothing_that_is_not_saved(db):
    import resource

    run()
    full = subprocess.run(
        [COMMAND, "--seed", "full"],
        input="10\nstand\n" * 200,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000)),
    )
    assert (full.returncode, "Cannot save to" in full.stderr) == (1, True)
    assert 0 < full.stdout.count("You have $") == query(db, "SELECT count(*) FROM rounds")[0][0]
    assert_ledger_balances(db)


def test_a_version_1_database_opens_whole(old):
    players = report("stats", "--db", old)["players"]
    assert {player["name"]: player["rounds"] for player in players} == {"Ann": 12, "李雷": 12}
    assert len(report("history", "--db", old)["rounds"]) == 13
    assert report("review", "--db", old, "--all", "--player", "Ann")["rounds"] == 12
    assert report("drill", "progress", "--db", old, "--player", "Ann", "--table", "vegas")["shaky"]
    resumed = play("--db", old, "--player", "Ann", "--player", "李雷")
    assert of_type(resumed, "prompt")[0]["phase"] == "play"
    assert_ledger_balances(old)


def test_a_migration_follows_a_backup_and_is_all_or_nothing(old, tmp_path):
    step = tmp_path / "2.sql"
    step.write_text("ALTER TABLE players ADD COLUMN motto TEXT;\nNOT SQL;\n")
    with pytest.raises(Failure):
        Database(old, (*MIGRATIONS, step))
    assert query(old, "PRAGMA user_version") == [(1,)]
    with pytest.raises(sqlite3.OperationalError):
        query(old, "SELECT motto FROM players")

    step.write_text("ALTER TABLE players ADD COLUMN motto TEXT;\n")
    with contextlib.closing(Database(old, (*MIGRATIONS, step))) as database:
        assert [
            database.one(f"PRAGMA {name}")
            for name in ("user_version", "journal_mode", "synchronous")
        ] == [2, "wal", 2]
    assert query(old, "SELECT count(motto), count(*) FROM players") == [(0, 2)]
    assert query(f"{old}.v1.bak", "PRAGMA user_version") == [(1,)]
