"""A shoe as the odds see it: ten counts, since suits play no part."""

from twenty_one.game.cards import Counts


def full_shoe(decks: int) -> Counts:
    return (4 * decks,) * 9 + (16 * decks,)


def without(counts: Counts, taken: Counts) -> Counts:
    return tuple(have - gone for have, gone in zip(counts, taken, strict=True))
