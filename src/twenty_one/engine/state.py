"""The whole truth about a game, secrets included. Only the table and the store hold one."""

from typing import Literal

from msgspec import Struct

from twenty_one.engine.cards import NO_CARDS, Card, Cards, Counts, Sighting, value
from twenty_one.engine.commands import ActionName, Question
from twenty_one.engine.hand import Hand
from twenty_one.engine.rules import Rules
from twenty_one.engine.seat import Place, Seat
from twenty_one.engine.shoe import Shoe
from twenty_one.engine.terms import Terms, usual_terms
from twenty_one.engine.variants import variant_of
from twenty_one.engine.variants.blackjack import Blackjack
from twenty_one.errors import Refusal

Phase = Literal[
    "bet", "late-bet", "surrender", "insurance", "peek", "play", "reveal", "draw", "settle"
]
DEALERS_PHASES = ("peek", "reveal", "draw", "settle")


class Decision(Struct, frozen=True):
    """One choice, with all that is needed to work out afterwards what it was worth."""

    player: str
    phase: Phase
    hand: int
    hands: int
    cards: Cards
    ace_low: bool
    options: tuple[ActionName, ...]
    action: ActionName
    cents: int
    rack_cents: int
    seen: Counts
    bet_cents: int = 0
    """That of the hand's spot. It is 0 in format 1, where there was only one."""
    token_cents: int = 0
    added_cents: int = 0
    red_sevens: int | None = None

    @property
    def held(self) -> Hand:
        """The hand, without its chips."""
        return Hand(
            self.cards,
            ace_low=self.ace_low,
            split=self.hands > 1,
            doubled=self.added_cents > 0,
            token_cents=self.token_cents,
            added_cents=self.added_cents,
        )

    @classmethod
    def of(
        cls,
        seat: Seat,
        asked: Question,
        phase: Phase,
        shown: Sighting,
        action: ActionName,
        cents: int,
    ) -> "Decision":
        """`seat` is as it was when asked, and `cents` is what the action stakes."""
        assert asked.about
        index, hand = asked.about.hand, seat.hands[asked.about.hand]
        return cls(
            player=seat.name,
            phase=phase,
            hand=index,
            hands=seat.means(hand).hands,
            cards=hand.cards,
            ace_low=hand.ace_low,
            options=asked.actions,
            action=action,
            cents=cents,
            rack_cents=seat.rack.cents,
            seen=shown.seen,
            red_sevens=shown.red_sevens,
            bet_cents=seat.bet_on(hand.spot),
            token_cents=hand.token_cents,
            added_cents=hand.added_cents,
        )


class Game(Struct, frozen=True, omit_defaults=True):
    rules: Rules
    seats: tuple[Seat, ...] = ()
    shoe: Shoe = Shoe()
    phase: Phase = "bet"
    round: int = 0
    dealer: Cards = ()
    """The dealer's cards that are on show."""
    hole: Card | None = None
    decisions: tuple[Decision, ...] = ()
    trainee: bool = False
    """Whether the dealer must call the total and work out each payout."""
    terms: Terms | None = None
    """None for the usual ones of these rules."""
    seen_at_deal: Counts = NO_CARDS
    """What had been shown of the shoe when this round's bets were made."""
    red_sevens_at_deal: int | None = 0
    played_as: Blackjack | None = None
    """A contest's own game, in place of the one that the rules name. It is never saved."""

    @property
    def variant(self) -> Blackjack:
        return self.played_as or variant_of(self.rules)

    @property
    def current_terms(self) -> Terms:
        return self.terms or usual_terms(self.rules)

    @property
    def up(self) -> int:
        return value(self.dealer[0])

    @property
    def seats_in_turn(self) -> tuple[Seat, ...]:
        if not self.terms:
            return self.seats
        return self.seats[self.terms.first_seat :] + self.seats[: self.terms.first_seat]

    @property
    def has_secrets(self) -> bool:
        return bool([seat for seat in self.seats if seat.shown_rack is not None])

    @property
    def is_open(self) -> bool:
        """Whether there are stakes on the felt."""
        return self.phase != "bet" or any(seat.has_bet for seat in self.seats)

    @property
    def turn(self) -> Place | None:
        """The first hand that has not been played out."""
        for seat in self.seats_in_turn:
            for index, hand in enumerate(seat.hands):
                if not hand.done:
                    return Place(seat.name, index)
        return None

    @property
    def people(self) -> tuple[str, ...]:
        """The names in the seats, without the computer players'."""
        return tuple([seat.name for seat in self.seats if not seat.bot])

    @property
    def staked_people(self) -> list[str]:
        return [seat.name for seat in self.seats if not seat.bot and self.at_stake(seat)]

    def seat(self, name: str) -> Seat:
        for seat in self.seats:
            if seat.name == name:
                return seat
        raise Refusal("not-seated", f"{name} has no seat at this table.")

    def at_stake(self, seat: Seat) -> int:
        return seat.at_stake(self.phase != "bet")
