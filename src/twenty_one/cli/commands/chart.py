from typing import Any

import click

from twenty_one.analysis.odds.chart import COLUMNS, Chart, column_of
from twenty_one.app.reports.parts import Report
from twenty_one.cli import chart_option, options
from twenty_one.cli.all_cores import indices_on_all_cores, odds_on_all_cores
from twenty_one.cli.output import print_json, show, use_utf8
from twenty_one.cli.report_defaults import ReportDefaults
from twenty_one.engine.rulebook.files import RuleSet, rules_line


@click.command()
@options.study
@chart_option.option
@options.count
@options.indices
@click.option("--csv", "as_csv", is_flag=True, help="Write CSV, as --chart reads it.")
@click.option("--html", "as_html", is_flag=True, help="Write one page, to print from a browser.")
@options.report
def chart(chart_file: str | None, as_csv: bool, as_html: bool, as_json: bool, **given: Any) -> None:
    if as_html and (as_csv or as_json):
        raise click.UsageError("--html goes with neither --csv nor --json.")
    study, write = ReportDefaults(given, by_plan=False), _print_page if as_html else show
    chosen = study.table
    own = None if chart_file is None else chart_option.own_chart(chart_file, chosen.rules)
    cells = own or odds_on_all_cores(chosen.rules).chart
    indices = study.indices or ("top" if given["tags"] else "none")
    if indices != "none":
        if own or as_csv:
            raise click.UsageError("--indices and --count go with neither --chart nor --csv.")
        found = indices_on_all_cores(chosen.rules, study.counting, indices)
        if as_json:
            from twenty_one.cli.commands.indices import indices_json

            print_json(_document(chosen, cells) | indices_json(study.counting, found))
        else:
            from twenty_one.app.reports.counting import indexed_chart

            write(indexed_chart(chosen, cells, study.counting, found, with_gains=not as_html))
    elif as_csv and not as_json:
        from twenty_one.analysis.sheets.writing import chart_csv

        click.echo(chart_csv(cells), nl=False)
    elif own and not as_html:
        _judge(chosen, own, as_json)
    elif as_json:
        print_json(_document(chosen, cells))
    else:
        from twenty_one.app.reports.chart import chart_report
        from twenty_one.app.reports.tables import pairs_note, rules_note

        whose = "Your chart" if own else "Basic strategy"
        title = f"{whose} at the {chosen.name} table, by the dealer's up card"
        write([*pairs_note(chosen), *chart_report(cells, title), rules_note(chosen.rules)])


def _document(chosen: RuleSet, cells: Chart) -> dict[str, object]:
    rows = {row: {name: cells[row][up - 1] for name, up in COLUMNS.items()} for row in cells}
    return {"table": chosen.name, "shorthand": rules_line(chosen.rules), "chart": rows}


def _print_page(report: Report) -> None:
    from twenty_one.faces.reports.html_page import as_html

    use_utf8()
    click.echo(as_html(report), nl=False)


def _judge(chosen: RuleSet, own: Chart, as_json: bool) -> None:
    from twenty_one.analysis.odds.whole_table import chart_edge_pct
    from twenty_one.analysis.strategy.departures import departures

    rules, best = chosen.rules, odds_on_all_cores(chosen.rules).chart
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
