"""Computer players. They decide from a view, so they know only what a person would."""

from collections.abc import Iterable

from twenty_one.analysis.odds.chart import chart_move
from twenty_one.analysis.strategy.habits import best_known_chart, habit_chart
from twenty_one.engine.cards import value
from twenty_one.engine.commands import ActionName, Command, Question
from twenty_one.engine.money import DOLLAR
from twenty_one.engine.seat import Seat
from twenty_one.engine.shuffle import digest
from twenty_one.engine.view import GameView
from twenty_one.text import name_key

_HABITS = ("chart", "chart", "cautious", "chart", "mimic", "chart", "chart")
_NAMES = ("Mae", "Otto", "Ivy", "Gus", "Rex", "Zoe", "Lou",
          "Nell", "Abe", "Pia", "Sal", "Uma", "Vic", "Wes")  # fmt: skip
_ROUND_BETS = (5, 10, 10, 15, 20, 25, 25, 50)
# Harder bets for a trainee to pay, by the skill needed: right steps, less five per mistake.
_AWKWARD_BETS = ((0, (10, 20, 30, 50)), (12, (5, 15, 25, 35, 45, 75)), (36, range(7, 100, 2)),
                 (90, range(37, 400, 2)))  # fmt: skip


def bot_seats(count: int, people: Iterable[str]) -> list[Seat]:
    taken = {name_key(name) for name in people}
    names = [name for name in _NAMES if name_key(name) not in taken]
    return [Seat(name, bot=habit) for name, habit in zip(names, _HABITS[:count], strict=False)]


def bot_command(view: GameView, question: Question) -> Command:
    seat = view.seat(question.player)
    assert seat and seat.bot
    if view.phase == "bet":
        return Command("rebuy") if "rebuy" in question.actions else _bet(view, seat)
    if view.phase == "insurance":
        return Command("insure" if seat.bot == "cautious" else "no")
    assert question.about
    chart = (
        best_known_chart(view.rules) if seat.bot == "chart" else habit_chart(view.rules, seat.bot)
    )
    hand, up = view.hand(question.about), value(view.dealer[0])
    return Command(chart_move(chart, hand, up, affordable_moves(question)))


def affordable_moves(question: Question) -> list[ActionName]:
    """The available moves, leaving out a double that the player cannot afford in full."""
    double = question.amount("double")
    short = double is not None and double.most_cents not in (None, double.cents)
    return [move for move in question.actions if move != "double" or not short]


def _bet(view: GameView, seat: Seat) -> Command:
    # Use a hash instead of a random number, so that a resumed game makes the same bets.
    whim = int(digest(f"{seat.name}/{view.round}/{seat.rack.cents}"), 16)
    rules, shift = view.rules, view.shift
    least = view.current_terms.min_bet_cents // DOLLAR
    most = view.current_terms.max_bet_cents // DOLLAR
    bets, scale = list(_ROUND_BETS), max(1, least // 5)
    if shift and shift.level == "trainee":
        skill = max(0, shift.right - 5 * shift.mistakes)
        bets = list([band for needed, band in _AWKWARD_BETS if skill >= needed][-1])
    purse = seat.rack.cents // DOLLAR
    bet = min(max(bets[whim % len(bets)] * scale, least), most or purse, purse)
    side = min(1 + (whim >> 16) % 5, bet, purse - bet)
    first_bot = next(other for other in view.seats if other.bot)
    if rules.side_bets and side and seat is not first_bot and (whim >> 32) % 4 == 0:
        name = rules.side_bets[(whim >> 48) % len(rules.side_bets)]
        return Command("bet", bet * DOLLAR, side_bets=((name, side * DOLLAR),))
    return Command("bet", bet * DOLLAR)
