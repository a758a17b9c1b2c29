"""The course, its check-out, and practice with a plan's bankroll."""

from twenty_one.analysis.counting.trip import Trip
from twenty_one.analysis.strategy.standard import standard_of
from twenty_one.app.exam import exam_for
from twenty_one.app.menus.requests import Drilling, Pages, Pick, Slow
from twenty_one.app.reports.course import (
    hurdle_line,
    marked_check_out,
    next_line,
    pass_mark,
    plan_report,
)
from twenty_one.app.session import Session
from twenty_one.app.steps import DrillSteps
from twenty_one.engine.money import dollars
from twenty_one.training.course import Course, Hurdle, starter_plan
from twenty_one.training.rehearsal import CheckOut, Rehearsal
from twenty_one.training.settings import warm_up


async def plan_for(session: Session) -> Trip:
    coach = session.controller.coach
    return coach.plan or await Slow(lambda: starter_plan(coach.standard))


async def take_the_course(session: Session) -> bool:
    session.controller.tutor.check_allowed()
    name, plan = session.people[0], await plan_for(session)
    course = session.course(name, plan)
    told, chosen = next_line(course), course.next.name if course.next else None
    while True:
        hurdles = {hurdle.name: hurdle for hurdle in course.hurdles}
        choices = {
            key: f"{n}. {hurdle_line(course, hurdles[key])}" for n, key in enumerate(hurdles, 1)
        }
        choices["plan"] = "Your plan: the table, the count and the bets"
        choices["practise"] = f"Practise it, with {dollars(plan.bankroll_cents)} that is not kept"
        if not (chosen := await Pick("The course", choices, chosen, told)):
            return False
        if chosen == "plan":
            await Pages({"Your plan": lambda: plan_report(plan)})
        elif chosen in ("practise", "check-out"):
            await Slow(lambda: warm_up(plan.rules, standard_of(plan)))
            session.start(
                Rehearsal(name, plan, session.journal)
                if chosen == "practise"
                else CheckOut(name, plan, session.journal, session.database)
            )
            return True
        else:
            told = await _sit_for(session, course, hurdle := hurdles[chosen], plan) or told
            chosen = course.next.name if course.next and course.has_passed(hurdle) else chosen


async def _sit_for(session: Session, course: Course, hurdle: Hurdle, plan: Trip) -> str:
    title = f"{hurdle.title.capitalize()}. To pass: {pass_mark(hurdle)}"
    if not await Pick(title, {"go": "Start. The clock runs from each question to its answer"}):
        return ""
    exam = await Slow(lambda: exam_for(course, hurdle, plan, session.database, session.people[0]))
    await Drilling(DrillSteps(exam))
    return exam.verdict


async def after_the_check_out(session: Session, sitting: CheckOut) -> None:
    if sitting.marks:
        course = session.course(sitting.party.people[0], sitting.plan)
        report = marked_check_out(sitting.marks, course)
        await Pages({"Check-out": lambda: report})
