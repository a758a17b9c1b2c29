"""What lies on the felt, in the words and numbers that the page draws."""

from functools import lru_cache
from typing import TypeAlias

import msgspec
from msgspec import Raw, Struct

from twenty_one.game import events as e
from twenty_one.game.cards import Cards, best_total
from twenty_one.game.chips import Chips, fewest
from twenty_one.game.hand import Hand, Wager
from twenty_one.game.money import dollars, signed
from twenty_one.game.seat import Seat
from twenty_one.game.view import View
from twenty_one.words.contests import standing_plate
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
    token: str = ""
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


class Arrival(Part, frozen=True):
    """A card that is dealt or, if `turned`, one that is turned over. No seat is the dealer."""

    seat: str | None
    hand: int
    card: int
    turned: bool = False


class SeatsPart(Struct, frozen=True):
    """What is shown of a seat beside its chips and cards."""

    live: int | None
    plate: tuple[str, str] | None
    note: str
    turn: bool
    away: bool
    button: bool


class Felt(Struct, frozen=True):
    dealer: DrawnHand
    shoe: int
    """The percentage that is left."""
    seats: list[Raw]
    """Each a DrawnSeat."""


class FeltDrawer:
    """One for a table's pages. A move changes one seat of the seven, so the others are kept."""

    def __init__(self) -> None:
        self._seats: dict[str, tuple[Seat, SeatsPart, Raw]] = {}
        self._view: View | None = None
        self._away: tuple[str, ...] = ()
        self._felt: Felt | None = None

    def felt(self, view: View, away: tuple[str, ...]) -> Felt:
        if self._felt is None or view is not self._view or away != self._away:
            shoe = max(0, 100 - 100 * view.dealt // view.variant.shoe_size)
            self._felt = Felt(_dealer(view), shoe, self._draw_seats(view, away))
            self._view, self._away = view, away
        return self._felt

    def _draw_seats(self, view: View, away: tuple[str, ...]) -> list[Raw]:
        before, self._seats, match = self._seats, {}, view.match
        asked = {question.player: question.about for question in view.questions}
        for place, seat in enumerate(view.seats):
            name, about = seat.name, asked.get(seat.name)
            sits_out = not seat.hands and (seat.answered or view.phase != "bet")
            part = SeatsPart(
                about.hand if about else None,
                standing_plate(view, name) if match else None,
                ("out" if match else "sits out") if sits_out else "",
                name in asked and not (name in away or seat.bot),
                name in away,
                match is not None and not match.finished and match.button == place,
            )
            kept = before.get(name)
            if not (kept and kept[0] is seat and kept[1] == part):
                kept = seat, part, Raw(msgspec.json.encode(_seat(view, seat, part)))
            self._seats[name] = kept
        return [drawn for _, _, drawn in self._seats.values()]


def arrival(event: e.Event) -> Arrival | None:
    if isinstance(event, e.Dealt):
        return Arrival(event.player, event.index, len(event.hand.cards) - (event.card is not None))
    if isinstance(event, e.Revealed):
        return Arrival(None, 0, 1, turned=True)
    return None


@lru_cache(maxsize=256)
def stacks(chips: Chips) -> Stacks:
    return {colour: count for colour, count in chips.colours.items() if count}


def _dealer(view: View) -> DrawnHand:
    name = f"{view.shift.dealer} (dealer)" if view.shift else "Dealer"
    bust = view.variant.dealer_busts(best_total(view.dealer))
    return _dealers_hand(name, view.dealer, view.hole_down, bust)


@lru_cache(maxsize=1024)
def _dealers_hand(name: str, cards: Cards, hole_down: bool, bust: bool) -> DrawnHand:
    total = f"{name} {dealer_total(cards)}{', bust' * bust}" if cards else name
    spoken = card_names(cards, "words") + ", and a card face down" * hole_down
    return DrawnHand(cards, spoken, total, tone="bad" if bust else "", hole=hole_down)


def _seat(view: View, seat: Seat, part: SeatsPart) -> DrawnSeat:
    name, money = part.plate or (seat.name, dollars(seat.rack.cents))
    return DrawnSeat(
        seat.name,
        name,
        "away" if part.away else money,
        [_hand(view, seat, hand, index == part.live) for index, hand in enumerate(seat.hands)],
        [_wager(wager) for wager in seat.wagers],
        part.note,
        part.turn,
        part.away,
        part.button,
    )


def _hand(view: View, seat: Seat, hand: Hand, live: bool) -> DrawnHand:
    spoken, stake = card_names(hand.cards, "words"), dollars(hand.stake.cents)
    chips, count = stacks(hand.stake), hand.total
    if result := hand.result:
        label, net = view.variant.wording(hand, result, view.dealer).label, result.net_cents
        paid = stacks(fewest(max(0, net)))
        return DrawnHand(
            hand.cards,
            spoken,
            label,
            stake,
            chips,
            paid,
            verdict(result),
            tone_of(net),
            count=count,
        )
    if seat.shown_rack:
        stake = f"{stake} secret" if hand.stake.cents else "secret"
    total = ", ".join((total_name(hand, view.rules), *hand_notes(hand))) if hand.cards else ""
    token = f"free {dollars(hand.token_cents)}" if hand.token_cents else ""
    stake = "" if token and not hand.stake.cents else stake
    tone: Tone = "bad" if hand.bust else ""
    return DrawnHand(
        hand.cards, spoken, total, stake, chips, tone=tone, live=live, token=token, count=count
    )


def _wager(wager: Wager) -> Line:
    name, result = wager_name(wager.name), wager.result
    if result:
        return Line(f"{name} {signed(result.net_cents)}", tone_of(result.net_cents))
    return Line(f"{name} {dollars(wager.stake.cents)}" if wager.stake.cents else name)
