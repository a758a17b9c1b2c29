"""The bet that Enter makes."""

from collections.abc import Sequence

from twenty_one.engine.commands import Command, Question
from twenty_one.engine.money import DOLLAR
from twenty_one.engine.seat import Seat, Spot, spots_left_for
from twenty_one.tables.view import View

_FIRST_BET = 10 * DOLLAR


def bet_on(spots: Sequence[Spot], secret: bool = False) -> Command:
    first, *others = (Spot(spot.bet_cents, spot.side_bets) for spot in spots)
    return Command("bet", first.bet_cents, None, None, first.side_bets, tuple(others), secret)


def most_spots(view: View, seat: Seat) -> int:
    return min(view.current_terms.spots, spots_left_for(seat, view.seats))


def usual_bet(view: View, question: Question) -> Command:
    """The last bet, as far as the table and the rack allow. Going all in is never a habit."""
    seat, allowed = view.seat(question.player), question.amount("bet")
    assert seat and allowed and allowed.least_cents and allowed.most_cents
    purse = seat.rack.cents // DOLLAR * DOLLAR
    if view.contest:  # Each bet there is a decision of its own.
        return Command("bet", allowed.least_cents)
    spots: list[Spot] = []
    for last in [Spot(0)] if _was_all_in(seat) else seat.spots[: most_spots(view, seat)]:
        if spots and last.bet_cents >= purse:
            break
        wanted = last.bet_cents if 0 < last.bet_cents < purse else _FIRST_BET
        cents = min(max(wanted, allowed.least_cents), allowed.most_cents)
        sides = tuple((name, side) for name, side in last.side_bets if side <= cents)
        sides = sides if cents + sum(side for _, side in sides) <= purse else ()
        spots.append(Spot(cents, sides))
        purse -= cents + sum(side for _, side in sides)
    return bet_on(spots)


def _was_all_in(seat: Seat) -> bool:
    opening = sum(spot.bet_cents + sum(side for _, side in spot.side_bets) for spot in seat.spots)
    return bool(seat.hands) and 0 <= seat.rack.cents - seat.net_cents - opening < DOLLAR
