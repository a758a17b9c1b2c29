from typing import Any

import click
from msgspec.structs import asdict, replace

from twenty_one.analysis.counting.spreads import Spread
from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.counting.typical import Typical
from twenty_one.analysis.odds.chart import Chart
from twenty_one.analysis.sim.plan import Plan, counts_of
from twenty_one.analysis.strategy.habits import HABITS, habit_chart
from twenty_one.app.wording.counting import read_spread, spread_text
from twenty_one.app.wording.numbers import MOST_ROUNDS, read_error, read_rounds
from twenty_one.cli import options, own_chart, simulating
from twenty_one.cli.output import odds_with_progress, print_json, show
from twenty_one.engine.rulebook.files import rules_line
from twenty_one.engine.rules import MAX_SEATS, Rules
from twenty_one.engine.terms import MOST_SPOTS
from twenty_one.errors import Refusal

_DEFAULT_ROUNDS = {True: 100_000_000, False: 25_000_000}


@click.command()
@click.option("--until", metavar="PERCENT", help="Run until the edge's standard error is this.")
@options.choice("--habit", HABITS, "How to play.", default="chart")
@own_chart.option
@options.number("--seats", 1, MAX_SEATS, "How many play alike.", 1)
@options.number("--spots", 1, MOST_SPOTS, "For each seat.", 1)
@click.option("--spread", metavar="RAMP", help='Units from each count: "1:1,2:4,4:8", or 1-12.')
@options.number("--sitting", 1, 100_000, "Rounds in a sitting. 400 by default.", 400)
@simulating.shared
def sim(as_json: bool, **given: Any) -> None:
    """Simulate many rounds: what a table costs, and whether chips last."""
    chosen, counting = simulating.table_and_count(given)
    rules = chosen.rules
    rounds = None if given["rounds"] is None else read_rounds(given["rounds"])
    until = 0 if given["until"] is None else read_error(given["until"])
    unit = simulating.unit_from(rules, given)
    spread = _spread(given["spread"], rules, counting, unit)
    simulating.check_limits(rules, [s.units * unit for s in spread.values() if s.units] or [unit])
    purse, seed = simulating.purse_from(given, unit), simulating.seed_from(given)
    chart = _chart(rules, given["habit"], given["chart_file"])
    plan = Plan(rules, chart, given["seats"], spread, seed, given["spots"], counting)
    _check_room(plan)
    plan = replace(
        plan, indices=simulating.indices_for(rules, counting, given["indices"], bool(spread))
    )

    from twenty_one.analysis.sim.figures import figures
    from twenty_one.analysis.sim.run import has_numba

    rounds = rounds or (MOST_ROUNDS if until else _DEFAULT_ROUNDS[has_numba()])
    counted = simulating.play(plan, rounds, given, until)
    if counted.rounds and as_json:
        named = {"table": chosen.name, "shorthand": rules_line(rules), "numba": has_numba()}
        played = {
            "count": counting.name,
            "spread": spread_text(spread, unit, plan.counts),
            "spots": plan.spots,
        }
        print_json(named | played | asdict(figures(plan, counted, purse)))
    elif counted.rounds:
        from twenty_one.app.reports.sim import sim_report

        show(sim_report(plan, figures(plan, counted, purse), chosen))
    if counted.interrupt:
        raise counted.interrupt


def _spread(typed: str | None, rules: Rules, counting: Counting, unit: int) -> Spread:
    if typed is None:
        return {}
    return read_spread(typed, unit, Typical(rules, counting), counts_of(counting, rules))


def _chart(rules: Rules, habit: str, file: str | None) -> Chart:
    if file is None:
        return odds_with_progress(rules).chart if habit == "chart" else habit_chart(rules, habit)
    if habit != "chart":
        raise click.UsageError("Give --habit or --chart, not both.")
    return own_chart.own_chart(file, rules)


def _check_room(plan: Plan) -> None:
    spots = max(step.spots or 1 for step in plan.steps)
    if spots > MOST_SPOTS or spots * plan.seats > MAX_SEATS:
        told = f"A player has {MOST_SPOTS} spots at most, and a table {MAX_SEATS}."
        raise Refusal("too-many-spots", told)
