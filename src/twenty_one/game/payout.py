"""The end of a round: each bet gets its result, then all the racks are paid at once."""

from msgspec.structs import replace

from twenty_one.game.commands import Place
from twenty_one.game.events import CutCard, RoundOver, Settled
from twenty_one.game.hand import Hand, Result, Wager
from twenty_one.game.seat import Seat
from twenty_one.game.shoe import Shoe
from twenty_one.game.showdown import due, returned, unsettled
from twenty_one.game.transition import Transition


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
        seat = step.game.seat(place.player)
        wagers = (wager for wager in seat.wagers if wager.name == place.wager)
        _settle(step, place, next(wagers, seat.hands[place.hand]), Result("void", 0))
    _end_if_settled(step)


def _in_reading_order(step: Transition) -> list[Place]:
    seats = [seat.name for seat in step.game.seats]
    places = unsettled(step.game)
    return sorted(places, key=lambda p: (seats.index(p.player), bool(p.wager), p.hand))


def _settle(step: Transition, place: Place, bet: Hand | Wager, result: Result) -> None:
    hand = bet if isinstance(bet, Hand) else None
    if hand:
        step.change_hand(place, result=result, done=True)
    else:
        wagers = step.game.seat(place.player).wagers
        wagers = tuple(replace(w, result=result) if w.name == place.wager else w for w in wagers)
        step.change_seat(place.player, wagers=wagers)
    step.events.append(Settled(place, hand, bet.stake, result, step.game.dealer))


def _end_if_settled(step: Transition) -> None:
    game, shoe = step.game, step.game.shoe
    if unsettled(game):
        return
    seats = tuple(map(_paid, game.seats))
    step.events.append(RoundOver(game.round, tuple(seat for seat in seats if seat.hands)))
    if shoe.dealt >= min(game.rules.cut, len(shoe.cards)):
        step.events.append(CutCard())
        shoe = Shoe()
    step.change(phase="bet", seats=seats, hole=None, shoe=replace(shoe, discards=shoe.dealt))


def _paid(seat: Seat) -> Seat:
    rack = seat.rack
    for bet in seat.bets:
        assert bet.result
        rack += returned(bet.stake, bet.result.net_cents)
    return replace(seat, rack=rack, answered=False)
