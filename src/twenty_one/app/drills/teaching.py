"""The short lesson that opens each step of the course."""

from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct

from twenty_one.analysis.counting.figures import indices_of
from twenty_one.analysis.counting.saved_plan import Trip
from twenty_one.analysis.odds.chart import column_of
from twenty_one.app.reports.parts import GAP, Report
from twenty_one.app.wording.counting import count_kind, spread_line, start_line, tags_line
from twenty_one.app.wording.line import Line
from twenty_one.engine.cards import Card, Cards
from twenty_one.engine.money import dollars
from twenty_one.engine.naming import Lettering, card_name, card_names
from twenty_one.engine.variants import variant_of
from twenty_one.training.count_drills import card_worth, two_cards_of
from twenty_one.training.plan_practice import SHOES


class Slide(Struct, frozen=True):
    """Something to see on the felt, and perhaps a question about it."""

    told: str
    held: Cards = ()
    up_card: Card | None = None
    placard: str = ""
    decks_left: float | None = None
    """Shown as a discard tray."""
    answers: Sequence[str] = ()
    right: str = ""
    why: str = ""


def lesson_report(slides: Sequence[Slide], lettering: Lettering) -> Report:
    """For a face with no felt. Each question has its answer."""
    report: Report = [GAP]
    for slide in slides:
        against = f" against {card_name(slide.up_card, lettering)}" if slide.up_card else ""
        shown = ", ".join(
            filter(None, (card_names(slide.held, lettering) + against, slide.placard))
        )
        answer = f" {slide.right}. {slide.why}" * bool(slide.right)
        report += [*[Line(shown, "head")] * bool(shown), Line(slide.told + answer), GAP]
    return report


def _the_chart(plan: Trip) -> list[Slide]:
    slides = [
        Slide("The chart is the best move for your total against the dealer's card. A few ideas "
              "give you most of it.", ("Th", "3c"), "6s"),
        Slide("A dealer with a 2 to 6 often busts. You have 13, and could bust too.",
              ("Th", "3c"), "6s", answers=("Hit", "Stand"), right="Stand",
              why="Against a weak card, take no risk with 13 to 16."),
        Slide("A dealer with a 7 or more usually makes 17 or better. You have the same 13.",
              ("Th", "3c"), "9s", answers=("Hit", "Stand"), right="Hit",
              why="Against a strong card, hit until you have 17."),
        Slide("A soft hand cannot bust in one card. This soft 17 would take a double, but with "
              "three cards you may not.", ("Ah", "2c", "4d"), "5s", answers=("Hit", "Stand"),
              right="Hit", why="Never stand on soft 17. Where you cannot double it, hit."),
    ]  # fmt: skip
    if plan.rules.double != "none":
        slides.insert(3, Slide(
            "Put more money out when you are ahead. You have 11 against a weak card.",
            ("6h", "5c"), "6s", answers=("Hit", "Double"), right="Double",
            why="Double 10 and 11 when the dealer's card is lower than your total.",
        ))  # fmt: skip
    return slides


def _the_running_count(plan: Trip) -> list[Slide]:
    counting = plan.counting

    def adding(told: str, cards: Cards) -> Slide:
        total, tags = counting.of_cards(cards), [counting.of_cards((card,)) for card in cards]
        answers = [f"{total + by:+g}" for by in (-1, 0, 1, 2)]
        why = f"{' '.join(f'{tag:+g}' for tag in tags)} makes {total:+g}."
        return Slide(told, cards, answers=answers, right=f"{total:+g}", why=why)

    return [
        Slide("Tens and aces are your friends. They make blackjacks, which pay you extra, and "
              "they bust a dealer who must draw.", ("Ah", "Ks")),
        Slide("Small cards save the dealer: this 16 had to draw, and made 21.", ("Td", "6c", "5h")),
        Slide("A 5 has been dealt, so it is no longer in the shoe. Is that good for you?", ("5h",),
              answers=("Good", "Bad"), right="Good",
              why="That is why small cards count plus as they go, and high ones minus."),
        adding(f"{tags_line(counting)} What do these add?", ("4h", "6s", "Kd")),
        adding("A high card and a low one often cancel, so take cards in pairs. And these?",
               ("Qs", "5d", "3c", "8h", "Jc", "Td")),
        Slide(f"Carry the sum on from round to round, over everyone's cards. "
              f"{start_line(counting, variant_of(plan.rules))}", ("2c", "9d", "Kh", "4s")),
    ]  # fmt: skip


