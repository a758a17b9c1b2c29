"""A thousand players on loopback, against an echo server that commits each message.

Only one seat at a table can act at a time, so each table of seven is given seven turns a second,
and whoever is asked takes it. That makes one act a second for each player. It is done twice:
the second time, every other player is on the page's WebSocket.
"""

import asyncio
import gc
import json
import random
import re
import resource
import sqlite3
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import msgspec
from websockets.frames import Frame, Opcode

from benchmarks.tools import COMMAND, tell
from twenty_one.page.files import FILES, page_file

PLAYERS, SEATS, SECONDS, TURNS_TO_A_ROUND = 1000, 7, 15, 16
ECHO = """
import asyncio, json, sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE t (a)")
async def echo(reader, writer):
    while line := await reader.readline():
        database.execute("INSERT INTO t VALUES (?)", (line,))
        writer.write(line)
async def main():
    server = await asyncio.start_server(echo, "127.0.0.1", 0, backlog=1024)
    print(json.dumps({"port": server.sockets[0].getsockname()[1], "code": None}), flush=True)
    await server.serve_forever()
asyncio.run(main())
"""
HANDSHAKE = (
    b"GET /table HTTP/1.1\r\nHost: bench\r\nOrigin: http://bench\r\nUpgrade: websocket\r\n"
    b"Connection: Upgrade\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
    b"Sec-WebSocket-Version: 13\r\n\r\n"
)
KEYS = {"bet": "enter", "hit": "h", "stand": "s", "insure": "y", "no": "n", "rebuy": "y"}
UNBALANCED = """
SELECT count(*) FROM players WHERE 100 * (white + 5 * red + 25 * green + 100 * black) + loose_cents
  + felt_cents != 155000 * (1 + (SELECT total(rebuys) FROM days WHERE player_id = players.id))
  + (SELECT total(net_cents) FROM seats WHERE player_id = players.id)"""


class View(msgspec.Struct):
    questions: list[dict]


class Update(msgspec.Struct):
    step: int
    view: View


class Result(msgspec.Struct):
    """The acts a second that were answered, and 99th percentiles in seconds."""

    rate: float
    reply: float
    lag: float
    errors: int


class Seat(asyncio.BufferedProtocol):
    may_act = True
    buffer = memoryview(bytearray(2**16))

    def __init__(self, table: "Table") -> None:
        self.table, self.unread, self.seated = table, b"", asyncio.Event()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = transport

    def connection_lost(self, error: Exception | None) -> None:
        self.table.errors += 1

    def get_buffer(self, sizehint: int) -> memoryview:
        return self.buffer

    def buffer_updated(self, nbytes: int) -> None:
        self.hear(bytes(self.buffer[:nbytes]))

    def hear(self, data: bytes) -> None:
        table = self.table
        *lines, self.unread = (self.unread + data).split(b"\n")
        for line in lines:
            if line.startswith(b'{"type":"update"'):
                self.seated.set()
                if self is table.follower:
                    table.followed(line)
            elif line.startswith((b'{"type":"done"', b'{"type":"act"', b'{"type":"refused"')):
                table.errors += b"refused" in line
                table.answered()

    def join(self, code: str, name: str) -> None:
        self.send({"type": "hello", "protocol": 1, "code": code, "name": name, "token": "t" * 16})

    def act(self, step: int, action: str) -> None:
        self.send({"type": "act", "step": step, "command": {"action": action, "cents": 500}})

    def send(self, message: dict) -> None:
        self.transport.write(msgspec.json.encode(message) + b"\n")


class PageSeat(Seat):
    """As in a browser, it acts once it has been shown the question."""

    turn, may_act = 0, False

    def hear(self, data: bytes) -> None:
        if asked := re.findall(rb'"asked":(true|false)', data):
            self.may_act = asked[-1] == b"true"
        if turns := re.findall(rb'"turn":(\d+)', data):
            self.turn = int(turns[-1])
            self.seated.set()
        # The reply is the frame that puts both the question away and the move on the felt.
        if self is self.table.speaker and self.table.sent and turns and b'"seats":' in data:
            self.table.answered()

    def join(self, code: str, name: str) -> None:
        self.transport.write(HANDSHAKE)
        self.send({"type": "join", "code": code, "name": name, "token": "t" * 16})

    def act(self, step: int, action: str) -> None:
        self.send({"type": "press", "key": KEYS[action], "turn": self.turn})

    def send(self, message: dict) -> None:
        self.transport.write(Frame(Opcode.TEXT, msgspec.json.encode(message)).serialize(mask=True))


