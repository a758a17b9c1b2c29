"""A round from bet to payout.

It goes through the phases in the order of `_AFTER`, at the foot of this file, and passes over any
in which nobody has anything to do. Only a dealer who peeks and finds 21 jumps ahead, to the reveal.
"""

from collections.abc import Callable

from msgspec.structs import replace

from twenty_one.engine.cards import is_two_card_21
from twenty_one.engine.check import check
from twenty_one.engine.chips import NEW_RACK
from twenty_one.engine.commands import Command, Question
from twenty_one.engine.events import (
    DealerDone,
    Left,
    Moved,
    Peeked,
    Rebought,
    Refunded,
    RoundStarted,
    SatOut,
    Seated,
)
from twenty_one.engine.hand import Hand
from twenty_one.engine.moves import make_move, place_bet, place_late_bet
from twenty_one.engine.payout import pay_out, settle_next, void
from twenty_one.engine.pit_boss import right_step
from twenty_one.engine.rules import MAX_SEATS
from twenty_one.engine.seat import Place, Seat
from twenty_one.engine.secrecy import Happening
from twenty_one.engine.state import DEALERS_PHASES, Decision, Game, Phase
from twenty_one.engine.transition import OutOfCards, Transition
from twenty_one.errors import Refusal


def apply(game: Game, player: str | None, command: Command) -> tuple[Game, list[Happening]]:
    """Carry out a player's command, or the dealer's if `player` is None."""
    question, step = check(game, player, command), Transition(game)
    try:
        if player is None:
            _dealer_step(step, command)
        elif game.phase == "bet":
            _between_rounds(step, player, command)
        elif game.phase == "late-bet":
            place_late_bet(step, player, command)
            _carry_on(step)
        else:
            _decide(step, question, command)
    except OutOfCards:
        void(step)
    return step.game, step.events


def play_house(game: Game) -> tuple[Game, list[Happening]]:
    """Take the dealer's right steps, up to a player's turn or the end of the round."""
    step = Transition(game)
    try:
        _dealer_step(step, right_step(game))
        while step.game.phase in DEALERS_PHASES:
            _dealer_step(step, right_step(step.game))
    except OutOfCards:
        void(step)
    return step.game, step.events


def sit(game: Game, seat: Seat) -> tuple[Game, list[Happening]]:
    """Seat a player between rounds, ahead of any computer players."""
    if game.phase != "bet":
        raise Refusal("round-in-play", "Seats change between rounds.")
    if any(other.name.casefold() == seat.name.casefold() for other in game.seats):
        raise Refusal("name-taken", f"{seat.name} is already at the table.")
    if len(game.seats) >= MAX_SEATS:
        raise Refusal("table-full", f"A table has {MAX_SEATS} seats.")
    seats = sorted((*game.seats, seat), key=lambda seat: bool(seat.bot))
    return replace(game, seats=tuple(seats)), [Seated(seat.name)]


def refund(game: Game, name: str) -> tuple[Game, list[Happening]]:
    """Give a player back what they have on the felt, and go on as if they had sat out."""
    step, seat = Transition(game), game.seat(name)
    rack = sum((bet.stake for bet in seat.bets), seat.rack)
    step.change_seat(name, rack=rack, hands=(), wagers=(), answered=True, asked_spot=0)
    step.change(decisions=tuple(made for made in game.decisions if made.player != name))
    step.events.append(Refunded(name, seat.staked_cents, rack))
    try:
        if game.phase == "bet":
            _ask_again_if_nobody_bet(step)
        elif game.phase == "settle" or not any(other.hands for other in step.game.seats):
            pay_out(step)
        elif game.phase not in DEALERS_PHASES:
            _carry_on(step)
    except OutOfCards:
        void(step)
    return step.game, step.events


def _between_rounds(step: Transition, name: str, command: Command) -> None:
    match command.action:
        case "bet":
            place_bet(step, name, command)
        case "rebuy":
            rack = step.game.seat(name).rack + NEW_RACK
            step.change_seat(name, rack=rack)
            step.events.append(Rebought(name, rack))
        case "sit-out":
            step.change_seat(name, hands=(), wagers=(), answered=True)
            step.events.append(SatOut(name))
        case _:
            step.change(seats=tuple(seat for seat in step.game.seats if seat.name != name))
            step.events.append(Left(name))
    if command.action != "bet":
        _ask_again_if_nobody_bet(step)


def _ask_again_if_nobody_bet(step: Transition) -> None:
    if not step.game.is_open and all(seat.answered for seat in step.game.seats):
        step.change(seats=tuple(replace(seat, answered=False) for seat in step.game.seats))


