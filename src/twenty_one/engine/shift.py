from typing import Literal

from msgspec import Struct

Level = Literal["casual", "trainee"]
BANK_CENTS = 10_000_000


class Shift(Struct, frozen=True):
    """A person's turn of duty as the dealer, and how it is going."""

    id: str
    dealer: str
    level: Level
    rounds: int = 0
    hands: int = 0
    right: int = 0
    """Steps done right, of those that can be done wrong."""
    wrong_draws: int = 0
    wrong_calls: int = 0
    wrong_payouts: int = 0
    mispaid_cents: int = 0
    house_cents: int = 0
    seconds: float = 0.0

    @property
    def mistakes(self) -> int:
        return self.wrong_draws + self.wrong_calls + self.wrong_payouts

    @property
    def accuracy_pct(self) -> float:
        tries = self.right + self.mistakes
        return 100 * self.right / tries if tries else 100.0

    @property
    def hands_an_hour(self) -> int:
        return round(3600 * self.hands / self.seconds) if self.seconds >= 1 else 0

    @property
    def bank_cents(self) -> int:
        return BANK_CENTS + self.house_cents
