"""Preparing for a casino: a few questions, and one sheet."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from twenty_one.analysis.counting.saved_plan import Trip
from twenty_one.analysis.counting.systems import Counting
from twenty_one.app.menus import course
from twenty_one.app.menus.requests import Ask, Choice, Pages, Pick, Printing, Slow, as_typed
from twenty_one.app.parsing.amounts import read_cents
from twenty_one.app.session import Session
from twenty_one.app.wording.line import Line
from twenty_one.app.wording.numbers import read_hours
from twenty_one.engine.money import DOLLAR, dollars
from twenty_one.engine.rulebook.files import load_rules
from twenty_one.errors import Refusal
from twenty_one.storage.learning import plan_of
from twenty_one.text import tidy
from twenty_one.training.settings import adopt_plan

_SERIES = "a trip"
USUAL_RULES = "6D H17 DAS"
_MOST_MINIMUM = 10_000 * DOLLAR
Answers = dict[str, str]
_pick = partial(Pick, series=_SERIES)
_ask = partial(Ask, is_a_number=True, series=_SERIES)

# fmt: off
_RULES = {
    "decks": _pick("How many decks do they deal from?", {
        "8D": Choice("Eight", "", "layers"), "6D": Choice("Six", "the commonest", "layers"),
        "2D": Choice("Two", "dealt by hand", "copy"),
        "1D": Choice("One", "dealt by hand", "rectangle-vertical"),
    }, "6D"),
    "pays": _pick("What does a blackjack pay? It is printed on the felt", {
        "3:2": Choice("3 to 2", "$15 for $10", "check"),
        "6:5": Choice("6 to 5", "$12 for $10: find another table if you can", "triangle-alert"),
    }),
    "soft 17": _pick("Does the dealer hit soft 17? The felt says that too", {
        "H17": Choice("Yes, or I am not sure", "most do", "plus"),
        "S17": Choice("No", "the dealer stands on all 17s", "hand"),
    }),
    "doubles": _pick("May you double after a split?", {
        "DAS": Choice("Yes, or I am not sure", "most allow it", "check"),
        "NDAS": Choice("No", "", "x"),
    }),
    "surrender": _pick("May you surrender?", {
        "NS": Choice("No, or I am not sure", "most do not allow it", "x"),
        "LS": Choice("Yes", "for half your bet, after the dealer has looked", "flag"),
    }),
    "hole card": _pick("When does the dealer take a second card?", {
        "peek": Choice("At the deal, face down", "as in America, or I am not sure", "eye-off"),
        "ENHC": Choice("After everyone has played", "as in Europe", "hourglass"),
    }),
}
_KNOWN = _pick("Do you know the rules of the table that you will play at?", {
    "no": Choice("Not yet", "plan for the commonest: six decks, 3 to 2", "circle-question-mark"),
    "yes": Choice("Yes", "six short questions", "list-checks"),
})
_COUNTS = _pick("Do you mean to count cards?", {
    "no": Choice("No", "just play every hand right", "table"),
    "yes": Choice("Yes", "it takes weeks of practice, and a large bankroll", "hash"),
})
# fmt: on


def about(session: Session) -> str:
    plan = plan_of(session.database, session.people[0])
    return (
        "your sheet for the trip" if plan and plan.trip else "your chart, your bets, and the odds"
    )


async def prepare(session: Session) -> bool:
    """With a trip planned, it opens at the sheet. Returns whether to go to the table."""
    from twenty_one.app.reports.trip_sheet import trip_sheet

    session.controller.tutor.check_allowed()
    name, told = session.people[0], ""
    plan = plan_of(session.database, name)
    if not (plan and plan.trip) and not (plan := await _plan(session, plan)):
        return False
    onward = {"c": "Start practising", "p": "Print", "n": "Another trip"}
    while True:
        sheet = await Slow(partial(trip_sheet, plan, session.course(name, plan)))
        shown = [Line(told, "good"), *sheet] if told else sheet
        key, told = await Pages({"Your trip": shown.copy}, onward=onward, series=_SERIES), ""
        if key == "p":
            told = await Printing(sheet)
        elif key == "n":
            plan = await _plan(session, plan) or plan
        elif not key or await course.take_the_course(session):
            return bool(key)


async def _plan(session: Session, before: Trip | None) -> Trip | None:
    from twenty_one.training.trip_planning import TripWish, plan_a_trip

    if not (answers := await _answers(before)):
        return None
    shorthand = (
        " ".join(answers[rule] for rule in _RULES) if answers["known"] == "yes" else USUAL_RULES
    )
    least = {"min_bet": _cents(answers["minimum"]) // DOLLAR, "max_bet": 0}
    table, coach = replace(load_rules(shorthand, least), name="casino"), session.controller.coach
    counting = Counting(coach.standard.counting.tags) if answers["counts"] == "yes" else None
    wish = TripWish(table, _cents(answers["money"]), read_hours(answers["hours"]), counting)
    is_brief = bool(session.page and session.page.site)
    plan = await Slow(partial(plan_a_trip, wish, is_brief))
    adopt_plan(session.database, session.people[0], plan)
    coach.plan, coach.standard = plan, coach.standard.changed(indices=plan.indices)
    return plan


async def _answers(before: Trip | None) -> Answers | None:
    """Going back from a question asks the one before it again."""
    answers: Answers = {}
    while wanted := _next_question(answers, before):
        name, question = wanted
        if answer := await question:
            answers[name] = answer
        elif not answers:
            return None
        else:
            answers.popitem()
    return answers


def _next_question(answers: Answers, before: Trip | None) -> tuple[str, Pick | Ask] | None:
    """Any plan from `before` gives the first guesses, and is replaced."""

    def minimum(typed: str) -> None:
        if (cents := _cents(typed)) % DOLLAR or not DOLLAR <= cents <= _MOST_MINIMUM:
            raise Refusal(
                "bad-amount", f"A minimum is whole dollars, from $1 to {dollars(_MOST_MINIMUM)}."
            )

    def money(typed: str) -> None:
        if _cents(typed) < (least := _cents(answers["minimum"])):
            raise Refusal("bad-amount", f"That does not cover one bet of {dollars(least)}.")

    def number(question: str, check: Callable[[str], object], usual: float) -> Ask:
        return _ask(question, as_typed(check), f"{usual:.10g}")

    unit, bankroll = (before.unit_cents, before.bankroll_cents) if before else (1500, 100_000)
    hours = before.trip.hours if before and before.trip else 8
    replaces = ["This takes the place of the plan that you have."] * bool(before)
    questions: dict[str, Pick | Ask] = {
        "known": _KNOWN,
        **(_RULES if answers.get("known") == "yes" else {}),
        "minimum": number("What is the table's minimum bet, in dollars?", minimum, unit / DOLLAR),
        "money": number(
            "How many dollars will you bring, that you can afford to lose?",
            money,
            bankroll / DOLLAR,
        ),
        "hours": number("How many hours will you play, in all?", read_hours, hours),
        "counts": replace(_COUNTS, above=replaces),
    }
    return next((both for both in questions.items() if both[0] not in answers), None)


def _cents(typed: str) -> int:
    return read_cents(tidy(typed))
