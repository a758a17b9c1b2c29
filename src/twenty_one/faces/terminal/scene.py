"""Adds the animation state of one full-screen frame to the scene."""

from collections.abc import Mapping

from msgspec import Struct, field

from twenty_one.app.scene.scene import Scene
from twenty_one.app.wording.line import Line
from twenty_one.engine.events import Event
from twenty_one.engine.seat import Seat


class Motion(Struct, frozen=True):
    """An event that is already in the view but is still being animated."""

    event: Event
    progress: float


class Flourish(Struct, frozen=True):
    title: str
    progress: float


class TerminalScene(Scene, frozen=True):
    motion: Motion | None = None
    flourish: Flourish | None = None
    counted_up: Mapping[str, int] = field(default_factory=dict)
    """The bankrolls to show while winnings are being counted up."""
    with_panel: bool = True
    with_rack: bool = True

    @property
    def told(self) -> list[Line]:
        return [*self.news, *self.prompts]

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
