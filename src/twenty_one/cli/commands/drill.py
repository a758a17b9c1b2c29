import contextlib
import textwrap
from typing import TYPE_CHECKING, Any

import click

from twenty_one.app.wording.explain import no_splitting
from twenty_one.cli import options
from twenty_one.cli.output import (
    indices_with_progress,
    lettering,
    odds_with_progress,
    show,
    use_utf8,
    writing,
)
from twenty_one.cli.study import Study
from twenty_one.engine.rulebook.files import RuleSet, rules_line
from twenty_one.engine.rules import Rules
from twenty_one.storage.players import local_player
from twenty_one.text import clean_name

if TYPE_CHECKING:
    from twenty_one.faces.lines.drills import DrillConsole
    from twenty_one.training.drill import Drill


@click.command()
@click.argument(
    "what",
    type=click.Choice(
        ["strategy", "count", "decks", "true", "indices", "progress"], case_sensitive=False
    ),
    default="strategy",
)
@options.one_player
@options.rules
@click.option("--questions", type=click.IntRange(1), metavar="N", help="Stop after this many.")
@click.option(
    "--pace",
    type=click.FloatRange(0, 10),
    default=1.0,
    metavar="SECONDS",
    help="For each card of a count. 1 by default.",
)
@click.option(
    "--length",
    type=click.IntRange(1, 416),
    default=10,
    metavar="N",
    help="Cards in a count. 10 by default.",
)
@click.option(
    "--by",
    type=click.Choice(["cards", "pairs", "rounds"], case_sensitive=False),
    default="cards",
    help="How a count's cards come.",
)
@click.option(
    "--only",
    type=click.Choice(["hard", "soft", "pairs"], case_sensitive=False),
    help="The hands of a strategy drill.",
)
@options.count
@options.indices
@options.seed
@options.db
@options.no_save
@options.words
@options.report
def drill(what: Any, as_json: bool, **given: Any) -> None:
    """Practise the chart, the count, the decks left, the true count or the indices."""
    from twenty_one.faces.lines.drills import DrillConsole, drill_count, drill_strategy
    from twenty_one.training.count_drills import CountDrill

    if given["only"] and what != "strategy":
        raise click.UsageError("--only is for the strategy drill.")
    if given["by"] != "cards" and what != "count":
        raise click.UsageError("--by is for the count drill.")
    study, console = Study(given), DrillConsole(as_json, lettering(given["words"]))
    chosen = study.table
    if as_json:
        use_utf8()
    if what not in ("strategy", "progress"):
        counting, usual = study.counting, "all" if study.standard.indices == "all" else "top"
        which: Any = (given["indices"] or usual) if what == "indices" else "none"
        indices = indices_with_progress(chosen.rules, counting, which)
        run = given["seed"], given["length"], given["by"]
        counted = CountDrill(what, chosen.rules, counting, indices, *run)
        _say_rules(console, chosen)
        drill_count(console, counted, given["pace"] if given["pace"] > 0 else 0, given["questions"])
        return
    with contextlib.ExitStack() as stack:
        practice = _practice(stack, chosen.rules, given)
        if given["only"] == "pairs" and (note := no_splitting(chosen.name, chosen.rules)):
            console.say(note, "head")
        _say_rules(console, chosen)
        practice.only = (given["only"] or "")[:4]
        try:
            if what == "strategy":
                drill_strategy(console, practice, given["questions"])
        finally:
            _progress(console, chosen, practice)


def _say_rules(console: "DrillConsole", chosen: RuleSet) -> None:
    console.say(textwrap.fill(f"Rules: {rules_line(chosen.rules)}", 79), "note")


def _practice(stack: contextlib.ExitStack, rules: Rules, given: dict[str, Any]) -> "Drill":
    from twenty_one.cli.faces import login_name
    from twenty_one.storage.journal import LocalJournal
    from twenty_one.training.drill import Drill, saved_drill

    name = None if given["name"] is None else clean_name(given["name"])
    odds_with_progress(rules)
    if not (database := stack.enter_context(writing(given))):
        return Drill(rules, {}, lambda changed: None, given["seed"])
    with database.transaction():
        last = local_player(database)
        name = LocalJournal(database).register(name or (last.name if last else login_name()))
    return saved_drill(database, name, rules, given["seed"])


def _progress(console: "DrillConsole", chosen: RuleSet, practice: "Drill") -> None:
    from twenty_one.app.reports.chart import progress_report
    from twenty_one.training.drill import is_known

    known, cells = practice.known, len(practice.cells)
    shaky = [cell for cell, progress in practice.progress.items() if not is_known(progress)]
    if not console.as_json:
        title = f"\nYou know {known} of {cells} cells at the {chosen.name} table"
        show(progress_report(practice.chart, title, practice.progress))
    if practice.asked or console.as_json:
        score = {"asked": practice.asked, "right": practice.right, "known": known, "cells": cells}
        console.say(
            f"{practice.right} of {practice.asked} right.",
            "head",
            "\n",
            type="summary",
            **score,
            shorthand=rules_line(chosen.rules),
            shaky=shaky,
        )
