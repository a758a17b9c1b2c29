"""What lies on the felt, in the words and numbers that the page draws."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.app.labels import dealer_label, hand_label, seat_label
from twenty_one.app.wording.narrator import Line, Tone, tone_of
from twenty_one.engine import events as e
from twenty_one.engine.cards import Cards
from twenty_one.engine.chips import Chips, fewest
from twenty_one.engine.commands import Question
from twenty_one.engine.hand import Hand, Wager
from twenty_one.engine.money import dollars, signed
from twenty_one.engine.naming import (
    card_names,
    verdict,
    wager_name,
)
from twenty_one.engine.seat import Seat
from twenty_one.tables.view import View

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
    token: str = ""
    count: int = 0
    """The bare total, which is shown in place of `total` where there is little room."""


class DrawnSeat(Part, frozen=True):
    name: str
    plate: str
    money: str
    hands: list[DrawnHand]
    wagers: list[Line]
    note: str = ""
    turn: bool = False
    away: bool = False


class Arrival(Part, frozen=True):
    """A card that is dealt or, if `turned`, one that is turned over. No seat is the dealer."""

    seat: str | None
    hand: int
    card: int
    turned: bool = False


def on_the_felt(view: View, away: tuple[str, ...]) -> dict[str, object]:
    asked = {question.player: question for question in view.questions}
    return {
        "dealer": _dealer(view),
        "shoe": max(0, 100 - 100 * view.dealt // view.variant.shoe_size),
        "seats": [_seat(view, s, asked.get(s.name), away) for s in view.seats],
    }


def arrivals(events: Sequence[e.Event]) -> list[Arrival]:
    cards = []
    for event in events:
        if type(event) is e.Dealt:
            place = len(event.hand.cards) - (event.card is not None)
            cards.append(Arrival(event.player, event.index, place))
        elif type(event) is e.Revealed:
            cards.append(Arrival(None, 0, 1, turned=True))
    return cards


def stacks(chips: Chips) -> Stacks:
    return {colour: count for colour, count in chips.colours.items() if count}


def _dealer(view: View) -> DrawnHand:
    cards, hole_down = view.dealer, view.hole_down
    total, bust = dealer_label(view, cards)
    spoken = card_names(cards, "words") + ", and a card face down" * hole_down
    return DrawnHand(cards, spoken, total, tone="bad" if bust else "", hole=hole_down)


def _seat(view: View, seat: Seat, question: Question | None, away: tuple[str, ...]) -> DrawnSeat:
    live = question.about.hand if question and question.about else None
    label, is_away = seat_label(view, seat, away), seat.name in away
    return DrawnSeat(
        seat.name,
        label.name,
        label.money,
        [_hand(view, seat, hand, index == live) for index, hand in enumerate(seat.hands)],
        list(map(_wager, seat.wagers)),
        note=label.note,
        turn=question is not None and not (is_away or seat.bot),
        away=is_away,
    )


def _hand(view: View, seat: Seat, hand: Hand, live: bool) -> DrawnHand:
    label, spoken = hand_label(view, seat, hand), card_names(hand.cards, "words")
    drawn = DrawnHand(
        hand.cards, spoken, label.total, label.stake, stacks(hand.stake), count=hand.total
    )
    if result := hand.result:
        paid = stacks(fewest(max(0, result.net_cents)))
        return replace(drawn, paid=paid, verdict=verdict(result), tone=tone_of(result.net_cents))
    return replace(drawn, tone="bad" if hand.bust else "", live=live, token=label.token)


def _wager(wager: Wager) -> Line:
    name, result = wager_name(wager.name), wager.result
    if result:
        return Line(f"{name} {signed(result.net_cents)}", tone_of(result.net_cents))
    return Line(f"{name} {dollars(wager.stake.cents)}" if wager.stake.cents else name)
