import contextlib
import ctypes
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import COMMAND, DATA, converse, of_type, play, report, run, sitting_at
from tests.storage.test_reports import saving
from tests.storage.test_resuming import assert_ledger_balances, query
from twenty_one.errors import Failure
from twenty_one.storage.database import Database
from twenty_one.storage.migrations.database_steps import MIGRATIONS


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


def test_a_migration_follows_a_backup_and_is_all_or_nothing(old):
    def add_motto(sql):
        sql.execute("ALTER TABLE players ADD COLUMN motto TEXT")

    with pytest.raises(Failure):
        Database(old, (*MIGRATIONS, add_motto, lambda sql: sql.execute("NOT SQL")))
    assert query(old, "PRAGMA user_version") == [(1,)]
    with pytest.raises(sqlite3.OperationalError):
        query(old, "SELECT motto FROM players")

    with contextlib.closing(Database(old, (*MIGRATIONS, add_motto))) as database:
        assert [
            database.one(f"PRAGMA {name}")
            for name in ("user_version", "journal_mode", "synchronous")
        ] == [len(MIGRATIONS) + 1, "wal", 2]
    assert query(old, "SELECT count(motto), count(*) FROM players") == [(0, 2)]
    assert query(f"{old}.v1.bak", "PRAGMA user_version") == [(1,)]


@pytest.mark.parametrize(
    ("damage", "commands"),
    [
        ("UPDATE rule_sets SET rules = '{'", ["history", "review --all", "--player Ann"]),
        ("UPDATE decisions SET seen = '[1]'", ["history --json", "review --all", "drill"]),
        ("UPDATE tables SET record = '{}'", ["--player Ann", "players rename Ann Bo"]),
        ("UPDATE rounds SET dealer_cards = 'Zz'", ["history 1", "review --all"]),
        ("UPDATE bets SET cards = CAST(x'ff' AS TEXT)", ["history"]),
        ("UPDATE players SET red = 'many'", ["stats", "players"]),
        ("UPDATE days SET wins = 'many'", ["stats"]),
        ("UPDATE days SET day = x'7a'", ["stats"]),
        ("UPDATE rounds SET at = 'noon'", ["history"]),
    ],
)
def test_damage_inside_a_row_is_called_damage(old, damage, commands):
    run("stats", "--db", old)
    with contextlib.closing(sqlite3.connect(old, isolation_level=None)) as connection:
        connection.execute(damage)
    for command in commands:
        assert "is damaged" in run(*command.split(), "--db", old, status=1).stderr


def test_an_error_of_sql_is_not_called_damage(old):
    query(old, "ALTER TABLE days RENAME TO nights")
    told = run("stats", "--db", old, status=1).stderr
    assert ("no such table: days" in told, "damaged" in told) == (True, False)


def test_the_sql_is_such_as_sqlite_3_34_takes(db):
    statements = []
    with saving(db) as journal:
        journal.database._sql.set_trace_callback(statements.append)
        converse(sitting_at(journal=journal, seed="demo"), "10", "stand")
    assert "INTO days" in str(statements)
    assert not re.search("ON CONFLICT DO UPDATE|RETURNING|DROP COLUMN", str(statements))


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")  # noqa: PTH110
def test_a_full_output_is_not_blamed_on_the_database(old):
    with Path("/dev/full").open("w") as full:
        command = [COMMAND, "history", "--csv", "--db", old]
        unbuffered = os.environ | {"PYTHONUNBUFFERED": "1"}
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, env=unbuffered)
    assert done.stderr.splitlines() == [b"21: Cannot write the output: No space left on device."]


def test_a_bet_is_refused_if_winning_it_could_not_be_saved(db):
    run("--player", "Ann")
    with contextlib.closing(sqlite3.connect(db, isolation_level=None)) as connection:
        connection.execute(f"UPDATE players SET black = {2**63 // 10_000 - 10**9}")
    played = play("--player", "Ann", "--seed", "demo", typed="all in\n1,000,000\nstand")
    assert "The house can cover" in of_type(played, "error")[0]["message"]
    assert report("stats")["players"][0]["rounds"] == 1


def as_any_user():
    """Root loses its right to ignore permissions."""
    if os.geteuid() == 0:
        drop_capability, override_permissions = 24, 1
        assert ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's permissions")
@pytest.mark.parametrize("folder_mode", [0o755, 0o555])
def test_a_read_only_file_is_read_and_works_again_once_writable(old, folder_mode):
    options = {"preexec_fn": as_any_user}
    old.chmod(0o444)
    with contextlib.closing(sqlite3.connect(f"file:{old}?mode=ro", uri=True)) as other_program:
        other_program.execute("SELECT * FROM players")
    old.parent.chmod(folder_mode)
    assert len(report("history", "--db", old, **options)["rounds"]) == 13
    assert "read-only" in run("--db", old, status=1, **options).stderr
    old.parent.chmod(0o755)
    old.chmod(0o644)
    assert "You have $" in run("--db", old, typed="10\nstand", **options).stdout
