from typing import Any

import click
from msgspec.structs import asdict

from twenty_one.analysis.counting.plays import Which
from twenty_one.analysis.sim.plan import Plan
from twenty_one.app.wording.counting import read_risk, read_span, spread_text
from twenty_one.app.wording.numbers import read_rounds
from twenty_one.cli import simulating
from twenty_one.cli.output import odds_with_progress, print_json, show
from twenty_one.engine.money import DOLLAR
from twenty_one.engine.rulebook.files import rules_line
from twenty_one.errors import Refusal
from twenty_one.text import quoted

_DEFAULT_ROUNDS = {True: 200_000_000, False: 50_000_000}
_FEWEST_ROUNDS = 1_000_000


@click.command()
@click.option(
    "--spread", default="1-12", metavar="LEAST-MOST", help="1-12 by default. 0-12 sits out."
)
@click.option("--risk", metavar="PERCENT", help="Of ruin, to find the bankroll for. 5% by default.")
@simulating.shared
def ramp(as_json: bool, **given: Any) -> None:
    """What to bet at each count, what it wins, and the bankroll that it needs."""
    if given["risk"] is not None and given["bankroll"] is not None:
        raise click.UsageError("Give --risk or --bankroll, and the other is worked out.")
    chosen, counting = simulating.table_and_count(given)
    rules = chosen.rules
    risk = (
        None if given["bankroll"] else read_risk("5%" if given["risk"] is None else given["risk"])
    )
    rounds = None if given["rounds"] is None else read_rounds(given["rounds"])
    if rounds and rounds < _FEWEST_ROUNDS:
        raise Refusal("bad-amount", "--rounds is 1M or more here, to tell one count from the next.")
    unit = simulating.unit_from(rules, given)
    if not (span := read_span(given["spread"], unit)):
        told = f"--spread is the least and the most, as in 1-12, not {quoted(given['spread'])}."
        raise Refusal("bad-spread", told)
    least, most = span[0], min(span[1], rules.max_bet * DOLLAR / unit or span[1])
    simulating.check_limits(rules, [(least or min(1, span[1])) * unit])
    purse, chart = simulating.purse_from(given, unit), odds_with_progress(rules).chart
    which: Which = given["indices"] or "top"
    indices = simulating.indices_for(rules, counting, which, spreads=True)

    from twenty_one.analysis.sim.ramp import best_ramp
    from twenty_one.analysis.sim.run import has_numba

    flat = Plan(rules, chart, 1, {}, simulating.seed_from(given), 1, counting, indices)
    counted = simulating.play(flat, rounds or _DEFAULT_ROUNDS[has_numba()], given)
    if counted.interrupt:
        raise counted.interrupt
    found = best_ramp(flat, counted, (least, most), purse, risk)
    if not as_json:
        from twenty_one.app.reports.sim import ramp_report

        show(ramp_report(found, chosen, which, risk is not None))
        return
    named = {"table": chosen.name, "shorthand": rules_line(rules), "count": counting.name}
    own = {name: value for name, value in asdict(found).items() if name not in ("plan", "figures")}
    own |= {"spread": spread_text(found.plan.spread, unit, flat.counts), "beatable": found.beatable}
    print_json(named | asdict(found.figures) | own)
