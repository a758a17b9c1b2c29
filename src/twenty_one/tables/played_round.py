"""One player's part in a finished round, as a server sends it to them to keep."""

from msgspec import Struct

from twenty_one.engine.cards import Cards, Counts
from twenty_one.engine.rules import Rules
from twenty_one.engine.seat import Seat
from twenty_one.engine.state import Decision


class Played(Struct, frozen=True):
    round: int
    table: str
    rules: Rules
    dealer: Cards
    seat: Seat
    decisions: list[Decision]
    in_contest: bool
    seen: Counts
    """When the bets were made."""
    red_sevens: int | None = None
