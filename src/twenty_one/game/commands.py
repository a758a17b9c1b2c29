"""What can be asked of a player or a dealer, and what they can say."""

from typing import Literal

from msgspec import Struct

from twenty_one.game.chips import Chips

Move = Literal["hit", "stand", "double", "split", "surrender", "ace"]
ActionName = Literal[
    "bet", "sit-out", "leave", "rebuy", "insure", "no",
    "hit", "stand", "double", "split", "surrender", "ace",
    "deal", "peek", "reveal", "draw", "call", "take", "push", "pay",
]  # fmt: skip


class Command(Struct, frozen=True, omit_defaults=True):
    """`cents` goes with bet, double and pay; `count` with ace (1 or 11) and call (the total)."""

    action: ActionName
    cents: int | None = None
    count: int | None = None
    chips: Chips | None = None
    """A bet of exactly these chips, in place of `cents`."""
    side_bets: tuple[tuple[str, int], ...] = ()


class Place(Struct, frozen=True, omit_defaults=True):
    """One bet on the felt: a player's hand by its index, or a wager by its name."""

    player: str
    hand: int = 0
    wager: str | None = None


class Question(Struct, frozen=True, omit_defaults=True):
    """The table is waiting for `player` (None for the dealer) to do one of `actions`."""

    player: str | None
    actions: tuple[ActionName, ...]
    about: Place | None = None
