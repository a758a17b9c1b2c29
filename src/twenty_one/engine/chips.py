"""Chips: the rack in front of a player, and the stakes taken from it."""

from functools import lru_cache

from msgspec import Struct

from twenty_one.engine.money import DOLLAR

WORTH = {"black": 100 * DOLLAR, "green": 25 * DOLLAR, "red": 5 * DOLLAR, "white": DOLLAR}


class Chips(Struct, frozen=True, omit_defaults=True):
    white: int = 0
    red: int = 0
    green: int = 0
    black: int = 0
    loose_cents: int = 0

    @property
    def cents(self) -> int:
        whole = self.white + 5 * self.red + 25 * self.green + 100 * self.black
        return whole * DOLLAR + self.loose_cents

    @property
    def colours(self) -> dict[str, int]:
        """How many of each colour, the highest first."""
        return {"black": self.black, "green": self.green, "red": self.red, "white": self.white}

    def holds(self, other: "Chips") -> bool:
        return all(self.colours[colour] >= wanted for colour, wanted in other.colours.items())

    def __add__(self, other: "Chips") -> "Chips":
        return self._with(other, 1)

    def __sub__(self, other: "Chips") -> "Chips":
        return self._with(other, -1)

    def _with(self, other: "Chips", sign: int) -> "Chips":
        whites, loose = divmod(self.loose_cents + sign * other.loose_cents, DOLLAR)
        return Chips(
            self.white + sign * other.white + whites,
            self.red + sign * other.red,
            self.green + sign * other.green,
            self.black + sign * other.black,
            loose,
        )


class Change(Struct, frozen=True):
    """The chip that the dealer broke, and what came back to the rack."""

    chip: str
    back: Chips


NEW_RACK = Chips(white=50, red=25, green=15, black=10)


@lru_cache(maxsize=256)
def fewest(cents: int) -> Chips:
    counts = {}
    for colour, worth in WORTH.items():
        counts[colour], cents = divmod(cents, worth)
    return Chips(**counts, loose_cents=cents)


def fill(rack: Chips, cents: int) -> tuple[Chips, Chips, Change | None]:
    """Take a stake from a rack that is worth at least as much: the stake, the rest, any change."""
    taken, owed = {}, cents
    for colour, held in rack.colours.items():
        taken[colour] = min(held, owed // WORTH[colour])
        owed -= taken[colour] * WORTH[colour]
    loose = owed % DOLLAR if owed % DOLLAR <= rack.loose_cents else 0
    stake = Chips(**taken, loose_cents=loose)
    rack, owed = rack - stake, owed - loose
    if not owed:
        return stake, rack, None
    smallest = next(colour for colour in reversed(WORTH) if rack.colours[colour])
    change = Change(smallest, fewest(WORTH[smallest] - owed))
    return stake + fewest(owed), rack - Chips(**{smallest: 1}) + change.back, change
