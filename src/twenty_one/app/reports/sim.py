import math
from collections.abc import Callable
from itertools import groupby

from twenty_one.analysis.odds.cache import table_odds
from twenty_one.analysis.sim.evenings import Evenings
from twenty_one.analysis.sim.figures import Band, Bin, Figures
from twenty_one.analysis.sim.plan import Plan
from twenty_one.analysis.sim.progressions import FLAT, Progression
from twenty_one.app.reports.parts import GAP, Listing, Report, bar, heading
from twenty_one.app.reports.tables import rules_note
from twenty_one.app.wording.counting import (
    count_kind,
    count_title,
    method_line,
    spread_line,
)
from twenty_one.app.wording.line import Line
from twenty_one.app.wording.numbers import earned, with_error
from twenty_one.app.wording.trips import hours_of, likely_range, per_cent, rough
from twenty_one.engine.money import dollars, signed
from twenty_one.engine.naming import plural
from twenty_one.engine.rulebook.files import RuleSet
from twenty_one.engine.variants import variant_of

_RARE_PCT = 4
"""The counts at either end are shown together, until they make up this much."""
_ROUNDED = {"floor": "rounded down", "truncate": "truncated", "round": "rounded"}
TOO_SHORT = "This run is too short to tell whether the house or the player has the edge."


def sim_report(plan: Plan, figures: Figures, table: RuleSet, names_a_count: bool) -> Report:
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
    ruin = f"{chance(f.risk_of_ruin_pct, errors.risk_of_ruin_pct, 1)} in {sitting}"
    flat = f"flat, {dollars(purse.unit_cents)} at every count"
    flat += ". A count wins only with a spread: add --spread 1-12" * names_a_count
    is_a_counter = bool(plan.spread or plan.indices.plays) or names_a_count
    rows = [
        edge_row(f, is_a_counter),
        *[flat_edge_row(plan)] * bool(plan.spread),
        ("Bets", spread_line(plan.spread, purse.unit_cents) or flat),
        *[("Count", method(plan))] * bool(plan.spread or plan.indices.plays),
        ("Standard deviation", f"{deviation} units of {dollars(purse.unit_cents)} a round"),
        ("Rounds", f"{won}% won, {pushed}% pushed, {lost}% lost{sat_out}"),
        ("An hour", an_hour(f)),
        (f"Ruin from {dollars(purse.bankroll_cents)}", f"{ruin}, {ever(f)} if you never stop"),
        *score(f) * bool(plan.spread),
        *trip_rows(f),
    ]
    error = errors.sitting_percentiles_cents
    low, _, high = (
        money(cents, error, sign=True) for cents in f.sitting_percentiles_cents.values()
    )
    return [
        heading(
            f"{table.name}: {plural(f.rounds, 'round')}{stopped}, "
            f"{f.rounds_per_second:,.0f} a second"
        ),
        rules_note(table.rules),
        Listing("", ("", ""), rows, left=2),
        Line("" if f.sign_is_known else f"{TOO_SHORT}\n", "head"),
        by_count(plan, f, is_a_counter),
        heading(f"\nA sitting of {sitting}: nine in ten end between {low} and {high}"),
        _histogram(f),
    ]


def evenings_report(
    system: Progression, ends: list[Evenings], figures: Figures, table: RuleSet
) -> Report:
    def both(name: str, told: Callable[[Evenings], str]) -> tuple[str, ...]:
        return name, *map(told, ends)

    def roughly(cents: int, of: Evenings) -> str:
        return money(cents, max(300, of.mean_error_cents), sign=True)

    purse, titles = figures.purse, (FLAT.title, system.title)
    rows = [
        both("End ahead", lambda one: f"{one.ahead_pct:.0f}%"),
        both("Lose it all", lambda one: f"{one.ruined_pct:.0f}%"),
        both("Cannot make a bet in full", lambda one: f"{one.held_back_pct:.0f}%"),
        both("The middle evening", lambda one: roughly(one.percentiles_cents[50], one)),
        both("Bet in all", lambda one: money(one.wagered_cents, one.wagered_cents / 100)),
        both(
            "On average",
            lambda one: (
                f"{roughly(one.mean_cents, one)} ± {money(max(100, one.mean_error_cents), 300)}"
            ),
        ),
    ]
    tallest = max(one.share_pct for evening in ends for one in evening.ends)
    shares = (
        [f"{one.share_pct:3.0f}% {bar(one.share_pct / tallest, 20)}" for one in evening.ends]
        for evening in ends
    )
    edge = with_error(figures.house_edge_pct, figures.standard_error_pct, "%")
    return [
        heading(f"{system.title}: {system.about}"),
        rules_note(table.rules),
        Line(
            f"{plural(ends[0].count, 'evening')} of {plural(purse.sitting_rounds, 'round')}, with "
            f"{dollars(purse.bankroll_cents)} and a unit of {dollars(purse.unit_cents)}.\n"
        ),
        Listing("", ("", *titles), rows),
        GAP,
        Listing("", ("", *titles), list(zip(_labels(ends[0].ends), *shares, strict=True)), left=3),
        Line(
            f"\nEither way the house's edge is {edge} of all that is bet. A system changes how "
            "evenings end, and how much is bet, but not that."
        ),
    ]


