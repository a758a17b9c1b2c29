import json
import subprocess
from pathlib import Path

from benchmarks.tools import COMMAND, WITHOUT_NUMBA, baseline, medians, megabytes, tell

AS_THE_BASELINE = ("--table", "vegas", "--rule", "resplit_aces=false", "--rule", "surrender=none")
COUNTING = (*AS_THE_BASELINE, "--spread", "1-12", "--indices", "top")


def rate(command: list[str], options: tuple[str, ...], millions: int, jobs: int = 1) -> float:
    size = ("--rounds", f"{millions * jobs}M", "--jobs", str(jobs))
    call = [*command, "sim", *options, *size, "--json"]
    return json.loads(subprocess.check_output(call, stderr=subprocess.DEVNULL))["rounds_per_second"]


def measure(folder: Path) -> None:
    now = [COMMAND]
    plain_c, one, two, counting, spanish, free_bet, lanes, two_lanes = medians(
        baseline(folder),
        lambda: rate(now, AS_THE_BASELINE, 40),
        lambda: rate(now, AS_THE_BASELINE, 40, jobs=2),
        lambda: rate(now, COUNTING, 20),
        lambda: rate(now, ("--table", "spanish"), 20),
        lambda: rate(now, ("--table", "free-bet"), 20),
        lambda: rate(WITHOUT_NUMBA, AS_THE_BASELINE, 8),
        lambda: rate(WITHOUT_NUMBA, AS_THE_BASELINE, 8, jobs=2),
        times=5,
    )

    def millions(rate: float) -> str:
        return f"{rate / 1e6:.1f}M a second"

    tell("one core", one / plain_c, "x baseline", note=millions(one))
    tell("two cores", two / one, "x one", least=1.8, note=millions(two))
    tell("with a spread and indices", counting / one, "x flat", least=0.5)
    tell("spanish", spanish / one, "x vegas", least=0.5)
    tell("free-bet", free_bet / one, "x vegas", least=0.5)
    tell("without Numba", lanes / plain_c, "x baseline", least=0.15, note=millions(lanes))
    tell("without Numba, two cores", two_lanes / lanes, "x one", least=1.8)
    sim = [COMMAND, "sim", *AS_THE_BASELINE]
    short, long = (megabytes([*sim, "--rounds", rounds]) for rounds in ("1e8", "1e9"))
    tell("memory at 10^9 rounds", long, "MB", 400)
    tell("against that at 10^8", long / short, "x", 1.05)
    alone = [*WITHOUT_NUMBA, *sim[1:], "--rounds", "1e7"]
    tell("memory of a process without Numba", megabytes(alone), "MB", 400)
