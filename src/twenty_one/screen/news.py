"""What the message lines say. Most events need no words here: the felt shows them."""

from twenty_one.errors import Mistake, Refusal
from twenty_one.game import events as e
from twenty_one.game.cards import best_total
from twenty_one.game.money import dollars, signed
from twenty_one.game.seat import Seat
from twenty_one.words.naming import wager_name
from twenty_one.words.narrator import Line, Narrator, tone_of


def worth_saying(narrator: Narrator, item: e.Event | Refusal) -> Line | None:
    match item:
        case Mistake():
            return Line(f"Pit boss: {item.message}", "bad")
        case Refusal():
            return Line(item.message, "bad")
        case e.Staked(player, change=change) if change and player in narrator.people:
            return Line(narrator.change(change), "note")
        case e.Settled() if narrator.hides_totals and item.result.outcome not in (
            "bust",
            "surrender",
        ):
            return narrator.settled(item, chips=False)
        case e.RoundOver():
            return _round_over(narrator, item)
        case e.Peeked(False) if any(
            _insured(seat) for seat in narrator.view.seats if seat.name in narrator.people
        ):
            return Line("Dealer peeks: no 21, so the insurance is lost.")
        case e.Seated(player) | e.Left(player) if not (
            (seat := narrator.view.seat(player)) and seat.bot
        ):
            return narrator.tell(item) if narrator.view.round else None
        case e.Peeked() | e.Rebought() | e.Refilled() | e.CutCard() | e.Said() | e.Notice():
            return narrator.tell(item)
    return None


def _insured(seat: Seat) -> bool:
    return any(wager.name == "insurance" for wager in seat.wagers)


def _round_over(narrator: Narrator, over: e.RoundOver) -> Line:
    dealer, mine = (
        narrator.view.dealer,
        [seat for seat in over.seats if seat.name in narrator.people],
    )
    total = best_total(dealer)
    why = f"Dealer {'busts with' if total > 21 else 'has'} {total}."
    if narrator.deals:
        house = -sum(seat.net_cents for seat in over.seats)
        return Line(f"{why} The house: {signed(house)}.", tone_of(house))
    if len(mine) != 1:
        return Line("  ".join([why, *(f"{seat.name} {signed(seat.net_cents)}" for seat in mine)]))
    seat, (hand, *others) = mine[0], mine[0].hands
    if hand.result and not others:
        why = narrator.view.variant.wording(hand, hand.result, dealer).sentence
    wagers = {wager.name: wager.result.net_cents for wager in seat.wagers if wager.result}
    if _insured(seat) and narrator.view.variant.is_even_money(hand):
        why = "Even money."
        del wagers["insurance"]
    net, hands = (
        seat.net_cents - sum(wagers.values()),
        f" on {len(seat.hands)} hands" * bool(others),
    )
    if net:
        how = (
            f"{narrator.does(seat.name, 'win' if net > 0 else 'lose')} {dollars(abs(net))}{hands}."
        )
    else:
        how = f"{narrator.does(seat.name, 'break even')}{hands}." if others else "Push."
    sides = "".join(f" {wager_name(name)} {signed(cents)}." for name, cents in wagers.items())
    return Line(f"{why} {how}{sides}", tone_of(seat.net_cents))
