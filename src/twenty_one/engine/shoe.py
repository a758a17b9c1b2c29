from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.engine.cards import NO_CARDS, Card, Cards, Counts, value
from twenty_one.engine.shuffle import shuffled
from twenty_one.errors import Refusal


class Shoe(Struct, frozen=True):
    """Cards in dealing order. With no cards, it is waiting to be shuffled."""

    cards: Cards = ()
    key: str = ""
    dealt: int = 0
    discards: int = 0
    """How many of the dealt cards are from earlier rounds."""
    seen: Counts = NO_CARDS
    """The dealt cards that have been shown."""
    dealers_draws: Cards = ()
    """If given, the dealer draws these, so that no player's move changes the dealer's hand."""

    red_sevens: int | None = 0
    """Among those shown."""

    def draw(self) -> tuple[Card, "Shoe"]:
        return self.cards[self.dealt], replace(self, dealt=self.dealt + 1)

    def restirred(self, key: str) -> "Shoe":
        """The undealt cards in a new order."""
        dealt, undealt = self.cards[: self.dealt], self.cards[self.dealt :]
        return replace(self, cards=dealt + shuffled(undealt, key), key=key)

    def refilled(self) -> "Shoe":
        """An empty shoe with its discards shuffled back in."""
        discards = shuffled(self.cards[: self.discards], f"{self.key}/discards")
        return replace(self, cards=self.cards + discards, discards=0)


def new_shoe(deck: Cards, decks: int, key: str, top: Sequence[str] = ()) -> Shoe:
    """A shuffled shoe, with the cards of `top` moved to the front."""
    cards, stacked = list(shuffled(deck * decks, key)), pick_cards(deck, decks, top)
    for card in stacked:
        cards.remove(card)
    return Shoe((*stacked, *cards), key)


def pick_cards(deck: Cards, decks: int, wanted: Sequence[str]) -> Cards:
    """Find these cards in a shoe, giving a suit to each that is only a rank."""
    left = Counter(deck * decks)
    picked = list(wanted)
    for place in sorted(range(len(picked)), key=lambda place: -len(picked[place])):
        name = picked[place]
        # Where there are no 10s, a bare T is any other card of their value.
        meant = [card for card in left if card.startswith(name)]
        meant = meant or [card for card in left if name == "T" and value(card) == 10]
        if not meant:
            raise Refusal(
                "impossible-cards", f"This game's decks have no {name.replace('T', '10')}."
            )
        card = max(meant, key=left.__getitem__)
        if not left[card]:
            held = decks * len(meant)
            message = f"A {decks}-deck shoe holds only {held} of {name.replace('T', '10')}."
            raise Refusal("impossible-cards", message)
        left[card] -= 1
        picked[place] = card
    return tuple(picked)
