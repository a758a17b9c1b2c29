"""Telling what happens at the table."""

from msgspec import Struct

from twenty_one.app.wording.game_night import standings_text
from twenty_one.app.wording.line import Line, tone_of
from twenty_one.engine import events as e
from twenty_one.engine.cards import Cards
from twenty_one.engine.chips import Change
from twenty_one.engine.hand import Hand, Wager
from twenty_one.engine.money import dollars, signed
from twenty_one.engine.naming import (
    Lettering,
    card_names,
    chip_names,
    dealer_total,
    plural,
    side_bet_call,
    stake_name,
    total_name,
    wager_name,
)
from twenty_one.engine.showdown import returned
from twenty_one.tables.view import View

_WAGER_ENDS = {"win": "the dealer has 21", "lose": "not this time", "void": "void"}


class Narrator(Struct, frozen=True):
    view: View
    people: tuple[str, ...]
    deals: bool = False
    lettering: Lettering = "symbols"
    brief: bool = False

    @property
    def hides_totals(self) -> bool:
        return self.deals and self.view.shift is not None and self.view.shift.level == "trainee"

    def does(self, player: str, verb: str, third_person: str = "") -> str:
        """You win, or Ann wins."""
        if self.people == (player,) and not self.deals:
            return f"You {verb}"
        first, _, rest = verb.partition(" ")
        return f"{player} {third_person or f'{first}s {rest}'.strip()}"

    def cards(self, cards: Cards) -> str:
        shown = tuple([card[0] for card in cards]) if self.brief else cards
        return card_names(shown, self.lettering)

    def hand(self, hand: Hand) -> str:
        total = "" if self.hides_totals else f" ({total_name(hand, self.view.rules)})"
        return self.cards(hand.cards) + total

    def held(self, hand: Hand) -> str:
        """A hand that is being decided on, where it matters whose stake it is."""
        return self.hand(hand) + ", on a token" * bool(hand.token_cents and not hand.stake.cents)

    def dealer_hand(self, cards: Cards) -> str:
        return self.cards(cards) + ("" if self.hides_totals else f" ({dealer_total(cards)})")

    def bet(self, bet: Hand | Wager) -> str:
        what = (
            wager_name(bet.name)
            if isinstance(bet, Wager)
            else self.hand(bet)
            if bet.cards
            else "a bet"
        )
        is_known = bet.stake.cents or bet.result or getattr(bet, "token_cents", 0)
        stake = stake_name(bet, self.hides_totals) if is_known else "a secret stake"
        result = f", {bet.result.outcome} {signed(bet.result.net_cents)}" if bet.result else ""
        return f"{what} for {stake}{result}"

    def is_anothers(self, event: e.Event) -> bool:
        """Whether it is only a step in the play of someone else's hand."""
        if type(event) is e.Dealt or type(event) is e.Staked or type(event) is e.Moved:
            player = event.player
        else:
            player = event.place.player if type(event) is e.Settled else None
        return player is not None and player not in self.people and not self.deals

    def _is_detail(self, event: e.Event) -> bool:
        """What brief telling leaves out."""
        routine = type(event) in (e.RoundStarted, e.CutCard) or event == e.Peeked(False)
        return routine or self.is_anothers(event)

    def tell(self, event: e.Event) -> Line | None:
        if self.brief and self._is_detail(event):
            return None
        match event:
            case e.Dealt():
                return self._dealt(event)
            case e.Moved():
                return self._moved(event)
            case e.Staked():
                return self._staked(event)
            case e.Settled():
                return self.settled(event)
            case e.Revealed(card, cards):
                return Line(f"Dealer turns over {self.cards((card,))}: {self.dealer_hand(cards)}.")
            case e.DealerDone() | e.RoundOver():
                return None
            case e.Seated(player) if player not in self.people:
                return Line(f"{player} sits down.", "note", code="seated")
            case e.Left(player, kicked=False):
                return Line(f"{self.does(player, 'leave')} the table.", "note", code="left")
            case e.SatOut(player):
                return Line(f"{self.does(player, 'sit')} this round out.", "note")
            case e.Rebought(player, rack):
                return Line(f"{self.does(player, 'take')} a new rack: {dollars(rack.cents)}.")
            case e.Refunded(player, cents):
                return Line(f"{self.does(player, 'get')} {dollars(cents)} back.", "note")
            case e.Standings():
                return Line(standings_text(event, self.people))
            case e.Shuffled(decks) if self.view.rules.penetration or not self.view.contest:
                return Line(f"The dealer shuffles {plural(decks, 'deck')}.", "note")
            case e.Refilled():
                return Line("The shoe is empty: the discards are shuffled back in.", "note")
            case e.CutCard() if self.view.rules.penetration:
                return Line("That shoe is finished: a new one comes next.", "note")
            case e.RoundStarted(number):
                return Line(f"Round {number:,}", "head")
            case e.Peeked(has_21):
                return Line(f"Dealer peeks: {'it is 21.' if has_21 else 'no 21.'}")
            case e.Said(player, text):
                return Line(f"<{player}> {text}")
            case e.Notice(code, message):
                return Line(message, "note", code=code)
        return None

    def _staked(self, event: e.Staked) -> Line:
        if not event.chips.cents:
            verb = "insure" if event.on == "insurance" else event.on
            return Line(f"{self.does(event.player, verb)} in secret.")
        amount = "" if self.hides_totals else f" {dollars(event.chips.cents)}"
        match event.on:
            case "bet":
                what = self.does(event.player, "bet") + amount
            case "double" | "split" | "insurance":
                verb = "insure" if event.on == "insurance" else event.on
                what = self.does(event.player, verb) + (amount and f" for{amount}")
            case name:
                what = f"{self.does(event.player, 'bet')}{amount} on {wager_name(name)}"
        if self.brief and amount:
            return Line(f"{what}.")
        text = f"{what}: {chip_names(event.chips)}."
        return Line(f"{text} {self.change(event.change)}" if event.change else text)

    def change(self, change: Change) -> str:
        return f"The dealer changes a {change.chip} chip and hands back {chip_names(change.back)}."

    def _dealt(self, event: e.Dealt) -> Line | None:
        hand, player, card = event.hand, event.player, event.hand.cards[-1:]
        if event.card is None:
            return None
        if player is None:
            if len(hand.cards) > 1:
                return Line(f"Dealer draws {self.cards(card)}: {self.dealer_hand(hand.cards)}.")
            hole = (
                ""
                if self.brief or self.view.rules.hole_card == "none"
                else " and has a card face down"
            )
            return Line(f"Dealer shows {self.cards(card)}{hole}.")
        which = f" in hand {event.index + 1}" if self._is_one_of_several(player, hand) else ""
        if len(hand.cards) > 2:
            return Line(
                f"{self.does(player, 'draw')} {self.cards(card)}{which}: {self.hand(hand)}."
            )
        has = self.does(player, "have", "has")
        return Line(f"{has} {self.hand(hand)}{which}.") if len(hand.cards) == 2 else None

    def _is_one_of_several(self, player: str, hand: Hand) -> bool:
        seat = self.view.seat(player)
        return hand.split or hand.spot > 0 or (seat is not None and seat.several_spots)

    def _moved(self, event: e.Moved) -> Line | None:
        player, hand = event.player, event.hands[event.index]
        match event.action:
            case "stand":
                on = "" if self.hides_totals else f" on {hand.total}"
                return Line(f"{self.does(player, 'stand')}{on}.")
            case "surrender":
                return Line(
                    f"{self.does(player, 'rescue the double' if hand.doubled else 'surrender')}."
                )
            case "double" if hand.token_cents and not hand.added_cents:
                return Line(f"{self.does(player, 'double')} for free, with the house's token.")
            case "split" if event.hands[event.index + 1].token_cents:
                return Line(f"{self.does(player, 'split')} for free, with the house's token.")
            case "ace":
                ace = 1 if hand.ace_low else 11
                return Line(f"{self.does(player, 'count')} the ace as {ace}: {self.hand(hand)}.")
        return None

    def settled(self, event: e.Settled, chips: bool = True) -> Line:
        place, hand, result = event.place, event.hand, event.result
        player, net = place.player, result.net_cents
        if hand:
            why = self.view.variant.wording(hand, result, event.dealer).sentence
            why = f"Hand {place.hand + 1}: {why}" if self._is_one_of_several(player, hand) else why
        else:
            name = place.wager or ""
            ending = f"{wager_name(name)}: {_WAGER_ENDS[result.outcome]}."
            why = f"{side_bet_call(name, result)}!" if result.line else ending
            seat = self.view.seat(player)
            why = f"Spot {place.spot + 1}: {why}" if seat and seat.several_spots else why
        if not net and not event.stake.cents:
            return Line(f"{why} The house takes its token back.")
        if not net:
            kept = f"{self.does(player, 'keep')} {dollars(event.stake.cents)}."
            return Line(f"{why} {'Push. ' if result.outcome == 'push' else ''}{kept}")
        text = f"{why} {self.does(player, 'win' if net > 0 else 'lose')} {dollars(abs(net))}."
        if net > 0 and chips and not self.brief:
            text += f" Paid {chip_names(returned(event.stake, net) - event.stake)}."
        return Line(text, tone_of(net))
