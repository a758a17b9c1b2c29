"""What is written beside a seat and under a hand, for any face that draws the felt."""

from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.app.wording.explain import limits
from twenty_one.engine.cards import Cards, best_total
from twenty_one.engine.chips import Chips
from twenty_one.engine.hand import Hand
from twenty_one.engine.money import dollars
from twenty_one.engine.naming import dealer_total, hand_notes, total_name
from twenty_one.engine.seat import Seat
from twenty_one.tables.contest import Plate
from twenty_one.tables.view import View


class SeatLabel(Struct, frozen=True):
    name: str
    money: str
    note: str
    """Why the seat has no cards, such as "sits out"."""


class HandLabel(Struct, frozen=True):
    total: str
    """The hand's total or, once it is settled, the reason for its result."""
    stake: str
    token: str


def seat_label(
    view: View, seat: Seat, away: Collection[str], cents: int | None = None
) -> SeatLabel:
    """If given, `cents` is shown in place of the bankroll while winnings are counted up."""
    own = Plate(seat.name, dollars(seat.rack.cents if cents is None else cents))
    plate = (view.contest and view.contest.plate(view, seat.name)) or own
    sits_out = not seat.hands and (seat.answered or view.phase != "bet")
    note = ""
    if sits_out:
        note = "out" if view.contest else "sits out"
    return SeatLabel(plate.name, "away" if seat.name in away else plate.money, note)


def with_last_cards(view: View, last_round: Sequence[Seat]) -> View:
    """When bets are made in turn, keep each rival's last cards on show until the next deal."""
    if view.phase != "bet" or not view.current_terms.bets_in_turn or not view.dealer:
        return view
    seats, held = list(view.seats), {seat.name: seat.hands for seat in last_round if seat.bot}
    for place, seat in enumerate(seats):
        if seat.has_bet and (old := held.get(seat.name)):
            stakes = (seat.hands[0].stake, *[Chips()] * (len(old) - 1))
            hands = (
                replace(hand, stake=stake, result=None, token_cents=0, done=True)
                for hand, stake in zip(old, stakes, strict=True)
            )
            seats[place] = replace(seat, hands=tuple(hands))
    return replace(view, seats=tuple(seats))


def hand_label(view: View, seat: Seat, hand: Hand) -> HandLabel:
    stake = dollars(hand.stake.cents)
    if hand.result:
        return HandLabel(view.variant.wording(hand, hand.result, view.dealer).label, stake, "")
    if seat.shown_rack:
        stake = f"{stake} secret" if hand.stake.cents else "secret"
    total = ", ".join((total_name(hand, view.rules), *hand_notes(hand))) if hand.cards else ""
    token = f"free {dollars(hand.token_cents)}" if hand.token_cents else ""
    return HandLabel(total, "" if token and not hand.stake.cents else stake, token)


def dealer_label(view: View, shown: Cards) -> tuple[str, bool]:
    """The dealer's label with the total of the `shown` cards, and whether they are bust."""
    name = f"{view.shift.dealer} (dealer)" if view.shift else "Dealer"
    bust = view.variant.dealer_busts(best_total(shown))
    total = "ace" if [card[0] for card in shown] == ["A"] else dealer_total(shown)
    label = f"{name} {total}, bust" if bust else f"{name} {total}"
    return (label if shown else name), bust


def table_heading(view: View, name: str | None) -> tuple[str, str]:
    """The table's title, and a note of progress such as the round or the bank."""
    if view.contest:
        return " · ".join(view.contest.stage), view.contest.standing(view, name)
    going = f"bank {dollars(view.shift.bank_cents)}" if view.shift else f"round {view.round:,}"
    title = f"{view.table} · bets {limits(view.current_terms)}"
    return title, (going if view.shift or view.round else "")
