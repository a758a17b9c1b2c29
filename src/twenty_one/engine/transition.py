"""One command's work on a game: how cards and chips move, whatever the rules."""

from typing import Any

from msgspec.structs import replace

from twenty_one.engine.cards import Card, count, count_red_sevens
from twenty_one.engine.chips import Chips, fill
from twenty_one.engine.events import Dealt, Moved, Refilled, Revealed, Staked
from twenty_one.engine.hand import Hand
from twenty_one.engine.seat import Place, Seat
from twenty_one.engine.secrecy import Happening, privately
from twenty_one.engine.state import Game


class OutOfCards(Exception):
    """The shoe and the discards are both empty."""


class Transition:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.events: list[Happening] = []

    def change(self, **fields: Any) -> None:
        self.game = replace(self.game, **fields)

    def replace_seat(self, old: Seat, new: Seat) -> None:
        seats = list(self.game.seats)
        seats[seats.index(old)] = new
        self.change(seats=tuple(seats))

    def change_seat(self, name: str, **fields: Any) -> None:
        seat = self.game.seat(name)
        self.replace_seat(seat, replace(seat, **fields))

    def change_bet(self, place: Place, **fields: Any) -> None:
        seat = self.game.seat(place.player)
        self.replace_seat(seat, seat.with_bet(place, replace(seat.bet_at(place), **fields)))

    def tell_of(self, seat: Seat, event: Staked | Dealt | Moved) -> None:
        self.events.append(privately(event, seat))

    def stake(self, name: str, on: str, amount: int | Chips, spot: int) -> Chips:
        seat = self.game.seat(name)
        if isinstance(amount, int):
            stake, rack, change = fill(seat.rack, amount)
        else:
            stake, rack, change = amount, seat.rack - amount, None
        self.replace_seat(seat, replace(seat, rack=rack))
        self.tell_of(seat, Staked(name, on, stake, rack, change, spot))
        return stake

    def deal_to(self, place: Place) -> None:
        card, seat = self._show(self._draw()), self.game.seat(place.player)
        hand = seat.hands[place.hand]
        hand = replace(hand, cards=(*hand.cards, card))
        self.replace_seat(seat, seat.with_bet(place, hand))
        self.tell_of(seat, Dealt(seat.name, card, hand, place.hand))

    def deal_to_dealer(self) -> None:
        shoe = self.game.shoe
        if shoe.dealers_draws and self.game.dealer:
            card = shoe.dealers_draws[0]
            self.change(shoe=replace(shoe, dealers_draws=shoe.dealers_draws[1:]))
        else:
            card = self._draw()
        self._show(card)
        self.change(dealer=(*self.game.dealer, card))
        self.events.append(Dealt(None, card, Hand(self.game.dealer)))

    def deal_hole(self) -> None:
        self.change(hole=self._draw())
        self.events.append(Dealt(None, None, Hand(self.game.dealer)))

    def reveal(self, hole: Card) -> None:
        self._show(hole)
        self.change(dealer=(*self.game.dealer, hole), hole=None)
        self.events.append(Revealed(hole, self.game.dealer))

    def _draw(self) -> Card:
        shoe = self.game.shoe
        if shoe.dealt == len(shoe.cards):
            if not shoe.discards:
                raise OutOfCards
            self.events.append(Refilled(shoe.discards))
            on_show = [card for seat in self.game.seats for h in seat.hands for card in h.cards]
            on_show += self.game.dealer
            shoe = replace(
                shoe.refilled(), seen=count(on_show), red_sevens=count_red_sevens(on_show)
            )
        card, shoe = shoe.draw()
        self.change(shoe=shoe)
        return card

    def _show(self, card: Card) -> Card:
        shoe = self.game.shoe
        red_sevens = count_red_sevens([card], shoe.red_sevens)
        self.change(shoe=replace(shoe, seen=count([card], shoe.seen), red_sevens=red_sevens))
        return card
