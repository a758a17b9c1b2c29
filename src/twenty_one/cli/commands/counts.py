from typing import Any

import click
from msgspec.structs import asdict

from twenty_one.analysis.counting.figures import effects_of_removal
from twenty_one.analysis.counting.systems import SYSTEMS, Counting
from twenty_one.cli import options
from twenty_one.cli.all_cores import odds_on_all_cores, on_all_cores
from twenty_one.cli.output import print_json, show
from twenty_one.cli.report_defaults import ReportDefaults
from twenty_one.engine.rulebook.files import rules_line
from twenty_one.engine.variants import variant_of


@click.command()
@options.study
@options.count
@options.report
def counts(as_json: bool, **given: Any) -> None:
    study = ReportDefaults(given)
    chosen = study.table
    odds_on_all_cores(rules := chosen.rules)
    effects = effects_of_removal(rules, on_all_cores)
    from twenty_one.analysis.counting.estimates import rating

    systems = map(Counting, dict.fromkeys((*SYSTEMS.values(), study.counting.tags)))
    rated = {counting: rating(rules, counting) for counting in systems}
    if not as_json:
        from twenty_one.app.reports.counting import counts_report

        show(counts_report(chosen, rated, effects))
        return
    listed = [
        {"name": counting.name, "tags": counting.tags, "balanced": counting.is_balanced}
        | {"start": counting.start(variant_of(rules)), **asdict(figures)}
        for counting, figures in rated.items()
    ]
    named = {"table": chosen.name, "shorthand": rules_line(rules)}
    print_json(named | {"counts": listed, "effects_of_removal_pct": effects})
