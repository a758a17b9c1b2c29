from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.sim.ramp import HOURS, Ramp, Remedies
from twenty_one.app.reports import sim
from twenty_one.app.reports.parts import GAP, Listing, Report, heading
from twenty_one.app.reports.tables import rules_note
from twenty_one.app.wording.counting import count_title, shell_word, spread_line, spread_text
from twenty_one.app.wording.line import Line
from twenty_one.app.wording.trips import hours_of
from twenty_one.engine.money import dollars
from twenty_one.engine.rulebook.files import RuleSet, rules_line

_WIDEST_USUAL = 20
_TOO_WIDE = "A casino would soon notice bets of 1 to {:.0f}. --spread 1-12 keeps them narrower."
_SAVED = (
    "Saved as {}'s plan. The coach, the drills, the review and `21 sim` now go by it, and "
    "`21 --plan` practises it."
)


def ramp_report(
    ramp: Ramp,
    table: RuleSet,
    risk: float | None,
    remedies: Remedies | None,
    saved_for: str,
    is_the_plan: bool = False,
) -> Report:
    """`risk` is the one that bets for a bankroll were to meet."""
    f, plan = ramp.figures, ramp.plan
    swing, behind = ramp.hourly_deviation_cents, ramp.loss_after_100_hours_pct
    swing_error = swing * max(0.01, f.errors.standard_deviation / f.standard_deviation)
    rows = [
        ("Bets", spread_line(plan.spread, f.purse.unit_cents)),
        ("Count", sim.method(plan)),
        sim.edge_row(f, is_a_counter=True),
        sim.flat_edge_row(plan),
        ("An hour", sim.an_hour(f)),
        ("Its spread", f"within {sim.money(swing, swing_error)} of that, two hours in three"),
        *sim.score(f),
        (
            f"After {HOURS} hours",
            f"{sim.chance(behind, ramp.loss_error_pct, 1)} of players are behind",
        ),
        *_bankroll(ramp, is_given=risk is not None),
        *sim.trip_rows(f),
    ]
    top = max(step.units for step in plan.spread.values()) * f.purse.unit_cents
    title = "Your plan" if is_the_plan else "What to bet"
    is_wide = risk is not None and top > _WIDEST_USUAL * f.purse.unit_cents
    return [
        heading(f"{title} at the {table.name} table, with {count_title(plan.counting)}"),
        rules_note(table.rules),
        *_verdict(ramp, risk, remedies),
        Listing("", ("", ""), rows, left=2),
        GAP,
        sim.by_count(plan, f, is_a_counter=True),
        *[Line(f"\n{_TOO_WIDE.format(top / f.purse.unit_cents)}")] * is_wide,
        *[Line(f"\n{_SAVED.format(saved_for)}")] * bool(saved_for),
    ]


def _bankroll(ramp: Ramp, is_given: bool) -> list[tuple[str, str]]:
    f, bankroll = ramp.figures, ramp.bankroll_cents
    if f.trip and not is_given:
        risk = f"for a risk of ruin of {f.trip.risk_of_ruin_pct:.2g}% in {hours_of(f.trip)}"
        return [("Bankroll", f"{dollars(f.purse.bankroll_cents)}, {risk}")]
    if not f.sign_is_known:
        return [("Bankroll", "not yet known")]
    if not bankroll:
        return []
    if is_given:
        return [(f"Ruin from {dollars(bankroll)}", f"{sim.ever(f)} if you never stop")]
    error = bankroll * f.standard_error_pct / -f.house_edge_pct
    risk = f"for a risk of ruin of {f.lifetime_risk_of_ruin_pct:.2g}%"
    return [("Bankroll", f"{sim.money(bankroll, error)} ± {sim.money(error, error)} {risk}")]


def _verdict(ramp: Ramp, risk: float | None, remedies: Remedies | None) -> Report:
    f, told = ramp.figures, []
    if not f.sign_is_known:
        told.append(heading(sim.TOO_SHORT))
    elif not ramp.beatable:
        told.append(heading("This game cannot be beaten with this count and spread."))
    if not (risk and remedies):
        return [*told]
    ways = []
    if remedies.sitting_out:
        ways.append(("Sitting out", _would(remedies.sitting_out)))
    if remedies.lower_minimum:
        ways.append(("A lower minimum", _would(remedies.lower_minimum)))
    if remedies.bankroll_cents and f.sign_is_known:
        needed = sim.money(remedies.bankroll_cents, remedies.bankroll_cents / 20)
        ways.append(("More money", f"about {needed}, with the bets below"))
    within = f"the risk of ruin from {dollars(f.purse.bankroll_cents)} within {100 * risk:.2g}%"
    within += f" for {hours_of(f.trip)}" if f.trip else ""
    told.append(heading(f"No bets keep {within}.{' What would:' * bool(ways)}"))
    safest = [heading("\nThe safest bets as things are")] * ramp.beatable
    return [*told, *[Listing("", ("", ""), ways, left=2)] * bool(ways), *safest]


def _would(ramp: Ramp) -> str:
    f = ramp.figures
    hourly = sim.money(f.hourly_cents, f.errors.hourly_cents, sign=True)
    return f"{spread_line(ramp.plan.spread, f.purse.unit_cents)}: {hourly} an hour"


def sim_options(ramp: Ramp, typed: list[str]) -> str:
    """With these, `21 sim` plays the same bets."""
    plan, purse, usual = ramp.plan, ramp.figures.purse, Counting()
    counting, is_named = plan.counting, any(one.startswith("--table") for one in typed)
    options = [
        f"--table {shell_word(rules_line(plan.rules, brief=True))}" * (not is_named),
        *typed,
        f"--count={counting.name}",
        f"--bet {purse.unit_cents / 100:g} --bankroll {purse.bankroll_cents // 100}",
        f"--spread={shell_word(spread_text(plan.spread, purse.unit_cents, plan.counts))}",
        f"--hours {purse.hours:g}" if purse.hours else "",
        f"--true-count {counting.rounding}" * (counting.rounding != usual.rounding),
        f"--decks-left {counting.judged}" * (counting.judged != usual.judged),
    ]
    return " ".join(filter(None, options))
