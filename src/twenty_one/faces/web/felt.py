"""What lies on the felt, in the words and numbers that the page draws."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec.structs import replace

from twenty_one.app.drills.steps import DiscardTray
from twenty_one.app.scene.amount_editor import AmountEditor
from twenty_one.app.scene.labels import dealer_label, hand_label, seat_label
from twenty_one.app.wording.line import Line, Tone, tone_of
from twenty_one.app.wording.narrator import Narrator
from twenty_one.engine import events as e
from twenty_one.engine.cards import Card
from twenty_one.engine.chips import Chips, fewest
from twenty_one.engine.hand import Hand, Wager
from twenty_one.engine.money import dollars, signed
from twenty_one.engine.naming import card_names, plural, total_name, verdict
from twenty_one.engine.seat import Seat
from twenty_one.faces.web.frames import Part
from twenty_one.tables.view import View

Stacks: TypeAlias = dict[str, int]
"""How many chips of each colour."""


class DrawnHand(Part, frozen=True):
    cards: Sequence[Card | None]
    """None is one that is face down."""
    spoken: str = ""
    total: str = ""
    stake: str = ""
    chips: Stacks | None = None
    paid: Stacks | None = None
    verdict: str = ""
    tone: Tone = ""
    live: bool = False
    token: str = ""
    wagers: Sequence[Line] = ()
    """Those of its spot, if it is the spot's first hand."""
    marks: Sequence[str] = ()
    """For each card."""
    keys: Sequence[str] = ()
    """For each card, if it can be pressed."""


class DrawnSeat(Part, frozen=True):
    name: str
    plate: str
    money: str
    hands: list[DrawnHand]
    note: str = ""
    own: bool = False
    turn: bool = False
    away: bool = False


class Arrival(Part, frozen=True):
    """A card that is dealt or, if `turned`, one that is turned over. No seat is the dealer."""

    seat: str | None
    hand: int
    card: int
    turned: bool = False


def on_the_felt(
    narrator: Narrator, own: str | None, away: tuple[str, ...], editor: AmountEditor | None
) -> dict[str, object]:
    """The last round's cards give way to the bet in the `editor`, once that is changed."""
    view, seats = narrator.view, []
    for seat in view.seats:
        drawn = _seat(narrator, seat, seat.name == own, away)
        if drawn.own and editor and "bet" in editor.amounts and (editor.touched or not seat.hands):
            drawn = replace(drawn, hands=[_draft(editor, n) for n in range(len(editor.spots))])
        seats.append(drawn)
    shoe = max(0, 100 - 100 * view.dealt // view.variant.shoe_size)
    return {"dealer": _dealer(narrator), "shoe": shoe, "seats": seats}


def laid_out(cards: Sequence[Card | None], total: str = "") -> DrawnHand:
    shown = tuple(filter(None, cards))
    spoken = [card_names(shown, "words")] * bool(shown) + ["a card face down"] * (None in cards)
    return DrawnHand(cards, ", and ".join(spoken), total)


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


def _dealer(narrator: Narrator) -> DrawnHand:
    view = narrator.view
    total, bust = dealer_label(view, () if narrator.hides_totals else view.dealer)
    drawn = laid_out((*view.dealer, *[None] * view.hole_down), total)
    return replace(drawn, tone="bad" if bust else "")


def _seat(narrator: Narrator, seat: Seat, is_own: bool, away: tuple[str, ...]) -> DrawnSeat:
    view, hands, spots = narrator.view, [], [hand.spot for hand in seat.hands]
    place = next((q.about for q in view.questions if q.about and q.about.player == seat.name), None)
    for index, hand in enumerate(seat.hands):
        wagers = [w for w in seat.wagers if w.spot == hand.spot and spots.index(w.spot) == index]
        is_live = bool(place and not place.wager and place.hand == index)
        drawn = _hand(narrator, seat, hand, is_own or len(view.seats) == 1)
        hands.append(replace(drawn, live=is_live, wagers=[_wager(narrator, w) for w in wagers]))
    label, is_away = seat_label(view, seat, away), seat.name in away
    is_asked = place or any(
        question.player == seat.name for question in view.questions if not seat.bot
    )
    turn = bool(is_asked) and not is_away
    return DrawnSeat(seat.name, label.name, label.money, hands, label.note, is_own, turn, is_away)


def _hand(narrator: Narrator, seat: Seat, hand: Hand, in_full: bool) -> DrawnHand:
    view, result = narrator.view, hand.result
    label, drawn = hand_label(view, seat, hand), laid_out(hand.cards)
    drawn = replace(drawn, chips=stacks(hand.stake), token=label.token)
    if result or not narrator.hides_totals:
        total = total_name(hand, view.rules) if in_full and not seat.hands[1:] else str(hand.total)
        drawn = replace(drawn, total=total * bool(hand.cards), stake=label.stake)
        drawn = replace(drawn, tone="bad" if hand.bust else "")
    if not result:
        return drawn
    net = result.net_cents
    told = signed(net) if net and (seat.hands[1:] or not in_full) else verdict(result)
    return replace(drawn, paid=stacks(fewest(max(0, net))), verdict=told, tone=tone_of(net))


def _draft(editor: AmountEditor, place: int) -> DrawnHand:
    spot = editor.bets[place]
    return DrawnHand(
        (),
        stake=dollars(spot.bet_cents) * bool(spot.bet_cents),
        chips=stacks(fewest(spot.bet_cents)),
        live=place == editor.spot,
        wagers=[Line(f"{name.capitalize()} {dollars(cents)}") for name, cents in spot.side_bets],
    )


def _wager(narrator: Narrator, wager: Wager) -> Line:
    name, result = wager.name.capitalize(), wager.result
    if result:
        return Line(f"{name} {signed(result.net_cents)}", tone_of(result.net_cents))
    is_shown = wager.stake.cents and not narrator.hides_totals
    return Line(f"{name} {dollars(wager.stake.cents)}" if is_shown else name)


def drawn_tray(tray: DiscardTray) -> dict[str, object]:
    labels = "Discards", f"{plural(tray.decks, 'deck')} fill it", "One deck"
    return {"full": tray.full, "decks": tray.decks, "labels": labels}


def discarded(view: View) -> float:
    """How full the tray is, with the last round's cards in it once that is over."""
    held = (
        len(view.dealer) + view.hole_down + sum(len(h.cards) for s in view.seats for h in s.hands)
    )
    return max(0, view.dealt - held * (view.phase != "bet")) / view.variant.shoe_size
