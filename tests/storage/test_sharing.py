"""Two programs using one database."""

import contextlib
import sqlite3
import subprocess

import pytest

from tests.helpers import COMMAND, PATIENCE, Program, report, run, sampled, sitting_at
from tests.net.test_processes import Host
from tests.storage.test_reports import saving
from tests.storage.test_resuming import assert_ledger_balances, query
from twenty_one.cli.output import reading
from twenty_one.engine.commands import Command
from twenty_one.storage.players import all_players

MEANWHILE = {
    "replaced": [("players", "delete", "Ann", "--yes"), ("--player", "Bob")],
    "renamed": [("players", "rename", "Ann", "Bob")],
    "played on": [("--player", "Ann", "--seed", "demo")],
}


@pytest.mark.parametrize("action", sampled(["delete", "reset"], 2))
@pytest.mark.parametrize("meanwhile", MEANWHILE)
def test_only_the_player_who_was_shown_is_erased(action, meanwhile):
    run("--player", "Ann", "--seed", "demo", typed="10\nstand")
    pipes = dict.fromkeys(("stdin", "stderr"), subprocess.PIPE)
    with subprocess.Popen([COMMAND, "players", action, "Ann"], **pipes) as asking:
        while asking.stderr.read(1) not in b"?":
            pass
        for args in MEANWHILE[meanwhile]:
            run(*args, typed="10\nstand")
        before = report("players")
        assert b"changed meanwhile" in asking.communicate(b"y\n", PATIENCE)[1]
    assert (asking.returncode, report("players")) == (1, before)


@pytest.mark.parametrize("action", ["delete", "reset"])
def test_a_drill_stops_saving_for_a_player_who_is_gone(action, db):
    with Program("drill", "--player", "Ann") as drill:
        drill.until("prompt")
        run("players", action, "Ann", "--yes")
        run("--player", "Bob")
        drill.type("stand")
        assert drill.process.wait(PATIENCE) == 1
        assert b"deleted or reset" in drill.process.stderr.read()
    assert query(db, "SELECT * FROM drills") == []


def test_a_drill_follows_a_rename(db):
    with Program("drill", "--player", "Ann") as drill:
        drill.until("prompt")
        run("players", "rename", "Ann", "Anna")
        run("--player", "Ann")
        drill.type("stand")
        drill.until("verdict")
    assert query(db, "SELECT name FROM drills JOIN players ON id = player_id") == [("Anna",)]


def test_a_report_reads_one_moment(db):
    run("--player", "Ann")
    with reading(db) as database:
        before = all_players(database)
        run("--player", "Ann", typed="10\nstand")
        assert all_players(database) == before


def test_a_failure_inside_a_larger_transaction_leaves_none_of_its_own_work(db):
    with saving(db) as journal:
        sitting = sitting_at(cards="T T K 9", journal=journal)
        sitting.send("Ann", Command("bet", 1000))
        journal.database.run(
            "CREATE TEMP TRIGGER fails BEFORE INSERT ON rounds BEGIN SELECT raise(ABORT, 'no'); END"
        )
        journal.database.begin()
        with pytest.raises(Exception, match="no"):
            sitting.send("Ann", Command("stand"))
        journal.database.commit()
    assert query(db, "SELECT felt_cents FROM players") == [(1000,)]
    assert_ledger_balances(db)


def test_a_server_waits_for_a_program_that_is_suspended_in_mid_commit(db):
    with Host("--seed", "demo") as server:
        ann = server.guest("Ann")
        ann.until("prompt")
        with contextlib.closing(
            sqlite3.connect(db, timeout=PATIENCE, isolation_level=None)
        ) as suspended:
            suspended.execute("BEGIN IMMEDIATE")
            ann.type("25")
            ann.until("notice", code="waiting")
            assert "staked" not in [message["type"] for message in ann.seen]
        ann.answer("stand", phase="play")
        ann.until("round-over")
    assert_ledger_balances(db)
