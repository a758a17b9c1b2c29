import re
from collections.abc import Mapping

from twenty_one.analysis.counting.figures import (
    Rating,
    costs_pct,
    indices_of,
    is_illustrious_table,
    twin_of,
)
from twenty_one.analysis.counting.plays import ILLUSTRIOUS, Index, Indices, Which
from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.odds.chart import Chart, column_of
from twenty_one.app.reports.chart import chart_report, drawn_cell, row_label
from twenty_one.app.reports.parts import GAP, Listing, Report, Square, heading
from twenty_one.app.reports.tables import rules_note
from twenty_one.app.wording.counting import (
    count_kind,
    count_title,
    indices_name,
    start_line,
    tags_line,
)
from twenty_one.app.wording.line import Line
from twenty_one.engine.money import dollars
from twenty_one.engine.naming import plural
from twenty_one.engine.rulebook.files import RuleSet
from twenty_one.engine.variants import variant_of

_RANKS = tuple("A23456789T")
_RATINGS = (
    "Betting correlation, playing efficiency and insurance correlation are 1 at best. Wins is what "
    "a count wins at the same risk as Hi-Lo, with the top indices and bets of 1 to 12."
)
_NOT_WORTH_IT = "Counting wins next to nothing at this table, so there are no wins to compare."
_SCALE = "in % of the least bet, each round, with bets spread 1 to 8"
_OWN_INDICES = (
    "The plays are Don Schlesinger's, from Blackjack Attack. His indices are for another game, so "
    "these are this table's own."
)
_CREDIT = (
    "They are Don Schlesinger's, from Blackjack Attack, for six decks and a dealer who stands."
)


def counts_report(table: RuleSet, rated: Mapping[Counting, Rating], effects: list[float]) -> Report:
    rows = [
        (count_title(one), " ".join(map(_tag, one.tags)),
         f"{one.start(variant_of(table.rules)):g}", f"{its.betting_correlation:.2f}",
         f"{its.playing_efficiency:.2f}", f"{its.insurance_correlation:.2f}",
         "" if its.share_of_hi_lo_pct is None else f"{max(0, its.share_of_hi_lo_pct):.0f}%")
        for one, its in rated.items()
    ]  # fmt: skip
    unbalanced = ", ".join(count_title(one) for one in rated if not one.is_balanced)
    return [
        heading(f"Counting systems at the {table.name} table"),
        rules_note(table.rules),
        Listing("", ("", f" {'  '.join(_RANKS)}", "Start", "BC", "PE", "IC", "Wins"), rows, left=2),
        Line(f"\n{_RATINGS}"),
        *[Line(_NOT_WORTH_IT)] * all(its.share_of_hi_lo_pct is None for its in rated.values()),
        heading("\nWhat you gain when one card is out of the shoe, in %"),
        Listing("", _RANKS, [[f"{effect:+.3f}" for effect in effects]], left=0),
        Line(f"\nUnbalanced, and so used by running count: {unbalanced}."),
    ]


def _tag(tag: float) -> str:
    return re.sub(r"(\b0)?\.5$", "½", f"{tag:g}").rjust(2)


def indices_report(table: RuleSet, chart: Chart, counting: Counting, indices: Indices) -> Report:
    return [
        heading(f"Indices at the {table.name} table, by {count_kind(counting)}"),
        rules_note(table.rules),
        *_listed(table, chart, counting, indices),
    ]


