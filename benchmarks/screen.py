import sys
import time
from pathlib import Path

import pexpect
import pyte

from benchmarks.tools import COMMAND, WEIGHED, medians, tell

EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    BINDINGS = [("q", "quit")]
    def compose(self):
        yield Static("Leave")
Empty().run()
"""
TABLE = [COMMAND, "--player", "Ann", "--table", "classic", "--speed", "off"]


def spawn(command: list[str]) -> pexpect.spawn:
    process = pexpect.spawn(command[0], command[1:], dimensions=(24, 80), maxread=65536)
    process.delaybeforesend = None
    return process


def first_frame(command: list[str]) -> float:
    started = time.perf_counter()
    process = spawn(command)
    process.expect_exact("Leave")
    taken = time.perf_counter() - started
    process.send("q")
    process.expect(pexpect.EOF)
    return taken


def memory_after(rounds: int) -> float:
    process, screen = spawn([*WEIGHED, *TABLE, "--seed", "bench"]), pyte.Screen(80, 24)
    stream, played = pyte.ByteStream(screen), 0
    while played < rounds:
        try:
            stream.feed(process.read_nonblocking(65536, 0.01))
        except pexpect.TIMEOUT:
            moves = screen.display[-3]
            played += "Deal" in moves
            process.send("1\r" if "Deal" in moves else "s" if "Stand" in moves else "y")
            stream.feed(process.read_nonblocking(65536, 10))
    process.send("q")
    process.expect(r"played ([\d,]+) rounds.*peak ([\d.]+)\s")
    print(f"  ({process.match[1].decode()} rounds played)")
    return float(process.match[2])


def measure(folder: Path) -> None:
    empty, table = medians(
        lambda: first_frame([sys.executable, "-c", EMPTY_APP]), lambda: first_frame(TABLE)
    )
    tell("first frame", table / empty, "x empty", 1.5, note=f"{1000 * table:.0f} ms")
    short, long = memory_after(200), memory_after(1100)
    tell("memory after 1,000 rounds", long, "MB", 80)
    tell("against that after 200", long / short, "x", 1.05)
