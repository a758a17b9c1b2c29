"""What can be asked of a player or a dealer, and what they can say."""

from typing import Literal, get_args

from msgspec import Struct

from twenty_one.engine.chips import Chips
from twenty_one.engine.seat import Place, Spot

Move = Literal["hit", "stand", "double", "split", "surrender", "ace"]
ActionName = Literal[
    "bet", "sit-out", "leave", "rebuy", "insure", "no",
    "hit", "stand", "double", "split", "surrender", "ace",
    "deal", "peek", "reveal", "draw", "call", "take", "push", "pay",
]  # fmt: skip
MOVES: tuple[Move, ...] = get_args(Move)


class Command(Struct, frozen=True, omit_defaults=True):
    """`cents` goes with bet, double and pay; `count` with ace (1 or 11) and call (the total)."""

    action: ActionName
    cents: int | None = None
    count: int | None = None
    chips: Chips | None = None
    """A bet of exactly these chips, in place of `cents`."""
    side_bets: tuple[tuple[str, int], ...] = ()
    other_spots: tuple[Spot, ...] = ()
    secret: bool = False


class Amount(Struct, frozen=True, omit_defaults=True):
    """What an action puts up or, for a rebuy, gives."""

    action: ActionName
    cents: int
    """In full. For a bet, the last one."""
    least_cents: int | None = None
    most_cents: int | None = None
    """Where the player names the amount: what the rules and the rack allow."""
    free: bool = False
    sure_cents: int | None = None
    """Where insurance is even money: what is then won, whatever the dealer has."""


class Question(Struct, frozen=True, omit_defaults=True):
    """The table is waiting for `player` (None for the dealer) to do one of `actions`."""

    player: str | None
    actions: tuple[ActionName, ...]
    about: Place | None = None
    amounts: tuple[Amount, ...] = ()

    def amount(self, action: str) -> Amount | None:
        for amount in self.amounts:
            if amount.action == action:
                return amount
        return None
