import click

from twenty_one.cli import options
from twenty_one.cli.output import odds_with_progress, print_json, show


@click.command()
@options.rules
@click.option("--csv", "as_csv", is_flag=True, help="Write CSV, as `21 sim --chart` reads it.")
@options.report
def chart(table: str | None, changes: tuple[str, ...], as_csv: bool, as_json: bool) -> None:
    """The basic strategy for a table."""
    from twenty_one.odds.chart import COLUMNS
    from twenty_one.strategy import chart_file

    chosen = options.chosen_rules(table, changes)
    cells = odds_with_progress(chosen.rules).chart
    if as_json:
        rows = {row: {name: cells[row][up - 1] for name, up in COLUMNS.items()} for row in cells}
        print_json({"table": chosen.name, "chart": rows})
    elif as_csv:
        click.echo(chart_file.as_csv(cells), nl=False)
    else:
        from twenty_one.reports.chart import chart_report

        show(
            chart_report(
                cells, f"Basic strategy at the {chosen.name} table, by the dealer's up card"
            )
        )
