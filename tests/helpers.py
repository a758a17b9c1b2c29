"""Ways to play: through the installed command, and in this process."""

import contextlib
import csv
import json
import os
import queue
import shutil
import sqlite3
import subprocess
import sysconfig
import threading
from pathlib import Path

import pytest
from hypothesis import strategies as st
from msgspec.structs import replace

from twenty_one.app.controller import Controller
from twenty_one.app.parsing.amounts import read_cards
from twenty_one.engine.commands import Command
from twenty_one.engine.pit_boss import right_step
from twenty_one.engine.questions import questions
from twenty_one.engine.round import apply
from twenty_one.engine.rulebook.files import load_rules
from twenty_one.engine.rules import Rules
from twenty_one.engine.side_bets import SIDE_BETS
from twenty_one.faces.lines.dialogue import Dialogue
from twenty_one.faces.lines.json_lines import JsonFace
from twenty_one.faces.lines.text import TextFace
from twenty_one.storage.database import Database, UnsavedDatabase
from twenty_one.storage.history import Search, past_rounds
from twenty_one.storage.journal import LocalJournal
from twenty_one.storage.server_journal import ServerJournal
from twenty_one.tables.journal import Journal, Party
from twenty_one.tables.sittings.open_play import LocalSitting

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
COMMAND = shutil.which("21", path=sysconfig.get_path("scripts"))
PATIENCE = int(os.environ.get("PATIENCE", 60))
"""Seconds after which a test that waits for a process gives up, rather than hang."""


def run(*args, typed="", env=None, status=0, **popen):
    done = subprocess.run(
        [COMMAND, *map(str, args)],
        input=typed if isinstance(typed, bytes) else typed.encode(),
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
        timeout=PATIENCE,
        **popen,
    )
    done.stdout, done.stderr = (
        written.decode().replace(os.linesep, "\n") for written in (done.stdout, done.stderr)
    )
    assert "Traceback" not in done.stderr
    assert done.returncode == status, done.stderr
    return done


def report(*args, **options):
    return json.loads(run(*args, "--json", **options).stdout)


def play(*args, typed=""):
    return [json.loads(line) for line in run(*args, "--json", typed=typed).stdout.splitlines()]


def of_type(messages, kind):
    return [message for message in messages if message["type"] == kind]


def rows(name):
    with (DATA / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


class Program:
    """A running `21 ... --json`, spoken to line by line."""

    def __init__(self, *args, **popen):
        self.process = subprocess.Popen(
            [COMMAND, *map(str, args), "--json"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            **popen,
        )
        self.seen, self._lines = [], queue.SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        for line in self.process.stdout:
            self._lines.put(line)
        self._lines.put(None)

    def until(self, *kinds, **fields):
        while True:
            line = self._lines.get(timeout=PATIENCE)
            assert line, f"ended without a {kinds}: {self.process.stderr.read()}"
            self.seen.append(message := json.loads(line))
            if message["type"] in kinds and fields.items() <= message.items():
                return message

    def type(self, line):
        self.process.stdin.write(line.encode() + b"\n")
        self.process.stdin.flush()

    def answer(self, line, **fields):
        prompt = self.until("prompt", **fields)
        self.type(line)
        return prompt

    def quit(self):
        self.type("quit")
        summary = self.until("summary")
        assert self.process.wait(PATIENCE) == 0
        return summary

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


def journal_at(path):
    return ServerJournal(Database(path))


def in_memory():
    return LocalJournal(UnsavedDatabase())


def rounds_in(journal):
    return list(past_rounds(journal.database, Search()))


def take_a_break(db, minutes=31):
    with contextlib.closing(sqlite3.connect(db)) as sql, sql:
        sql.execute("UPDATE players SET last_round_at = last_round_at - ?", (60 * minutes,))


def rules_of(table="classic", **changes):
    return load_rules(table, changes).rules


def sitting_at(table="classic", cards="", people=("Ann",), rules=None, journal=None, **party):
    party = Party(load_rules(table, rules), tuple(people), top=read_cards(cards), **party)
    return LocalSitting(party, journal or Journal())


def converse(sitting, *lines, face=JsonFace, coach=None, for_person=False, **style):
    """What a face writes while these lines are typed: messages for JSON, else text."""
    written = []
    controller = Controller(sitting, coach, for_person=for_person)
    dialogue = Dialogue(controller, face(sitting, written.append, **style))
    dialogue.face.greet()
    dialogue.catch_up()
    for line in lines:
        dialogue.ask()
        dialogue.hear(line)
        dialogue.catch_up()
    dialogue.ask()
    dialogue.face.farewell()
    return "".join(written) if face is TextFace else list(map(json.loads, written))


def told(sitting, *lines, **style):
    return converse(sitting, *lines, face=TextFace, **style)


def play_round(game, choose, bet=200):
    """One round through the engine. `choose(game, question)` gives each player's action."""
    number = game.round
    while game.round == number or game.phase != "bet":
        question = questions(game)[0]
        if question.player is None:
            command = right_step(game)
        else:
            command = Command(choose(game, question)) if question.about else Command("bet", bet)
        game, _ = apply(game, question.player, command)
    return game


def _valid(rules):
    if rules.game != "blackjack":
        surrender = "none" if rules.surrender == "none" else "late"
        casino = {"blackjack": "natural", "hole_card": "peek", "ace_choice": False, "charlie": 0}
        rules = replace(rules, surrender=surrender, **casino)
    if rules.surrender == "late" and rules.hole_card != "peek":
        rules = replace(rules, surrender="early")
    return replace(rules, max_bet=rules.max_bet and max(rules.max_bet, rules.min_bet))


any_rules = st.builds(
    Rules,
    decks=st.sampled_from([1, 1, 1, 2, 6, 8]),
    penetration=st.sampled_from([0.9, 0.9, 0.75, 0.5, 0.0]),
    soft_17=st.sampled_from(["stand", "hit"]),
    blackjack=st.sampled_from(["natural", "any-21"]),
    blackjack_pays=st.sampled_from(["3:2", "6:5", "1:1", "2:1"]),
    hole_card=st.sampled_from(["peek", "hidden", "none"]),
    ace_choice=st.booleans(),
    double=st.sampled_from(["any", "none", "9-11", "10-11", "9-10"]),
    double_after_split=st.booleans(),
    split_hands=st.sampled_from([4, 1, 2, 3]),
    resplit_aces=st.booleans(),
    hit_split_aces=st.booleans(),
    surrender=st.sampled_from(["late", "none", "early", "early-ten"]),
    game=st.sampled_from(["blackjack", "blackjack", "spanish-21", "free-bet"]),
    double_split_aces=st.booleans(),
    insurance=st.booleans(),
    charlie=st.sampled_from([0, 0, 5, 6, 7]),
    side_bets=st.lists(st.sampled_from(list(SIDE_BETS)), unique=True).map(tuple),
    min_bet=st.sampled_from([1, 5, 400]),
    max_bet=st.sampled_from([0, 50, 2000]),
).map(_valid)


def sampled(items, every):
    """Parameters of which `make test` takes one in so many, and `make reference` the rest."""
    return [
        pytest.param(item, marks=[pytest.mark.exhaustive] * bool(n % every))
        for n, item in enumerate(items)
    ]
