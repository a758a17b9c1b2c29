from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.engine.cards import Cards
from twenty_one.engine.chips import NEW_RACK, Chips
from twenty_one.engine.hand import Hand, Means, Wager
from twenty_one.engine.rules import MAX_SEATS


class Spot(Struct, frozen=True, omit_defaults=True):
    """One betting circle. Its hands and wagers are those of its player that name it."""

    bet_cents: int
    side_bets: tuple[tuple[str, int], ...] = ()
    first_cards: Cards = ()


class Place(Struct, frozen=True, omit_defaults=True):
    """One bet on the felt: a player's hand by its index, or a wager by its name and spot."""

    player: str
    hand: int = 0
    wager: str | None = None
    spot: int = 0


class Seat(Struct, frozen=True, omit_defaults=True):
    """A player at the table. Settled hands stay on show until the next bet or deal.

    The first spot's fields stand here, as programs know them. Read any spot through `spots`.
    `hands` holds those of all spots, in the order of play.
    """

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
    other_spots: tuple[Spot, ...] = ()
    asked_spot: int = 0
    """The spot that such a question is about."""
    shown_rack: Chips | None = None
    """During a secret bet, the rack as it was before it, which is what others go on seeing."""

    @property
    def spots(self) -> tuple[Spot, ...]:
        return (Spot(self.bet_cents, self.side_bets, self.first_cards), *self.other_spots)

    def with_spots(self, first: Spot, *others: Spot) -> "Seat":
        return replace(
            self,
            bet_cents=first.bet_cents,
            side_bets=first.side_bets,
            first_cards=first.first_cards,
            other_spots=others,
        )

    def bet_on(self, spot: int) -> int:
        return self.other_spots[spot - 1].bet_cents if spot else self.bet_cents

    def means(self, hand: Hand, up: int = 0) -> Means:
        hands = [other.spot for other in self.hands].count(hand.spot) if hand.split else 1
        return Means(hands, self.bet_on(hand.spot), self.rack.cents, up)

    def bet_at(self, place: Place) -> Hand | Wager:
        if place.wager:
            return next(w for w in self.wagers if (w.name, w.spot) == (place.wager, place.spot))
        return self.hands[place.hand]

    def with_bet(self, place: Place, bet: Hand | Wager) -> "Seat":
        if isinstance(bet, Hand):
            return replace(
                self, hands=(*self.hands[: place.hand], bet, *self.hands[place.hand + 1 :])
            )
        old = self.bet_at(place)
        return replace(self, wagers=tuple(bet if wager is old else wager for wager in self.wagers))

    @property
    def bets(self) -> tuple[Hand | Wager, ...]:
        return (*self.hands, *self.wagers)

    @property
    def has_bet(self) -> bool:
        """Whether it has a bet waiting for the deal."""
        return bool(self.hands) and not self.hands[0].cards and not self.hands[0].result

    @property
    def several_spots(self) -> bool:
        """Whether what it has on the felt is on more than one."""
        return bool(self.hands and self.hands[-1].spot)

    @property
    def staked_cents(self) -> int:
        return sum([bet.stake.cents for bet in self.bets])

    @property
    def net_cents(self) -> int:
        return sum([bet.result.net_cents for bet in self.bets if bet.result])

    def at_stake(self, dealt: bool) -> int:
        """The cents on the felt that are not yet paid or taken, with or without a round in play."""
        return self.staked_cents if dealt or self.has_bet else 0


def spots_left_for(seat: Seat, seats: Iterable[Seat]) -> int:
    """A spot is kept for each other player."""
    left = MAX_SEATS
    for other in seats:
        if other.name != seat.name:
            left -= len(other.hands) if other.other_spots and other.has_bet else 1
    return left
