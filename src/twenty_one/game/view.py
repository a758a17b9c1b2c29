"""What anyone at the table may know. No field here could hold the shoe or the hole card."""

from msgspec import Struct

from twenty_one.game.cards import NO_CARDS, Cards, Counts
from twenty_one.game.commands import ActionName, Place, Question
from twenty_one.game.events import Event
from twenty_one.game.hand import Hand
from twenty_one.game.questions import questions
from twenty_one.game.rules import Rules
from twenty_one.game.seat import Seat
from twenty_one.game.shift import Shift
from twenty_one.game.state import Decision, Game, Phase


class View(Struct, frozen=True):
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

    def seat(self, name: str | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.name == name), None)

    def hand(self, place: Place) -> Hand:
        return next(seat for seat in self.seats if seat.name == place.player).hands[place.hand]

    def decision(self, question: Question, action: ActionName, cents: int) -> Decision:
        seat = self.seat(question.player)
        assert seat
        return Decision.of(seat, question, self.phase, self.seen, action, cents)


class Update(Struct, frozen=True):
    """What one command set off, and the table afterwards."""

    events: tuple[Event, ...]
    view: View


def view_of(game: Game, table: str, shift: Shift | None = None) -> View:
    return View(
        table,
        game.rules,
        game.phase,
        game.round,
        game.seats,
        game.dealer,
        game.hole is not None,
        game.shoe.dealt,
        game.shoe.seen,
        questions(game),
        shift,
    )
