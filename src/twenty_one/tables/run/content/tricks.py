"""The tricks, which are used once, and the work that the shop does on the deck."""

from twenty_one.engine.cards import RANKS, Cards
from twenty_one.tables.run.hooks import (
    Adds,
    Alters,
    Bends,
    DealtFirst,
    Effect,
    EverySuit,
    Gives,
    Pays,
    Sleight,
    Times,
    by_name,
)

POCKETS = 2


def _with_rank(cards: Cards, place: int, rank: str) -> Cards:
    return (*cards[:place], rank + cards[place][1:], *cards[place + 1 :])


def _moved_by(pips: int) -> Alters:
    def change(cards: Cards, place: int) -> Cards:
        return _with_rank(cards, place, RANKS[(RANKS.index(cards[place][0]) + pips) % len(RANKS)])

    return Alters(change)


def _to_an_ace(cards: Cards, place: int) -> Cards:
    return _with_rank(cards, place, "A")


def _to_one_suit(cards: Cards, place: int) -> Cards:
    return tuple(card[0] + cards[place][1] + card[2:] for card in cards)


# fmt: off
TRICKS = by_name(
    Effect("Burn", "Throw the next card away, and see the one after", Sleight("burn"),
           "flame-kindling", 1),
    Effect("Cherry Pick", "The best of the next three cards comes next, face up",
           Sleight("best-of-three"), "cherry", 2),
    Effect("Leg Up", "Raise a card of yours one rank, for good", _moved_by(1),
           "arrow-big-up", 2),
    Effect("Shave", "Lower a card of yours one rank, for good", _moved_by(-1),
           "arrow-big-down", 2),
    Effect("Forgery", "Turn a card of yours into an ace, for good", Alters(_to_an_ace), "stamp", 3),
    Effect("Dye", "Turn your hand to one card's suit, for good", Alters(_to_one_suit),
           "paint-bucket", 1),
    Effect("Butterfingers", "Drop one card from a hand of three or more", Sleight("discard"),
           "banana", 2),
    Effect("Cold Shoulder", "Take back this hand and its chips, even after a bust",
           Sleight("take-back"), "rewind", 2),
    Effect("Carbon Paper", "Add a copy of your sleeve's card to the deck", Sleight("copy-sleeve"),
           "files", 1),
    Effect("Fresh Cuff", "Trade your sleeve's card for the next ace", Sleight("new-sleeve"),
           "refresh-cw", 2),
    Effect("One More", "This hand, the dealer must draw on 17 to 19", Bends(dealer_stands=3),
           "beer", 2),
    Effect("Glimpse", "This hand, see the dealer's hole card", Bends(sees_hole=1),
           "eye", 1),
    Effect("Encore", "x2 on this hand", Times(2), "megaphone", 3),
    Effect("Overtime", "One more hand and two more chips here", Gives(hands=1, chips=2),
           "alarm-clock-plus", 3),
    Effect("Loose Button", "Two more swaps at this table", Gives(swaps=2), "circle-dot", 2),
)
MARKS = by_name(
    Effect("Gold", "$2 when it is in a winning hand", Pays(lambda win: 2), "medal", 2),
    Effect("Wild", "It is of every suit", EverySuit(), "rainbow", 1),
    Effect("Glass", "x3 in a win, but one time in four it tears", Times(3, tears_one_in=4),
           "glass-water", 3),
    Effect("Lucky", "+4 in a winning hand", Adds(lambda win: 4), "star", 2),
    Effect("Homing", "One such is your first card after a shuffle", DealtFirst(), "magnet", 4),
)
CUT = Effect("Remove", "Take a card out of the deck", Bends(), "eraser", 2)
COPY = Effect("Copy", "Add a copy of a card, with its mark", Bends(), "copy-plus", 2)
# fmt: on
