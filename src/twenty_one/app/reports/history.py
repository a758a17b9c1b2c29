from collections.abc import Iterable, Iterator

from twenty_one.app.reports.parts import Listing, gain
from twenty_one.engine.cards import best_total
from twenty_one.engine.hand import Hand
from twenty_one.engine.money import dollars, signed
from twenty_one.engine.naming import Lettering, card_names, move_name, wager_name, with_tokens
from twenty_one.engine.state import Decision
from twenty_one.storage.history import PastRound, PastSeat

_PHASES = ("surrender", "insurance", "play")


def listing(rounds: Iterable[PastRound], lettering: Lettering) -> Listing:
    rows = []
    for past in rounds:
        people = [seat for seat in past.seats if not seat.bot] or past.seats
        for seat in people:
            hands = "\n".join(
                card_names(bet.cards, lettering) for bet in seat.bets if bet.kind == "hand"
            )
            notes = [part_of(past), past.server and f"@ {past.server}"]
            who = "\n".join(filter(None, (seat.player, *notes)))
            cards = hands, card_names(past.dealer_cards, lettering)
            money = dollars(seat.opening_cents), gain(seat.net_cents)
            rows.append((str(past.round), f"{past.at:%b %d %H:%M}", who, *cards, *money))
    return Listing("", ("Round", "When", "Player", "Hand", "Dealer", "Bet", "Net"), rows, left=5)


def part_of(past: PastRound) -> str:
    """Open play needs no label."""
    return "" if past.part_of == "open" else past.part_of


def retelling(past: PastRound, lettering: Lettering) -> Iterator[str]:
    def named(*cards: str) -> str:
        return card_names(cards, lettering)

    where = f", at the {past.table} table" if past.table else ""
    where += f" ({part_of(past)})" if part_of(past) not in ("", past.table) else ""
    where += f" on {past.server}" if past.server else ""
    yield f"Round {past.round}, {past.at:%Y-%m-%d %H:%M}{where}"
    for seat in past.seats:
        sides = [bet for bet in seat.bets if bet.kind not in ("hand", "insurance")]
        also = "".join(f", {dollars(bet.stake_cents)} on {wager_name(bet.kind)}" for bet in sides)
        dealt = " and ".join(named(*spot.first_cards) for spot in seat.spots)
        bets = " and ".join(dollars(spot.bet_cents) for spot in seat.spots)
        yield f"{seat.player} bets {bets}{also}, and is dealt {dealt}."
    up, *drawn = past.dealer_cards
    yield f"Dealer shows {named(up)}."
    for phase in _PHASES:
        for seat in past.seats:
            for made in seat.decisions:
                if made.phase == phase:
                    yield f"{seat.player} {_did(past, seat, made, lettering)}."
    for place, card in enumerate(drawn, 2):
        verb = "turns over" if place == 2 and past.rules.hole_card != "none" else "draws"
        yield f"Dealer {verb} {named(card)}: {best_total(past.dealer_cards[:place])}."
    for seat in past.seats:
        for bet in seat.bets:
            what = (
                f"{named(*bet.cards)} ({bet.total})" if bet.kind == "hand" else wager_name(bet.kind)
            )
            result = f"{bet.line or bet.outcome}, {signed(bet.net_cents)}"
            stake = with_tokens(dollars(bet.stake_cents), bet.stake_cents, bet.token_cents)
            yield f"{seat.player}, {what} for {stake}: {result}."
        if past.part_of == "run":
            yield "A run's chip is shown as $1, and its cards as they ended, after any swap."
        else:
            yield f"{seat.player} has {dollars(seat.bankroll_cents)}."


def _did(past: PastRound, seat: PastSeat, made: Decision, lettering: Lettering) -> str:
    cards, total = made.cards, Hand(made.cards, ace_low=made.ace_low).total
    held = f"{card_names(cards, lettering)} ({total})"
    drew = card_names(seat.bets[made.hand].cards[len(cards) :][:1], lettering) or "no card"
    if past.part_of == "run":  # A swap or a trick may since have replaced the card that was drawn.
        return f"{made.action}s on {held}"
    match made.action:
        case "hit":
            return f"hits {held} and draws {drew}"
        case "double":
            price = dollars(made.cents) if made.cents else "free"
            return f"doubles {held} for {price} and draws {drew}"
        case "split" if not made.cents:
            return f"splits {held} for free"
        case "insure":
            return f"insures for {dollars(made.cents)}"
        case "no":
            return f"declines {'insurance' if made.phase == 'insurance' else 'to surrender'}"
        case "stand":
            return f"stands on {held}"
    return f"{move_name(made.action, hand=made.held)}s {held}"
