import math
from itertools import groupby

from twenty_one.analysis.counting.plays import Which
from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.sim.figures import Band, Figures
from twenty_one.analysis.sim.plan import Plan
from twenty_one.analysis.sim.ramp import HOURS, Ramp
from twenty_one.app.reports.parts import GAP, Listing, Report, bar, heading
from twenty_one.app.reports.tables import rules_note
from twenty_one.app.wording.counting import (
    count_kind,
    count_title,
    method_line,
    spread_line,
    spread_text,
)
from twenty_one.app.wording.narrator import Line
from twenty_one.app.wording.numbers import earned, with_error
from twenty_one.engine.money import DOLLAR, dollars, signed
from twenty_one.engine.naming import plural
from twenty_one.engine.rulebook.files import RuleSet
from twenty_one.engine.variants import variant_of

_RARE_PCT = 4
"""The counts at either end are shown together, until they make up this much."""
_ROUNDED = {"floor": "rounded down", "truncate": "truncated", "round": "rounded"}
_TOO_SHORT = "This run is too short to tell whether the house or the player has the edge."


def sim_report(plan: Plan, figures: Figures, table: RuleSet) -> Report:
    f, purse, errors = figures, figures.purse, figures.errors
    stopped, sitting = (
        ", stopped early" if f.interrupted else "",
        plural(purse.sitting_rounds, "round"),
    )
    won, pushed, lost = (
        earned(pct, errors.win_pct, 1) for pct in (f.win_pct, f.push_pct, f.loss_pct)
    )
    deviation = earned(f.standard_deviation, errors.standard_deviation)
    sat_out = f"; {100 - f.played_pct:.0f}% of all are sat out" if f.played_pct < 99.5 else ""
    ruin = f"{_chance(f.risk_of_ruin_pct, errors.risk_of_ruin_pct, 1)} in {sitting}"
    rows = [
        ("House edge", f"{with_error(f.house_edge_pct, f.standard_error_pct, '%')} of bets"),
        *[("Bets", spread_line(plan.spread, purse.unit_cents))] * bool(plan.spread),
        *[("Count", _method(plan))] * bool(plan.spread or plan.indices.plays),
        ("Standard deviation", f"{deviation} units of {dollars(purse.unit_cents)} a round"),
        ("Rounds", f"{won}% won, {pushed}% pushed, {lost}% lost{sat_out}"),
        ("An hour", _an_hour(f)),
        (f"Ruin from {dollars(purse.bankroll_cents)}", f"{ruin}, {_ever(f)} if you never stop"),
        *_score(f) * bool(plan.spread),
    ]
    error = errors.sitting_percentiles_cents
    low, _, high = (
        _money(cents, error, sign=True) for cents in f.sitting_percentiles_cents.values()
    )
    return [
        heading(
            f"{table.name}: {plural(f.rounds, 'round')}{stopped}, "
            f"{f.rounds_per_second:,.0f} a second"
        ),
        rules_note(table.rules),
        Listing("", ("", ""), rows, left=2),
        Line("" if f.sign_is_known else f"{_TOO_SHORT}\n", "head"),
        _by_count(plan, f),
        heading(f"\nA sitting of {sitting}: nine in ten end between {low} and {high}"),
        _histogram(f),
    ]


def ramp_report(ramp: Ramp, table: RuleSet, indices: Which, for_risk: bool) -> Report:
    f, plan, purse = ramp.figures, ramp.plan, ramp.figures.purse
    swing, behind = ramp.hourly_deviation_cents, ramp.loss_after_100_hours_pct
    swing_error = swing * max(0.01, f.errors.standard_deviation / f.standard_deviation)
    rows = [
        ("Bets", spread_line(plan.spread, purse.unit_cents)),
        ("Count", _method(plan)),
        ("Your edge", f"{with_error(-f.house_edge_pct, f.standard_error_pct, '%')} of bets"),
        ("An hour", _an_hour(f)),
        ("Its spread", f"within {_money(swing, swing_error)} of that, two hours in three"),
        *_score(f),
        (
            f"After {HOURS} hours",
            f"{_chance(behind, ramp.loss_error_pct, 1)} of players are behind",
        ),
    ]
    if not f.sign_is_known:
        rows.append(("Bankroll", "not yet known"))
    elif ramp.bankroll_cents and for_risk:
        error = ramp.bankroll_cents * f.standard_error_pct / -f.house_edge_pct
        risk = f"for a risk of ruin of {f.lifetime_risk_of_ruin_pct:.2g}%"
        rows.append(
            ("Bankroll", f"{_money(ramp.bankroll_cents, error)} ± {_money(error, error)} {risk}")
        )
    elif ramp.bankroll_cents:
        rows.append((f"Ruin from {dollars(ramp.bankroll_cents)}", f"{_ever(f)} if you never stop"))
    verdict = "" if ramp.beatable else "This game cannot be beaten with this count and spread."
    return [
        heading(f"What to bet at the {table.name} table, with {count_title(plan.counting)}"),
        rules_note(table.rules),
        *[Line(verdict if f.sign_is_known else _TOO_SHORT, "head")]
        * (not ramp.beatable or not f.sign_is_known),
        Listing("", ("", ""), rows, left=2),
        GAP,
        _by_count(plan, f),
        Line(f"\nFor 21 sim, that is {_options(plan, purse.unit_cents, indices)}"),
    ]


