"""The table part of the way through an update, for a face that shows events one at a time."""

from msgspec.structs import replace

from twenty_one.engine import events as e
from twenty_one.engine.cards import NO_CARDS, Cards, count, count_red_sevens
from twenty_one.engine.hand import Hand, Wager
from twenty_one.engine.seat import Place, Seat
from twenty_one.engine.view import V


def view_after(view: V, event: e.Event) -> V:
    """Cards, stakes, results and racks follow the event. No question is open in between."""
    match event:
        case e.Shuffled():
            return replace(view, dealt=0, seen=NO_CARDS, red_sevens=0)
        case e.RoundStarted(number):
            seats = tuple(s if s.has_bet else replace(s, hands=(), wagers=()) for s in view.seats)
            return replace(view, phase="play", round=number, dealer=(), seats=seats, questions=())
        case e.Dealt(player, card, hand):
            view = _showing(replace(view, dealt=view.dealt + 1), (card,) if card else ())
            if player is None:
                return replace(view, dealer=hand.cards, hole_down=card is None)
        case e.Revealed(card, cards):
            return _showing(replace(view, dealer=cards, hole_down=False), (card,))
        case e.RoundOver(_, paid):
            by_name = {seat.name: seat for seat in paid}
            seats = tuple(by_name.get(seat.name, seat) for seat in view.seats)
            return replace(view, phase="bet", seats=seats, hole_down=False)
    return replace(view, seats=tuple(_seat_after(seat, event) for seat in view.seats), questions=())


def _showing(view: V, cards: Cards) -> V:
    red_sevens = count_red_sevens(cards, view.red_sevens)
    return replace(view, seen=count(cards, view.seen), red_sevens=red_sevens)


def _seat_after(seat: Seat, event: e.Event) -> Seat:
    match event:
        case e.Staked(seat.name, "bet", chips, rack, _, spot):
            hands = (*seat.hands[:spot], Hand(stake=chips, spot=spot))
            return replace(seat, rack=rack, hands=hands, wagers=seat.wagers if spot else ())
        case e.Staked(seat.name, "double" | "split", _, rack) | e.Rebought(seat.name, rack):
            return replace(seat, rack=rack)
        case e.Staked(seat.name, name, chips, rack, _, spot):
            return replace(seat, rack=rack, wagers=(*seat.wagers, Wager(name, chips, spot=spot)))
        case e.SatOut(seat.name):
            return replace(seat, hands=(), wagers=(), answered=True)
        case e.Refunded(seat.name, _, rack):
            return replace(seat, rack=rack, hands=(), wagers=(), answered=True)
        case e.Dealt(seat.name, _, hand, index):
            return seat.with_bet(Place(seat.name, index), hand)
        case e.Moved(seat.name, _, hands):
            return replace(seat, hands=hands)
        case e.Settled(place, hand, stake, result) if place.player == seat.name:
            bet = hand or Wager(place.wager or "", stake, spot=place.spot)
            return seat.with_bet(place, replace(bet, result=result))
    return seat
