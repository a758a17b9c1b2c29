"""A plan for a trip to a casino, from a few plain answers."""

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.analysis.counting.figures import indices_of, is_illustrious_table
from twenty_one.analysis.counting.ramps import Span
from twenty_one.analysis.counting.saved_plan import Trip
from twenty_one.analysis.counting.spreads import Step
from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.odds.cache import table_odds
from twenty_one.analysis.sim.chunks import Counted, play_here
from twenty_one.analysis.sim.figures import Purse
from twenty_one.analysis.sim.plan import Plan
from twenty_one.analysis.sim.ramp import (
    Ramp,
    Remedies,
    as_a_plan,
    assessed,
    bankroll_for,
    for_a_bankroll,
)
from twenty_one.engine.money import DOLLAR, dollars
from twenty_one.engine.rulebook.files import RuleSet

RISK = 0.05
_ROUNDS_AN_HOUR = 100
_TOP_BET = 12
_MILLIONS = {"flat": 2, "counting": 12}
_CANNOT_WIN = (
    "Counting cannot beat this table, so this plan bets the minimum. Look for a better one."
)


class TripWish(Struct, frozen=True):
    table: RuleSet
    """Its minimum is the unit."""
    bankroll_cents: int
    hours: float
    counting: Counting | None


def plan_a_trip(wish: TripWish, is_brief: bool) -> Trip:
    """A brief one is from a third of the rounds, for a slow machine."""
    rules, unit = wish.table.rules, wish.table.rules.min_bet * DOLLAR
    purse = Purse(unit, wish.bankroll_cents, _ROUNDS_AN_HOUR, _ROUNDS_AN_HOUR, wish.hours)
    flat = Plan(rules, table_odds(rules).chart, 1, {0: Step()}, "trip")

    def played(plan: Plan, kind: str) -> Counted:
        return play_here(plan, max(1, _MILLIONS[kind] // (3 if is_brief else 1)))

    if counting := wish.counting:
        which = "illustrious" if counting == Counting() and is_illustrious_table(rules) else "top"
        counter = replace(flat, counting=counting, indices=indices_of(rules, counting, which))
        most = min(_TOP_BET * unit, rules.max_bet * DOLLAR or _TOP_BET * unit)
        counted = played(counter, "counting")
        ramp, remedies = for_a_bankroll(counter, counted, [Span(unit, unit, most)], purse, RISK)
        if ramp.beatable and len(ramp.plan.spread) > 1:
            plan = as_a_plan(ramp, counted, wish.table.name, which)
            return replace(plan, warnings=_too_little(remedies) if remedies else ())
    ramp = assessed(flat, counted := played(flat, "flat"), purse)
    warnings = [_CANNOT_WIN] * bool(counting)
    if ramp.figures.trip and ramp.figures.trip.risk_of_ruin_pct > 100 * RISK:
        warnings += _too_little(Remedies(bankroll_for(RISK, flat, counted, purse), None, None))
    return replace(as_a_plan(ramp, counted, wish.table.name, "none"), warnings=tuple(warnings))


def _too_little(remedies: Remedies) -> tuple[str, ...]:
    ways = ["play fewer hours", f"find a {_minimum(remedies.lower_minimum)} table"]
    if remedies.bankroll_cents:
        ways.insert(0, f"bring {dollars(-(-remedies.bankroll_cents // 5000) * 5000)}")
    if remedies.sitting_out:
        ways.append("sit out the low counts")
    how = f"{', '.join(ways[:-1])} or {ways[-1]}"
    return (f"That is little money for this trip. For a risk of {RISK:.0%}, {how}.",)


def _minimum(lower: Ramp | None) -> str:
    return dollars(lower.figures.purse.unit_cents) if lower else "cheaper"
