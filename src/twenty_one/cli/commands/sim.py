import re
from typing import Any

import click
from msgspec.structs import asdict, replace

from twenty_one.analysis.counting.spreads import Spread
from twenty_one.analysis.odds.chart import Chart
from twenty_one.analysis.sim.plan import Plan
from twenty_one.analysis.sim.progressions import PROGRESSIONS, Progression
from twenty_one.analysis.strategy.habits import HABITS, habit_chart
from twenty_one.app.wording.counting import read_span, read_spread, spread_text
from twenty_one.app.wording.numbers import MOST_ROUNDS, read_error, read_rounds
from twenty_one.cli import chart_option, options, simulating
from twenty_one.cli.all_cores import odds_on_all_cores
from twenty_one.cli.output import print_json, show
from twenty_one.cli.report_defaults import ReportDefaults
from twenty_one.engine.rulebook.files import rules_line
from twenty_one.engine.rules import MAX_SEATS, Rules
from twenty_one.engine.terms import MOST_SPOTS
from twenty_one.engine.variants import variant_of
from twenty_one.errors import Refusal
from twenty_one.text import quoted, suggestion, tidy

_DEFAULT_ROUNDS = {True: 100_000_000, False: 25_000_000}


@click.command()
@click.option("--until", metavar="PERCENT", help="Run until the edge's standard error is this.")
@options.choice("--habit", HABITS, "How to play.", default="chart")
@chart_option.option
@options.number("--seats", 1, MAX_SEATS, "How many play alike.", 1)
@options.number("--spots", 1, MOST_SPOTS, "For each seat.", 1)
@click.option("--spread", metavar="RAMP", help='Units from each count: "1:1,2:4,4:8", or 1-12.')
@click.option("--progression", metavar="SYSTEM", help=f"{', '.join(PROGRESSIONS)}.")
@options.number("--sitting", 1, 100_000, "Rounds in a sitting. 400 by default.", 400)
@simulating.shared
def sim(as_json: bool, **given: Any) -> None:
    """What the options leave out comes from your plan, if `21 ramp --save` has made one."""
    system = _progression(given["progression"], given["spread"])
    study = ReportDefaults(given, by_plan=not system)
    chosen, trip = study.table, study.plan if study.counts_by_plan else None
    rounds = None if given["rounds"] is None else read_rounds(given["rounds"])
    until = 0 if given["until"] is None else read_error(given["until"])
    unit = simulating.unit_from(chosen.rules, given, trip)
    purse, plan = simulating.purse_from(given, unit, trip), _plan(study, given, unit)
    if trip:
        click.echo("What the options leave out is from your plan. --no-plan ignores it.", err=True)

    from twenty_one.analysis.sim.evenings import evenings
    from twenty_one.analysis.sim.figures import figures
    from twenty_one.analysis.sim.run import has_numba, uses_numba
    from twenty_one.app.reports.sim import evenings_report, sim_report

    rounds = rounds or (MOST_ROUNDS if until else _DEFAULT_ROUNDS[has_numba()])
    counted = simulating.play(plan, rounds, given, until)
    if counted.rounds:
        found = figures(plan, counted, purse)
        ends = evenings(plan, counted, purse, system) if system else []
        if as_json:
            named = {"table": chosen.name, "shorthand": rules_line(chosen.rules)}
            spread = spread_text(plan.spread, unit, plan.counts)
            played = {"count": plan.counting.name, "spread": spread, "spots": plan.spots}
            compared = dict(zip(("flat", "progression"), ends, strict=False))
            print_json(named | {"numba": uses_numba(rounds)} | played | asdict(found) | compared)
        elif system:
            show(evenings_report(system, ends, found, chosen))
        else:
            show(sim_report(plan, found, chosen, names_a_count=bool(given["tags"])))
    if counted.interrupt:
        raise counted.interrupt


def _plan(study: ReportDefaults, given: dict[str, Any], unit: int) -> Plan:
    rules, typed, counting = (
        study.table.rules,
        given["spread"],
        simulating.counting_from(study, given),
    )
    units = read_span(typed, unit) if typed else None
    span, spread = units and simulating.span_from(rules, units, unit), _spread(study, given, unit)
    simulating.check_limits(
        rules, [s.units * unit for s in spread.values() if s.units] or [unit] * (not span)
    )
    chart, seed = _chart(rules, given["habit"], given["chart_file"]), simulating.seed_from(given)
    plan = Plan(rules, chart, given["seats"], spread, seed, given["spots"], counting)
    _check_room(plan)
    which = study.indices or ("top" if span else "none")
    plan = replace(
        plan, indices=simulating.indices_for(rules, counting, which, bool(spread or span))
    )
    if span:
        flat = replace(plan, chart=odds_on_all_cores(rules).chart, seats=1, spots=1)
        plan = replace(plan, spread=simulating.spread_for(flat, span, unit, given))
    return plan


def _spread(study: ReportDefaults, given: dict[str, Any], unit: int) -> Spread:
    """It is empty for a span, whose steps are yet to be worked out."""
    if (typed := given["spread"]) is None:
        return study.plan.spread if study.plan and study.counts_by_plan else {}
    counts = study.counting.usual_counts(variant_of(study.table.rules))
    return {} if read_span(typed, unit) else read_spread(typed, unit, counts)


def _progression(typed: str | None, spread: str | None) -> Progression | None:
    if typed is None:
        return None
    if spread is not None:
        raise click.UsageError("Give --progression or --spread, not both.")
    names = {name.replace("-", ""): one for name, one in PROGRESSIONS.items()}
    if found := names.get(re.sub(r"^the |[^a-z0-9]", "", tidy(typed))):
        return found
    hint = suggestion(tidy(typed), PROGRESSIONS) or f" Choose {', '.join(PROGRESSIONS)}."
    raise Refusal("bad-spread", f"There is no progression {quoted(typed)}.{hint}")


def _chart(rules: Rules, habit: str, file: str | None) -> Chart:
    if file is None:
        return odds_on_all_cores(rules).chart if habit == "chart" else habit_chart(rules, habit)
    if habit != "chart":
        raise click.UsageError("Give --habit or --chart, not both.")
    return chart_option.own_chart(file, rules)


def _check_room(plan: Plan) -> None:
    spots = max(step.spots or 1 for step in plan.steps)
    if spots > MOST_SPOTS or spots * plan.seats > MAX_SEATS:
        told = f"A player has {MOST_SPOTS} spots at most, and a table {MAX_SEATS}."
        raise Refusal("too-many-spots", told)
