"""Spanish 21: no 10s, but a 21 always wins, some pay a bonus, and a double can be rescued."""

from typing import ClassVar

from msgspec.structs import replace

from twenty_one.engine.cards import DECK, Cards
from twenty_one.engine.commands import Move
from twenty_one.engine.hand import Ending, Hand, Means, Result, won
from twenty_one.engine.variants.blackjack import Wording
from twenty_one.engine.variants.casino_game import CasinoGame

_BY_CARDS = {5: ("five-card 21", "3:2"), 6: ("six-card 21", "2:1"), 7: ("seven-card 21", "3:1")}
_AFTER_A_DOUBLE: tuple[Move, ...] = ("stand", "surrender")


class Spanish21(CasinoGame, modelled=True):
    deck: ClassVar[Cards] = tuple(card for card in DECK if card[0] != "T")
    reasons: ClassVar[dict[str, Wording]] = CasinoGame.reasons | {
        "21": Wording("21 always wins.", "21 wins"),
        "bonus": Wording("Bonus: {line} pays {pays}!", "{line}"),
        "rescue": Wording("Rescued: the double comes back.", "rescued"),
    }
    lettering = ("Spanish 21", "your 21 always wins", "bonuses on 21", "no 10s")
    differences = (
        "Spanish 21: the decks have no 10s, though J, Q and K stay. Your 21 always wins, and your "
        "blackjack beats the dealer's.",
        "You may double on any number of cards. After its card you may rescue the double: give up "
        "the bet, and take back what the double added.",
        "A 21 that was not doubled wins a bonus: five cards 3:2, six 2:1, seven or more 3:1. "
        "6-7-8 or 7-7-7 pays 3:2, or 2:1 in one suit, or 3:1 in spades.",
    )
    which_cards_matter = doubles_on_any_cards = True

    @property
    def sizes_that_matter(self) -> int:
        return max(_BY_CARDS)

    def moves(self, hand: Hand, means: Means) -> tuple[Move, ...]:
        return _AFTER_A_DOUBLE if hand.doubled else super().moves(hand, means)

    def objection(self, hand: Hand, move: Move, means: Means) -> str | None:
        if not hand.doubled:
            return super().objection(hand, move, means)
        return None if move in _AFTER_A_DOUBLE else "After a double you can stand or rescue."

    def ends_by_itself(self, hand: Hand, means: Means) -> bool:
        return hand.total >= 21 if hand.doubled else super().ends_by_itself(hand, means)

    def is_even_money(self, hand: Hand) -> bool:
        return False

    def waits_on_dealer(self, hand: Hand) -> bool:
        return hand.total < 21 and not hand.surrendered

    def result(self, hand: Hand, dealer: Ending) -> Result:
        if hand.surrendered and hand.doubled:
            return Result("surrender", hand.added_cents - hand.stake.cents, reason="rescue")
        if hand.natural:
            return won(hand, "blackjack", "blackjack", self.rules.blackjack_pays)
        if hand.total != 21 or hand.surrendered or dealer.natural:
            return super().result(hand, dealer)
        if not hand.doubled and (bonus := _bonus(hand.cards)):
            return replace(won(hand, "bonus", pays=bonus[1]), line=bonus[0])
        return won(hand, "21")


def _bonus(cards: Cards) -> tuple[str, str] | None:
    """Its name and its odds."""
    ranks, suits = "-".join(sorted(card[0] for card in cards)), {card[1:] for card in cards}
    if ranks not in ("6-7-8", "7-7-7"):
        return _BY_CARDS.get(min(len(cards), max(_BY_CARDS)))
    if suits == {"s"}:
        return f"{ranks} in spades", "3:1"
    return (f"suited {ranks}", "2:1") if len(suits) == 1 else (ranks, "3:2")
