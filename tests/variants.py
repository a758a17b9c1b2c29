"""Games that exist only in tests."""

from typing import ClassVar

from twenty_one.engine.cards import DECK
from twenty_one.engine.hand import pushed, won
from twenty_one.engine.variants import VARIANTS
from twenty_one.engine.variants.blackjack import Blackjack, Wording


class Push22(Blackjack, modelled=True):
    reasons: ClassVar = Blackjack.reasons | {"22": Wording("Dealer's 22 pushes.", "22 pushes")}

    def result(self, hand, dealer):
        result = super().result(hand, dealer)
        return pushed("22") if dealer.total == 22 and self.waits_on_dealer(hand) else result


class NoNines(Blackjack, modelled=True):
    deck = tuple(card for card in DECK if card[0] != "9")


class FreeMoves(Blackjack):
    def is_free(self, hand, move):
        return True


class StandsOn16(Blackjack):
    def dealer_draws(self, total, soft):
        return total < 16


class KingsPayDouble(Blackjack):
    def result(self, hand, dealer):
        result = super().result(hand, dealer)
        has_king = any(card[0] == "K" for card in hand.cards)
        return won(hand, "higher", pays="2:1") if has_king and result.outcome == "win" else result


class DealerFirst(Blackjack):
    def deal_order(self, hands):
        return ["hole", "up", *hands, *hands]


VARIANTS.update(
    {
        "push-22": Push22,
        "no-nines": NoNines,
        "free-moves": FreeMoves,
        "stands-on-16": StandsOn16,
        "kings": KingsPayDouble,
        "dealer-first": DealerFirst,
    }
)
