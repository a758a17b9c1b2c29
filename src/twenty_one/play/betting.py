"""The bet that Enter makes."""

from twenty_one.game.commands import Command, Question
from twenty_one.game.money import DOLLAR
from twenty_one.game.view import View

_FIRST_BET = 10 * DOLLAR


def last_bet(view: View, question: Question) -> Command | None:
    seat = view.seat(question.player)
    if not seat or not seat.bet_cents:
        return None
    return Command("bet", seat.bet_cents, side_bets=seat.side_bets)


def usual_bet(view: View, question: Question) -> Command:
    """The last bet, as far as the table and the rack allow. It never goes all in by habit."""
    seat, allowed = view.seat(question.player), question.amount("bet")
    assert seat and allowed and allowed.least_cents and allowed.most_cents
    purse = seat.rack.cents // DOLLAR * DOLLAR
    if view.match:  # Each bet in a match is a decision of its own.
        return Command("bet", allowed.least_cents)
    wanted = seat.bet_cents if 0 < seat.bet_cents < purse else _FIRST_BET
    cents = min(max(wanted, allowed.least_cents), allowed.most_cents)
    sides = tuple((name, side) for name, side in seat.side_bets if side <= cents)
    affordable = cents + sum(side for _, side in sides) <= purse
    return Command("bet", cents, side_bets=sides if affordable else ())
