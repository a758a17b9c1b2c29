"""Sittings of random company, at random tables, that each stop at a random point."""

import contextlib
import random

import pytest

from tests.helpers import sampled, sitting_at
from tests.storage.test_reports import saving
from tests.storage.test_resuming import assert_ledger_balances
from twenty_one.engine.commands import Command
from twenty_one.errors import Failure
from twenty_one.storage.player_changes import erase, rename
from twenty_one.storage.players import all_players

NAMES = ["Ann", "Bo", "Mae"]


def play_a_while(chance, journal):
    dealer = chance.choice([None, None, None, "Ann", "Dee"])
    people = chance.sample(NAMES, chance.randint(not dealer, 3))
    table, seed = chance.choice(["classic", "vegas"]), chance.choice("ab")
    bots = chance.randint(not people, 2)
    sitting = sitting_at(table, "", people, journal=journal, dealer=dealer, seed=seed, bots=bots)
    for _ in range(chance.randint(0, 12)):
        if sitting.over:
            return
        question = sitting.question
        assert question
        action = chance.choice(question.actions)
        if action == "bet":
            action = chance.choice(["bet"] * 5 + ["sit-out", "leave"])
        cents = None if action == "insure" else chance.choice([500, 70_000])
        sitting.send(question.player, Command(action, cents, 1))


@pytest.mark.parametrize("seed", sampled(range(10), 4))
def test_someone_is_always_asked_and_every_ledger_balances(seed, db):
    chance = random.Random(seed)
    with saving(db) as journal:
        journal.claim(NAMES, None)
    for _ in range(30):
        with saving(db) as journal:
            play_a_while(chance, journal)
            journal.claim((), None)
            player, roll = chance.choice(all_players(journal.database)), chance.random()
            with contextlib.suppress(Failure):
                if roll < 0.05:
                    erase(journal.database, player, keep_name=True)
                elif roll < 0.1:
                    rename(journal.database, player, player.name.swapcase())
        assert_ledger_balances(db)
