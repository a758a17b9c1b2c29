from collections.abc import Mapping

from rich.console import Group, RenderableType
from rich.text import Text

from twenty_one.counting.plays import Indices
from twenty_one.counting.systems import Counting
from twenty_one.odds.chart import Chart, column_of
from twenty_one.reports.chart import chart_report, drawn_cell, row_label
from twenty_one.reports.parts import grid, heading
from twenty_one.reports.tables import rules_note
from twenty_one.rulebook.files import RuleSet
from twenty_one.words.counting import count_kind, count_title, tags_line

_RANKS = tuple("A23456789T")


def counts_report(
    table: RuleSet, rated: Mapping[Counting, tuple[float, float]], effects: list[float]
) -> RenderableType:
    rows = [
        (count_title(one), *(f"{tag:g}" for tag in one.tags), f"{betting:.2f}", f"{insurance:.2f}")
        for one, (betting, insurance) in rated.items()
    ]
    unbalanced = ", ".join(count_title(one) for one in rated if not one.is_balanced)
    return Group(
        heading(f"Counting systems at the {table.name} table"),
        rules_note(table.rules),
        grid(("", *_RANKS, "Betting", "Insurance"), rows),
        heading("\nWhat you gain when one card is out of the shoe, in %"),
        grid(_RANKS, [[f"{effect:+.3f}" for effect in effects]], left=0),
        Text("\nA correlation of 1 would follow those effects, or the tens, perfectly."),
        Text(f"Unbalanced, and so used by running count: {unbalanced}."),
    )


def indices_report(table: RuleSet, counting: Counting, indices: Indices) -> RenderableType:
    return Group(
        heading(f"Indices at the {table.name} table, by {count_kind(counting)}"),
        rules_note(table.rules),
        _listed(counting, indices),
    )


def indexed_chart(
    table: RuleSet, chart: Chart, counting: Counting, indices: Indices
) -> RenderableType:
    first = {(play.row, play.up): play.index for play in reversed(indices.plays)}

    def paint(row: str, up: int) -> Text:
        if (row, up) in first:
            return Text(f"{first[row, up]:+}".center(3), "bold #ffffff on #27418f")
        return drawn_cell(chart, row, up)

    title = f"The {table.name} table, with the {count_kind(counting)} at which a play changes"
    return Group(
        chart_report(chart, title, paint), rules_note(table.rules), _listed(counting, indices)
    )


def _listed(counting: Counting, indices: Indices) -> RenderableType:
    rows: list[tuple[str, ...]] = [
        (f"{row_label(one.row)} against {column_of(one.up)}", one.move, one.otherwise,
         f"{one.index:+}", f"{one.gain_pct:.4f}")
        for one in indices.plays
    ]  # fmt: skip
    if indices.insurance is not None:
        rows.insert(0, ("Insurance", "insure", "decline", f"{indices.insurance:+}", ""))
    return Group(
        Text(f"{tags_line(counting)}\n"),
        grid(("", "At or above it", "Below it", "Index", "Gain"), rows, left=3),
        Text("\nA gain is in % of the least bet, each round, with bets spread 1 to 8."),
    )
