from typing import Any

import click
from msgspec.structs import asdict

from twenty_one.analysis.counting.plays import Indices, Which
from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.odds.chart import column_of
from twenty_one.cli import options
from twenty_one.cli.output import indices_with_progress, odds_with_progress, print_json, show
from twenty_one.cli.study import Study
from twenty_one.engine.rulebook.files import rules_line


@click.command()
@options.study
@options.count
@options.indices
@options.report
def indices(indices: Which | None, as_json: bool, **given: Any) -> None:
    """The count at which each play changes, the most gainful first."""
    if indices == "none":
        raise click.UsageError("--indices is top or all here: none would list nothing.")
    study = Study(given)
    chosen, counting = study.table, study.counting
    found = indices_with_progress(chosen.rules, counting, indices or "all")
    if as_json:
        named = {"table": chosen.name, "shorthand": rules_line(chosen.rules)}
        print_json(named | indices_json(counting, found))
    else:
        from twenty_one.app.reports.counting import indices_report

        show(indices_report(chosen, odds_with_progress(chosen.rules).chart, counting, found))


def indices_json(counting: Counting, found: Indices) -> dict[str, object]:
    plays = [asdict(play) | {"up": column_of(play.up)} for play in found.plays]
    return {"count": counting.name, "insurance": found.insurance, "indices": plays}
