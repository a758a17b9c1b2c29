"""The shoe that a count suggests: the mean of the unseen cards, half-way to the cut card."""

import math

from twenty_one.counting.systems import Counting
from twenty_one.game.rules import Rules
from twenty_one.game.variants import variant_of

_HI_LO_VARIANCE = 10 / 13


class Typical:
    """A `level` is a true count by tags that are centred, and scaled to be as strong as Hi-Lo's."""

    def __init__(self, rules: Rules, counting: Counting) -> None:
        self._counting, self._variant = counting, (variant := variant_of(rules))
        self.shares = [n / variant.shoe_size for n in variant.full_shoe]
        self.unseen = variant.shoe_size - variant.cut / 2
        self.depths = [max(4, variant.cut * (tenth + 0.5) / 10) for tenth in range(10)]
        """The cards dealt at ten points that stand for a whole shoe."""
        self._mean = counting.added(variant.full_shoe) / variant.shoe_size
        centred = [tag - self._mean for tag in counting.tags]
        variance = sum(share * tag**2 for share, tag in zip(self.shares, centred, strict=True))
        self._strength = math.sqrt(variance / _HI_LO_VARIANCE)
        self.thinning = [tag * self._strength / len(variant.deck) / variance for tag in centred]
        """The part of each rank that is gone for each level."""

    def shoe(self, level: float) -> list[float]:
        ranks = zip(self.shares, self.thinning, strict=True)
        return [self.unseen * share * max(0.05, 1 - level * thin) for share, thin in ranks]

    def count(self, level: float, dealt: float | None = None) -> float:
        """As its user keeps it, half-way to the cut card unless so many cards are dealt."""
        variant = self._variant
        dealt = variant.cut / 2 if dealt is None else dealt
        decks, drift = (variant.shoe_size - dealt) / len(variant.deck), dealt * self._mean
        running = self._counting.start(variant) + drift + level * self._strength * decks
        return running / decks if self._counting.is_balanced else running

    def index(self, level: float) -> int:
        """A whole true count stands for all those up to the next, so the nearest is the best."""
        count = self.count(level)
        return math.floor(count + 0.5) if self._counting.is_balanced else math.ceil(count)

    @property
    def insurance(self) -> int | None:
        """It pays once a third of the unseen cards are tens."""
        thinning = self.thinning[-1]
        return self.index((1 - 1 / 3 / self.shares[-1]) / thinning) if thinning < -1e-9 else None

    def chance(self, level: float, dealt: float) -> float:
        """In proportion to how often the count is at this level, with so many cards dealt."""
        size, deck = self._variant.shoe_size, len(self._variant.deck)
        spread = deck * math.sqrt(_HI_LO_VARIANCE * dealt / size / (size - dealt))
        return math.exp(-((level / spread) ** 2) / 2) / spread
