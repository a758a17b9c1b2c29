"""A database that a release has saved, and what that release makes of it.

    python -m tests.storage.released.recordings PATH/TO/21 FOLDER

records the release that this command belongs to. Every later one has to make the same of it.
"""

import contextlib
import json
import os
import random
import shutil
import socket
import sqlite3
import subprocess
import sys
import tempfile
from pathlib import Path

PATIENCE = 60
SAVED_REPORTS = (
    "stats",
    "players",
    "history",
    "review --all --player Ann",
    "review --all --player Cy --coach-sees shoe",
    "drill progress --player Ann --table vegas",
    "achievements --player Rae",
)
SAVED_GAMES = {
    "alone": "--player Ann --table vegas",
    "shared": "--player Bo --player Cy --table downtown --bots 1",
    "dealing": "deal --dealer Dee --level trainee --bots 1",
}
CONTESTS = ("tournament --player Tia --seed 1", "daily --player Dan")
RUNS = {
    "Rae": lambda prompt: "next" in prompt["actions"] and prompt["run"]["table"] > 2,
    "Mid": lambda prompt: (
        "hit" in prompt["actions"] and prompt["run"]["take"] > 0 and prompt["run"]["table"] > 1
    ),
}
"""Whose run is left unfinished, and where."""
SPLITTER = "--player Sol --table vegas --seed split"
SAVED_SERVER = "serve --port 0 --table european --clock 600"
TOKEN = "0123456789abcdef" * 2
_UNSTEADY = ("seconds", "id", "hands_an_hour", "best_hands_an_hour", "rounds_per_second", "numba",
             "today", "week", "month", "token", "nonce")  # fmt: skip
_WORDING = ("message", "text", "why")


def steady(value):
    """Without what changes from run to run, and with wording reduced to the fact of it."""
    if isinstance(value, list):
        return list(map(steady, value))
    if not isinstance(value, dict):
        return value
    kept = {key: item for key, item in value.items() if key not in _UNSTEADY}
    return {key: "..." if key in _WORDING else steady(item) for key, item in kept.items()}


