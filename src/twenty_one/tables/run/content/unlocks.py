"""Starting decks, stakes, and the deeds that unlock things."""

from collections.abc import Callable
from typing import NamedTuple

from twenty_one.engine.cards import DECK, Cards
from twenty_one.tables.run.hooks import Bends, Effect, Win, by_name
from twenty_one.tables.run_result import TABLES


class Deed(NamedTuple):
    """One that names no win and no tables is done by finishing a run, one for each run."""

    text: str
    by_a_win: Callable[[Win, int], object] | None = None
    tables: int = 0


# fmt: off
DECKS = by_name(
    Effect("plain", "52 cards", Bends(), "layers-2"),
    Effect("spanish", "no 10s, but a free charm", Bends(free_charms=1), "guitar", deed="boss"),
    Effect("two-suit", "only hearts and spades, but two chips fewer", Bends(chips=-2),
           "heart-handshake", deed="flush"),
    Effect("conjurer", "a second sleeve card and a swap more, but three chips fewer",
           Bends(chips=-3, swaps=1, sleeve=1), "wand-sparkles", deed="far"),
    Effect("banker", "$6 more to start with, but a life fewer", Bends(cash=6, lives=-1),
           "vault", deed="won"),
    Effect("collector", "a sixth slot, but a hand and three chips fewer",
           Bends(slots=1, hands=-1, chips=-3), "library", deed="third"),
)
CARDS: dict[str, Cards] = {
    "spanish": tuple(card for card in DECK if card[0] != "T"),
    "two-suit": 2 * tuple(card for card in DECK if card[1] in "hs"),
}
"""Of the decks that do not have the usual 52."""
STAKES = (
    Effect("white", "the usual run", Bends(), "circle"),
    Effect("red", "targets are a quarter higher", Bends(target_pct=25), "circle-chevron-up"),
    Effect("green", "charms cost $1 more", Bends(prices=1), "circle-dollar-sign"),
    Effect("black", "two chips fewer", Bends(chips=-2), "circle-minus"),
    Effect("gold", "a life fewer", Bends(lives=-1), "circle-star"),
)
"""Each has the hardships of those before it, and is unlocked by a win at the last."""
DEEDS = {
    "double": Deed("win a double", lambda win, take: win.doubled),
    "long": Deed("win with five cards or more", lambda win, take: len(win.cards) >= 5),
    "natural": Deed("make a blackjack by a swap", lambda win, take: win.natural and win.swapped),
    "flush": Deed("win a flush of three cards",
                  lambda win, take: len(win.cards) >= 3 and win.all_of("s", "h", "d", "c")),
    "streak": Deed("win seven hands in a row", lambda win, take: win.run.streak >= 6),
    "rich": Deed("win a hand while you hold $20", lambda win, take: win.run.cash >= 20),
    "big": Deed("take 10,000 with one hand", lambda win, take: take >= 10_000),
    "boss": Deed("beat a boss", tables=3),
    "far": Deed("beat two bosses in one run", tables=6),
    "won": Deed("win a run", tables=TABLES),
    "first": Deed("finish a run"),
    "second": Deed("finish two runs"),
    "third": Deed("finish three runs"),
    "fourth": Deed("finish four runs"),
    "fifth": Deed("finish five runs"),
}
"""A shared seed names deeds by their places here, so a new one goes at the end."""
# fmt: on
