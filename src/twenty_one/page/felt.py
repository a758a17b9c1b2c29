"""What lies on the felt, in the words and numbers that the page draws."""

from functools import lru_cache
from typing import TypeAlias

import msgspec
from msgspec import Struct

from twenty_one.game import events as e
from twenty_one.game.cards import Cards, best_total
from twenty_one.game.chips import Chips, fewest
from twenty_one.game.hand import Hand, Wager
from twenty_one.game.money import dollars, signed
from twenty_one.game.seat import Seat
from twenty_one.game.view import View
from twenty_one.words.contests import standing_plate
from twenty_one.words.explain import felt_lettering
from twenty_one.words.naming import (
    card_names,
    dealer_total,
    hand_notes,
    total_name,
    verdict,
    wager_name,
)
from twenty_one.words.narrator import Line, Tone, tone_of

Stacks: TypeAlias = dict[str, int]
"""How many chips of each colour."""


class Part(Struct, frozen=True, omit_defaults=True):
    """Its fields' names, and its subclasses', are those of `static/types.js`."""


class DrawnHand(Part, frozen=True):
    cards: Cards
    spoken: str
    total: str
    stake: str = ""
    chips: Stacks = {}
    paid: Stacks = {}
    verdict: str = ""
    tone: Tone = ""
    live: bool = False
    hole: bool = False
    count: int = 0
    """In place of the total, where there is little room."""


class DrawnSeat(Part, frozen=True):
    name: str
    plate: str
    money: str
    hands: list[DrawnHand]
    wagers: list[Line]
    note: str = ""
    turn: bool = False
    away: bool = False
    button: bool = False


class DrawnFelt(Part, frozen=True):
    dealer: DrawnHand
    lettering: list[str]
    shoe: float
    """The part of it that is left."""
    seats: list[DrawnSeat]


class Arrival(Part, frozen=True):
    """A card that is dealt or, if `turned`, one that is turned over. No seat is the dealer."""

    seat: str | None
    hand: int
    card: int
    turned: bool = False


@lru_cache(maxsize=16)
def encoded_felt(view: View, away: tuple[str, ...]) -> bytes:
    """All at a table are shown the same felt, unless a bet is secret."""
    seats = [_seat(view, seat, seat.name in away) for seat in view.seats]
    left = max(0, 1 - view.dealt / view.variant.shoe_size)
    felt = DrawnFelt(_dealer(view), felt_lettering(view), round(left, 2), seats)
    return msgspec.json.encode(felt)


def arrival(event: e.Event) -> Arrival | None:
    match event:
        case e.Dealt(player, card, hand, index):
            return Arrival(player, index, len(hand.cards) - (card is not None))
        case e.Revealed():
            return Arrival(None, 0, 1, turned=True)
    return None


def stacks(chips: Chips) -> Stacks:
    return {colour: count for colour, count in chips.colours.items() if count}


def _dealer(view: View) -> DrawnHand:
    cards, name = view.dealer, f"{view.shift.dealer} (dealer)" if view.shift else "Dealer"
    bust = best_total(cards) > 21
    total = f"{name} {dealer_total(cards)}{', bust' * bust}" if cards else name
    spoken = card_names(cards, "words") + ", and a card face down" * view.hole_down
    return DrawnHand(cards, spoken, total, tone="bad" if bust else "", hole=view.hole_down)


def _seat(view: View, seat: Seat, away: bool) -> DrawnSeat:
    asked = next((one for one in view.questions if one.player == seat.name), None)
    live = asked.about.hand if asked and asked.about else None
    sits_out = not seat.hands and (seat.answered or view.phase != "bet")
    plate, money = standing_plate(view, seat.name) or (seat.name, dollars(seat.rack.cents))
    match = view.match
    return DrawnSeat(
        seat.name,
        plate,
        "away" if away else money,
        [_hand(view, seat, hand, index == live) for index, hand in enumerate(seat.hands)],
        [_wager(wager) for wager in seat.wagers],
        ("out" if match else "sits out") if sits_out else "",
        turn=asked is not None and not (away or seat.bot),
        away=away,
        button=bool(match and not match.finished and view.seats[match.button] is seat),
    )


def _hand(view: View, seat: Seat, hand: Hand, live: bool) -> DrawnHand:
    spoken, stake = card_names(hand.cards, "words"), dollars(hand.stake.cents)
    if result := hand.result:
        return DrawnHand(
            hand.cards,
            spoken,
            view.variant.wording(hand, result, view.dealer).label,
            stake,
            stacks(hand.stake),
            stacks(fewest(max(0, result.net_cents))),
            verdict(result),
            tone_of(result.net_cents),
            count=hand.total,
        )
    if seat.shown_rack:
        stake = f"{stake} secret" if hand.stake.cents else "secret"
    total = ", ".join((total_name(hand, view.rules), *hand_notes(hand))) if hand.cards else ""
    tone: Tone = "bad" if hand.bust else ""
    chips = stacks(hand.stake)
    return DrawnHand(
        hand.cards, spoken, total, stake, chips, tone=tone, live=live, count=hand.total
    )


def _wager(wager: Wager) -> Line:
    name, result = wager_name(wager.name), wager.result
    if result:
        return Line(f"{name} {signed(result.net_cents)}", tone_of(result.net_cents))
    return Line(f"{name} {dollars(wager.stake.cents)}" if wager.stake.cents else name)
