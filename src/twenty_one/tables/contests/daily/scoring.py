"""Scores a daily's decisions, and works out its par."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.analysis.odds.chart import chart_move
from twenty_one.analysis.strategy.advice import Situation, advise, cost, follows_chart
from twenty_one.analysis.strategy.habits import habit_chart
from twenty_one.engine.cards import Card, Cards, value
from twenty_one.engine.chips import Chips
from twenty_one.engine.commands import ActionName, Command
from twenty_one.engine.questions import questions
from twenty_one.engine.round import apply, play_house
from twenty_one.engine.seat import Seat
from twenty_one.engine.shoe import Shoe
from twenty_one.engine.state import Decision, Game
from twenty_one.engine.terms import Terms
from twenty_one.tables.contests.daily.deal import BET_CENTS, RULES

_STACK = Chips(red=100, green=20, black=10)
"""Enough to lose four doubled hands and the insurance, every time."""


class DailyHand(Struct, frozen=True):
    up_card: Card
    net_cents: int
    decisions: tuple[Decision, ...]


class DailyMisplay(Struct, frozen=True):
    hand: int
    cards: Cards
    up_card: Card
    phase: str
    made: ActionName
    better: ActionName
    cost_cents: int | None = None
    """None in a result that was saved by format 2."""


class Score(Struct, frozen=True):
    par_cents: int
    """What the chart's play makes on the same cards."""
    accuracy_pct: float
    misplays: tuple[DailyMisplay, ...]


def game_for(name: str) -> Game:
    seat = Seat(name, _STACK, bet_cents=BET_CENTS)
    return Game(RULES, (seat,), terms=Terms(BET_CENTS, BET_CENTS))


def score_of(hands: Sequence[DailyHand], shoes: Sequence[Shoe]) -> Score:
    """Score the hands. A move is right if it follows the chart or is best for the exact cards."""
    misplays, decisions = [], 0
    for number, hand in enumerate(hands, 1):
        for made in hand.decisions:
            decisions += 1
            situation = Situation(RULES, value(hand.up_card), BET_CENTS, made)
            if not follows_chart(situation) and cost(advice := advise(situation)) > 1e-9:
                seen = made.cards, hand.up_card, made.phase
                cents = round(cost(advice) * BET_CENTS)
                misplays.append(DailyMisplay(number, *seen, made.action, advice.best, cents))
    accuracy = 100 * (1 - len(misplays) / decisions) if decisions else 100.0
    return Score(sum(map(_par, shoes)), round(accuracy, 1), tuple(misplays))


def _par(shoe: Shoe) -> int:
    game, chart = replace(game_for("Par"), shoe=shoe), habit_chart(RULES, "chart")
    game, _ = apply(game, "Par", Command("bet", BET_CENTS))
    while game.is_open:
        (question,) = questions(game)
        if not question.about:
            game, _ = play_house(game)
        elif "insure" in question.actions:
            game, _ = apply(game, "Par", Command("no"))
        else:
            held = game.seats[0].hands[question.about.hand]
            move = chart_move(chart, held, game.up, question.actions)
            game, _ = apply(game, "Par", Command(move))
    return game.seats[0].net_cents
