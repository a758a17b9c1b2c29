import importlib.util
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from msgspec.structs import asdict

from twenty_one.cli import options, own_chart, signals
from twenty_one.cli.output import lettering, odds_with_progress, print_json, progress, show
from twenty_one.errors import Refusal
from twenty_one.game.chips import NEW_RACK
from twenty_one.game.money import DOLLAR, dollars
from twenty_one.game.rules import Rules
from twenty_one.game.terms import usual_terms
from twenty_one.odds.chart import Chart
from twenty_one.rulebook.files import rules_line
from twenty_one.strategy.habits import HABITS, habit_chart
from twenty_one.text import tidy
from twenty_one.words.amounts import read_cents
from twenty_one.words.explain import limits

if TYPE_CHECKING:
    from twenty_one.sim.figures import Purse

_DEFAULT_ROUNDS = {True: 100_000_000, False: 500_000}


@click.command()
@options.study
@click.option(
    "--rounds", metavar="N", help="Such as 10M or 1e7. 100M by default, or 500k without Numba."
)
@click.option(
    "--habit", type=click.Choice(HABITS, case_sensitive=False), default="chart", help="How to play."
)
@own_chart.option
@click.option(
    "--seats", type=click.IntRange(1, 7), default=1, metavar="N", help="How many play alike."
)
@click.option(
    "--spread", metavar="RAMP", help='Units from each true count, rounded down: "1:1,2:4,4:8".'
)
@click.option("--bet", metavar="DOLLARS", help="One unit. $10 by default.")
@click.option("--bankroll", metavar="DOLLARS", help="For the risk of ruin. $1,550 by default.")
@click.option(
    "--rounds-per-hour",
    type=click.IntRange(1, 10_000),
    default=100,
    metavar="N",
    help="100 by default.",
)
@click.option(
    "--sitting",
    type=click.IntRange(1, 100_000),
    default=400,
    metavar="N",
    help="Rounds in a sitting. 400 by default.",
)
@click.option(
    "--jobs", type=click.IntRange(1, 256), metavar="N", help="Cores to use. All by default."
)
@options.seed
@options.report
def sim(table: str | None, changes: tuple[str, ...], as_json: bool, **given: Any) -> None:
    """Simulate many rounds: what a table costs, and whether chips last."""
    from twenty_one.words.numbers import read_rounds, read_spread

    chosen = options.rules_to_study(table, changes, given["db"], as_json)
    rounds = None if given["rounds"] is None else read_rounds(given["rounds"])
    spread = {} if given["spread"] is None else read_spread(given["spread"])
    chart = _chart(chosen.rules, given["habit"], given["chart_file"])

    from twenty_one.sim.figures import figures
    from twenty_one.sim.kernel import FAST
    from twenty_one.sim.run import Plan, simulate

    purse = _purse(chosen.rules, given, list(spread.values()) or [1])
    if not FAST:
        click.echo(f"Running as plain Python. For the fast kernel: {_how_to_get_numba()}", err=True)
    seed = os.urandom(6).hex() if given["seed"] is None else given["seed"]
    plan, rounds = (
        Plan(chosen.rules, chart, given["seats"], spread, seed),
        rounds or _DEFAULT_ROUNDS[FAST],
    )
    try:
        with progress("Playing (the first run compiles first)", rounds) as advance:
            counted = simulate(plan, rounds, given["jobs"] or os.cpu_count() or 1, advance)
    except KeyboardInterrupt as interrupt:
        os._exit(signals.exit_status(interrupt))  # An orderly exit would wait for the compiler.
    if counted.rounds and as_json:
        print_json(
            {
                "table": chosen.name,
                "shorthand": rules_line(chosen.rules),
                "numba": FAST,
                **asdict(figures(plan, counted, purse)),
            }
        )
    elif counted.rounds:
        from twenty_one.reports.sim import sim_report

        show(sim_report(figures(plan, counted, purse), chosen, lettering() == "symbols"))
    if counted.interrupt:
        raise counted.interrupt


def _how_to_get_numba() -> str:
    """It has to go into the environment that this is running in."""
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return f"pipx inject {Path(sys.prefix).name} numba"
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    if importlib.util.find_spec("pip"):
        return f"{python} -m pip install numba"
    return f"uv pip install --python {python} numba"


def _chart(rules: Rules, habit: str, file: str | None) -> Chart:
    if file is None:
        return odds_with_progress(rules).chart if habit == "chart" else habit_chart(rules, habit)
    if habit != "chart":
        raise click.UsageError("Give --habit or --chart, not both.")
    return own_chart.own_chart(file, rules)


def _purse(rules: Rules, given: dict[str, Any], units: list[int]) -> "Purse":
    from twenty_one.sim.figures import Purse

    usual = min(max(10, rules.min_bet), rules.max_bet or 10**9) * DOLLAR
    unit = usual if given["bet"] is None else read_cents(tidy(given["bet"]))
    bankroll = (
        max(NEW_RACK.cents, unit)
        if given["bankroll"] is None
        else read_cents(tidy(given["bankroll"]))
    )
    low, high = unit * min(units), unit * max(units)
    if low < rules.min_bet * DOLLAR or 0 < rules.max_bet * DOLLAR < high:
        bets = dollars(low) if low == high else f"{dollars(low)} to {dollars(high)}"
        raise Refusal(
            "bad-amount",
            f"That bets {bets}, and this table takes bets {limits(usual_terms(rules))}.",
        )
    if bankroll < unit:
        raise Refusal("bad-amount", f"--bankroll must cover one bet of {dollars(unit)}.")
    return Purse(unit, bankroll, given["rounds_per_hour"], given["sitting"])