def _the_decks_left(plan: Trip) -> list[Slide]:
    decks = plan.rules.decks
    half, gone = decks / 2, decks / 4 if decks < 4 else 2

    def asking(told: str, left: float) -> Slide:
        answers = [f"{one:g}" for one in sorted({gone, half, decks - gone})]
        why = f"{decks - left:g} in the tray, from {decks}, leaves {left:g}."
        return Slide(told, decks_left=left, answers=answers, right=f"{left:g}", why=why)

    return [
        Slide("You cannot see into the shoe, but the cards that have been played lie in a clear "
              "tray. Learn the height of one deck.", decks_left=decks - gone),
        asking(f"The whole shoe would fill it, and it is half full. Of {decks}, how many decks are "
               "left in the shoe?", half),
        asking("Judge what is in the tray, and take that from the whole. How many are left now?",
               decks - gone),
    ]  # fmt: skip


def _the_true_count(plan: Trip) -> list[Slide]:
    decks = plan.rules.decks
    few, many = (2, decks - 1) if decks > 3 else (decks / 4, decks / 2)

    def dividing(told: str, running: int, left: float, why: str) -> Slide:
        true = int(running // left)
        answers = [f"{one:+}" for one in range(true - 1, true + 2)]
        asked = f"{told} Divide {running:+} by the {left:g} left."
        return Slide(asked, (), None, f"Running count {running:+}", left, answers, f"{true:+}", why)

    return [
        Slide("+6 means six more high cards than low ones are left. Among many decks that is "
              "little. Among few it is a lot.", placard="Running count +6", decks_left=many),
        dividing("The true count is the running count for each deck left.", 6, few,
                 "Bets and plays go by this count."),
        dividing("It is seldom exact.", 7, few, "Round down to a whole number."),
        dividing("Down means further from 0 for a minus count.", -3, few, "Down, even below 0."),
    ]  # fmt: skip


def _the_bets(plan: Trip) -> list[Slide]:
    kind, bets = count_kind(plan.counting), sorted(set(map(plan.bet_cents, plan.spread)))

    def betting(told: str, count: int, why: str) -> Slide:
        answers = [dollars(cents) if cents else "Sit out" for cents in bets]
        right, placard = (
            answers[bets.index(plan.bet_cents(count))],
            f"{kind.capitalize()} {count:+}",
        )
        return Slide(f"{told} Your bet?", ("Ah", "Ks"), None, placard, None, answers, right, why)

    rule = f"Your plan, by the {kind}: {spread_line(plan.spread, plan.unit_cents)}."
    return [
        Slide("Counting wins by betting little while the house is ahead, and more once the shoe is "
              "rich in these.", ("Ah", "Ks", "Td")),
        betting(rule, min(plan.spread), "Most rounds are like this: you wait."),
        betting(rule, max(plan.spread), "These few rounds bring all of the winnings."),
    ]  # fmt: skip


def _the_index_plays(plan: Trip) -> list[Slide]:
    indices = indices_of(
        plan.rules, plan.counting, "top" if plan.indices == "none" else plan.indices
    )
    play, kind = indices.plays[0], count_kind(plan.counting).capitalize()
    cards, moves = (two_cards_of(play.row), card_worth(play.up, "s")), (play.move, play.otherwise)
    rule = f"This hand against {column_of(play.up)} has the index {play.index:+}"

    def asking(count: int, why: str) -> Slide:
        told = f"{rule}: {play.move} at it or above, and otherwise {play.otherwise}."
        answers, right = sorted(move.capitalize() for move in moves), moves[count < play.index]
        return Slide(told, *cards, f"{kind} {count:+}", None, answers, right.capitalize(), why)

    slides = [
        Slide("The chart is for an average shoe. With many tens left, a close call goes the other "
              "way. The count at which it turns is its index.", *cards),
        asking(play.index - 2, "That count is below the index."),
        asking(play.index, "The index itself is enough."),
    ]  # fmt: skip
    if indices.insurance is not None:
        slides.append(Slide(
            f"Insurance is a bet on a ten in the hole. Its index is {indices.insurance:+}.",
            ("9h", "6c"), "As", f"{kind} {indices.insurance + 1:+}", None, ("Insure", "No"),
            "Insure", "Your own cards make no difference.",
        ))  # fmt: skip
    return slides


def _the_check_out(plan: Trip) -> list[Slide]:
    return [
        Slide(f"Now it all comes together: {SHOES} shoes at a full table, with no help. Count "
              "every card, the other players' too.", ("5h", "Ks", "3d", "9c"), "6s"),
        Slide("Before each bet, look at the tray. At the cut card, you give the running count.",
              decks_left=plan.rules.decks / 2),
    ]  # fmt: skip


LESSON_FOR: Mapping[str, Callable[[Trip], list[Slide]]] = {
    "strategy": _the_chart,
    "count": _the_running_count,
    "decks": _the_decks_left,
    "true": _the_true_count,
    "bets": _the_bets,
    "indices": _the_index_plays,
    "check-out": _the_check_out,
}
