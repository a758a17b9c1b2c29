"""What each bet has won or lost against the dealer's cards."""

from twenty_one.game.cards import Cards, best_total, is_soft, is_two_card_21
from twenty_one.game.chips import Chips, fewest
from twenty_one.game.commands import Place
from twenty_one.game.hand import Hand, Result, Wager
from twenty_one.game.moves import is_charlie
from twenty_one.game.rules import Rules
from twenty_one.game.side_bets import SIDE_BETS
from twenty_one.game.state import Game


def hand_result(rules: Rules, hand: Hand, dealer: Cards) -> Result:
    stake, total, against = hand.stake.cents, hand.total, best_total(dealer)
    naturals = rules.blackjack == "natural"
    if hand.surrendered:
        return Result("surrender", -stake // 2)
    if hand.bust:
        return Result("bust", -stake)
    if naturals and is_two_card_21(dealer):
        return Result("push", 0) if hand.natural else Result("lose", -stake)
    charlie = is_charlie(rules, hand)
    wins = charlie or (naturals and hand.natural) or against > 21 or total > against
    if not wins:
        return Result("push", 0) if total == against else Result("lose", -stake)
    blackjack = hand.natural if naturals else total == 21 and not (hand.doubled or hand.split)
    if blackjack:
        return Result("blackjack", rules.blackjack_wins(stake))
    return Result("charlie" if charlie else "win", stake)


def wager_result(wager: Wager, first_cards: Cards, dealer: Cards) -> Result:
    stake, dealer_21 = wager.stake.cents, is_two_card_21(dealer[:2])
    if wager.name == "insurance":
        return Result("win", 2 * stake) if dealer_21 else Result("lose", -stake)
    side_bet = SIDE_BETS[wager.name]
    line = side_bet.line(first_cards[0], first_cards[1], dealer[0], dealer_21)
    return Result("win", side_bet.pays[line] * stake, line) if line else Result("lose", -stake)


def returned(stake: Chips, net_cents: int) -> Chips:
    """The chips that go back to the rack."""
    return stake + fewest(net_cents) if net_cents >= 0 else fewest(stake.cents + net_cents)


def waits_on_dealer(rules: Rules, hand: Hand) -> bool:
    """Whether what the dealer draws still matters to this hand."""
    decided = hand.bust or hand.surrendered or is_charlie(rules, hand)
    return not (decided or (hand.natural and rules.blackjack == "natural"))


def any_hand_waits(game: Game) -> bool:
    return any(waits_on_dealer(game.rules, hand) for seat in game.seats for hand in seat.hands)


def dealer_must_draw(game: Game) -> bool:
    short = game.rules.dealer_draws(best_total(game.dealer), is_soft(game.dealer))
    return short and any_hand_waits(game)


def unsettled(game: Game) -> list[Place]:
    """The bets still to be settled, in a dealer's order: from the last seat to the first."""
    places = []
    for seat in reversed(game.seats):
        hands = reversed(list(enumerate(seat.hands)))
        places += [Place(seat.name, index) for index, hand in hands if not hand.result]
        places += [Place(seat.name, wager=wager.name) for wager in seat.wagers if not wager.result]
    return places


def due(game: Game, place: Place) -> tuple[Hand | Wager, Result]:
    """The bet at this place, and its result."""
    seat = game.seat(place.player)
    for wager in seat.wagers:
        if wager.name == place.wager:
            return wager, wager_result(wager, seat.first_cards, game.dealer)
    hand = seat.hands[place.hand]
    return hand, hand_result(game.rules, hand, game.dealer)
