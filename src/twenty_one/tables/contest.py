"""The interface that tables and faces use for any contest. Each kind is in `contests/`."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Self

from msgspec import Struct

from twenty_one.engine.commands import Command, Question
from twenty_one.engine.events import RoundOver
from twenty_one.engine.naming import Lettering
from twenty_one.engine.secrecy import Happening
from twenty_one.engine.shoe import Shoe
from twenty_one.engine.state import Game
from twenty_one.engine.view import GameView
from twenty_one.tables.result_sheet import Placing, Sheet
from twenty_one.tables.results import ContestResult
from twenty_one.tables.run_result import RunResult

Turn = tuple["Contest", Game, list[Happening]]
Weighing = Callable[[], list[tuple[int, float]]]
"""A slow function that gives the chance of winning with each of a few bets."""


class Plate(Struct, frozen=True):
    name: str
    money: str


class Contest(Struct, frozen=True):
    """A contest's public state. A contest controls the chips, bet limits, cards and ending."""

    kind: ClassVar[str]
    """The name that its rounds and results are saved under."""
    key: ClassVar[str]
    """The field that holds it, in a saved table and in a view's JSON."""
    coach_off: ClassVar[str] = ""
    """The message that explains why the coach is off until the end, or "" if it is on."""
    giving_up: ClassVar[str] = ""
    """The question that confirms giving up, or "" if the contest cannot be given up."""

    @property
    def finished(self) -> bool:
        raise NotImplementedError

    @property
    def is_begun(self) -> bool:
        """Whether a round of it has been played."""
        return True

    def after_round(self, game: Game) -> Turn:
        """Advance the contest. `game` still holds the round's cards, results and decisions."""
        raise NotImplementedError

    def intercept(self, game: Game, player: str, command: Command) -> Turn | None:
        """Handle a command that is special in this contest, or return None to use the engine."""
        return None

    def after_move(self, game: Game, player: str, command: Command) -> Self:
        return self

    def goes_on_unaided(self, game: Game) -> bool:
        """Whether the house starts the next round without waiting for a person."""
        return game.is_open

    def next_shoe(self, game: Game, key: str) -> Shoe | None:
        """A shoe for this contest, or None for the usual one. `key` may be used to shuffle."""
        return None

    def computer_move(self, view: GameView, question: Question) -> Command:
        raise NotImplementedError

    def result(self, seat: int) -> ContestResult | None:
        return None

    def run_result(self, seed: str) -> RunResult | None:
        return None

    @property
    def bests(self) -> dict[str, int]:
        """Figures to save as the first player's personal bests. They are checked at every step."""
        return {}

    def in_career(self, results: Sequence[ContestResult]) -> Self:
        """Add what the ending shows of the first player's past results, such as a streak."""
        return self

    @property
    def title(self) -> str:
        return self.kind

    @property
    def felt(self) -> str:
        """The name of the contest's own felt, or "" if it has none."""
        return ""

    @property
    def stage(self) -> tuple[str, ...]:
        """How far the contest has got, in a phrase or two, such as "round 3 of 20"."""
        raise NotImplementedError

    def standing(self, view: GameView, name: str | None) -> str:
        """How this player is doing."""
        raise NotImplementedError

    def rules(self) -> list[str]:
        return []

    def coming(self) -> list[str]:
        """Upcoming changes, such as a cut or a higher minimum, the most important first."""
        return []

    def tips(self, view: GameView, name: str) -> list[str]:
        """Tips for a person who is about to bet."""
        return []

    def is_out(self, view: GameView, name: str) -> bool:
        """Whether this player is out while the contest continues."""
        return False

    def plate(self, view: GameView, name: str) -> Plate | None:
        return None

    def remark(self, view: GameView, over: RoundOver) -> tuple[str, str] | None:
        """Which of its computer players speaks now, and what they say."""
        return None

    def placings(self, view: GameView) -> tuple[Placing, ...]:
        return ()

    def weighing(self, view: GameView, name: str) -> Weighing | None:
        return None

    def sheet(self, view: GameView, people: Sequence[str], lettering: Lettering) -> Sheet:
        """The final result, or the current standings, for display."""
        raise NotImplementedError

    def summary(self, view: GameView) -> dict[str, object]:
        """The result or the standings as data, for JSON output."""
        raise NotImplementedError
