"""All that one frame of the table shows."""

from collections.abc import Mapping, Sequence

from msgspec import Struct, field

from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.strategy.advice import Advice
from twenty_one.app.amount_editor import AmountEditor
from twenty_one.app.buttons import Button
from twenty_one.app.commentary import RoundNote
from twenty_one.app.wording.narrator import Line, Narrator
from twenty_one.engine.commands import Question
from twenty_one.engine.events import Event
from twenty_one.engine.seat import Place, Seat
from twenty_one.tables.view import View


class Motion(Struct, frozen=True):
    """An event that the view already holds, and that is still on its way."""

    event: Event
    progress: float


class Flourish(Struct, frozen=True):
    title: str
    progress: float


class Scene(Struct, frozen=True):
    narrator: Narrator
    focus: Place | None = None
    question: Question | None = None
    """What this keyboard is asked, once every card is on show."""
    editor: AmountEditor | None = None
    told: Sequence[Line] = ()
    buttons: Sequence[Button] = ()
    keys: Sequence[Button] = ()
    hint: Advice | None = None
    hints_on: bool = False
    may_coach: bool = True
    tells_decks: bool = True
    counting: Counting | None = None
    """The count that is on show."""
    seconds: int | None = None
    away: Sequence[str] = ()
    notes: Sequence[str] = ()
    """Lesser things that are so, each in a word or two."""
    motion: Motion | None = None
    flourish: Flourish | None = None
    counted_up: Mapping[str, int] = field(default_factory=dict)
    """Bankrolls that are on their way to what the racks hold."""
    rounds: Sequence[RoundNote] = ()
    net_cents: int = 0
    talk: Sequence[str] = ()
    fresh_talk: str = ""
    with_panel: bool = True
    with_rack: bool = True

    @property
    def view(self) -> View:
        return self.narrator.view

    @property
    def own_seat(self) -> Seat | None:
        """Of those at this keyboard, the one whose turn it is, or else the first."""
        people = self.narrator.people
        asked = self.question.player if self.question else self.focus and self.focus.player
        return self.view.seat(asked if asked in people else next(iter(people), None))

    def bankroll(self, seat: Seat) -> int:
        return self.counted_up.get(seat.name, seat.rack.cents)

    def is_betting(self, seat: Seat) -> bool:
        asked = self.question
        return asked is not None and asked.player == seat.name and not asked.about

    def is_on_turn(self, seat: Seat) -> bool:
        return self.is_betting(seat) or (self.focus is not None and self.focus.player == seat.name)

    def live_hand(self, seat: Seat) -> int | None:
        focus = self.focus
        return focus.hand if focus and focus.player == seat.name and not focus.wager else None
