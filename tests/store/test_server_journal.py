"""A server's moves wait to be written together, and nothing that uses the journal can tell."""

import contextlib

import pytest

from twenty_one.errors import Failure
from twenty_one.game.chips import NEW_RACK
from twenty_one.game.commands import Command
from twenty_one.game.seat import Seat
from twenty_one.game.state import Game
from twenty_one.rulebook.files import load_rules
from twenty_one.store import saved_table
from twenty_one.store.database import Database
from twenty_one.store.server_journal import SavedServerJournal
from twenty_one.table.journal import Record
from twenty_one.table.table import Table


@pytest.fixture
def database(db):
    with contextlib.closing(Database(db)) as opened:
        yield opened


def table_for_ann_and_bo(journal):
    seats = tuple(Seat(journal.admit(name, "token")) for name in ("Ann", "Bo"))
    table = Table(Record("classic", Game(load_rules().rules, seats), "server-1"), journal)
    table.carry_on()
    journal.commit()
    return table


def test_a_move_can_be_read_back_before_its_commit(database):
    journal = SavedServerJournal(database)
    table = table_for_ann_and_bo(journal)
    table.act("Ann", Command("bet", 500))
    assert journal.rack("Ann").cents == NEW_RACK.cents - 500
    table.act("Bo", Command("bet", 500))
    assert journal.records() == [table.record]


def test_a_table_that_is_forgotten_after_a_move_stays_forgotten(database):
    journal = SavedServerJournal(database)
    table = table_for_ann_and_bo(journal)
    table.act("Ann", Command("bet", 500))
    journal.forget(table.record)
    journal.commit()
    assert journal.records() == []


def test_a_half_written_move_is_not_committed_though_its_fault_was_ignored(database):
    class Faulty(SavedServerJournal):
        def _save_racks(self, record, events):
            if record.game.is_open:
                raise OverflowError

    journal = Faulty(database)
    table = table_for_ann_and_bo(journal)
    before = table.record
    table.act("Ann", Command("bet", 500))
    with pytest.raises(Failure) as first:
        journal.orders_after(0)
    table.act("Bo", Command("bet", 500))
    with pytest.raises(Failure) as failure:
        journal.commit()
    assert failure.value is first.value
    with database.reader() as reader:
        assert saved_table.load(reader.one("SELECT record FROM tables")) == before
