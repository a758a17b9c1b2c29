"""The Hi-Lo count, from the cards that have been shown."""

from twenty_one.game.cards import Counts
from twenty_one.game.variants.blackjack import Blackjack

HI_LO = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)
HI_LO_IN_WORDS = "Hi-Lo: 2 to 6 count +1, tens and aces -1, and 7 to 9 nothing."


def running_count(seen: Counts) -> int:
    return sum(tag * cards for tag, cards in zip(HI_LO, seen, strict=True))


def decks_unseen(seen: Counts, variant: Blackjack) -> float:
    return max(1, variant.shoe_size - sum(seen)) / len(variant.deck)


def true_count(seen: Counts, variant: Blackjack) -> float:
    return running_count(seen) / decks_unseen(seen, variant)
