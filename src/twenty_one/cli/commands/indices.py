from typing import Any

import click

from twenty_one.analysis.counting.figures import costs_pct, twin_of
from twenty_one.analysis.counting.plays import Indices
from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.odds.chart import column_of
from twenty_one.cli import options
from twenty_one.cli.all_cores import indices_on_all_cores, odds_on_all_cores
from twenty_one.cli.output import print_json, show
from twenty_one.cli.report_defaults import ReportDefaults
from twenty_one.engine.rulebook.files import rules_line

_FIELDS = ("row", "choice", "move", "otherwise", "index", "gain_pct")


@click.command()
@options.study
@options.count
@options.indices
@click.option("--csv", "as_csv", is_flag=True, help="Write CSV, as --indices reads it.")
@options.report
def indices(as_csv: bool, as_json: bool, **given: Any) -> None:
    if given["indices"] == "none":
        raise click.UsageError("--indices none would list nothing.")
    study = ReportDefaults(given)
    chosen, counting, which = study.table, study.counting, given["indices"] and study.indices
    rules, named = chosen.rules, {"table": chosen.name, "shorthand": rules_line(chosen.rules)}
    found = indices_on_all_cores(rules, counting, which or "all")
    if as_csv and not as_json:
        from twenty_one.analysis.sheets.writing import indices_csv

        click.echo(indices_csv(found), nl=False)
        return
    from twenty_one.app.reports.counting import compared_report, indices_report

    best, chart = indices_on_all_cores(rules, counting, "all"), odds_on_all_cores(rules).chart
    if which in (None, "top", "all"):
        document = named | indices_json(counting, found)
        print_json(document) if as_json else show(indices_report(chosen, chart, counting, found))
    elif as_json:
        insurance, costs = costs_pct(rules, counting, found)
        listed = indices_json(counting, found)
        for row, play, cost in zip(listed["indices"], found.plays, costs, strict=True):
            row |= {"best": (twin := twin_of(play, best)) and twin.index, "cost_pct": cost}
        total = insurance + sum(filter(None, costs))
        print_json(named | listed | {"best_insurance": best.insurance, "cost_pct": total})
    else:
        show(compared_report(chosen, chart, counting, which or "", best))


def indices_json(counting: Counting, found: Indices) -> dict[str, Any]:
    plays = [
        {"up": column_of(play.up)} | {name: getattr(play, name) for name in _FIELDS}
        for play in found.plays
    ]
    return {"count": counting.name, "insurance": found.insurance, "indices": plays}
