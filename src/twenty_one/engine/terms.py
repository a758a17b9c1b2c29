from functools import lru_cache

from msgspec import Struct

from twenty_one.engine.money import DOLLAR
from twenty_one.engine.rules import Rules

MOST_SPOTS = 3


class Terms(Struct, frozen=True, omit_defaults=True):
    """How this round is bet and played. Unlike the rules, these may change from round to round."""

    min_bet_cents: int
    max_bet_cents: int = 0
    """0 for no limit."""
    spots: int = 1
    """How many one player may bet on."""
    first_seat: int = 0
    """Who bets, is dealt to and plays first."""
    bets_in_turn: bool = False
    may_bet_in_secret: tuple[str, ...] = ()

    @property
    def is_fixed(self) -> bool:
        return self.min_bet_cents == self.max_bet_cents


@lru_cache(maxsize=64)
def usual_terms(rules: Rules) -> Terms:
    return Terms(rules.min_bet * DOLLAR, rules.max_bet * DOLLAR, MOST_SPOTS)
