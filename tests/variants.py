"""Games that exist only in tests."""

from typing import ClassVar

from twenty_one.engine.cards import DECK
from twenty_one.engine.hand import pushed
from twenty_one.engine.variants import VARIANTS
from twenty_one.engine.variants.blackjack import Blackjack, Wording


class Push22(Blackjack):
    reasons: ClassVar = Blackjack.reasons | {"22": Wording("Dealer's 22 pushes.", "22 pushes")}

    def result(self, hand, dealer):
        result = super().result(hand, dealer)
        return pushed("22") if dealer.total == 22 and self.waits_on_dealer(hand) else result


class NoNines(Blackjack):
    deck = tuple(card for card in DECK if card[0] != "9")


class FreeMoves(Blackjack):
    """Its odds are not known, since a bust is given back."""

    def is_free(self, hand, move):
        return True

    def result(self, hand, dealer):
        return pushed("bust") if hand.total > 30 else super().result(hand, dealer)


VARIANTS.update({"push-22": Push22, "no-nines": NoNines, "free-moves": FreeMoves})
