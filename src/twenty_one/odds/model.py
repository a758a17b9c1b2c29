"""A game as the odds need it, found by asking its variant about one hand of each kind."""

from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from twenty_one.errors import Unmodelled
from twenty_one.game.cards import CARD_OF_VALUE
from twenty_one.game.chips import Chips
from twenty_one.game.commands import Move
from twenty_one.game.hand import ENDINGS, Ending, Hand, Means
from twenty_one.game.rules import Rules
from twenty_one.game.variants import variant_of
from twenty_one.odds.hands import COUNTS, SIZE, SOFT, TOTAL, Bools, Floats

_STAKE = Chips(black=1)


class Model:
    """Arrays are by hand and, for what a unit stake returns, by the dealer's ending too."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.variant = rules, variant_of(rules)
        self._refuse_if(self.variant.which_cards_matter, "its payouts depend on suits or ranks")
        sizes = np.minimum(SIZE, self.variant.sizes_that_matter)
        kinds = (TOTAL * 2 + SOFT) * 32 + sizes
        _, examples, kind_of = np.unique(kinds, return_index=True, return_inverse=True)
        hands = [Hand(_cards(COUNTS[example].tolist()), _STAKE) for example in examples]

        returns = np.array([[self._returns(way) for way in _ways(hand)] for hand in hands])
        self._refuse_if((returns[:, 1] != returns[:, 2]).any(), "a split hand can win a bonus")
        self.endings, self.column_of = _told_apart(returns)
        """The names of the dealer's endings that differ, and the place among them of each."""
        columns = [self.column_of.index(column) for column in range(len(self.endings))]
        self.unsplit: Floats = returns[:, 0][:, columns][kind_of]
        self.plain: Floats = returns[:, 1][:, columns][kind_of]
        """For a split or a doubled hand."""
        self.low: Floats = returns[:, 3][:, columns][kind_of]
        """With every ace counted as 1."""
        self.may_hit: Bools = np.array([self._may_hit(hand) for hand in hands])[kind_of]
        self.can_be_held: Bools = SIZE[self.may_hit].max() + 1 >= SIZE
        self.dealer_draws = frozenset(
            (total, soft)
            for total in range(27)
            for soft in (False, True)
            if self.variant.dealer_draws(total, soft)
        )
        self._moves: dict[tuple[int, int, int], tuple[Move, ...]] = {}
        for hand in hands:
            self._check(hand)

    def moves(self, first: int, second: int, hands: int = 1) -> tuple[Move, ...]:
        """What is open on two cards of these ranks (0 is an ace), in a spot with so many hands."""
        if (first, second, hands) not in self._moves:
            hand, means = self.hand(first, second, split=hands > 1), Means(hands)
            ended = self.variant.ends_by_itself(hand, means)
            self._moves[first, second, hands] = (
                ("stand",) if ended else self.variant.moves(hand, means)
            )
        return self._moves[first, second, hands]

    def hand(self, first: int, second: int, split: bool = False) -> Hand:
        return Hand((CARD_OF_VALUE[first + 1], CARD_OF_VALUE[second + 1]), _STAKE, split=split)

    def _returns(self, hand: Hand) -> list[float]:
        return [1 + self.variant.result(hand, end).net_cents / _STAKE.cents for end in ENDINGS]

    def _may_hit(self, hand: Hand) -> bool:
        return len(hand.cards) < 2 or not self.variant.ends_by_itself(hand, Means())

    def _check(self, hand: Hand) -> None:
        """What the method takes for granted."""
        variant = self.variant
        if len(hand.cards) < 2:
            return
        moves, bust = variant.moves(hand, Means()), replace(hand, cards=(*hand.cards, "Ts", "Ts"))
        late = len(hand.cards) > 2 and {"double", "surrender"} & set(moves)
        self._refuse_if(late, "a hand can double or surrender on more than two cards")
        self._refuse_if(
            any(variant.is_free(hand, m) for m in ("double", "split")), "it has free moves"
        )
        ends = variant.ends_by_itself(replace(hand, doubled=True), Means())
        self._refuse_if(not ends, "a doubled hand has a further choice")
        if hand.total == 20:
            self._refuse_if(any(self._returns(bust)), "a bust does not always lose")
            halves = set(self._returns(replace(hand, surrendered=True))) == {0.5}
            self._refuse_if(not halves, "a surrender does not always cost half")

    def _refuse_if(self, condition: object, why: str) -> None:
        if condition:
            raise Unmodelled(f"The odds of {self.rules.game} cannot be worked out: {why}.")


@lru_cache(maxsize=16)
def model_of(rules: Rules) -> Model:
    return Model(rules)


def _cards(counts: list[int]) -> tuple[str, ...]:
    return tuple(CARD_OF_VALUE[value] for value, n in enumerate(counts, 1) for _ in range(n))


def _ways(hand: Hand) -> tuple[Hand, ...]:
    """As it is, split, doubled, and doubled with its ace low. A doubled hand is never a natural."""
    doubled = replace(hand, split=True, doubled=True)
    return hand, replace(hand, split=True), doubled, replace(doubled, ace_low=True)


def _told_apart(returns: Floats) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """A total over 21 is just a bust, unless some hand fares otherwise than against 26."""
    worst = returns[..., ENDINGS.index(Ending(26))]
    names = []
    for place, ending in enumerate(ENDINGS):
        is_bust = ending.total > 21 and (returns[..., place] == worst).all()
        names.append("blackjack" if ending.natural else "bust" if is_bust else str(ending.total))
    distinct = tuple(dict.fromkeys(names))
    return distinct, tuple(map(distinct.index, names))
