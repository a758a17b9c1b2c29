import contextlib
import textwrap
from typing import TYPE_CHECKING, Any

import click
from msgspec.structs import replace

from twenty_one.analysis.counting.saved_plan import Trip
from twenty_one.app.reports.parts import GAP
from twenty_one.app.wording.explain import no_splitting
from twenty_one.cli import options
from twenty_one.cli.all_cores import indices_on_all_cores, odds_on_all_cores, on_all_cores
from twenty_one.cli.output import lettering, print_json, show, use_utf8
from twenty_one.cli.report_defaults import ReportDefaults, standard_changes
from twenty_one.engine.rulebook.files import RuleSet, rules_line
from twenty_one.errors import Refusal
from twenty_one.text import clean_name

if TYPE_CHECKING:
    from twenty_one.app.drills.practice import Practice
    from twenty_one.app.session import Session

_KINDS = [
    "strategy",
    "count",
    "decks",
    "true",
    "bets",
    "indices",
    "progress",
    "course",
    "check-out",
]
_COURSES_PACE = 0.6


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
@options.as_json
@options.plain
def drill(what: Any, **given: Any) -> None:
    """The course goes by your plan, or by one of its own, and ends with the check-out."""
    from twenty_one.app.default_seating import usual_name
    from twenty_one.app.session import Session

    if given["only"] and what != "strategy":
        raise click.UsageError("--only is for the strategy drill.")
    if given["by"] != "cards" and what != "count":
        raise click.UsageError("--by is for the count drill.")
    if given["indices"] == "none" and what == "indices":
        raise click.UsageError("There are no indices to practise with --indices none.")
    if what in ("bets", "course", "check-out") and (given["table"] or given["changes"]):
        raise click.UsageError("That is at your plan's table. `21 ramp --save` chooses another.")
    study, named = ReportDefaults(given), given["name"]
    with contextlib.closing(Session(options.saved_at(given))) as session:
        name = usual_name(session.journal, for_person=True) if named is None else clean_name(named)
        if what not in ("course", "check-out"):
            practice = _practice(what, study, session, name, given)
            _ask(practice, given, 0 if what == "progress" else given["questions"], given["pace"])
            return
        plan = _plan(study, given)
        if what == "course" and not _next_step(session, name, plan, given):
            return
    _check_out(name, plan, given)


def _plan(study: ReportDefaults, given: dict[str, Any]) -> Trip:
    from twenty_one.training.course import starter_plan

    if study.plan and study.counts_by_plan:
        return replace(study.plan, indices=study.indices or study.plan.indices)
    return starter_plan(study.standard.changed(**standard_changes(given)), on_all_cores)


def _practice(
    what: Any, study: ReportDefaults, session: "Session", name: str, given: dict[str, Any]
) -> "Practice":
    from twenty_one.app.drills.practice import ChartPractice, CountPractice
    from twenty_one.training.count_drills import CountDrill
    from twenty_one.training.drill import drill_for

    plan, style = _plan(study, given) if what == "bets" else None, lettering(given["words"])
    if plan and not plan.counts_cards:
        raise Refusal("bad-count", "Your plan bets the same on every hand, so there is no drill.")
    table = RuleSet(plan.table, plan.rules) if plan else study.table
    if what in ("strategy", "progress"):
        odds_on_all_cores(table.rules)
        chart = drill_for(session.database, name, table.rules, given["seed"])
        chart.only = (given["only"] or "")[:4]
        return ChartPractice(table, chart, style)
    standard = study.standard.changed(**standard_changes(given))
    if what == "indices" and standard.indices in ("none", "top", "all"):
        indices_on_all_cores(table.rules, standard.counting, "all")
    run = given["seed"], given["length"], given["by"], plan
    return CountPractice(table, CountDrill(what, table.rules, standard, *run), style)


def _ask(practice: "Practice", given: dict[str, Any], questions: int | None, pace: float) -> None:
    from twenty_one.faces.lines.drills import DrillConsole, run_drill

    table, as_json = practice.table, given["as_json"]
    console = DrillConsole(as_json, practice.lettering)
    if as_json:
        use_utf8()
    if given["only"] == "pairs" and (note := no_splitting(table.name, table.rules)):
        console.say(note, "head")
    console.say(textwrap.fill(f"Rules: {rules_line(table.rules)}", 79), "note")
    try:
        if questions != 0:
            run_drill(console, practice, max(0, pace), questions)
    finally:
        report, facts = practice.summary()
        if report and not as_json:
            show(report)
        if practice.asked or as_json:
            told = f"{practice.right} of {practice.asked} right."
            console.say(told, "head", "\n", type="summary", **facts)


def _next_step(session: "Session", name: str, plan: Trip, given: dict[str, Any]) -> bool:
    """Returns whether it is the check-out, which is still to be played."""
    from twenty_one.app.drills.exam import Exam, practice_for
    from twenty_one.app.drills.teaching import LESSON_FOR, lesson_report
    from twenty_one.app.reports.course import course_report, plan_report

    course = session.course(name, plan)
    if given["as_json"]:
        passed = {one.name: course.has_passed(one) for one in course.hurdles}
        print_json({"type": "course", "passed": passed, "next": course.next and course.next.name})
    else:
        show([*plan_report(plan), GAP, *course_report(course)])
    if course.next and not (given["as_json"] or course.has_been_taught(course.next)):
        show(lesson_report(LESSON_FOR[course.next.name](plan), lettering(given["words"])))
        course.note_lesson(course.next)
    if course.next and course.next.questions:
        style = lettering(given["words"])
        asked = practice_for(course.next, plan, session.database, name, style, given["seed"])
        exam = Exam(course, course.next, asked)
        _ask(exam, given, course.next.questions, _COURSES_PACE)
        return False
    return course.next is not None


def _check_out(name: str, plan: Trip, given: dict[str, Any]) -> None:
    from twenty_one.app.reports.course import marked_check_out
    from twenty_one.cli.playing import play
    from twenty_one.training.plan_practice import CheckOut

    begun: list[CheckOut] = []

    def start(session: "Session") -> None:
        begun.append(CheckOut(name, plan, session.journal, session.database, given["seed"]))
        session.start(begun[0])

    def mark(session: "Session") -> None:
        if not (marks := begun[0].marks):
            return
        report = marked_check_out(marks, session.course(name, plan), lettering(given["words"]))
        facts = {
            "type": "check-out", "passed": marks.has_passed, "misplays": marks.plays.mistakes,
            "misbets": marks.betting.wrong, "counts": marks.counts,
            "hourly_cents": plan.hourly_cents, "hourly_cost_cents": marks.hourly_cost_cents,
        }  # fmt: skip
        print_json(facts) if given["as_json"] else show(report)

    odds_on_all_cores(plan.rules)
    play(given | {"ascii_only": False}, start, then=mark)
