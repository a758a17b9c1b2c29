import sqlite3
import subprocess
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.tools import COMMAND, Player, medians, megabytes, seconds, tell

ROUNDS, COPIES = 1000, 1000


def each(work: Callable[[], object], times: int = 200) -> float:
    started = time.perf_counter()
    for _ in range(times):
        work()
    return (time.perf_counter() - started) / times


def stored(path: Path, rounds: int) -> str:
    player = Player(path)
    player.play(rounds)
    player.leave()
    return str(path)


def multiplied(path: str, copies: int = COPIES) -> str:
    """The rounds again on each of many earlier days, as years of play would leave them."""
    shifted = {"id": f"id + n * {ROUNDS}", "round_id": f"round_id + n * {ROUNDS}"}
    shifted |= {"number": f"number + n * {ROUNDS}", "day": "date(day, -n || ' days')"}
    with sqlite3.connect(path) as database:
        database.execute("CREATE TEMP TABLE copies (n)")
        database.executemany("INSERT INTO copies VALUES (?)", [(n,) for n in range(1, copies)])
        for table in ("rounds", "seats", "bets", "decisions", "days"):
            columns = [
                shifted.get(row[1], row[1])
                for row in database.execute(f"PRAGMA table_info({table})")
            ]
            database.execute(
                f"INSERT INTO {table} SELECT {', '.join(columns)} FROM copies CROSS JOIN {table}"
            )
        database.execute(f"UPDATE players SET rounds = rounds * {copies}")
    database.close()
    return path


def measure(folder: Path) -> None:
    bare = sqlite3.connect(folder / "bare.db", isolation_level=None)
    bare.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE t (a)")
    player = Player(folder / "moves.db")
    commit, move = medians(
        lambda: each(lambda: bare.execute("INSERT INTO t VALUES (1)")), lambda: each(player.move)
    )
    tell(
        "a saved move",
        move / commit,
        "x commit",
        3,
        note=f"{1e6 * move:.0f} us, {1e6 * commit:.0f} us",
    )

    few, many = stored(folder / "few.db", 100), multiplied(stored(folder / "many.db", ROUNDS))
    for what, command, most in (("start-up", ["--player", "Ann"], 1.2), ("21 stats", ["stats"], 3)):
        short, long = medians(
            *(lambda db=db, c=command: seconds([COMMAND, *c, "--db", db]) for db in (few, many))
        )
        tell(
            f"{what}, 1,000,000 rounds against 100",
            long / short,
            "x",
            most,
            note=f"{1000 * long:.0f} ms",
        )
    more = multiplied(stored(folder / "more.db", ROUNDS), 100)
    subprocess.run([COMMAND, "achievements", "--db", more], stdout=subprocess.DEVNULL, check=True)
    short, long = medians(
        *(partial(seconds, [COMMAND, "achievements", "--db", db]) for db in (few, more))
    )
    tell("21 achievements, 100,000 rounds against 100", long / short, "x", 1.5)
    tell("disk for each round", Path(many).stat().st_size / ROUNDS / COPIES, "bytes", 1024)
    short, long = (
        megabytes([COMMAND, "history", "--csv", "--db", many, *last])
        for last in (["--last", "100000"], [])
    )
    tell("export memory, 1,000,000 against 100,000", long / short, "x", 1.05, note=f"{long:.1f} MB")
