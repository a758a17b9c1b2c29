"""Free Bet: the house pays for most doubles and splits, and a dealer's 22 pushes."""

from typing import ClassVar

from twenty_one.engine.cards import value
from twenty_one.engine.hand import Ending, Hand, Result, pushed
from twenty_one.engine.variants.blackjack import Wording
from twenty_one.engine.variants.casino_game import CasinoGame


class FreeBet(CasinoGame, modelled=True):
    reasons: ClassVar[dict[str, Wording]] = CasinoGame.reasons | {
        "dealer-22": Wording("A dealer's 22 pushes at this table.", "22 pushes")
    }
    lettering = ("Free Bet", "free doubles and splits", "dealer's 22 pushes")
    differences = (
        "Free Bet: a double on a hard 9, 10 or 11 is free, and so is the split of any pair but "
        "tens. The house puts up a token, which wins as your bet would and costs nothing "
        "if it loses.",
        "In return, a dealer's total of exactly 22 pushes every hand but a blackjack.",
    )

    def is_free(self, hand: Hand, move: str) -> bool:
        if move == "double":
            return not hand.soft and 9 <= hand.total <= 11
        return move == "split" and value(hand.cards[0]) != 10

    def result(self, hand: Hand, dealer: Ending) -> Result:
        if dealer.total == 22 and self.waits_on_dealer(hand):
            return pushed("dealer-22")
        return super().result(hand, dealer)
