from collections.abc import Mapping

from twenty_one.analysis.counting.plays import Index, Indices
from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.odds.chart import Chart, column_of
from twenty_one.app.reports.chart import chart_report, drawn_cell, row_label
from twenty_one.app.reports.parts import Listing, Report, Square, heading
from twenty_one.app.reports.tables import rules_note
from twenty_one.app.wording.counting import count_kind, count_title, start_line, tags_line
from twenty_one.app.wording.narrator import Line
from twenty_one.engine.rulebook.files import RuleSet
from twenty_one.engine.variants import variant_of

_RANKS = tuple("A23456789T")


def counts_report(
    table: RuleSet, rated: Mapping[Counting, tuple[float, float]], effects: list[float]
) -> Report:
    rows = [
        (count_title(one), *(f"{tag:g}" for tag in (*one.tags, one.start(variant_of(table.rules)))),
         f"{betting:.2f}", f"{insurance:.2f}")
        for one, (betting, insurance) in rated.items()
    ]  # fmt: skip
    unbalanced = ", ".join(count_title(one) for one in rated if not one.is_balanced)
    return [
        heading(f"Counting systems at the {table.name} table"),
        rules_note(table.rules),
        Listing("", ("", *_RANKS, "Start", "Betting", "Insurance"), rows),
        heading("\nWhat you gain when one card is out of the shoe, in %"),
        Listing("", _RANKS, [[f"{effect:+.3f}" for effect in effects]], left=0),
        Line("\nA correlation of 1 would follow those effects, or the tens, perfectly."),
        Line(f"Unbalanced, and so used by running count: {unbalanced}."),
    ]


def indices_report(table: RuleSet, chart: Chart, counting: Counting, indices: Indices) -> Report:
    return [
        heading(f"Indices at the {table.name} table, by {count_kind(counting)}"),
        rules_note(table.rules),
        *_listed(table, chart, counting, indices),
    ]


def indexed_chart(table: RuleSet, chart: Chart, counting: Counting, indices: Indices) -> Report:
    def paint(row: str, up: int) -> Square:
        plays = [play for play in indices.plays if (play.row, play.up) == (row, up)]
        if not plays:
            return drawn_cell(chart, row, up)
        first = next((p for p in plays if not _follows_surrender(p, chart, indices)), None)
        shown = f"{first.index:+}" if first else chart[row][up - 1]
        more = "*" if plays != [first] else ""
        return Square(f"{shown}{more}"[:3].center(3), "index")

    title = f"The {table.name} table, with the {count_kind(counting)} at which a play changes"
    key = "A number is an index, and * marks a cell with a further one. All are below."
    return [
        *chart_report(chart, title, paint),
        Line(key),
        rules_note(table.rules),
        *_listed(table, chart, counting, indices),
    ]


def _follows_surrender(play: Index, chart: Chart, indices: Indices) -> bool:
    """Whether the hand is first asked to surrender, by the chart or at some count."""
    by_index = any(
        (other.row, other.up, other.choice) == (play.row, play.up, "surrender")
        for other in indices.plays
    )
    return play.choice != "surrender" and (by_index or chart[play.row][play.up - 1][0] == "R")


def _listed(table: RuleSet, chart: Chart, counting: Counting, indices: Indices) -> Report:
    def name(play: Index) -> str:
        unless = ", if not surrendered" if _follows_surrender(play, chart, indices) else ""
        return f"{row_label(play.row)} against {column_of(play.up)}{unless}"

    rows: list[tuple[str, ...]] = [
        (name(play), play.move, play.otherwise, f"{play.index:+}", f"{play.gain_pct:.4f}")
        for play in indices.plays
    ]
    if indices.insurance is not None:
        rows.insert(0, ("Insurance", "insure", "decline", f"{indices.insurance:+}", ""))
    return [
        Line(f"{tags_line(counting)} {start_line(counting, variant_of(table.rules))}\n"),
        Listing("", ("", "At or above it", "Below it", "Index", "Gain"), rows, left=3),
        Line("\nA gain is in % of the least bet, each round, with bets spread 1 to 8."),
    ]
