from itertools import pairwise

from rich.console import Group, RenderableType
from rich.text import Text

from twenty_one.app.reports.parts import Listing, bar, gain, graph, grid, heading
from twenty_one.app.wording.advice import move_name, standard_name
from twenty_one.engine.money import dollars
from twenty_one.engine.naming import Lettering, card_name, card_names, plural
from twenty_one.training.review import Misplay, Review

NOTHING_YET = "There are no rounds to review yet. Play a few with `21`, then come back."
_STRETCHES = 5


def review_report(review: Review, title: str, lettering: Lettering) -> RenderableType:
    if not review.rounds:
        return Text(left_out(review) if review.left_out else NOTHING_YET)
    mistakes = f"{review.mistakes:,} in {plural(review.decisions, 'decision')}"
    split = grid(
        ("", "", ""),
        [
            (
                "The table's edge",
                "what best play expects from these bets",
                gain(review.expected_cents - review.counting_cents),
            ),
            *[("Counting", "what betting with the count gained", gain(review.counting_cents))]
            * bool(review.counting_cents),
            ("Mistakes", mistakes, gain(review.mistakes_cents)),
            ("Luck", how_unusual(review), gain(review.luck_cents)),
            (heading("Result"), "", gain(review.result_cents)),
        ],
        left=2,
    )
    parts: list[RenderableType] = [heading(f"{title}: {plural(review.rounds, 'round')}"), split]
    parts.append(Text(judged_by(review), "dim"))
    if review.left_out:
        parts.append(Text(left_out(review)))
    if review.costliest:
        parts += [Text(), costliest(review, lettering)]
    lines = {
        ".": [review.start_cents + point.luck_free_cents for point in review.points],
        "*": [review.start_cents + point.result_cents for point in review.points],
    }
    parts += [Text(), heading("Bankroll, less any rebuys: * actual, . without luck"), graph(lines)]
    if review.decisions:
        parts += [Text(), heading("Accuracy over time"), _accuracy(review, lettering == "symbols")]
    return Group(*parts)


def judged_by(review: Review) -> str:
    return f"Judged by {', then '.join(dict.fromkeys(map(standard_name, review.standards)))}."


def left_out(review: Review) -> str:
    return f"Left out: {plural(review.left_out, 'round')} of a game with unknown odds."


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


def how_unusual(review: Review) -> str:
    below = review.luck_percentile
    rarer, side = (100 - below, "lucky") if below >= 50 else (below, "unlucky")
    if rarer > 30:
        return "nothing unusual"
    runs = f"{round(100 / rarer):,}" if rarer > 0.001 else "over 100,000"
    return f"about 1 run in {runs} is this {side}"


def _accuracy(review: Review, symbols: bool) -> RenderableType:
    last = len(review.points) - 1
    stretches = max(1, min(_STRETCHES, review.rounds // 10))
    marks = [review.points[last * n // stretches] for n in range(stretches + 1)]
    rows = []
    for start, end in pairwise(marks):
        if decisions := end.decisions - start.decisions:
            right = 1 - (end.mistakes - start.mistakes) / decisions
            rows.append(
                (
                    f"rounds {start.rounds + 1:,}-{end.rounds:,}",
                    bar(right, 40, symbols),
                    f"{right:.0%}",
                )
            )
    return grid(("", "", ""), rows, left=2)
