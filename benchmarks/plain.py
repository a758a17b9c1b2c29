import sys
from pathlib import Path

from benchmarks.tools import COMMAND, medians, megabytes, seconds, tell


def measure(folder: Path) -> None:
    bare, saving, helping = medians(
        lambda: seconds([sys.executable, "-c", "pass"]),
        lambda: seconds([COMMAND, "--plain"]),
        lambda: seconds([COMMAND, "--help"]),
        times=41,
    )
    tell("start and exit, saving on", saving / bare, "x python", 5, note=f"{1000 * saving:.0f} ms")
    tell("--help", helping / bare, "x python", 5, note=f"{1000 * helping:.0f} ms")
    tell("memory", megabytes([COMMAND, "--plain"]), "MB", 40)
    short, long = (
        megabytes([COMMAND, "--no-save"], b"1\nstand\nrebuy\n" * rounds)
        for rounds in (10_000, 100_000)
    )
    tell("memory, 100,000 rounds against 10,000", long / short, "x", 1.05, note=f"{long:.1f} MB")
