"""What each bet has won or lost against the dealer's cards."""

from twenty_one.engine.cards import Cards, best_total, is_soft, is_two_card_21
from twenty_one.engine.chips import Chips, fewest
from twenty_one.engine.hand import Ending, Hand, Result, Wager
from twenty_one.engine.seat import Place
from twenty_one.engine.side_bets import SIDE_BETS
from twenty_one.engine.state import Game


def wager_result(wager: Wager, first_cards: Cards, dealer: Cards) -> Result:
    stake, dealer_21 = wager.stake.cents, is_two_card_21(dealer[:2])
    if wager.name == "insurance":
        return Result("win", 2 * stake, pays="2:1") if dealer_21 else Result("lose", -stake)
    side_bet = SIDE_BETS[wager.name]
    line = side_bet.line(first_cards[0], first_cards[1], dealer[0], dealer_21)
    if not line:
        return Result("lose", -stake)
    return Result("win", side_bet.pays[line] * stake, line, pays=f"{side_bet.pays[line]}:1")


def returned(stake: Chips, net_cents: int) -> Chips:
    """The chips that go back to the rack."""
    return stake + fewest(net_cents) if net_cents >= 0 else fewest(stake.cents + net_cents)


def any_hand_waits(game: Game) -> bool:
    waits = game.variant.waits_on_dealer
    return any(waits(hand) for seat in game.seats for hand in seat.hands)


def dealer_must_draw(game: Game) -> bool:
    short = game.variant.dealer_draws(best_total(game.dealer), is_soft(game.dealer))
    return short and any_hand_waits(game)


def unsettled(game: Game) -> list[Place]:
    """The bets still to be settled, in a dealer's order: from the last spot to the first."""
    places = []
    for seat in reversed(game.seats_in_turn):
        for spot in range(len(seat.other_spots), -1, -1):
            for index, hand in reversed(list(enumerate(seat.hands))):
                if hand.spot == spot and not hand.result:
                    places.append(Place(seat.name, index))
            for wager in seat.wagers:
                if wager.spot == spot and not wager.result:
                    places.append(Place(seat.name, wager=wager.name, spot=spot))
    return places


def due(game: Game, place: Place) -> tuple[Hand | Wager, Result]:
    """The bet at this place, and its result."""
    seat = game.seat(place.player)
    bet = seat.bet_at(place)
    if isinstance(bet, Wager):
        return bet, wager_result(bet, seat.spots[bet.spot].first_cards, game.dealer)
    return bet, game.variant.result(bet, Ending.of(game.dealer))
