from typing import Any

import click

from twenty_one.analysis.counting.plays import Which
from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.odds.chart import COLUMNS, Chart, column_of
from twenty_one.cli import options, own_chart
from twenty_one.cli.output import indices_with_progress, odds_with_progress, print_json, show
from twenty_one.cli.study import Study
from twenty_one.engine.rulebook.files import RuleSet, rules_line


@click.command()
@options.study
@own_chart.option
@options.count
@options.indices
@click.option("--csv", "as_csv", is_flag=True, help="Write CSV, as --chart reads it.")
@options.report
def chart(
    chart_file: str | None, indices: Which | None, as_csv: bool, as_json: bool, **given: Any
) -> None:
    """The basic strategy for a table, or where your own chart departs from it."""
    study = Study(given)
    chosen = study.table
    own = None if chart_file is None else own_chart.own_chart(chart_file, chosen.rules)
    cells = own or odds_with_progress(chosen.rules).chart
    indices = indices or ("top" if given["tags"] else "none")
    if indices != "none":
        if own or as_csv:
            raise click.UsageError("--indices and --count go with neither --chart nor --csv.")
        _with_indices(chosen, cells, study.counting, indices, as_json)
    elif as_csv and not as_json:
        from twenty_one.analysis.strategy.chart_file import writing

        click.echo(writing.as_csv(cells), nl=False)
    elif own:
        _judge(chosen, own, as_json)
    elif as_json:
        print_json(_document(chosen, cells))
    else:
        from twenty_one.app.reports.chart import chart_report
        from twenty_one.app.reports.tables import pairs_note, rules_note

        title = f"Basic strategy at the {chosen.name} table, by the dealer's up card"
        show([*pairs_note(chosen), *chart_report(cells, title), rules_note(chosen.rules)])


def _document(chosen: RuleSet, cells: Chart) -> dict[str, object]:
    rows = {row: {name: cells[row][up - 1] for name, up in COLUMNS.items()} for row in cells}
    return {"table": chosen.name, "shorthand": rules_line(chosen.rules), "chart": rows}


def _with_indices(
    chosen: RuleSet, cells: Chart, counting: Counting, which: Which, as_json: bool
) -> None:
    from twenty_one.cli.commands.indices import indices_json

    found = indices_with_progress(chosen.rules, counting, which)
    if as_json:
        print_json(_document(chosen, cells) | indices_json(counting, found))
    else:
        from twenty_one.app.reports.counting import indexed_chart

        show(indexed_chart(chosen, cells, counting, found))


def _judge(chosen: RuleSet, own: Chart, as_json: bool) -> None:
    from twenty_one.analysis.odds.whole_table import chart_edge_pct
    from twenty_one.analysis.strategy.departures import departures

    rules, best = chosen.rules, odds_with_progress(chosen.rules).chart
    departs = departures(rules, own, best)
    edge, best_edge = chart_edge_pct(rules, own), chart_edge_pct(rules, best)
    if as_json:
        cells = [
            {"row": row, "up": column_of(up), "cell": own[row][up - 1], "best": cell}
            for (row, up), cell in departs.items()
        ]
        costs = {"house_edge_pct": edge, "cost_pct": edge - best_edge}
        print_json(_document(chosen, own) | costs | {"departures": cells})
    else:
        from twenty_one.app.reports.chart import own_chart_report
        from twenty_one.app.reports.tables import rules_note

        show([*own_chart_report(own, chosen.name, departs, edge, best_edge), rules_note(rules)])
