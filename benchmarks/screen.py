import contextlib
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

import pexpect
import pyte
from rich.console import Console
from textual.strip import Strip

from benchmarks.tools import COMMAND, WEIGHED, baseline, medians, tell
from twenty_one.app.scene.message_log import RoundNote
from twenty_one.app.wording.narrator import Narrator
from twenty_one.engine.commands import Command
from twenty_one.engine.rulebook.files import load_rules
from twenty_one.faces.terminal.art.themes import Look
from twenty_one.faces.terminal.draw.frame import draw_frame
from twenty_one.faces.terminal.scene import TerminalScene
from twenty_one.tables.journal import Journal, Party
from twenty_one.tables.sittings.open_play import LocalSitting

EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    BINDINGS = [("q", "quit")]
    def compose(self):
        yield Static("Leave")
Empty().run()
"""
TABLE = [COMMAND, "--player", "Ann", "--table", "classic", "--bots", "0", "--speed", "off"]
COMPANY = [COMMAND, "--table", "vegas", "--bots", "2", "--speed", "normal", "--player", "Bo"]


class Watched:
    """A command in a true-colour terminal."""

    def __init__(self, command: list[str], size: tuple[int, int] = (80, 24)) -> None:
        env = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        self.process = pexpect.spawn(
            command[0], command[1:], dimensions=size[::-1], maxread=65536, env=env
        )
        self.process.delaybeforesend = None
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)

    def read(self, quiet: float, first: float = 10) -> int:
        """Until nothing has come for this long. Returns the bytes."""
        data = b""
        with contextlib.suppress(pexpect.TIMEOUT):
            while True:
                data += self.process.read_nonblocking(65536, quiet if data else first)
        self._stream.feed(data)
        return len(data)

    def answer(self) -> bool:
        """Returns whether it dealt a round."""
        shown = "".join(self.screen.display[-6:])
        self.process.send("\r" if "Enter Deal" in shown else "s" if "s Stand" in shown else "y")
        return "Enter Deal" in shown


def first_frame(command: list[str]) -> float:
    started = time.perf_counter()
    process = Watched(command).process
    process.expect(r"(?:\x1b\[[\d;]*m)*".join("Leave"))
    taken = time.perf_counter() - started
    process.send("q")
    process.expect(pexpect.EOF)
    return taken


def memory_after(rounds: int) -> float:
    game, played = Watched([*WEIGHED, *TABLE, "--seed", "bench"]), 0
    game.read(1)
    while played < rounds:
        played += game.answer()
        game.read(0.02, first=0.1)
    game.process.send("q")
    game.process.expect(r"played ([\d,]+) rounds.*peak ([\d.]+)\s")
    print(f"  ({game.process.match[1].decode()} rounds played)")
    return float(game.process.match[2])


def whole_frame() -> float:
    """Seven seats, with every row painted and turned into escape sequences."""
    sitting = LocalSitting(Party(load_rules("vegas"), ("Ann",), 6, "bench"), Journal())
    sitting.send("Ann", Command("bet", 3700))
    asked, notes = (
        sitting.question,
        [RoundNote("20 beats 19", (-1) ** (n // 3) * 1000) for n in range(50)],
    )
    assert asked
    scene, console = (
        TerminalScene(Narrator(sitting.view, ("Ann",)), asked.about, asked, rounds=notes),
        Console(color_system="truecolor"),
    )
    started = time.perf_counter()
    for _ in range(20):
        grid = draw_frame(scene, 120, 36, Look())
        for y in range(grid.height):
            Strip(grid.segments(y)).render(console)
    return (time.perf_counter() - started) / 20


def output_of_rounds(rounds: int) -> tuple[list[int], int]:
    """The bytes of each round at normal speed, and of three idle seconds after them."""
    game, sizes = Watched([*COMPANY, "--no-save", "--seed", "bench"], (120, 36)), []
    game.read(1.5)
    while len(sizes) <= rounds:
        if game.answer():
            sizes.append(0)
        sizes[-1] += game.read(0.7)
    idle = game.read(3, first=3)
    game.process.close(force=True)
    return sizes[:-1], idle


def measure(folder: Path) -> None:
    empty, table = medians(
        lambda: first_frame([sys.executable, "-c", EMPTY_APP]), lambda: first_frame(TABLE)
    )
    tell("first frame", table / empty, "x empty", 1.25, note=f"{1000 * table:.0f} ms")
    rate, frame = medians(baseline(folder), whole_frame, times=3)
    tell(
        "a whole frame at 120x36",
        frame * rate / 1e6,
        "M rounds",
        0.5,
        note=f"{1000 * frame:.1f} ms",
    )
    sizes, idle = output_of_rounds(12)
    tell("a round's output, the median", statistics.median(sizes) / 1000, "KB", 200)
    tell("and the most", max(sizes) / 1000, "KB", 200)
    tell("output while idle", idle, "bytes")
    # Or else the first game would load NumPy to work the chart out, and the second would not.
    subprocess.run([COMMAND, "chart", "--table", "classic"], capture_output=True, check=True)
    short, long = memory_after(200), memory_after(1000)
    tell("memory after 1,000 rounds", long, "MB", 80)
    tell("against that after 200", long / short, "x", 1.05)