def _options(plan: Plan, unit_cents: int, indices: Which) -> str:
    counting, usual = plan.counting, Counting()
    options = [
        f"--bet {unit_cents // DOLLAR}",
        f"--spread='{spread_text(plan.spread, unit_cents, plan.counts)}'",
        f"--indices {indices}" * (indices != "none"),
        f"--count={counting.name}" * (counting.tags != usual.tags),
        f"--true-count {counting.rounding}" * (counting.rounding != usual.rounding),
        f"--decks-left {counting.judged}" * (counting.judged != usual.judged),
    ]
    return " ".join(filter(None, options))


def _method(plan: Plan) -> str:
    return method_line(plan.counting, variant_of(plan.rules), plan.indices)


def _chance(pct: float, error: float, places: int) -> str:
    least = 10**-places
    return (
        f"under {least}%"
        if pct + 2 * error < least
        else with_error(pct, max(error, least), "%", places)
    )


def _money(cents: float, error: float, sign: bool = False) -> str:
    step = 10 ** max(0, math.floor(math.log10(max(1, error / 3))))
    return (signed if sign else dollars)(round(cents / step) * step)


def _an_hour(f: Figures) -> str:
    error, bet = f.errors.hourly_cents, f.average_bet * f.purse.unit_cents
    won = f"{_money(f.hourly_cents, error, sign=True)} ± {_money(error, error)}"
    bets = f"{_money(bet, bet / 100)} a round on average"
    return f"{won} over {f.purse.rounds_an_hour} rounds, betting {bets}"


def _ever(f: Figures) -> str:
    error = f.errors.lifetime_risk_of_ruin_pct
    if not f.sign_is_known:
        return "not yet known"
    return _chance(f.lifetime_risk_of_ruin_pct, error, 2) if f.score > 0 else "100%"


def _score(f: Figures) -> list[tuple[str, str]]:
    if not (f.sign_is_known and f.score > 0 and f.n0):
        return [("SCORE", "none, with no edge to show")]
    error = f.errors.score
    rounds = f"{with_error(f.n0, f.n0 * error / f.score, most_places=0)} rounds"
    return [
        ("SCORE", with_error(f.score, error, most_places=2)),
        ("N0", f"{rounds}, to be one deviation ahead"),
    ]


def _by_count(plan: Plan, figures: Figures) -> Listing:
    every = figures.by_true_count
    lowest, highest = _end(every), _end(every[::-1])
    if len(plan.spread) > 1:
        lowest, highest = min(lowest, sorted(plan.spread)[1] - 1), max(highest, *plan.spread)
    rows = []
    for count, group in groupby(every, lambda band: min(max(band.true_count, lowest), highest)):
        bands = list(group)
        share, unit = sum(band.share_pct for band in bands), figures.purse.unit_cents
        edge = sum(band.share_pct * band.house_edge_pct for band in bands) / share
        error = math.hypot(*(band.share_pct * band.standard_error_pct for band in bands)) / share
        ends = {lowest: " or less", highest: " or more"} if lowest < highest else {}
        bet = dollars(round(bands[0].units * unit)) + f" x{bands[0].spots}" * (bands[0].spots > 1)
        often = earned(share, 3 * math.sqrt(share * 100 / figures.rounds), 1)
        where, edge_told = f"{count:+}{ends.get(count, '')}", with_error(edge, error, "%", 2)
        rows.append((where, f"{often}%", edge_told, bet if bands[0].units else "none"))
    counting = plan.counting
    how = f", {_ROUNDED[counting.rounding]}" if counting.is_balanced else ""
    return Listing(
        "",
        (f"{count_title(counting)} {count_kind(counting)}{how}", "Rounds", "House edge", "Bet"),
        rows,
    )


def _end(bands: list[Band]) -> int:
    so_far = 0.0
    for band in bands:
        if (so_far := so_far + band.share_pct) >= _RARE_PCT:
            break
    return band.true_count


def _histogram(figures: Figures) -> Listing:
    bins, tallest = figures.sittings, max(one.share_pct for one in figures.sittings)
    labels = [f"{signed(one.from_cents)} to {signed(one.to_cents)}" for one in bins]
    if len(bins) > 1:
        labels[0], labels[-1] = (
            f"{signed(bins[0].to_cents)} or worse",
            f"{signed(bins[-1].from_cents)} or better",
        )
    rows = [
        (label, bar(one.share_pct / tallest, 40), f"{one.share_pct:.0f}%")
        for label, one in zip(labels, bins, strict=True)
    ]
    return Listing("", ("", "", ""), rows, left=2)
