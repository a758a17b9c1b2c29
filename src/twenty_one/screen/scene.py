from collections.abc import Sequence

from msgspec import Struct

from twenty_one.game.commands import Question
from twenty_one.game.seat import Place, Seat
from twenty_one.screen.amount_editor import AmountEditor
from twenty_one.words.narrator import Line, Narrator


class Scene(Struct, frozen=True):
    """All that one frame shows."""

    narrator: Narrator
    focus: Place | None = None
    question: Question | None = None
    """What this keyboard is asked, once every card is on show."""
    editor: AmountEditor | None = None
    doubt: str | None = None
    """The coach's second thought."""
    told: Sequence[Line] = ()
    chat: Sequence[str] | None = None
    """None where there is nobody to talk to."""
    counting: bool = False
    may_coach: bool = True
    seconds: int | None = None
    playing: bool = False
    hint: str | None = None

    def is_betting(self, seat: Seat) -> bool:
        asked = self.question
        return asked is not None and asked.player == seat.name and not asked.about
