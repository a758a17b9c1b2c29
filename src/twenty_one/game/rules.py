"""The rules that differ from table to table. Each field is a key of a table file."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MAX_SEATS = 7
_DOUBLES = {"none": range(0), "any": range(22), "9-11": range(9, 12), "10-11": range(10, 12)}


class Rules(Struct, frozen=True):
    decks: Annotated[int, Meta(ge=1, le=8)]
    penetration: Annotated[float, Meta(ge=0, le=0.9)]
    soft_17: Literal["stand", "hit"]
    blackjack: Literal["any-21", "natural"]
    blackjack_pays: Annotated[str, Meta(pattern=r"^[1-9][0-9]{0,2}:[1-9][0-9]{0,2}$")]
    hole_card: Literal["hidden", "peek", "none"]
    ace_choice: bool
    double: Literal["none", "any", "9-11", "10-11"]
    double_after_split: bool
    split_hands: Annotated[int, Meta(ge=1, le=4)]
    resplit_aces: bool
    hit_split_aces: bool
    surrender: Literal["none", "late", "early"]
    insurance: bool
    charlie: Literal[0, 5, 6, 7]
    side_bets: tuple[str, ...]
    min_bet: Annotated[int, Meta(ge=1, le=100_000)]
    max_bet: Annotated[int, Meta(ge=0, le=1_000_000_000)]

    @property
    def shoe_size(self) -> int:
        return 52 * self.decks

    @property
    def cut(self) -> int:
        """The shoe is shuffled between rounds once this many cards have been dealt."""
        return -(-round(self.penetration * 1_000_000) * self.shoe_size // 1_000_000)

    @property
    def double_totals(self) -> range:
        return _DOUBLES[self.double]

    def blackjack_wins(self, stake_cents: int) -> int:
        wins, staked = self.blackjack_pays.split(":")
        return stake_cents * int(wins) // int(staked)

    def peeks_under(self, up_value: int) -> bool:
        return self.hole_card == "peek" and up_value in (1, 10)

    def dealer_draws(self, total: int, soft: bool) -> bool:
        return total < 17 or (total == 17 and soft and self.soft_17 == "hit")
