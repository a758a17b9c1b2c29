from twenty_one.analysis.counting.saved_plan import Trip
from twenty_one.app.reports.parts import GAP, Listing, Report, Tiles, gain, heading
from twenty_one.app.reports.review import bets_line, costliest
from twenty_one.app.reports.tables import rules_note
from twenty_one.app.wording.counting import count_title, indices_name, spread_line
from twenty_one.app.wording.line import Line
from twenty_one.app.wording.trips import hours_of
from twenty_one.engine.money import DOLLAR, dollars, signed
from twenty_one.engine.naming import Lettering, plural
from twenty_one.training.course import CARDS_IN_A_COUNT, HURDLES, Course, Hurdle
from twenty_one.training.plan_practice import SHOES, SLIPS_ALLOWED, Marks

_STARTER = (
    "This is the course's own, with estimated figures. "
    "Prepare for a casino, under Learn, makes yours."
)


def pass_mark(hurdle: Hurdle) -> str:
    if not hurdle.questions:
        return f"{SHOES} shoes, with {SLIPS_ALLOWED} slip at most in plays, bets or a count"
    each = f"for {CARDS_IN_A_COUNT} cards" if hurdle.name == "count" else "each"
    return f"{hurdle.right} of {hurdle.questions}, in {hurdle.seconds:g} seconds {each}"


def next_line(course: Course) -> str:
    if course.next:
        return f"Next: {course.next.title}."
    return "You have passed the whole course. Next: practise your plan at the table."


def progress(course: Course, hurdle: Hurdle) -> str:
    if course.has_passed(hurdle):
        return "passed"
    best = course.best(hurdle) if hurdle.questions else None
    return "" if best is None else f"best {best} of {hurdle.questions}"


def course_report(course: Course) -> Report:
    rows = [
        (one.title.capitalize(), progress(course, one), pass_mark(one)) for one in course.hurdles
    ]
    return [
        Listing("", ("The course", "", "To pass"), rows, left=3),
        Line(f"\n{next_line(course)}"),
    ]


def plan_report(plan: Trip) -> Report:
    hourly = signed(round(plan.hourly_cents / DOLLAR) * DOLLAR)
    rows = [
        (
            "Count",
            f"{count_title(plan.counting)}, with {indices_name(plan.indices)}"
            if plan.counts_cards
            else "none",
        ),
        ("Bets", spread_line(plan.spread, plan.unit_cents)),
        *([("Trip", hours_of(plan.trip))] if plan.trip else []),
        ("Bankroll", dollars(plan.bankroll_cents)),
        ("An hour", f"about {hourly}, over {plan.rounds_an_hour} rounds"),
    ]
    return [
        heading(f"Your plan, at the {plan.table} table"),
        rules_note(plan.rules),
        Listing("", ("", ""), rows, left=2),
        Line("" if plan.since else _STARTER, "faint"),
    ]


def marked_check_out(marks: Marks, course: Course, lettering: Lettering = "symbols") -> Report:
    """The course is told of it too."""
    course.note(HURDLES[-1], 0, marks.has_passed)
    plays, wins, cost = marks.plays, marks.plan.hourly_cents, marks.hourly_cost_cents
    counts = (
        f"right, at {was:+g}" if said == was else f"you said {said:+g}, and it was {was:+g}"
        for said, was in marks.counts
    )
    tiles = {"Perfect play, an hour": wins, "Your errors, an hour": -cost, "Left": wins - cost}
    return [
        heading("Check-out passed" if marks.has_passed else "Check-out: not yet"),
        Tiles({name: gain(cents) for name, cents in tiles.items()}),
        Line(f"{plays.decisions - plays.mistakes} of {plural(plays.decisions, 'play')} right."),
        Line(bets_line(marks.betting)),
        Line(f"The count at each shuffle: {'; '.join(counts)}."),
        Line(next_line(course) if marks.has_passed else f"It takes {pass_mark(HURDLES[-1])}."),
        *((GAP, costliest(plays, lettering)) if plays.costliest else ()),
    ]
