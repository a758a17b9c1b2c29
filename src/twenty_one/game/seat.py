from msgspec import Struct

from twenty_one.game.cards import Cards
from twenty_one.game.chips import NEW_RACK, Chips
from twenty_one.game.hand import Hand, Wager


class Seat(Struct, frozen=True, omit_defaults=True):
    """A player at the table. Settled hands stay on show until the next bet or deal."""

    name: str
    rack: Chips = NEW_RACK
    bot: str | None = None
    """A computer player's habit."""
    bet_cents: int = 0
    """The latest bet, kept between rounds so that it can be repeated."""
    side_bets: tuple[tuple[str, int], ...] = ()
    first_cards: Cards = ()
    hands: tuple[Hand, ...] = ()
    wagers: tuple[Wager, ...] = ()
    answered: bool = False
    """Whether it has answered a question that is put to every seat in turn."""

    @property
    def bets(self) -> tuple[Hand | Wager, ...]:
        return (*self.hands, *self.wagers)

    @property
    def has_bet(self) -> bool:
        """Whether it has a bet waiting for the deal."""
        return bool(self.hands) and not self.hands[0].cards and not self.hands[0].result

    @property
    def staked_cents(self) -> int:
        return sum(bet.stake.cents for bet in self.bets)

    @property
    def net_cents(self) -> int:
        return sum(bet.result.net_cents for bet in self.bets if bet.result)

    def at_stake(self, dealt: bool) -> int:
        """The cents on the felt that are not yet paid or taken, with or without a round in play."""
        return self.staked_cents if dealt or self.has_bet else 0
