from typing import Any

import click

from twenty_one.cli import options
from twenty_one.cli.all_cores import odds_on_all_cores
from twenty_one.cli.named_table import chosen_rules
from twenty_one.cli.output import print_json, show
from twenty_one.cli.report_defaults import ReportDefaults
from twenty_one.engine.rulebook.files import BUILT_IN, RuleSet, as_file, load_rules, rules_line
from twenty_one.engine.rules import Rules

_MOST_COMPARED = 12


@click.command()
@click.argument("names", nargs=-1, metavar="[TABLE]...")
@options.study
@click.option("--toml", is_flag=True, help="Print the table as a file to edit.")
@options.report
def tables(names: tuple[str, ...], toml: bool, as_json: bool, **given: Any) -> None:

    def described(chosen: RuleSet) -> dict[str, object]:
        edge = odds_on_all_cores(chosen.rules).house_edge_pct
        return {
            "name": chosen.name,
            "about": chosen.about,
            "rules": chosen.rules,
            "shorthand": rules_line(chosen.rules),
            "house_edge_pct": edge,
        }

    named, changes = [*names, *[given["table"]] * (given["table"] is not None)], given["changes"]
    if not (named or changes or toml):
        built_in = [load_rules(name) for name in BUILT_IN]
        if as_json:
            print_json({"tables": list(map(described, built_in))})
        else:
            from twenty_one.app.reports.tables import comparison

            for table in built_in:
                odds_on_all_cores(table.rules)
            show(comparison(built_in))
        return
    if len(named) > _MOST_COMPARED or (toml and len(named) > 1):
        raise click.UsageError(f"Name at most {_MOST_COMPARED} tables, and one with --toml.")
    every = [chosen_rules(name, changes) for name in named] or [
        ReportDefaults(given, by_plan=False).table
    ]
    chosen, *others = every
    if others:
        _side_by_side(every, list(map(described, every)) if as_json else None)
    elif toml:
        click.echo(as_file(chosen.rules), nl=False)
    elif as_json:
        print_json(described(chosen))
    else:
        from twenty_one.app.reports.tables import edge_line, explanation, rules_note

        edge = edge_line(odds_on_all_cores(chosen.rules).house_edge_pct)
        show([*explanation(chosen), rules_note(chosen.rules), edge])


def _side_by_side(tables: list[RuleSet], described: list[dict[str, object]] | None) -> None:
    from twenty_one.analysis.odds.chart import column_of
    from twenty_one.analysis.strategy.departures import differing_cells

    cells = list(differing_cells([odds_on_all_cores(table.rules).chart for table in tables]))
    if described is None:
        from twenty_one.app.reports.tables import side_by_side

        show(side_by_side(tables, cells))
        return
    values = {key: [getattr(one.rules, key) for one in tables] for key in Rules.__struct_fields__}
    print_json(
        {
            "tables": described,
            "rules": {key: found for key, found in values.items() if len(set(found)) > 1},
            "cells": [{"row": row, "up": column_of(up), "cells": at} for (row, up), at in cells],
        }
    )
