"""What a table and the faces may ask of a contest. Only `contests/` knows one kind from another."""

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

Turn = tuple["Contest", Game, list[Happening]]
Weighing = Callable[[], list[tuple[int, float]]]
"""It is slow, and gives the chance of winning with each of a few bets."""


class Plate(Struct, frozen=True):
    name: str
    money: str


class Contest(Struct, frozen=True):
    """Its state, which everyone at it may know. It owns the chips, terms, cards and ending."""

    kind: ClassVar[str]
    """What its rounds and results are saved under."""
    key: ClassVar[str]
    """The field that holds it, in a saved table and in a view's JSON."""
    coach_off: ClassVar[str] = ""
    """Why there is no coach until the end, if there is none."""
    giving_up: ClassVar[str] = ""
    """What is asked first, if it can be given up."""

    @property
    def finished(self) -> bool:
        raise NotImplementedError

    @property
    def is_begun(self) -> bool:
        """Whether a round of it has been played."""
        return True

    def after_round(self, game: Game) -> Turn:
        """The game still holds the round's cards, results and decisions."""
        raise NotImplementedError

    def intercept(self, game: Game, player: str, command: Command) -> Turn | None:
        """A command that means something of its own here. None leaves it to the engine."""
        return None

    def after_move(self, game: Game, player: str, command: Command) -> Self:
        return self

    def goes_on_unaided(self, game: Game) -> bool:
        """Whether the house carries on between rounds, with no word from a person."""
        return game.is_open

    def next_shoe(self, game: Game, key: str) -> Shoe | None:
        """None for the table's usual one. The key is fit to shuffle with."""
        return None

    def computer_move(self, view: GameView, question: Question) -> Command:
        raise NotImplementedError

    def result(self, seat: int) -> ContestResult | None:
        return None

    @property
    def bests(self) -> dict[str, int]:
        """Figures of which its first player's highest are kept, from every step."""
        return {}

    def in_career(self, results: Sequence[ContestResult]) -> Self:
        """With whatever its ending says of the first player's results so far."""
        return self

    @property
    def title(self) -> str:
        return self.kind

    @property
    def felt(self) -> str:
        """The name of its own, if it has one."""
        return ""

    @property
    def stage(self) -> tuple[str, ...]:
        """Where it has got to, in a phrase or two."""
        raise NotImplementedError

    def standing(self, view: GameView, name: str | None) -> str:
        """How this player is doing."""
        raise NotImplementedError

    def rules(self) -> list[str]:
        return []

    def coming(self) -> list[str]:
        """What is about to change, the most telling first."""
        return []

    def tips(self, view: GameView, name: str) -> list[str]:
        """For a person who is about to bet."""
        return []

    def is_out(self, view: GameView, name: str) -> bool:
        """Whether it goes on without this player."""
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
        """Its result, or how it stands."""
        raise NotImplementedError

    def summary(self, view: GameView) -> dict[str, object]:
        """The same, for programs."""
        raise NotImplementedError
