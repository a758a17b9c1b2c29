"""A settled bet, in the shape that it is stored and read back."""

from msgspec import Struct

from twenty_one.engine.cards import Cards
from twenty_one.engine.hand import Hand, Outcome, Wager


class PastBet(Struct, frozen=True):
    kind: str
    cards: Cards
    total: int | None
    stake_cents: int
    outcome: Outcome
    line: str
    net_cents: int
    token_cents: int = 0

    @classmethod
    def of(cls, bet: Hand | Wager) -> "PastBet":
        assert bet.result
        settled = (bet.stake.cents, bet.result.outcome, bet.result.line, bet.result.net_cents)
        if isinstance(bet, Hand):
            return cls("hand", bet.cards, bet.total, *settled, bet.token_cents)
        return cls(bet.name, (), None, *settled)