class Release:
    def __init__(self, command):
        self.command = str(command)

    @contextlib.contextmanager
    def started(self, args, *more):
        command = [self.command, *args.split(), *map(str, more), "--json"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen(command, env=os.environ | {"TZ": "UTC"}, **pipes) as process:
            try:
                yield process
            finally:
                process.kill()

    def output(self, args, *more, typed=()):
        with self.started(args, *more) as process:
            text = process.communicate("".join(f"{line}\n" for line in typed), PATIENCE)[0]
        lines = text.splitlines() if text.startswith('{"type"') else [text]
        return steady(list(map(json.loads, lines)))

    def improvise(self, args, *more, lines, stop_in=None):
        """Play at random for this many lines, and on until this phase if one is named."""
        chance, typed, output = random.Random(args), [], []
        with self.started(args, *more) as game:
            for message in map(json.loads, game.stdout):
                output.append(message)
                if message["type"] == "prompt":
                    at = "split" if message.get("hand") else message.get("phase")
                    done = len(typed) >= lines and stop_in in (None, at)
                    typed.append("quit" if done else _any_answer(chance, message))
                    print(typed[-1], file=game.stdin, flush=True)
        return {"typed": typed, "output": steady(output)}

    @contextlib.contextmanager
    def serving(self, args, *more):
        with self.started(args, *more) as server:
            yield json.loads(server.stdout.readline())


def _any_answer(chance, prompt):
    if chance.random() < 0.12:
        return chance.choice(["hint", "look", "count", "chips", "rules", "nonsense", "split", ""])
    action = "split" if "split" in prompt["actions"] else chance.choice(prompt["actions"])
    stake = prompt.get("stake_cents", 100) / 100
    hard = sum(min("A23456789TJQK".index(card[0]) + 1, 10) for card in prompt.get("dealer", ()))
    return {
        "bet": chance.choice(["10", "37", "2 red 1 green", "bet 25 pairs 5", "6 ladies 1", "100"]),
        "ace": "ace 1",
        "double": chance.choice(["double", "double 3"]),
        "call": f"call {hard + chance.choice([0, 0, 10])}",
        "pay": f"pay {chance.choice([stake, 1.5 * stake]):.2f}",
    }.get(action, action)


class Wire:
    """One end of a connection, a JSON object a line."""

    def __init__(self, connection):
        connection.settimeout(PATIENCE)
        self.socket, self.lines = connection, connection.makefile("rb")

    @classmethod
    def to(cls, listening):
        wire = cls(socket.create_connection((listening["host"], listening["port"])))
        wire.greeting = wire.lines.readline()
        return wire

    def send(self, message):
        self.socket.sendall(json.dumps(message).encode() + b"\n")

    def read(self):
        return json.loads(self.lines.readline() or "null")

    def close(self):
        self.lines.close()
        self.socket.close()


def at_saved_server(release, db, *commands, **wishes):
    """What Net, a player with a known token, is sent while giving these commands."""
    with (
        release.serving(SAVED_SERVER, "--db", db) as listening,
        contextlib.closing(Wire.to(listening)) as wire,
    ):
        hello = {"protocol": 1, "code": listening["code"], "name": "Net", "token": TOKEN}
        wire.send({"type": "hello", **hello, **wishes})
        heard = [wire.read()]
        for command in commands:
            while heard[-1]["type"] not in ("update", "done", "refused"):
                heard.append(wire.read())
            step = [message for message in heard if "step" in message][-1]["step"]
            wire.send({"type": "act", "step": step, "command": command})
            heard.append(wire.read())
            while heard[-1]["type"] not in ("done", "refused"):
                heard.append(wire.read())
    return steady([{"code": listening["code"]}, *(m for m in heard if m["type"] != "pledge")])


BET, STAND, NO = {"action": "bet", "cents": 2500}, {"action": "stand"}, {"action": "no"}


def play_a_run(release, args, db, stops):
    """Buy what can be bought and stand on 15, until the run ends or `stops` says so of a prompt."""
    with release.started(f"run {args}", "--db", db) as game:
        for prompt in (one for one in map(json.loads, game.stdout) if one["type"] == "prompt"):
            run, actions = prompt["run"], prompt["actions"]
            offers = enumerate(run.get("offers", ()), 1)
            cheap = [
                n for n, one in offers if one["kind"] == "charm" and one["price"] <= run["cash"]
            ]
            if stops(prompt):
                line = "quit"
            elif "next" in actions:
                line = f"buy {cheap[0]}" if cheap and len(run["charms"]) < 5 else "next"
            elif "bet" in actions:
                line = "bet 1"
            elif "double" in actions and prompt["total"] in (10, 11):
                line = "double"
            else:
                line = "hit" if "hit" in actions and prompt["total"] < 15 else "stand"
            print(line, file=game.stdin, flush=True)


def _career(release, db):
    """A plan, lessons, the course, results, unlocks, and runs left in a shop and in mid-hand."""
    import pexpect

    release.output("ramp --player Rae --bankroll 9000 --spread 1-8 --rounds 20M --seed 1 --save",
                   "--table", "6D H17 DAS LS", "--db", db)  # fmt: skip
    lessons = pexpect.spawn(
        release.command, ["learn", "--plain", "--player", "Rae", "--db", str(db)]
    )
    lessons.send("\nhit\nstand\nquit\n")
    lessons.expect(pexpect.EOF)
    release.output("drill course --player Rae --seed 1", "--db", db, typed=["hit", "stand"] * 40)
    release.output("daily --player Rae", "--db", db, typed=["", "no", "stand"] * 20)
    tournament = "tournament --player Rae --venue kitchen"
    release.output(tournament, "--db", db, typed=["", "no", "stand"] * 20)
    for args in ("--weekly", *[""] * 6):
        play_a_run(release, f"--player Rae {args}", db, lambda prompt: False)
    for name, stops in RUNS.items():
        while not (left := release.output(f"run --player {name} --db", db)[-2:]) or not stops(
            left[0]
        ):
            play_a_run(release, f"--player {name}", db, stops)


def _saved(release, db):
    """A database with history, drills and an open round of each kind, and what becomes of them."""
    release.improvise("--player Ann", "--db", db, lines=60, stop_in="bet")
    for name, args in SAVED_GAMES.items():
        stop_in = "settle" if name == "dealing" else "play"
        release.improvise(args, "--db", db, lines=70, stop_in=stop_in)
    release.output("drill --player Ann --table vegas --seed 1", "--db", db, typed=["hit"] * 20)
    release.improvise(SPLITTER, "--db", db, lines=1, stop_in="split")
    for args in CONTESTS:
        release.improvise(args, "--db", db, lines=25, stop_in="play")
    _career(release, db)
    phase = None
    while phase != "play":
        heard = at_saved_server(release, db, NO, STAND, BET, NO, STAND, BET, features=["rounds"])
        phase = [message["view"]["phase"] for message in heard if "view" in message][-1]
    with contextlib.closing(sqlite3.connect(db)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def copied():
        return shutil.copy(db, Path(tempfile.mkdtemp(), "copy.db"))

    return {
        "reports": {args: release.output(args, "--db", copied()) for args in SAVED_REPORTS},
        "games": {
            args: release.improvise(
                args, "--db", copied(), lines=1 if args in CONTESTS else 8, stop_in="bet"
            )
            for args in (*SAVED_GAMES.values(), SPLITTER, *CONTESTS)
        },
        "runs": {name: release.output(f"run --player {name} --db", copied())[-2] for name in RUNS},
        "server": at_saved_server(release, copied(), STAND, BET),
    }


def record(release, folder):
    def write(name, document):
        text = json.dumps(document, separators=(",", ":")).replace('{"type"', '\n{"type"')
        (folder / f"{name}.json").write_text(text + "\n", encoding="utf-8")

    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        write("saved", _saved(release, Path(scratch, "saved.db")))
        shutil.copy(Path(scratch, "saved.db"), folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        os.environ["TWENTY_ONE_DATA"] = data
        record(Release(sys.argv[1]), Path(sys.argv[2]))
