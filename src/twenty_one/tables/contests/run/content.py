"""Marks, bosses, starting decks, stakes, targets, and the deeds that unlock things."""

from collections.abc import Callable
from typing import NamedTuple

from twenty_one.engine.cards import DECK, Cards
from twenty_one.tables.contests.run.hooks import (
    Bends,
    Effect,
    EverySuit,
    Pays,
    Times,
    Win,
    by_name,
)

TARGETS = (400, 600, 900, 1200, 1600, 2100, 2700, 3400, 4200)
STEEPER = 1.5
"""Each target after the last is this many times the one before."""
ROOMS = ("The Back Room", "The Main Floor", "The High Limit Room")
USUAL = Effect("", "", Bends(chips=10, swaps=3, sleeve=1, lives=3, cash=4, most_bet=3))


class Deed(NamedTuple):
    text: str
    by_a_win: Callable[[Win, int], object] = lambda win, take: False
    tables: int = 0
    """Or else by clearing so many."""


# fmt: off
MARKS = by_name(
    Effect("Gold", "$3 when it is in a winning hand", Pays(lambda win: 3), 1),
    Effect("Wild", "It is of every suit", EverySuit(), 1),
    Effect("Glass", "x3 in a winning hand, but one time in four it tears",
           Times(3, lambda win: True, tears_one_in=4), 2),
)
BOSSES = by_name(
    Effect("The Hawk", "wins ties", Bends(ties=-1)),
    Effect("The Shadow", "shows no card", Bends(hides_up_card=1)),
    Effect("The Bouncer", "searches your sleeve: two swaps fewer", Bends(swaps=-2)),
    Effect("The Widow", "halves a win that holds a heart",
           Times(0.5, lambda win: win.suits("h"))),
    Effect("The Jinx", "turns your first charm off", Bends(charms_off=1)),
    Effect("The Miser", "gives two chips fewer", Bends(chips=-2)),
    Effect("The Auditor", "allows no doubles or splits", Bends(no_raising=1)),
    Effect("The Snob", "halves a win on 19 or less", Times(0.5, lambda win: win.total <= 19)),
    Effect("The Vicar", "takes bets of one chip only", Bends(most_bet=-2)),
    Effect("The Survivor", "pushes on 22, and does not bust", Bends(dealer_22_pushes=1)),
)
DECKS = by_name(
    Effect("plain", "52 cards", Bends()),
    Effect("spanish", "no 10s, but a free charm", Bends(free_charms=1), deed="boss"),
    Effect("two-suit", "only hearts and spades, but a chip fewer", Bends(chips=-1), deed="flush"),
    Effect("conjurer", "a second sleeve card and swap, but two chips fewer",
           Bends(chips=-2, swaps=1, sleeve=1), deed="far"),
    Effect("banker", "$6 more to start with, but a life fewer",
           Bends(cash=6, lives=-1), deed="won"),
)
CARDS: dict[str, Cards] = {
    "spanish": tuple(card for card in DECK if card[0] != "T"),
    "two-suit": 2 * tuple(card for card in DECK if card[1] in "hs"),
}
"""Of the decks that do not have the usual 52."""
STAKES = (
    Effect("white", "the usual run", Bends()),
    Effect("red", "targets are a fifth higher", Bends(target_pct=20)),
    Effect("green", "charms cost $1 more", Bends(prices=1)),
    Effect("black", "a chip fewer", Bends(chips=-1)),
    Effect("gold", "a life fewer", Bends(lives=-1)),
)
"""Each has the hardships of those before it, and is unlocked by a win at the last."""
DEEDS = {
    "double": Deed("win a double", lambda win, take: win.doubled),
    "long": Deed("win with five cards or more", lambda win, take: len(win.cards) >= 5),
    "natural": Deed("make a blackjack by a swap", lambda win, take: win.natural and win.swapped),
    "flush": Deed("win a flush of three cards",
                  lambda win, take: len(win.cards) >= 3 and win.all_of("s", "h", "d", "c")),
    "streak": Deed("win seven hands in a row", lambda win, take: win.streak >= 6),
    "rich": Deed("win a hand while you hold $20", lambda win, take: win.cash >= 20),
    "big": Deed("take 10,000 with one hand", lambda win, take: take >= 10_000),
    "boss": Deed("beat a boss", tables=3),
    "far": Deed("beat two bosses in one run", tables=6),
    "won": Deed("win a run", tables=len(TARGETS)),
}
# fmt: on
