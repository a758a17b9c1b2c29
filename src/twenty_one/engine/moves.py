"""What a bet or a move that has been checked does to a seat's chips and hands."""

from msgspec.structs import replace

from twenty_one.engine.check import bet_cents, spots_of
from twenty_one.engine.chips import Chips, fewest
from twenty_one.engine.commands import Command
from twenty_one.engine.hand import Hand, Wager, doubled
from twenty_one.engine.seat import Place, Spot
from twenty_one.engine.transition import Transition


def place_bet(step: Transition, name: str, command: Command) -> None:
    before = step.game.seat(name)
    if command.secret:
        step.change_seat(name, shown_rack=before.rack)
    spots, hands, wagers = spots_of(command), [], []
    for index, spot in enumerate(spots):
        amount = command.chips if command.chips and not index else spot.bet_cents
        hands.append(Hand(stake=step.stake(name, "bet", amount, index), spot=index))
        for side, cents in spot.side_bets:
            wagers.append(Wager(side, step.stake(name, side, cents, index), spot=index))
    staked = step.game.seat(name)
    seat = replace(staked, hands=tuple(hands), wagers=tuple(wagers), answered=True)
    first = Spot(spots[0].bet_cents, spots[0].side_bets, before.first_cards)
    others = [Spot(spot.bet_cents, spot.side_bets) for spot in spots[1:]]
    step.replace_seat(staked, seat.with_spots(first, *others))


def place_late_bet(step: Transition, name: str, command: Command) -> None:
    """It takes the place of the bet that the first spot was dealt to."""
    seat, cents = step.game.seat(name), bet_cents(command)
    step.change_seat(name, rack=seat.rack + seat.hands[0].stake, bet_cents=cents, answered=True)
    step.change_bet(Place(name, 0), stake=step.stake(name, "bet", cents, 0))


def make_move(step: Transition, place: Place, command: Command) -> None:
    """All but the card that a hit or a double draws."""
    seat = step.game.seat(place.player)
    name, hand = seat.name, seat.hands[place.hand]
    match command.action:
        case "insure":
            cents = command.cents or seat.bet_on(hand.spot) // 2
            stake = step.stake(name, "insurance", cents, hand.spot)
            step.change_seat(name, wagers=(*seat.wagers, Wager("insurance", stake, spot=hand.spot)))
        case "surrender":
            step.change_bet(place, surrendered=True, done=True)
        case "stand":
            step.change_bet(place, done=True)
        case "ace":
            step.change_bet(place, ace_low=command.count == 1)
        case "double":
            chips, token = _put_up(step, place, "double", command.cents)
            hand = doubled(hand, fewest(token) if token else chips, free=token > 0)
            staked = step.game.seat(name)
            step.replace_seat(staked, staked.with_bet(place, hand))
        case "split":
            chips, token = _put_up(step, place, "split", None)
            first = Hand(
                hand.cards[:1], hand.stake, split=True, spot=hand.spot, token_cents=hand.token_cents
            )
            second = Hand(hand.cards[1:], chips, split=True, spot=hand.spot, token_cents=token)
            before, after = seat.hands[: place.hand], seat.hands[place.hand + 1 :]
            step.change_seat(name, hands=(*before, first, second, *after))


def _put_up(step: Transition, place: Place, move: str, cents: int | None) -> tuple[Chips, int]:
    """A further stake: chips from the rack, or a token from the house."""
    seat = step.game.seat(place.player)
    hand = seat.hands[place.hand]
    bet = seat.bet_on(hand.spot)
    if step.game.variant.is_free(hand, move):
        return Chips(), bet
    return step.stake(place.player, move, cents or bet, hand.spot), 0
