import sys

import click

from twenty_one.cli import options
from twenty_one.cli.output import print_json, show
from twenty_one.rulebook.files import RuleSet


@click.command()
@click.argument("name", required=False)
@options.rules
@click.option("--toml", is_flag=True, help="Print the table as a file to edit.")
@options.report
def tables(
    name: str | None, table: str | None, changes: tuple[str, ...], toml: bool, as_json: bool
) -> None:
    """Compare the tables, or explain one."""
    from twenty_one.cli.output import odds_with_progress
    from twenty_one.rulebook.files import BUILT_IN, as_file, load_rules

    def described(chosen: RuleSet) -> dict[str, object]:
        edge = odds_with_progress(chosen.rules).house_edge_pct
        return {
            "name": chosen.name,
            "about": chosen.about,
            "rules": chosen.rules,
            "house_edge_pct": edge,
        }

    if not (name or table or changes or toml):
        built_in = [load_rules(name) for name in BUILT_IN]
        if as_json:
            print_json({"tables": list(map(described, built_in))})
        else:
            _compare(built_in)
        return
    chosen = options.chosen_rules(name or table, changes)
    if toml:
        click.echo(as_file(chosen.rules), nl=False)
    elif as_json:
        print_json(described(chosen))
    else:
        from twenty_one.reports.tables import edge_line, explanation

        show(explanation(chosen))
        show(edge_line(odds_with_progress(chosen.rules).house_edge_pct))


def _compare(built_in: list[RuleSet]) -> None:
    """A terminal gets the rules at once, and each edge as it is worked out."""
    from rich.live import Live

    from twenty_one.odds.cache import cached_odds, table_odds
    from twenty_one.reports.tables import comparison

    if sys.stdout.isatty() and not all(cached_odds(table.rules) for table in built_in):
        with Live(comparison(built_in), transient=True) as live:
            for table in built_in:
                table_odds(table.rules)
                live.update(comparison(built_in))
    for table in built_in:
        table_odds(table.rules)
    show(comparison(built_in))
