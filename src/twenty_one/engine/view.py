"""What one viewer may know. No field here could hold the shoe or the hole card."""

from collections.abc import Collection
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.engine.cards import NO_CARDS, Cards, Counts
from twenty_one.engine.commands import ActionName, Question
from twenty_one.engine.hand import Hand
from twenty_one.engine.questions import questions, with_amounts
from twenty_one.engine.rules import Rules
from twenty_one.engine.seat import Place, Seat
from twenty_one.engine.secrecy import seat_for
from twenty_one.engine.shift import Shift
from twenty_one.engine.state import Decision, Game, Phase
from twenty_one.engine.terms import Terms, usual_terms
from twenty_one.engine.variants import variant_of
from twenty_one.engine.variants.blackjack import Blackjack


class GameView(Struct, frozen=True):
    table: str
    rules: Rules
    phase: Phase = "bet"
    round: int = 0
    seats: tuple[Seat, ...] = ()
    dealer: Cards = ()
    hole_down: bool = False
    dealt: int = 0
    seen: Counts = NO_CARDS
    questions: tuple[Question, ...] = ()
    shift: Shift | None = None
    terms: Terms | None = None
    red_sevens: int | None = None

    @property
    def variant(self) -> Blackjack:
        return variant_of(self.rules)

    @property
    def current_terms(self) -> Terms:
        return self.terms or usual_terms(self.rules)

    def seat(self, name: str | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.name == name), None)

    def hand(self, place: Place) -> Hand:
        seat = self.seat(place.player)
        assert seat
        return seat.hands[place.hand]

    def decision(self, question: Question, action: ActionName, cents: int) -> Decision:
        seat = self.seat(question.player)
        assert seat
        return Decision.of(seat, question, self.phase, self, action, cents)


V = TypeVar("V", bound=GameView)


def view_of(kind: type[V], game: Game, table: str, viewers: Collection[str] = ()) -> V:
    """`viewers` are the players whose secrets it may show."""
    if game.has_secrets:
        # Even the open moves would tell what a rack can afford.
        game = replace(game, seats=tuple(seat_for(seat, viewers) for seat in game.seats))
    variant, terms = game.variant, game.current_terms
    asked = [
        with_amounts(
            question, game.seat(question.player) if question.player else None, variant, terms
        )
        for question in questions(game)
    ]
    return kind(
        table=table,
        rules=game.rules,
        phase=game.phase,
        round=game.round,
        seats=game.seats,
        dealer=game.dealer,
        hole_down=game.hole is not None,
        dealt=game.shoe.dealt,
        seen=game.shoe.seen,
        red_sevens=game.shoe.red_sevens,
        questions=tuple(asked),
        terms=game.terms,
    )
