"""Money is a whole number of cents everywhere."""

from functools import lru_cache

DOLLAR = 100
MOST_CENTS = 2**63 - 1
"""The largest bankroll that can be saved."""


@lru_cache(maxsize=4096)
def dollars(cents: int) -> str:
    """$1,560 or -$7.50."""
    whole, part = divmod(abs(cents), DOLLAR)
    return f"{'-' if cents < 0 else ''}${whole:,}{f'.{part:02}' if part else ''}"


def signed(cents: int) -> str:
    return f"+{dollars(cents)}" if cents > 0 else dollars(cents)
