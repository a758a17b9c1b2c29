"""Blackjack as a run bends it. A promotional chip is a dollar to the engine."""

import sys
from functools import lru_cache

from msgspec.structs import replace

from twenty_one.engine.cards import Card, Cards, best_total
from twenty_one.engine.commands import Move
from twenty_one.engine.hand import Ending, Hand, Means, Result, lost, pushed, won
from twenty_one.engine.money import DOLLAR
from twenty_one.engine.rules import Rules
from twenty_one.engine.variants.blackjack import Blackjack
from twenty_one.tables.run.hooks import Bends

# fmt: off
RULES = Rules(
    decks=1, penetration=0.0, soft_17="stand", blackjack="natural", blackjack_pays="3:2",
    hole_card="peek", ace_choice=False, double="any", double_after_split=True, split_hands=4,
    resplit_aces=True, hit_split_aces=True, surrender="none", insurance=False, charlie=0,
    side_bets=(), min_bet=1, max_bet=0,
)
# fmt: on


def staked(hand: Hand) -> int:
    """In chips, with any that the house has put up."""
    return (hand.stake.cents + hand.token_cents) // DOLLAR


def with_card(hand: Hand, place: int, card: Card) -> Hand:
    return replace(hand, cards=(*hand.cards[:place], card, *hand.cards[place + 1 :]))


class RunGame(Blackjack):
    bets_after_the_deal = True

    def __init__(self, bends: Bends, sleeve: Cards, has_a_rescue: bool) -> None:
        """`sleeve` is empty unless a swap may be made now. A rescue is a trick for a bad hand."""
        super().__init__(RULES)
        self.bends, self.sleeve, self.has_a_rescue = bends, sleeve, has_a_rescue
        self.cut = sys.maxsize

    def total(self, cards: Cards) -> int:
        total = best_total(cards)
        return 21 if 21 < total <= 21 + self.bends.limit else total

    def strength(self, cards: Cards) -> int:
        """The total, or 0 for a bust."""
        total = self.total(cards)
        return total if total <= 21 else 0

    def is_charlie(self, hand: Hand) -> bool:
        return 0 < self.bends.charlie <= len(hand.cards) and self.total(hand.cards) <= 21

    def may_draw(self, hand: Hand) -> bool:
        return self.total(hand.cards) < 21 and not (hand.doubled or self.is_charlie(hand))

    def ends_by_itself(self, hand: Hand, means: Means) -> bool:
        """A bust or a double waits for as long as a swap or a trick could improve it."""
        if self.may_draw(hand):
            return False
        now, places = self.strength(hand.cards), range(len(hand.cards))
        if self.has_a_rescue and now < 19 and not self.is_charlie(hand):
            return False
        swapped = (with_card(hand, place, card) for card in self.sleeve for place in places)
        return self.is_charlie(hand) or all(self.strength(one.cards) <= now for one in swapped)

    def objection(self, hand: Hand, move: Move, means: Means) -> str | None:
        if move != "stand" and not self.may_draw(hand):
            return "This hand can take no more cards: swap or stand."
        if move not in ("double", "split"):
            return super().objection(hand, move, means)
        if self.bends.no_raising:
            return "This table allows no doubles or splits."
        objection = super().objection(hand, move, replace(means, rack_cents=sys.maxsize))
        if not objection and means.rack_cents < means.bet_cents and not self.is_free(hand, move):
            return f"You have too few chips left to {move}."
        return objection

    def is_free(self, hand: Hand, move: str) -> bool:
        return self.bends.free_moves > 0 and (move == "split" or hand.total <= 11)

    def dealer_draws(self, total: int, soft: bool) -> bool:
        return total < 17 + self.bends.dealer_stands

    def waits_on_dealer(self, hand: Hand) -> bool:
        return self.total(hand.cards) <= 21 and not (hand.natural or self.is_charlie(hand))

    def result(self, hand: Hand, dealer: Ending) -> Result:
        total = self.total(hand.cards)
        if total > 21:
            return lost(hand, "bust", "bust")
        if hand.natural != dealer.natural:
            return won(hand, "blackjack") if hand.natural else lost(hand, "dealer-blackjack")
        if self.is_charlie(hand):
            return won(hand, "charlie")
        if dealer.total == 22 and self.bends.dealer_22_pushes:
            return pushed("dealer-22")
        if dealer.total > 21 or total > dealer.total:
            return won(hand, "dealer-bust" if dealer.total > 21 else "higher")
        if dealer.total - total < self.bends.ties:
            return won(hand, "tie" if total == dealer.total else "close")
        if total < dealer.total:
            return lost(hand, "lower")
        return lost(hand, "tie") if self.bends.ties else pushed("tie")

    def refunds(self, hand: Hand, swapped: bool) -> bool:
        """Whether a loss gives the chips back."""
        return bool(
            (hand.doubled and self.bends.double_refund) or (swapped and self.bends.swap_refund)
        )


@lru_cache(maxsize=512)
def game_with(bends: Bends, sleeve: Cards = (), has_a_rescue: bool = False) -> RunGame:
    return RunGame(bends, sleeve, has_a_rescue)
