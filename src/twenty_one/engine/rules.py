"""The rules that differ from table to table. Each field is a key of a table file.

A field's description says what it may be. A new one needs a default that leaves the game as it was.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MAX_SEATS = 7
Switch = Annotated[bool, Meta(description="true or false")]
_RATIO = r"^[1-9][0-9]{0,2}:[1-9][0-9]{0,2}$"


class Rules(Struct, frozen=True, cache_hash=True):
    decks: Annotated[int, Meta(ge=1, le=8, description="1 to 8")]
    penetration: Annotated[float, Meta(ge=0, le=0.9, description="0 to 0.9 (or 0% to 90%)")]
    soft_17: Annotated[Literal["stand", "hit"], Meta(description="stand or hit")]
    blackjack: Annotated[Literal["any-21", "natural"], Meta(description="any-21 or natural")]
    blackjack_pays: Annotated[
        str,
        Meta(pattern=_RATIO, description="a ratio that is exact in cents, such as 3:2, 6:5 or 1:1"),
    ]
    hole_card: Annotated[
        Literal["hidden", "peek", "none"], Meta(description="hidden, peek or none")
    ]
    ace_choice: Switch
    double: Annotated[
        Literal["none", "any", "9-11", "10-11", "9-10"],
        Meta(description="none, any, 9-11, 10-11 or 9-10"),
    ]
    double_after_split: Switch
    split_hands: Annotated[int, Meta(ge=1, le=4, description="1 (no splitting) to 4")]
    resplit_aces: Switch
    hit_split_aces: Switch
    surrender: Annotated[
        Literal["none", "late", "early", "early-ten"],
        Meta(description="none, late, early or early-ten"),
    ]
    insurance: Switch
    charlie: Annotated[Literal[0, 5, 6, 7], Meta(description="0 (off), 5, 6 or 7")]
    side_bets: Annotated[tuple[str, ...], Meta(description="a list out of pairs, 21+3, ladies")]
    min_bet: Annotated[int, Meta(ge=1, le=100_000, description="whole dollars from 1 to 100,000")]
    max_bet: Annotated[
        int,
        Meta(ge=0, le=10**9, description="whole dollars up to 1,000,000,000, or 0 for no limit"),
    ]
    game: Annotated[str, Meta(description="blackjack, spanish-21 or free-bet")] = "blackjack"
    double_split_aces: Switch = True

    def peeks_under(self, up_value: int) -> bool:
        return self.hole_card == "peek" and up_value in (1, 10)
