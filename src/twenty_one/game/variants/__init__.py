"""The games, a file each. Every other one is `Blackjack` with what differs overridden."""

from functools import lru_cache

from twenty_one.game.rules import Rules
from twenty_one.game.variants.blackjack import Blackjack

VARIANTS: dict[str, type[Blackjack]] = {"blackjack": Blackjack}


@lru_cache(maxsize=256)
def variant_of(rules: Rules) -> Blackjack:
    return VARIANTS[rules.game](rules)