def method(plan: Plan) -> str:
    return method_line(plan.counting, variant_of(plan.rules), plan.indices)


def edge_row(f: Figures, is_a_counter: bool) -> tuple[str, str]:
    """A counter's figures are worded from the player's side."""
    name, edge = (
        ("Your edge", -f.house_edge_pct) if is_a_counter else ("House edge", f.house_edge_pct)
    )
    return name, f"{with_error(edge, f.standard_error_pct, '%')} of bets"


def flat_edge_row(plan: Plan) -> tuple[str, str]:
    edge = -table_odds(plan.rules).house_edge_pct
    return "With flat bets", f"{edge:.2f}% by the chart, off the top"


def trip_rows(f: Figures) -> list[tuple[str, str]]:
    if not (trip := f.trip):
        return []
    lost = f"{per_cent(trip.risk_of_ruin_pct)} lose all of {dollars(f.purse.bankroll_cents)}"
    return [
        (f"Trips of {hours_of(trip)}", f"{per_cent(trip.ahead_pct)} end ahead, and {lost}"),
        ("Nine in ten end", f"from {likely_range(trip)}, around {rough(trip.median_cents, trip)}"),
    ]


def chance(pct: float, error: float, places: int) -> str:
    least = 10**-places
    return (
        f"under {least}%"
        if pct + 2 * error < least
        else with_error(pct, max(error, least), "%", places)
    )


def money(cents: float, error: float, sign: bool = False) -> str:
    step = 10 ** max(0, math.floor(math.log10(max(1, error / 3))))
    return (signed if sign else dollars)(round(cents / step) * step)


def an_hour(f: Figures) -> str:
    error, bet = f.errors.hourly_cents, f.average_bet * f.purse.unit_cents
    won = f"{money(f.hourly_cents, error, sign=True)} ± {money(error, error)}"
    bets = f"{money(bet, bet / 100)} a round on average"
    return f"{won} over {f.purse.rounds_an_hour} rounds, betting {bets}"


def ever(f: Figures) -> str:
    error = f.errors.lifetime_risk_of_ruin_pct
    if not f.sign_is_known:
        return "not yet known"
    return chance(f.lifetime_risk_of_ruin_pct, error, 2) if f.score > 0 else "100%"


def score(f: Figures) -> list[tuple[str, str]]:
    if not (f.sign_is_known and f.score > 0 and f.n0):
        return [("SCORE", "none, with no edge to show")]
    error = f.errors.score
    rounds = f"{with_error(f.n0, f.n0 * error / f.score, most_places=0)} rounds"
    return [
        ("SCORE", with_error(f.score, error, most_places=2)),
        ("N0", f"{rounds}, to be one deviation ahead"),
    ]


def by_count(plan: Plan, figures: Figures, is_a_counter: bool) -> Listing:
    every = figures.by_true_count
    lowest, highest = _end(every), _end(every[::-1])
    if len(plan.spread) > 1:
        lowest, highest = min(lowest, sorted(plan.spread)[1] - 1), max(highest, *plan.spread)
    rows = []
    for count, group in groupby(every, lambda band: min(max(band.true_count, lowest), highest)):
        bands = list(group)
        share, unit = sum(band.share_pct for band in bands), figures.purse.unit_cents
        edge = sum(band.share_pct * band.house_edge_pct for band in bands) / share
        edge = -edge if is_a_counter else edge
        error = math.hypot(*(band.share_pct * band.standard_error_pct for band in bands)) / share
        ends = {lowest: " or less", highest: " or more"} if lowest < highest else {}
        bet = dollars(round(bands[0].units * unit)) + f" x{bands[0].spots}" * (bands[0].spots > 1)
        often = earned(share, 3 * math.sqrt(share * 100 / figures.rounds), 1)
        where, edge_told = f"{count:+}{ends.get(count, '')}", with_error(edge, error, "%", 2)
        rows.append((where, f"{often}%", edge_told, bet if bands[0].units else "none"))
    counting = plan.counting
    how = f", {_ROUNDED[counting.rounding]}" if counting.is_balanced else ""
    by, whose = (
        f"{count_title(counting)} {count_kind(counting)}{how}",
        edge_row(figures, is_a_counter)[0],
    )
    return Listing("", (by, "Rounds", whose, "Bet"), rows)


def _end(bands: list[Band]) -> int:
    so_far = 0.0
    for band in bands:
        if (so_far := so_far + band.share_pct) >= _RARE_PCT:
            break
    return band.true_count


def _histogram(figures: Figures) -> Listing:
    bins, tallest = figures.sittings, max(one.share_pct for one in figures.sittings)
    rows = [
        (label, bar(one.share_pct / tallest, 40), f"{one.share_pct:.0f}%")
        for label, one in zip(_labels(bins), bins, strict=True)
    ]
    return Listing("", ("", "", ""), rows, left=2)


def _labels(bins: list[Bin]) -> list[str]:
    labels = [f"{signed(one.from_cents)} to {signed(one.to_cents)}" for one in bins]
    if len(bins) > 1:
        labels[0] = f"{signed(bins[0].to_cents)} or worse"
        labels[-1] = f"{signed(bins[-1].from_cents)} or better"
    return labels
