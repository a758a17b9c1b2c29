"""The games, a file each. Every other one is `Blackjack` with what differs overridden."""

from functools import lru_cache

from twenty_one.engine.rules import Rules
from twenty_one.engine.variants.blackjack import Blackjack
from twenty_one.engine.variants.free_bet import FreeBet
from twenty_one.engine.variants.spanish import Spanish21
from twenty_one.errors import Unmodelled

VARIANTS: dict[str, type[Blackjack]] = {
    "blackjack": Blackjack,
    "spanish-21": Spanish21,
    "free-bet": FreeBet,
}


@lru_cache(maxsize=256)
def variant_of(rules: Rules) -> Blackjack:
    return VARIANTS[rules.game](rules)


def modelled_variant(rules: Rules) -> Blackjack:
    """For whatever works out figures, which must refuse sooner than guess."""
    if not VARIANTS[rules.game].modelled:
        raise Unmodelled(f"The odds of {rules.game} cannot be worked out.")
    return variant_of(rules)
