import contextlib
import textwrap
from typing import Any

import click
from msgspec.structs import replace

from twenty_one.app.wording.explain import no_splitting
from twenty_one.cli import options
from twenty_one.cli.output import (
    indices_with_progress,
    lettering,
    odds_with_progress,
    show,
    use_utf8,
)
from twenty_one.cli.study import Study
from twenty_one.engine.rulebook.files import rules_line
from twenty_one.text import clean_name

_KINDS = ["strategy", "count", "decks", "true", "indices", "progress"]


@click.command()
@click.argument("what", type=click.Choice(_KINDS, case_sensitive=False), default="strategy")
@options.study
@options.number("--questions", 1, None, "Stop after this many.")
@options.seconds("--pace", 0, 10, "For each card of a count. 1 by default.", 1)
@options.number("--length", 1, 416, "Cards in a count. 10 by default.", 10)
@options.choice("--by", ["cards", "pairs", "rounds"], "How a count's cards come.", default="cards")
@options.choice("--only", ["hard", "soft", "pairs"], "The hands of a strategy drill.")
@options.count
@options.indices
@options.seed
@options.no_save
@options.words
@options.report
def drill(what: Any, as_json: bool, **given: Any) -> None:
    """Practise the chart, the count, the decks left, the true count or the indices."""
    from twenty_one.app.drills import ChartPractice, CountPractice, Practice
    from twenty_one.app.seating import usual_name
    from twenty_one.app.session import Session
    from twenty_one.faces.lines.drills import DrillConsole, run_drill
    from twenty_one.training.count_drills import CountDrill
    from twenty_one.training.drill import drill_for

    if given["only"] and what != "strategy":
        raise click.UsageError("--only is for the strategy drill.")
    if given["by"] != "cards" and what != "count":
        raise click.UsageError("--by is for the count drill.")
    if given["indices"] == "none" and what == "indices":
        raise click.UsageError("There are no indices to practise with --indices none.")
    study, style = Study(given), lettering(given["words"])
    table, console, name = study.table, DrillConsole(as_json, style), given["name"]
    if as_json:
        use_utf8()
    if given["only"] == "pairs" and (note := no_splitting(table.name, table.rules)):
        console.say(note, "head")
    with contextlib.closing(Session(options.saved_at(given))) as session:
        practice: Practice
        if what in ("strategy", "progress"):
            odds_with_progress(table.rules)
            name = (
                usual_name(session.journal, for_person=True) if name is None else clean_name(name)
            )
            chart = drill_for(session.database, name, table.rules, given["seed"])
            chart.only, practice = (given["only"] or "")[:4], ChartPractice(table, chart, style)
        else:
            standard = replace(study.standard, **options.standard_changes(given))
            indices_with_progress(
                table.rules, standard.counting, "all" if what == "indices" else "none"
            )
            run = given["seed"], given["length"], given["by"]
            practice = CountPractice(table, CountDrill(what, table.rules, standard, *run), style)
        console.say(textwrap.fill(f"Rules: {rules_line(table.rules)}", 79), "note")
        try:
            if what != "progress":
                run_drill(console, practice, max(0, given["pace"]), given["questions"])
        finally:
            report, facts = practice.summary()
            if report and not as_json:
                show(report)
            if practice.asked or as_json:
                told = f"{practice.right} of {practice.asked} right."
                console.say(told, "head", "\n", type="summary", **facts)
