"""The Hi-Lo count, from the cards that have been shown."""

from twenty_one.game.cards import Counts

HI_LO = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)


def running_count(seen: Counts) -> int:
    return sum(tag * cards for tag, cards in zip(HI_LO, seen, strict=True))


def decks_unseen(seen: Counts, decks: int) -> float:
    return max(1, 52 * decks - sum(seen)) / 52


def true_count(seen: Counts, decks: int) -> float:
    return running_count(seen) / decks_unseen(seen, decks)
