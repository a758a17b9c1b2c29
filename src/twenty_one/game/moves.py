"""Which moves a hand may make."""

from typing import get_args

from twenty_one.game.cards import best_total, is_soft, value
from twenty_one.game.commands import Move
from twenty_one.game.hand import Hand
from twenty_one.game.money import DOLLAR, dollars
from twenty_one.game.rules import Rules
from twenty_one.game.seat import Seat

MOVES: tuple[Move, ...] = get_args(Move)


def legal_moves(rules: Rules, seat: Seat, hand: Hand) -> tuple[Move, ...]:
    return tuple(move for move in MOVES if not objection(rules, seat, hand, move))


def is_charlie(rules: Rules, hand: Hand) -> bool:
    return 0 < rules.charlie <= len(hand.cards) and not hand.bust


def ends_by_itself(rules: Rules, seat: Seat, hand: Hand) -> bool:
    if hand.total >= 21 or hand.doubled or is_charlie(rules, hand):
        return True
    return all(objection(rules, seat, hand, move) for move in ("hit", "split"))


def not_at_table(rules: Rules, move: str) -> str | None:
    if move == "double" and rules.double == "none":
        return "This table has no doubling."
    if move == "split" and rules.split_hands == 1:
        return "This table has no splitting."
    if move == "surrender" and rules.surrender == "none":
        return "This table has no surrender."
    if move == "ace" and not rules.ace_choice:
        return "At this table an ace always counts whichever way is best."
    return None


def objection(rules: Rules, seat: Seat, hand: Hand, move: Move) -> str | None:
    """Why this move is not open at any amount, or None if it is."""
    if reason := not_at_table(rules, move):
        return reason
    split_ace = hand.split and value(hand.cards[0]) == 1
    two_cards = len(hand.cards) == 2
    match move:
        case "hit" | "double" if split_ace and not rules.hit_split_aces:
            return "A split ace takes one card only."
        case "double" if not two_cards:
            return "You can only double on two cards."
        case "double" if hand.split and not rules.double_after_split:
            return "This table has no doubling after a split."
        case "double" if best_total(hand.cards) not in rules.double_totals:
            return f"This table allows a double only on {rules.double.replace('-', ' to ')}."
        case "double" if seat.rack.cents < DOLLAR:
            return "You have no chips left to double with."
        case "split" if not two_cards or value(hand.cards[0]) != value(hand.cards[1]):
            return "You can only split a pair."
        case "split" if len(seat.hands) >= rules.split_hands:
            return f"This table allows {rules.split_hands} hands at most."
        case "split" if split_ace and not rules.resplit_aces:
            return "Aces are split only once at this table."
        case "split" if seat.rack.cents < seat.bet_cents:
            need, have = dollars(seat.bet_cents), dollars(seat.rack.cents)
            return f"A split takes another {need}, and you have {have}."
        case "surrender" if hand.split or not two_cards:
            return "You can only surrender as your first move."
        case "ace" if not is_soft(hand.cards):
            return "There is no ace in this hand that could count as 11."
    return None
