"""A round from bet to payout: every change of phase is here."""

from msgspec.structs import replace

from twenty_one.errors import Refusal
from twenty_one.game.cards import is_two_card_21, value
from twenty_one.game.check import bet_cents, check
from twenty_one.game.chips import NEW_RACK
from twenty_one.game.commands import Command, Place, Question
from twenty_one.game.events import (
    DealerDone,
    Event,
    Left,
    Moved,
    Peeked,
    Rebought,
    RoundStarted,
    SatOut,
    Seated,
)
from twenty_one.game.hand import Hand, Wager
from twenty_one.game.moves import ends_by_itself
from twenty_one.game.payout import pay_out, settle_next, void
from twenty_one.game.pit_boss import right_step
from twenty_one.game.rules import MAX_SEATS
from twenty_one.game.seat import Seat
from twenty_one.game.state import DEALERS_PHASES, Decision, Game, Phase
from twenty_one.game.transition import OutOfCards, Transition


def apply(game: Game, player: str | None, command: Command) -> tuple[Game, list[Event]]:
    """Carry out a player's command, or the dealer's if `player` is None."""
    question, step = check(game, player, command), Transition(game)
    try:
        if player is None:
            _dealer_step(step, command)
        elif game.phase == "bet":
            _between_rounds(step, player, command)
        else:
            _decide(step, question, command)
    except OutOfCards:
        void(step)
    return step.game, step.events


def play_house(game: Game) -> tuple[Game, list[Event]]:
    """Take the dealer's right steps, up to a player's turn or the end of the round."""
    step = Transition(game)
    try:
        _dealer_step(step, right_step(game))
        while step.game.phase in DEALERS_PHASES:
            _dealer_step(step, right_step(step.game))
    except OutOfCards:
        void(step)
    return step.game, step.events


def sit(game: Game, seat: Seat) -> tuple[Game, list[Event]]:
    """Seat a player between rounds, ahead of any computer players."""
    if game.phase != "bet":
        raise Refusal("round-in-play", "Seats change between rounds.")
    if any(other.name.casefold() == seat.name.casefold() for other in game.seats):
        raise Refusal("name-taken", f"{seat.name} is already at the table.")
    if len(game.seats) >= MAX_SEATS:
        raise Refusal("table-full", f"A table has {MAX_SEATS} seats.")
    seats = sorted((*game.seats, seat), key=lambda seat: bool(seat.bot))
    return replace(game, seats=tuple(seats)), [Seated(seat.name)]


def _between_rounds(step: Transition, name: str, command: Command) -> None:
    match command.action:
        case "bet":
            cents, sides = bet_cents(command), command.side_bets
            hand = Hand(stake=step.stake(name, "bet", command.chips or cents))
            wagers = tuple(Wager(side, step.stake(name, side, amount)) for side, amount in sides)
            step.change_seat(
                name, bet_cents=cents, side_bets=sides, hands=(hand,), wagers=wagers, answered=True
            )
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
            if has_21:
                step.change(phase="reveal")
            else:
                _next_turn(step)
        case "reveal" | "draw":
            step.change(phase="draw")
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
    step.events.append(RoundStarted(step.game.round))
    places = [Place(seat.name) for seat in seats if seat.hands]
    for place in places:
        step.deal_to(place)
    step.deal_to_dealer()
    for place in places:
        step.deal_to(place)
        step.change_seat(place.player, first_cards=step.hand(place).cards)
    if game.rules.hole_card != "none":
        step.deal_hole()
    _put_to_each_seat(step, "surrender")


def _put_to_each_seat(step: Transition, phase: Phase) -> None:
    game = step.game
    seats = (replace(seat, answered=not _is_asked(game, seat, phase)) for seat in game.seats)
    step.change(phase=phase, seats=tuple(seats))
    _after_answer(step)


def _is_asked(game: Game, seat: Seat, phase: Phase) -> bool:
    rules, up = game.rules, value(game.dealer[0])
    if not seat.hands or seat.hands[0].surrendered:
        return False
    if phase == "surrender":
        return rules.surrender == "early" and rules.peeks_under(up) and not seat.hands[0].natural
    return rules.insurance and up == 1 and seat.rack.cents >= seat.bet_cents // 2


def _after_answer(step: Transition) -> None:
    game = step.game
    if not all(seat.answered for seat in game.seats):
        return
    if game.phase == "surrender":
        _put_to_each_seat(step, "insurance")
    elif game.rules.peeks_under(value(game.dealer[0])):
        step.change(phase="peek")
    else:
        _next_turn(step)


def _decide(step: Transition, question: Question, command: Command) -> None:
    game, place, action = step.game, question.about, command.action
    assert place
    name, seat, hand = place.player, game.seat(place.player), step.hand(place)
    match action:
        case "insure":
            insurance = Wager("insurance", step.stake(name, "insurance", seat.bet_cents // 2))
            step.change_seat(name, wagers=(*seat.wagers, insurance))
        case "surrender":
            step.change_hand(place, surrendered=True, done=True)
        case "stand":
            step.change_hand(place, done=True)
        case "ace":
            step.change_hand(place, ace_low=command.count == 1)
        case "double":
            more = step.stake(name, "double", command.cents or seat.bet_cents)
            step.change_hand(place, stake=hand.stake + more, doubled=True)
        case "split":
            first = Hand(hand.cards[:1], hand.stake, split=True)
            second = Hand(hand.cards[1:], step.stake(name, "split", seat.bet_cents), split=True)
            step.put_hands(place, first, second)
    after = step.game.seat(name)
    step.events.append(Moved(name, action, after.hands, place.hand))
    if action != "ace":
        decision = Decision.of(
            seat, question, game.phase, game.shoe.seen, action, seat.rack.cents - after.rack.cents
        )
        step.change(decisions=(*game.decisions, decision))
    if action in ("hit", "double"):
        step.deal_to(place)
    if game.phase == "play":
        _next_turn(step)
    else:
        step.change_seat(name, answered=True)
        _after_answer(step)


def _next_turn(step: Transition) -> None:
    """Move on to the next hand that has a choice to make, or to the dealer."""
    step.change(phase="play")
    while place := step.game.turn:
        if len(step.hand(place).cards) == 1:
            step.deal_to(place)
        if not ends_by_itself(step.game.rules, step.game.seat(place.player), step.hand(place)):
            return
        step.change_hand(place, done=True)
    step.change(phase="reveal")


def _showdown(step: Transition) -> None:
    step.change(phase="settle")
    step.events.append(DealerDone(step.game.dealer))
    pay_out(step)
