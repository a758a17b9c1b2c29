"""The end of a round: each bet gets its result, then all the racks are paid at once."""

from msgspec.structs import replace

from twenty_one.engine.events import CutCard, RoundOver, Settled
from twenty_one.engine.hand import Hand, Result, Wager
from twenty_one.engine.seat import Place, Seat
from twenty_one.engine.shoe import Shoe
from twenty_one.engine.showdown import due, returned, unsettled
from twenty_one.engine.transition import Transition


def pay_out(step: Transition) -> None:
    """Settle every bet that is not left for a trainee to work out."""
    for place in _in_reading_order(step):
        bet, result = due(step.game, place)
        if not step.game.trainee or result.outcome in ("bust", "surrender"):
            _settle(step, place, bet, result)
    _end_if_settled(step)


def settle_next(step: Transition) -> None:
    place = unsettled(step.game)[0]
    _settle(step, place, *due(step.game, place))
    _end_if_settled(step)


def void(step: Transition) -> None:
    for place in _in_reading_order(step):
        bet = step.game.seat(place.player).bet_at(place)
        _settle(step, place, bet, Result("void", 0, reason="void"))
    _end_if_settled(step)


def _in_reading_order(step: Transition) -> list[Place]:
    seats = [seat.name for seat in step.game.seats_in_turn]
    places = unsettled(step.game)
    return sorted(places, key=lambda p: (seats.index(p.player), bool(p.wager), p.hand, p.spot))


def _settle(step: Transition, place: Place, bet: Hand | Wager, result: Result) -> None:
    hand = bet if isinstance(bet, Hand) else None
    if hand:
        step.change_bet(place, result=result, done=True)
    else:
        step.change_bet(place, result=result)
    step.events.append(Settled(place, hand, bet.stake, result, step.game.dealer))


def _end_if_settled(step: Transition) -> None:
    game, shoe = step.game, step.game.shoe
    if unsettled(game):
        return
    seats = tuple(map(_paid, game.seats))
    step.events.append(RoundOver(game.round, tuple(seat for seat in seats if seat.hands)))
    if shoe.dealt >= min(game.variant.cut, len(shoe.cards)):
        step.events.append(CutCard())
        shoe = Shoe()
    step.change(phase="bet", seats=seats, hole=None, shoe=replace(shoe, discards=shoe.dealt))


def _paid(seat: Seat) -> Seat:
    rack = seat.rack
    for bet in seat.bets:
        assert bet.result
        rack += returned(bet.stake, bet.result.net_cents)
    return replace(seat, rack=rack, answered=False, asked_spot=0, shown_rack=None)
