import json
import subprocess
from pathlib import Path

from benchmarks.tools import COMMAND, baseline, medians, megabytes, tell

SIM = [
    COMMAND,
    "sim",
    "--table",
    "vegas",
    "--rule",
    "resplit_aces=false",
    "--rule",
    "surrender=none",
]


def rate(jobs: int) -> float:
    output = subprocess.check_output(
        [*SIM, "--rounds", f"{50 * jobs}M", "--jobs", str(jobs), "--json"]
    )
    return json.loads(output)["rounds_per_second"]


def measure(folder: Path) -> None:
    plain_c, one, two = medians(baseline(folder), lambda: rate(1), lambda: rate(2), times=7)
    tell(
        "one core",
        one / plain_c,
        "x baseline",
        least=1.3,
        note=f"{one / 1e6:.1f}M, {plain_c / 1e6:.1f}M a second",
    )
    tell("two cores", two / one, "x one", least=1.8, note=f"{two / 1e6:.1f}M a second")
    short, long = (megabytes([*SIM, "--rounds", rounds]) for rounds in ("1e8", "1e9"))
    tell("memory at 10^9 rounds", long, "MB", 400)
    tell("against that at 10^8", long / short, "x", 1.05)
