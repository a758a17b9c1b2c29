import datetime
from itertools import pairwise

from twenty_one.app.reports.parts import (
    GAP,
    Bar,
    Bars,
    Graph,
    Listing,
    Report,
    Tiles,
    gain,
    heading,
)
from twenty_one.app.wording.advice import standard_name
from twenty_one.app.wording.line import Line
from twenty_one.engine.money import dollars
from twenty_one.engine.naming import Lettering, card_name, card_names, move_name, plural
from twenty_one.storage.history import PastRound
from twenty_one.tables.journal import OWN_CHIPS
from twenty_one.training.review import Betting, Misplay, Review

NOTHING_YET = "There are no rounds to review yet. Play a few, and come back."
_STRETCHES = 5


def review_report(review: Review, title: str, lettering: Lettering) -> Report:
    unknown = f"Left out: {plural(review.left_out, 'round')} of a game with unknown odds."
    left_out: Report = [Line(unknown)] if review.left_out else []
    if not review.rounds:
        return left_out or [Line(NOTHING_YET)]
    edge, counted = review.expected_cents - review.counting_cents, review.counting_cents
    split = {"The table's edge": edge} | ({"Counting": counted} if counted else {})
    split |= {"Mistakes": review.mistakes_cents, "Luck": review.luck_cents}
    standards = ", then ".join(dict.fromkeys(map(standard_name, review.standards)))
    slips = f"{plural(review.mistakes, 'mistake')} in {plural(review.decisions, 'decision')}"
    report: Report = [
        heading(f"{title}: {plural(review.rounds, 'round')}"),
        Tiles({name: gain(n) for name, n in (split | {"Result": review.result_cents}).items()}),
        Graph(
            [review.start_cents + point.result_cents for point in review.points],
            [review.start_cents + point.luck_free_cents for point in review.points],
        ),
        Line("That is your bankroll, less any rebuys. Dots show it without luck.", "faint"),
        Line(f"{slips}. Luck: {_how_unusual(review)}."),
        *[Line(bets_line(review.betting))] * bool(review.betting.bets),
        Line(f"Judged by {standards}.", "faint"),
        *left_out,
    ]
    if review.costliest:
        report += [GAP, costliest(review, lettering)]
    if review.decisions:
        report += [GAP, _accuracy(review)]
    return report


def bets_line(betting: Betting) -> str:
    told = f"{betting.bets - betting.wrong:,} of {plural(betting.bets, 'bet')} kept to your plan."
    cost = f" The others gave up {dollars(round(betting.cost_cents))} on average."
    return told + cost * (betting.cost_cents >= 1)


def costliest(review: Review, lettering: Lettering) -> Listing:
    rows = [
        (str(one.round), card_names(one.cards, lettering), card_name(one.up_card, lettering),
         _made(one), move_name(one.better, one.phase), dollars(one.cost_cents))
        for one in review.costliest
    ]  # fmt: skip
    columns = ("Round", "Hand", "Against", "Your move", "Better", "Cost")
    return Listing("Costliest decisions", columns, rows, left=5)


def _made(misplay: Misplay) -> str:
    move = move_name(misplay.made, misplay.phase)
    return f"{move} for less" if misplay.made == misplay.better else move


def _how_unusual(review: Review) -> str:
    below = review.luck_percentile
    rarer, side = (100 - below, "lucky") if below >= 50 else (below, "unlucky")
    if rarer > 30:
        return "nothing unusual"
    runs = f"{round(100 / rarer):,}" if rarer > 0.001 else "over 100,000"
    return f"about 1 run in {runs} is this {side}"


def _accuracy(review: Review) -> Bars:
    last = len(review.points) - 1
    stretches = max(1, min(_STRETCHES, review.rounds // 10))
    marks = [review.points[last * n // stretches] for n in range(stretches + 1)]
    rows = []
    for start, end in pairwise(marks):
        if decisions := end.decisions - start.decisions:
            right = 1 - (end.mistakes - start.mistakes) / decisions
            stretch = f"rounds {start.rounds + 1:,}-{end.rounds:,}"
            rows.append(Bar(stretch, right, Line(f"{right:.0%}")))
    return Bars("Accuracy over time", rows)


def what_was_played(past: PastRound) -> str:
    """The contest or the sitting that a round was in."""
    what = "sitting" if past.part_of in OWN_CHIPS else past.part_of
    is_today = past.at.date() == datetime.date.today()
    return f"{what} of {'today' if is_today else past.at.date()}"
