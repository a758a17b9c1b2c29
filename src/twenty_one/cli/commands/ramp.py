import contextlib
import importlib.util
import math
from functools import partial
from typing import TYPE_CHECKING, Any

import click
from msgspec.structs import asdict, replace

from twenty_one.analysis.counting.plays import SETS
from twenty_one.analysis.counting.saved_plan import Trip
from twenty_one.analysis.sim.plan import Plan
from twenty_one.app.wording.counting import (
    read_kelly,
    read_risk,
    read_span,
    shell_word,
    spread_text,
)
from twenty_one.app.wording.numbers import read_rounds
from twenty_one.cli import options, simulating
from twenty_one.cli.all_cores import odds_on_all_cores
from twenty_one.cli.output import print_json, show
from twenty_one.cli.report_defaults import ReportDefaults
from twenty_one.engine.money import DOLLAR
from twenty_one.engine.rulebook.files import RuleSet, rules_line
from twenty_one.engine.rules import Rules
from twenty_one.errors import Refusal
from twenty_one.text import clean_name, quoted

if TYPE_CHECKING:
    from twenty_one.analysis.counting.ramps import Span
    from twenty_one.analysis.sim.ramp import Ramp

_DEFAULT_ROUNDS = {True: 200_000_000, False: 50_000_000}
_FEWEST_ROUNDS = 1_000_000
_WIDEST = 9999
_CHANGES = ("table", "changes", "spread", "bankroll", "bet", "risk", "kelly", "tags", "indices",
            "true_count", "decks_left", "rounds_per_hour", "save")  # fmt: skip
"""With none of these options, the saved plan is shown."""
_UNITS = (1, 2, 5, 10, 15, 20, 25, 50, 100, 200, 300, 500, 1000, 2000, 5000)


@click.command()
@click.option(
    "--spread",
    metavar="LEAST-MOST",
    help="1-12 by default, or with --bankroll the table's limits. 0-12 sits out.",
)
@click.option("--risk", metavar="PERCENT", help="Of ruin, within any --hours. 5% by default.")
@click.option("--kelly", metavar="FRACTION", help="In place of a risk: 1, half, 1/4.")
@click.option("--save", is_flag=True, help="Make this your plan, for the coach and the drills.")
@click.option("--forget", is_flag=True, help="Drop your plan.")
@simulating.shared
def ramp(as_json: bool, **given: Any) -> None:
    """With no options, it shows your plan if you have saved one."""
    if given["forget"]:
        told = f"{_keep(given, None)} has no plan now."
        print_json({"message": told}) if as_json else click.echo(told)
        return
    study = ReportDefaults(given)
    saved = None if any(given[name] for name in _CHANGES) else study.plan
    chosen = RuleSet(saved.table, saved.rules) if saved else study.table
    counting, risk = simulating.counting_from(study, given), _risk(given)
    rules, which = chosen.rules, study.indices or "top"
    rounds = None if given["rounds"] is None else read_rounds(given["rounds"])
    if rounds and rounds < _FEWEST_ROUNDS:
        raise Refusal("bad-amount", "--rounds is 1M or more here, to tell one count from the next.")
    unit, spans = _spans(rules, given)
    unit = saved.unit_cents if saved else unit
    purse, chart = simulating.purse_from(given, unit, saved), odds_on_all_cores(rules).chart
    indices = simulating.indices_for(rules, counting, which, spreads=True)

    from twenty_one.analysis.sim.flat_rounds import USUAL_SEED, flat_rounds
    from twenty_one.analysis.sim.ramp import as_a_plan, assessed, for_a_bankroll
    from twenty_one.app.reports.ramp import ramp_report, sim_options

    seed = USUAL_SEED if given["seed"] is None else str(given["seed"])
    flat = Plan(rules, chart, 1, {}, seed, 1, counting, indices)
    rounds = rounds or _DEFAULT_ROUNDS[bool(importlib.util.find_spec("numba"))]
    counted = flat_rounds(flat, rounds, partial(simulating.play_whole, given))
    if saved:
        found, remedies = assessed(replace(flat, spread=saved.spread), counted, purse, None), None
    elif given["bankroll"] is None:
        plan = replace(flat, spread=simulating.spread_for(flat, spans[0], unit, given))
        found, remedies = assessed(plan, counted, purse, risk), None
    else:
        found, remedies = for_a_bankroll(flat, counted, spans, purse, risk)
    saved_for = ""
    if given["save"] and found.beatable:
        saved_for = _keep(given, as_a_plan(found, counted, chosen.name, which))
    if as_json:
        named = {"table": chosen.name, "shorthand": rules_line(rules), "count": counting.name}
        would = remedies and {
            name: one if isinstance(one, int | None) else _json(one)
            for name, one in asdict(remedies).items()
        }
        print_json(named | _json(found) | {"remedies": would, "saved": bool(saved_for)})
    else:
        asked = None if given["bankroll"] is None and not saved else risk
        show(ramp_report(found, chosen, asked, remedies, saved_for, is_the_plan=bool(saved)))
        line = f"{options.command_name()} sim {sim_options(found, _typed_options(given, which))}"
        click.echo(f"\nTo simulate these bets:\n{line}")
    if given["save"] and not saved_for:
        raise Refusal("bad-spread", "These bets lose, so they are not saved as a plan.")