class Table:
    def __init__(self) -> None:
        self.seats: dict[str, Seat] = {}
        self.speaker: Seat | None = None
        self.follower: Seat | None = None
        self.untold_since = 0.0
        self.latest, self.sent, self.errors, self.turns = b"", 0.0, 0, 0
        self.waits: list[float] = []
        self.lags: list[float] = []
        """How long it took for each move to reach another player."""

    def act(self) -> None:
        if self.sent or self.untold_since:
            return
        name, step, action = list(self.seats)[self.turns % len(self.seats)], 0, "stand"
        if self.latest:
            update = msgspec.json.decode(self.latest, type=Update)
            name, actions = (update.view.questions[0][key] for key in ("player", "actions"))
            step, action = update.step, actions[self.turns % min(2, len(actions))]
        if not self.seats[name].may_act:
            return
        self.turns += 1
        self.speaker, self.sent = self.seats[name], time.perf_counter()
        self.untold_since = self.sent if self.latest else 0
        self.speaker.act(step, action)

    def answered(self) -> None:
        self.waits.append(time.perf_counter() - self.sent)
        self.sent = 0

    def followed(self, update: bytes) -> None:
        if self.untold_since and self.speaker is not self.follower:
            self.lags.append(time.perf_counter() - self.untold_since)
        self.latest, self.untold_since = update, 0

    def forget_times(self) -> None:
        self.waits, self.lags = [], []


async def stagger(tables: list[Table]) -> None:
    """Tables that opened together would all deal at one moment, as real ones do not."""
    head_starts = random.Random(21).choices(range(TURNS_TO_A_ROUND), k=len(tables))
    for turn in range(TURNS_TO_A_ROUND):
        for table, head_start in zip(tables, head_starts, strict=True):
            if turn < head_start:
                table.act()
        await asyncio.sleep(0.2)
    for table in tables:
        table.forget_times()


def p99(seconds: list[float]) -> float:
    return sorted(seconds)[int(0.99 * len(seconds))] if seconds else 0


async def load(listening: dict, rates: list[int]) -> list[Result]:
    loop, tables = asyncio.get_running_loop(), [Table() for _ in range(0, PLAYERS, SEATS)]
    for n in range(PLAYERS):
        table = tables[n // SEATS]
        kind, port = Seat, listening["port"]
        if n % 2 and "url" in listening:
            kind, port = PageSeat, urlsplit(listening["url"]).port
        _, seat = await loop.create_connection(partial(kind, table), "127.0.0.1", port)
        table.seats[f"P{n}"] = seat
        table.follower = table.follower or (seat if kind is Seat else None)
        if listening["code"]:
            seat.join(listening["code"], f"P{n}")
            await seat.seated.wait()  # Tables fill in the order of arrival.
    await asyncio.sleep(3)
    await stagger(tables)
    results = []
    for rate in rates:
        started, turn = time.perf_counter(), 0
        while (elapsed := time.perf_counter() - started) < (SECONDS if rate <= PLAYERS else 5):
            for due in range(turn, turn := int(elapsed * rate)):
                tables[due % len(tables)].act()
            await asyncio.sleep(0.001)
        await asyncio.sleep(1)
        waits = [wait for table in tables for wait in table.waits]
        lags = [lag for table in tables for lag in table.lags]
        errors = sum(table.errors for table in tables)
        results.append(Result(len(waits) / elapsed, p99(waits), p99(lags), errors))
        for table in tables:
            table.forget_times()
        if results[-1].rate < 0.9 * rate:
            break
    return results


def under_load(command: list[str], rates: list[int], log: Path) -> tuple[list[Result], float]:
    with log.open("w") as output, subprocess.Popen(command, stdout=output) as server:
        try:
            for _ in range(200):
                if not log.read_text():
                    time.sleep(0.05)
            results = asyncio.run(load(json.loads(log.read_text()), rates))
            return results, int(
                subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.pid)])
            ) / 1024
        finally:
            server.kill()


def measure(folder: Path) -> None:
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, hard))
    gc.disable()  # A pause of the load generator's would count against the server.
    (echo,), _ = under_load(
        [sys.executable, "-c", ECHO, str(folder / "echo.db")], [PLAYERS], folder / "log"
    )
    serve = [COMMAND, "serve", "--json", "--port=0", "--table=vegas", "--max-per-address=2000"]
    rates = [PLAYERS // 2, *range(PLAYERS, 6001, 250)]
    for who, web in (("sockets", []), ("half on the page", ["--web"])):
        path = folder / f"{who}.db"
        results, memory = under_load([*serve, *web, f"--db={path}"], rates, folder / "log")
        with sqlite3.connect(path) as database:
            (unbalanced,) = database.execute(UNBALANCED).fetchone()
        for rate, result in zip(rates[:2], results, strict=False):
            note = f"{1000 * result.reply:.1f} ms, {1000 * echo.reply:.1f} ms"
            ratio = result.reply / echo.reply
            tell(f"{who}: p99 reply at {rate:,} acts/s", ratio, "x echo", 10, note=note)
        tell("of those, it answers", results[1].rate, "acts/s", least=990)
        tell("p99 until another player is told", 1000 * results[1].lag, "ms")
        tell("errors", results[1].errors, "")
        tell("unbalanced ledgers", unbalanced, "")
        tell("memory", memory, "MB", 200)
        tell("saturates at", max(result.rate for result in results), "acts/s")
    gc.enable()
    tell("the page", sum(len(page_file(path)[1]) for path in FILES) / 1000, "KB", 100)
