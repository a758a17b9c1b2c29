"""The one sheet to take to a casino."""

from twenty_one.analysis.counting.figures import indices_of
from twenty_one.analysis.counting.saved_plan import Trip
from twenty_one.analysis.odds.cache import table_odds
from twenty_one.app.reports.chart import chart_report
from twenty_one.app.reports.counting import chart_with_indices, index_rows
from twenty_one.app.reports.course import next_line, pass_mark
from twenty_one.app.reports.parts import GAP, Listing, Report, Tiles, heading
from twenty_one.app.reports.tables import rules_note
from twenty_one.app.wording.counting import count_kind, spread_line, start_line, tags_line
from twenty_one.app.wording.line import Line
from twenty_one.app.wording.trips import hours_of, likely_range, per_cent, rough
from twenty_one.engine.money import DOLLAR, dollars, signed
from twenty_one.engine.variants import variant_of
from twenty_one.training.course import Course


def trip_sheet(plan: Trip, course: Course) -> Report:
    assert plan.trip
    trip, hourly = plan.trip, signed(round(plan.hourly_cents / DOLLAR) * DOLLAR)
    expect = {
        "Nine trips in ten": likely_range(trip),
        "Come home ahead": per_cent(trip.ahead_pct),
        "Lose it all": per_cent(trip.risk_of_ruin_pct),
    }
    sure = (
        f"The middle trip ends at {rough(trip.median_cents, trip)}. Played perfectly, an hour of "
        f"{plan.rounds_an_hour} rounds is worth about {hourly}. These sums are simulated, and good "
        f"to about {dollars(-(-2 * trip.error_cents // 1000) * 1000)} either way."
    )
    table = f"{dollars(plan.rules.min_bet * DOLLAR)} table"
    return [
        heading(f"{hours_of(trip)} at a {table}, with {dollars(plan.bankroll_cents)}"),
        Tiles(dict(expect)),
        *(Line(warning, "bad") for warning in plan.warnings),
        Line(sure),
        GAP,
        heading("Your bets"),
        *map(Line, _bets(plan)),
        GAP,
        heading("To practise"),
        Line(_to_practise(course)),
        GAP,
        *_chart(plan),
        rules_note(plan.rules),
    ]


def _to_practise(course: Course) -> str:
    mark = f" The course teaches it, and a pass is {pass_mark(course.next)}." if course.next else ""
    return next_line(course) + mark


def _bets(plan: Trip) -> list[str]:
    if not plan.counts_cards:
        return [
            f"Bet {dollars(plan.unit_cents)} on every hand. Never take insurance or a side bet. "
            "No way of raising your bets changes the house's edge."
        ]
    counting, variant = plan.counting, variant_of(plan.rules)
    bets = f"By the {count_kind(counting)}: {spread_line(plan.spread, plan.unit_cents)}."
    return [bets, f"{tags_line(counting)} {start_line(counting, variant)}"]


def _chart(plan: Trip) -> Report:
    chart, title = table_odds(plan.rules).chart, "Your chart, by the dealer's card"
    if not plan.counts_cards:
        return chart_report(chart, title)
    indices = indices_of(plan.rules, plan.counting, plan.indices)
    columns = "", "At or above", "Below", "Index"
    plays = Listing("", columns, [row[:4] for row in index_rows(chart, indices)], left=3)
    return [*chart_with_indices(chart, indices, title), plays]
