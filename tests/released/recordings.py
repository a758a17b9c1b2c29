"""What a release does, written down so that every later one can be held to it.

    python -m tests.released.recordings PATH/TO/21 FOLDER

records the release that this command belongs to. The tests replay the recordings.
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
import threading
from pathlib import Path

PATIENCE = 60
GAMES = {
    "classic": "--player Ann",
    "vegas": "--table vegas --player Ann --player Bo --bots 1",
    "early": "--table downtown --rule surrender=early --rule charlie=5 --player Ann --coach warn",
    "european": "--table european --player Ann",
    "casual": "deal --dealer Dee --bots 1 --table vegas",
    "trainee": "deal --dealer Dee --bots 2 --table vegas --level trainee",
}
REPORTS = (
    "tables",
    "odds --table vegas",
    "odds A7 T --table vegas --seen 5",
    "odds T6 A --table vegas --rule surrender=early",
    "chart --table european",
    "sim --table vegas --rounds 20k --seed 1 --spread 1:1,3:4",
)
CONVERSATIONS = {"player": "--player Ann", "dealer": "--dealer Dee --deal --level trainee"}
SERVER = "serve --port 0 --table vegas --bots 1 --seed wire --clock 600 --no-save"
SAVED_REPORTS = (
    "stats",
    "players",
    "history",
    "review --all --player Ann",
    "review --all --player Cy --coach-sees shoe",
    "drill progress --player Ann --table vegas",
)
SAVED_GAMES = {
    "alone": "--player Ann --table vegas",
    "shared": "--player Bo --player Cy --table downtown --bots 1",
    "dealing": "deal --dealer Dee --level trainee --bots 1",
}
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
                    done = len(typed) >= lines and stop_in in (None, message.get("phase"))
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
        "bet": chance.choice(["10", "37", "2 red 1 green", "bet 25 pairs 5", "6 ladies 1", "400"]),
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


def _overheard(release, args):
    """The release's client and server, through a relay that notes each line."""
    said = []

    def relay(speaker, source, sink):
        with contextlib.suppress(OSError):
            while message := source.read():
                said.append([speaker, message])
                sink.send(message)

    def between(listener, listening):
        client, server = Wire(listener.accept()[0]), Wire.to(listening)
        client.socket.sendall(server.greeting)
        threading.Thread(target=relay, args=["server", server, client], daemon=True).start()
        relay("client", client, server)

    with release.serving(SERVER) as listening, socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=between, args=[listener, listening], daemon=True).start()
        where = f"127.0.0.1:{listener.getsockname()[1]}"
        game = release.improvise(f"join {args}", where, "--code", listening["code"], lines=30)
    return game | {"said": said}


def at_saved_server(release, db, *commands):
    """What Net, a player with a known token, is sent while giving these commands."""
    with (
        release.serving(SAVED_SERVER, "--db", db) as listening,
        contextlib.closing(Wire.to(listening)) as wire,
    ):
        hello = {"protocol": 1, "code": listening["code"], "name": "Net", "token": TOKEN}
        wire.send({"type": "hello", **hello})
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


def _saved(release, db):
    """A database with history, drills and an open round of each kind, and what becomes of them."""
    release.improvise("--player Ann", "--db", db, lines=60, stop_in="bet")
    for name, args in SAVED_GAMES.items():
        stop_in = "settle" if name == "dealing" else "play"
        release.improvise(args, "--db", db, lines=70, stop_in=stop_in)
    release.output("drill --player Ann --table vegas --seed 1", "--db", db, typed=["hit"] * 20)
    phase = None
    while phase != "play":
        heard = at_saved_server(release, db, NO, STAND, BET, NO, STAND, BET)
        phase = [message["view"]["phase"] for message in heard if "view" in message][-1]
    with contextlib.closing(sqlite3.connect(db)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def copied():
        return shutil.copy(db, Path(tempfile.mkdtemp(), "copy.db"))

    return {
        "reports": {args: release.output(args, "--db", copied()) for args in SAVED_REPORTS},
        "games": {
            args: release.improvise(args, "--db", copied(), lines=8, stop_in="bet")
            for args in SAVED_GAMES.values()
        },
        "server": at_saved_server(release, copied(), STAND, BET),
    }


def record(release, folder):
    def write(name, document):
        text = json.dumps(document, separators=(",", ":")).replace('{"type"', '\n{"type"')
        (folder / f"{name}.json").write_text(text + "\n", encoding="utf-8")

    folder.mkdir(parents=True)
    seeded = [f"{args} --no-save --seed {name}" for name, args in GAMES.items()]
    write("games", {args: release.improvise(args, lines=45) for args in seeded})
    write("reports", {args: release.output(args) for args in REPORTS})
    write("wire", {args: _overheard(release, args) for args in CONVERSATIONS.values()})
    with tempfile.TemporaryDirectory() as scratch:
        write("saved", _saved(release, Path(scratch, "saved.db")))
        shutil.copy(Path(scratch, "saved.db"), folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        os.environ["TWENTY_ONE_DATA"] = data
        record(Release(sys.argv[1]), Path(sys.argv[2]))