def compared_report(
    table: RuleSet, chart: Chart, counting: Counting, which: Which, best: Indices
) -> Report:
    def row(
        name: str, move: str, index: int, its: int | None, cost: float | None
    ) -> tuple[str, ...]:
        if its is None:
            return name, move, f"{index:+}", "none", ""
        return name, move, f"{index:+}", f"{its:+}", f"{cost:.4f}" if index != its else ""

    own = indices_of(table.rules, counting, which)
    insurance, costs = costs_pct(table.rules, counting, own)
    rows = [
        row(_name(play, chart, own), play.move, play.index, twin.index if twin else None, cost)
        for play, cost in zip(own.plays, costs, strict=True)
        for twin in [twin_of(play, best)]
    ]
    if own.insurance is not None:
        rows.insert(0, row("Insurance", "insure", own.insurance, best.insurance, insurance))
    total, name = insurance + sum(filter(None, costs)), indices_name(which)
    is_famous = which == "illustrious"
    left_out = len(Indices.spelt(ILLUSTRIOUS if is_famous else which).plays) - len(own.plays)
    notes = [
        f"A cost is {_SCALE}. In all the differences cost {total:.4f}%, or "
        f"{dollars(round(1000 * total))} in 100 rounds from $10.",
        "Where this table has none, the play does not change that way at any usual count."
        * (None in costs),
        f"Left out: {plural(left_out, 'play')} that this table does not allow, or has no index for."
        * bool(left_out),
        (_CREDIT if is_illustrious_table(table.rules) else _OWN_INDICES) * is_famous,
    ]
    return [
        heading(
            f"{name[0].upper()}{name[1:]} at the {table.name} table, by {count_kind(counting)}"
        ),
        rules_note(table.rules),
        Listing("", ("", "At or above it", "Index", "This table's", "Cost"), rows, left=2),
        GAP,
        *(Line(note) for note in notes if note),
    ]


def indexed_chart(
    table: RuleSet, chart: Chart, counting: Counting, indices: Indices, with_gains: bool
) -> Report:
    title = f"The {table.name} table, with the {count_kind(counting)} at which a play changes"
    return [
        *chart_with_indices(chart, indices, title),
        rules_note(table.rules),
        *_listed(table, chart, counting, indices, with_gains),
    ]


def chart_with_indices(chart: Chart, indices: Indices, title: str) -> Report:
    def paint(row: str, up: int) -> Square:
        plays = [play for play in indices.plays if (play.row, play.up) == (row, up)]
        if not plays:
            return drawn_cell(chart, row, up)
        first = next((p for p in plays if not _follows_surrender(p, chart, indices)), None)
        shown = f"{first.index:+}" if first else chart[row][up - 1]
        more = "*" if plays != [first] else ""
        return Square(f"{shown}{more}", "index")

    key = "A number is an index, and * marks a cell with a further one. All are below."
    return [*chart_report(chart, title, paint), Line(key)]


def index_rows(chart: Chart, indices: Indices, gains: bool = False) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = [
        (_name(p, chart, indices), p.move, p.otherwise, f"{p.index:+}", f"{p.gain_pct:.4f}" * gains)
        for p in indices.plays
    ]
    if indices.insurance is not None:
        rows.insert(0, ("Insurance", "insure", "decline", f"{indices.insurance:+}", ""))
    return rows


def _follows_surrender(play: Index, chart: Chart, indices: Indices) -> bool:
    """Whether the hand is first asked to surrender, by the chart or at some count."""
    by_index = any(
        (other.row, other.up, other.choice) == (play.row, play.up, "surrender")
        for other in indices.plays
    )
    return play.choice != "surrender" and (by_index or chart[play.row][play.up - 1][0] == "R")


def _name(play: Index, chart: Chart, indices: Indices) -> str:
    unless = ", if not surrendered" if _follows_surrender(play, chart, indices) else ""
    return f"{row_label(play.row)} against {column_of(play.up)}{unless}"


def _listed(
    table: RuleSet, chart: Chart, counting: Counting, indices: Indices, with_gains: bool = True
) -> Report:
    gains = with_gains and any(play.gain_pct for play in indices.plays)
    rows = index_rows(chart, indices, gains)
    return [
        Line(f"{tags_line(counting)} {start_line(counting, variant_of(table.rules))}\n"),
        Listing("", ("", "At or above it", "Below it", "Index", "Gain" * gains), rows, left=3),
        Line(f"\nA gain is {_SCALE}." * gains),
    ]
