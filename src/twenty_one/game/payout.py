"""The end of a round: each bet gets its result, then all the racks are paid at once."""

from msgspec.structs import replace

from twenty_one.game.commands import Place
from twenty_one.game.events import CutCard, RoundOver, Settled
from twenty_one.game.felt import Felt
from twenty_one.game.hand import Hand, Result, Wager
from twenty_one.game.seat import Seat
from twenty_one.game.shoe import Shoe
from twenty_one.game.showdown import due, returned, unsettled


def pay_out(felt: Felt) -> None:
    """Settle every bet that is not left for a trainee to work out."""
    for place in _in_reading_order(felt):
        bet, result = due(felt.game, place)
        if not felt.game.trainee or result.outcome in ("bust", "surrender"):
            _settle(felt, place, bet, result)
    _end_if_settled(felt)


def settle_next(felt: Felt) -> None:
    place = unsettled(felt.game)[0]
    _settle(felt, place, *due(felt.game, place))
    _end_if_settled(felt)


def void(felt: Felt) -> None:
    for place in _in_reading_order(felt):
        seat = felt.game.seat(place.player)
        wagers = (wager for wager in seat.wagers if wager.name == place.wager)
        _settle(felt, place, next(wagers, seat.hands[place.hand]), Result("void", 0))
    _end_if_settled(felt)


def _in_reading_order(felt: Felt) -> list[Place]:
    seats = [seat.name for seat in felt.game.seats]
    places = unsettled(felt.game)
    return sorted(places, key=lambda p: (seats.index(p.player), bool(p.wager), p.hand))


def _settle(felt: Felt, place: Place, bet: Hand | Wager, result: Result) -> None:
    hand = bet if isinstance(bet, Hand) else None
    if hand:
        felt.change_hand(place, result=result, done=True)
    else:
        wagers = felt.game.seat(place.player).wagers
        wagers = tuple(replace(w, result=result) if w.name == place.wager else w for w in wagers)
        felt.change_seat(place.player, wagers=wagers)
    felt.events.append(Settled(place, hand, bet.stake, result, felt.game.dealer))


def _end_if_settled(felt: Felt) -> None:
    game, shoe = felt.game, felt.game.shoe
    if unsettled(game):
        return
    seats = tuple(map(_paid, game.seats))
    felt.events.append(RoundOver(game.round, tuple(seat for seat in seats if seat.hands)))
    if shoe.dealt >= min(game.rules.cut, len(shoe.cards)):
        felt.events.append(CutCard())
        shoe = Shoe()
    felt.change(phase="bet", seats=seats, hole=None, shoe=replace(shoe, discards=shoe.dealt))


def _paid(seat: Seat) -> Seat:
    rack = seat.rack
    for bet in seat.bets:
        assert bet.result
        rack += returned(bet.stake, bet.result.net_cents)
    return replace(seat, rack=rack, answered=False)