def _risk(given: dict[str, Any]) -> float:
    if given["kelly"] is None:
        return read_risk("5%" if given["risk"] is None else given["risk"])
    if given["risk"] is not None:
        raise click.UsageError("Give --risk or --kelly, not both.")
    if given["hours"] is not None:
        raise click.UsageError("--kelly is for play without end. With --hours, give --risk.")
    return read_kelly(given["kelly"])


def _spans(rules: Rules, given: dict[str, Any]) -> tuple[int, list["Span"]]:
    """A unit, and the spans to choose among. For a bankroll the unit is free, if not named."""
    typed, unit = given["spread"], simulating.unit_from(rules, given)
    is_free = given["bankroll"] is not None and given["bet"] is None and "$" not in (typed or "")
    units = [unit]
    if is_free:
        fit = [n for n in _UNITS if typed and rules.min_bet < n <= (rules.max_bet or n)]
        units = [n * DOLLAR for n in (rules.min_bet, *fit)]
    if typed is None:
        typed = "1-12" if given["bankroll"] is None else f"1-{_WIDEST}"
    if not (ends := read_span(typed, units[0])):
        told = f"--spread is the least and the most, as in 1-12, not {quoted(typed)}."
        raise Refusal("bad-spread", told)
    units[1:] = [one for one in units[1:] if one * ends[0] <= (rules.max_bet * DOLLAR or math.inf)]
    return units[0], [simulating.span_from(rules, ends, one) for one in units]


def _typed_options(given: dict[str, Any], which: str) -> list[str]:
    """Those that only the command line knows."""
    table = [f"--table {shell_word(given['table'])}"] if given["table"] else []
    rules = [f"--rule {shell_word(change)}" for change in given["changes"] if table]
    named = given["indices"] or (which if which in SETS else "")
    return [*table, *rules, *[f"--indices {shell_word(named)}"] * bool(named)]


def _json(found: "Ramp") -> dict[str, object]:
    own = {name: value for name, value in asdict(found).items() if name not in ("plan", "figures")}
    spread = spread_text(found.plan.spread, found.figures.purse.unit_cents, found.plan.counts)
    return asdict(found.figures) | own | {"spread": spread, "beatable": found.beatable}


def _keep(given: dict[str, Any], plan: Trip | None) -> str:
    """Returns whose it is."""
    from twenty_one.app.default_seating import usual_name
    from twenty_one.app.session import Session
    from twenty_one.training.settings import adopt_plan

    with contextlib.closing(Session(options.saved_at(given))) as session:
        named = given["name"]
        name = usual_name(session.journal, for_person=True) if named is None else clean_name(named)
        adopt_plan(session.database, name, plan)
    return name
