"""A round from bet to payout: every change of phase is here."""

from msgspec.structs import replace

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
from twenty_one.game.felt import Felt, OutOfCards
from twenty_one.game.hand import Hand, Wager
from twenty_one.game.moves import ends_by_itself
from twenty_one.game.payout import pay_out, settle_next, void
from twenty_one.game.pit_boss import right_step
from twenty_one.game.refusal import Refusal
from twenty_one.game.rules import MAX_SEATS
from twenty_one.game.seat import Seat
from twenty_one.game.state import DEALERS_PHASES, Decision, Game, Phase


def apply(game: Game, player: str | None, command: Command) -> tuple[Game, list[Event]]:
    """Carry out a player's command, or the dealer's if `player` is None."""
    question, felt = check(game, player, command), Felt(game)
    try:
        if player is None:
            _dealer_step(felt, command)
        elif game.phase == "bet":
            _between_rounds(felt, player, command)
        else:
            _decide(felt, question, command)
    except OutOfCards:
        void(felt)
    return felt.game, felt.events


def play_house(game: Game) -> tuple[Game, list[Event]]:
    """Take the dealer's right steps, up to a player's turn or the end of the round."""
    felt = Felt(game)
    try:
        _dealer_step(felt, right_step(game))
        while felt.game.phase in DEALERS_PHASES:
            _dealer_step(felt, right_step(felt.game))
    except OutOfCards:
        void(felt)
    return felt.game, felt.events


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


def _between_rounds(felt: Felt, name: str, command: Command) -> None:
    match command.action:
        case "bet":
            cents, sides = bet_cents(command), command.side_bets
            hand = Hand(stake=felt.stake(name, "bet", command.chips or cents))
            wagers = tuple(Wager(side, felt.stake(name, side, amount)) for side, amount in sides)
            felt.change_seat(
                name, bet_cents=cents, side_bets=sides, hands=(hand,), wagers=wagers, answered=True
            )
        case "rebuy":
            rack = felt.game.seat(name).rack + NEW_RACK
            felt.change_seat(name, rack=rack)
            felt.events.append(Rebought(name, rack))
        case "sit-out":
            felt.change_seat(name, hands=(), wagers=(), answered=True)
            felt.events.append(SatOut(name))
        case _:
            felt.change(seats=tuple(seat for seat in felt.game.seats if seat.name != name))
            felt.events.append(Left(name))
    if not felt.game.is_open and all(seat.answered for seat in felt.game.seats):
        felt.change(seats=tuple(replace(seat, answered=False) for seat in felt.game.seats))


def _dealer_step(felt: Felt, command: Command) -> None:
    game = felt.game
    match command.action:
        case "deal":
            _deal(felt)
        case "peek":
            has_21 = is_two_card_21((*game.dealer, game.hole or ""))
            felt.events.append(Peeked(has_21))
            if has_21:
                felt.change(phase="reveal")
            else:
                _next_turn(felt)
        case "reveal" | "draw":
            felt.change(phase="draw")
            if game.hole:
                felt.reveal(game.hole)
            else:
                felt.deal_to_dealer()
            if Hand(felt.game.dealer).bust and not game.trainee:
                _showdown(felt)
        case "stand" | "call":
            _showdown(felt)
        case _:
            settle_next(felt)


def _deal(felt: Felt) -> None:
    game = felt.game
    seats = [seat if seat.has_bet else replace(seat, hands=(), wagers=()) for seat in game.seats]
    felt.change(seats=tuple(seats), round=game.round + 1, dealer=(), decisions=())
    felt.events.append(RoundStarted(felt.game.round))
    places = [Place(seat.name) for seat in seats if seat.hands]
    for place in places:
        felt.deal_to(place)
    felt.deal_to_dealer()
    for place in places:
        felt.deal_to(place)
        felt.change_seat(place.player, first_cards=felt.hand(place).cards)
    if game.rules.hole_card != "none":
        felt.deal_hole()
    _put_to_each_seat(felt, "surrender")


def _put_to_each_seat(felt: Felt, phase: Phase) -> None:
    game = felt.game
    seats = (replace(seat, answered=not _is_asked(game, seat, phase)) for seat in game.seats)
    felt.change(phase=phase, seats=tuple(seats))
    _after_answer(felt)


def _is_asked(game: Game, seat: Seat, phase: Phase) -> bool:
    rules, up = game.rules, value(game.dealer[0])
    if not seat.hands or seat.hands[0].surrendered:
        return False
    if phase == "surrender":
        return rules.surrender == "early" and rules.peeks_under(up) and not seat.hands[0].natural
    return rules.insurance and up == 1 and seat.rack.cents >= seat.bet_cents // 2


def _after_answer(felt: Felt) -> None:
    game = felt.game
    if not all(seat.answered for seat in game.seats):
        return
    if game.phase == "surrender":
        _put_to_each_seat(felt, "insurance")
    elif game.rules.peeks_under(value(game.dealer[0])):
        felt.change(phase="peek")
    else:
        _next_turn(felt)


def _decide(felt: Felt, question: Question, command: Command) -> None:
    game, place, action = felt.game, question.about, command.action
    assert place
    name, seat, hand = place.player, game.seat(place.player), felt.hand(place)
    match action:
        case "insure":
            insurance = Wager("insurance", felt.stake(name, "insurance", seat.bet_cents // 2))
            felt.change_seat(name, wagers=(*seat.wagers, insurance))
        case "surrender":
            felt.change_hand(place, surrendered=True, done=True)
        case "stand":
            felt.change_hand(place, done=True)
        case "ace":
            felt.change_hand(place, ace_low=command.count == 1)
        case "double":
            more = felt.stake(name, "double", command.cents or seat.bet_cents)
            felt.change_hand(place, stake=hand.stake + more, doubled=True)
        case "split":
            first = Hand(hand.cards[:1], hand.stake, split=True)
            second = Hand(hand.cards[1:], felt.stake(name, "split", seat.bet_cents), split=True)
            felt.put_hands(place, first, second)
    after = felt.game.seat(name)
    felt.events.append(Moved(name, action, after.hands, place.hand))
    if action != "ace":
        decision = Decision.of(
            seat, question, game.phase, game.shoe.seen, action, seat.rack.cents - after.rack.cents
        )
        felt.change(decisions=(*game.decisions, decision))
    if action in ("hit", "double"):
        felt.deal_to(place)
    if game.phase == "play":
        _next_turn(felt)
    else:
        felt.change_seat(name, answered=True)
        _after_answer(felt)


def _next_turn(felt: Felt) -> None:
    """Move on to the next hand that has a choice to make, or to the dealer."""
    felt.change(phase="play")
    while place := felt.game.turn:
        if len(felt.hand(place).cards) == 1:
            felt.deal_to(place)
        if not ends_by_itself(felt.game.rules, felt.game.seat(place.player), felt.hand(place)):
            return
        felt.change_hand(place, done=True)
    felt.change(phase="reveal")


def _showdown(felt: Felt) -> None:
    felt.change(phase="settle")
    felt.events.append(DealerDone(felt.game.dealer))
    pay_out(felt)
