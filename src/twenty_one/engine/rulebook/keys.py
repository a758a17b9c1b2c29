"""A rule set as text that stands for it in saved files and caches. Its bytes never change."""

from functools import lru_cache

import msgspec

from twenty_one.engine.rules import Rules

FIRST_RULES = (
    "decks", "penetration", "soft_17", "blackjack", "blackjack_pays", "hole_card", "ace_choice",
    "double", "double_after_split", "split_hands", "resplit_aces", "hit_split_aces", "surrender",
    "insurance", "charlie", "side_bets", "min_bet", "max_bet",
)  # fmt: skip
"""The rules that the first saved keys held, in their order."""


@lru_cache(maxsize=64)
def rules_key(rules: Rules) -> str:
    """A rule that was added since is left out while at its default, so old keys still match."""
    later = [field for field in msgspec.structs.fields(Rules) if field.name not in FIRST_RULES]
    changed = sorted(field.name for field in later if getattr(rules, field.name) != field.default)
    values = {name: getattr(rules, name) for name in (*FIRST_RULES, *changed)}
    return msgspec.json.encode(values).decode()


@lru_cache(maxsize=64)
def rules_from_key(key: str) -> Rules:
    return msgspec.json.decode(key, type=Rules)