def _dealer_step(step: Transition, command: Command) -> None:
    game = step.game
    match command.action:
        case "deal":
            _deal(step)
        case "peek":
            has_21 = is_two_card_21((*game.dealer, game.hole or ""))
            step.events.append(Peeked(has_21))
            _enter(step, "reveal" if has_21 else _AFTER["peek"][0])
        case "reveal" | "draw":
            _enter(step, "draw")
            if game.hole:
                step.reveal(game.hole)
            else:
                step.deal_to_dealer()
            if Hand(step.game.dealer).bust and not game.trainee:
                _showdown(step)
        case "stand" | "call":
            _showdown(step)
        case _:
            settle_next(step)


def _deal(step: Transition) -> None:
    game = step.game
    seats = [seat if seat.has_bet else replace(seat, hands=(), wagers=()) for seat in game.seats]
    step.change(seats=tuple(seats), round=game.round + 1, dealer=(), decisions=())
    step.change(seen_at_deal=game.shoe.seen, red_sevens_at_deal=game.shoe.red_sevens)
    step.events.append(RoundStarted(step.game.round))
    playing = [seat for seat in step.game.seats_in_turn if seat.hands]
    places = [Place(seat.name, index) for seat in playing for index in range(len(seat.hands))]
    for to in game.variant.deal_order(places):
        if to == "up":
            step.deal_to_dealer()
        elif to == "hole":
            step.deal_hole()
        else:
            step.deal_to(to)
    for seat in [step.game.seat(seat.name) for seat in playing]:
        spots = [
            replace(spot, first_cards=seat.hands[n].cards) for n, spot in enumerate(seat.spots)
        ]
        step.replace_seat(seat, seat.with_spots(*spots))
    _enter(step, _AFTER["bet"][0])


def _enter(step: Transition, phase: Phase) -> None:
    step.change(phase=phase)
    if phase == "late-bet" and step.game.variant.bets_after_the_deal:
        step.change(seats=tuple(replace(seat, answered=not seat.hands) for seat in step.game.seats))
    elif phase in ("surrender", "insurance"):
        step.change(seats=tuple([_asked_from(step.game, seat, 0) for seat in step.game.seats]))
    _carry_on(step)


def _carry_on(step: Transition) -> None:
    following, waits = _AFTER[step.game.phase]
    if not waits(step):
        _enter(step, following)


def _asked_from(game: Game, seat: Seat, first: int) -> Seat:
    """The seat, with the phase's question put to its next spot that it applies to, if any."""
    up = game.up
    for spot, hand in enumerate(seat.hands[first:], first):
        if game.phase == "surrender":
            asked = game.variant.is_asked_to_surrender(hand, up)
        else:
            offered = game.rules.insurance and up == 1 and not hand.surrendered
            asked = offered and seat.rack.cents >= seat.spots[spot].bet_cents // 2
        if asked:
            return replace(seat, answered=False, asked_spot=spot)
    return replace(seat, answered=True, asked_spot=0)


def _decide(step: Transition, question: Question, command: Command) -> None:
    game, place, action = step.game, question.about, command.action
    assert place
    name, seat = place.player, game.seat(place.player)
    make_move(step, place, command)
    after = step.game.seat(name)
    step.tell_of(after, Moved(name, action, after.hands, place.hand))
    if action != "ace":
        staked = seat.rack.cents - after.rack.cents
        decision = Decision.of(seat, question, game.phase, game.shoe, action, staked)
        step.change(decisions=(*game.decisions, decision))
    if action in ("hit", "double"):
        step.deal_to(place)
    if game.phase != "play":
        step.replace_seat(after, _asked_from(step.game, after, place.hand + 1))
    _carry_on(step)


def _a_seat_is_asked(step: Transition) -> bool:
    return not all(seat.answered for seat in step.game.seats)


def _a_late_bet_is_due(step: Transition) -> bool:
    return step.game.variant.bets_after_the_deal and _a_seat_is_asked(step)


def _a_hand_has_a_choice(step: Transition) -> bool:
    """Hands that have none are dealt to and finished on the way."""
    while place := step.game.turn:
        seat = step.game.seat(place.player)
        hand = seat.hands[place.hand]
        if len(hand.cards) == 1:
            step.deal_to(place)
        elif step.game.variant.ends_by_itself(hand, seat.means(hand)):
            step.change_bet(place, done=True)
        else:
            return True
    return False


def _showdown(step: Transition) -> None:
    _enter(step, _AFTER["draw"][0])
    step.events.append(DealerDone(step.game.dealer))
    pay_out(step)


# For each phase: the one that follows, and whether the round waits in it for somebody.
_AFTER: dict[Phase, tuple[Phase, Callable[[Transition], bool]]] = {
    "bet": ("late-bet", lambda _: True),
    "late-bet": ("surrender", _a_late_bet_is_due),
    "surrender": ("insurance", _a_seat_is_asked),
    "insurance": ("peek", _a_seat_is_asked),
    "peek": ("play", lambda step: step.game.rules.peeks_under(step.game.up)),
    "play": ("reveal", _a_hand_has_a_choice),
    "reveal": ("draw", lambda _: True),
    "draw": ("settle", lambda _: True),
    "settle": ("bet", lambda _: True),
}
