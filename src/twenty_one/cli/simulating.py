"""What `sim` and `ramp` share."""

import importlib.util
import os
import platform
import sys
from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import click

from twenty_one.analysis.counting.plays import Indices, Which
from twenty_one.analysis.counting.saved_plan import Trip
from twenty_one.analysis.counting.spreads import Spread
from twenty_one.analysis.counting.systems import Counting, Judged, Rounding
from twenty_one.analysis.counting.typical import Typical
from twenty_one.analysis.sim.plan import Plan
from twenty_one.app.parsing.amounts import read_cents
from twenty_one.app.wording.explain import limits
from twenty_one.app.wording.numbers import read_hours
from twenty_one.cli import options, signals
from twenty_one.cli.all_cores import indices_on_all_cores
from twenty_one.cli.progress_bars import progress_bar
from twenty_one.cli.report_defaults import ReportDefaults
from twenty_one.engine.chips import NEW_RACK
from twenty_one.engine.money import DOLLAR, dollars
from twenty_one.engine.rules import Rules
from twenty_one.engine.terms import usual_terms
from twenty_one.errors import Refusal
from twenty_one.text import tidy

if TYPE_CHECKING:
    from twenty_one.analysis.counting.ramps import Span
    from twenty_one.analysis.sim.chunks import Counted
    from twenty_one.analysis.sim.figures import Purse

shared = options.together(
    options.study,
    click.option("--rounds", metavar="N", help="Such as 10M or 1e7."),
    options.count,
    options.indices,
    options.choice("--true-count", get_args(Rounding), "How it is made whole. floor by default."),
    options.choice(
        "--decks-left", get_args(Judged), "How finely they are judged. exact by default."
    ),
    click.option("--bet", metavar="DOLLARS", help="One unit. $10 by default."),
    click.option("--bankroll", metavar="DOLLARS", help="For the risk of ruin."),
    click.option("--hours", metavar="N", help="Of a trip, for its range and its risk of ruin."),
    options.number("--rounds-per-hour", 1, 10_000, "100 by default."),
    click.option("--no-plan", is_flag=True, help="Take nothing from your saved plan."),
    options.number("--jobs", 1, 256, "Cores to use. All by default."),
    options.seed,
    options.report,
)


def counting_from(study: ReportDefaults, given: dict[str, Any]) -> Counting:
    usual = study.plan.counting if study.plan and study.counts_by_plan else study.counting
    return Counting(
        usual.tags, given["true_count"] or usual.rounding, given["decks_left"] or usual.judged
    )


def indices_for(rules: Rules, counting: Counting, which: Which | None, spreads: bool) -> Indices:
    """Whoever spreads their bets insures by the count, with or without other indices."""
    if which and which != "none":
        return indices_on_all_cores(rules, counting, which)
    return Indices(Typical(rules, counting).insurance if spreads and rules.insurance else None)


def seed_from(given: dict[str, Any]) -> str:
    return os.urandom(6).hex() if given["seed"] is None else str(given["seed"])


def unit_from(rules: Rules, given: dict[str, Any], plan: Trip | None = None) -> int:
    usual = min(max(10, rules.min_bet), rules.max_bet or 10**9) * DOLLAR
    usual = plan.unit_cents if plan else usual
    unit = usual if given["bet"] is None else read_cents(tidy(given["bet"]))
    check_limits(rules, [unit] * (not unit))
    return unit


def check_limits(rules: Rules, bets: Iterable[float]) -> None:
    cents = sorted(map(round, bets))
    if cents and (cents[0] < rules.min_bet * DOLLAR or 0 < rules.max_bet * DOLLAR < cents[-1]):
        told = " to ".join(map(dollars, dict.fromkeys((cents[0], cents[-1]))))
        takes = limits(usual_terms(rules))
        raise Refusal("bad-amount", f"That bets {told}, and this table takes bets {takes}.")


def span_from(rules: Rules, units: tuple[float, float], unit: int) -> "Span":
    """Its top is cut down to the table's limit."""
    from twenty_one.analysis.counting.ramps import Span

    least, most = (round(bet * unit) for bet in units)
    check_limits(rules, [lowest := least or min(unit, most)])
    return Span(least, lowest, min(most, rules.max_bet * DOLLAR or most))


def spread_for(flat: Plan, span: "Span", unit: int, given: dict[str, Any]) -> Spread:
    from twenty_one.analysis.sim.ramp import best_spread

    return best_spread(flat, span, unit, partial(play_whole, given))


def purse_from(given: dict[str, Any], unit: int, plan: Trip | None = None) -> "Purse":
    from twenty_one.analysis.sim.figures import Purse

    usual = max(plan.bankroll_cents if plan else NEW_RACK.cents, unit)
    bankroll = usual if given["bankroll"] is None else read_cents(tidy(given["bankroll"]))
    if bankroll < unit:
        raise Refusal("bad-amount", f"--bankroll must cover one bet of {dollars(unit)}.")
    an_hour = given["rounds_per_hour"] or (plan.rounds_an_hour if plan else 100)
    planned = plan.trip.hours if plan and plan.trip else None
    hours = planned if given["hours"] is None else read_hours(given["hours"])
    return Purse(unit, bankroll, an_hour, given.get("sitting", 400), hours)


def play_whole(given: dict[str, Any], plan: Plan, rounds: int, first_chunk: int) -> "Counted":
    if interrupt := (counted := play(plan, rounds, given, 0, first_chunk)).interrupt:
        raise interrupt
    return counted


def play(
    plan: Plan, rounds: int, given: dict[str, Any], until: float = 0, first_chunk: int = 0
) -> "Counted":
    from twenty_one.analysis.sim.run import SHORT, has_numba, simulate, uses_numba

    if rounds > SHORT and not has_numba():
        _suggest_numba()
    doing = "Playing (the first run compiles first)" if uses_numba(rounds) else "Playing"
    total = round((115 / until) ** 2) if until else rounds
    try:
        with progress_bar(doing, min(total, rounds)) as advance:
            jobs = given["jobs"] or os.cpu_count() or 1
            return simulate(plan, rounds, jobs, advance, until, first_chunk)
    except KeyboardInterrupt as interrupt:
        os._exit(signals.exit_status(interrupt))  # An orderly exit would wait for the compiler.


@cache
def _suggest_numba() -> None:
    click.echo(f"This is several times faster with Numba: {_how_to_get_numba()}", err=True)


def _how_to_get_numba() -> str:
    """It has to go into the environment that this is running in."""
    is_intel_mac = (sys.platform, platform.machine()) == ("darwin", "x86_64")
    numba = '"numba<0.63"' if is_intel_mac else "numba"
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return f"pipx inject {Path(sys.prefix).name} {numba}"
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    if importlib.util.find_spec("pip"):
        return f"{python} -m pip install {numba}"
    return f"uv pip install --python {python} {numba}"
