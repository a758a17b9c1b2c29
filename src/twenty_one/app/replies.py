"""What a controller gives a face to show, beside the table's updates and refusals."""

from enum import Enum, auto
from typing import Literal, TypeAlias

from msgspec import Struct

from twenty_one.analysis.strategy.advice import Advice
from twenty_one.errors import Refusal
from twenty_one.tables.host_commands import Invitation
from twenty_one.tables.result_sheet import Sheet
from twenty_one.tables.view import Update


class Hint(Struct, frozen=True):
    advice: Advice


class Info(Struct, frozen=True):
    topic: str
    paragraphs: list[str]
    sheet: Sheet | None = None
    """The same, for a face that can lay it over the felt."""


class Chances(Struct, frozen=True):
    """Of winning the match, for each of a few bets in cents. They are estimates."""

    by_bet: list[tuple[int, float]]


class Tips(Struct, frozen=True):
    """About the present question."""

    lines: list[str]
    topic: Literal["tip", "lesson"] = "tip"


class Menu(Enum):
    """What the table's keys open, away from the felt."""

    HOME = auto()
    HELP = auto()
    TABLES = auto()
    STATS = auto()
    REVIEW = auto()
    CHART = auto()
    QUIZ = auto()
    CHAT = auto()
    HOST = auto()
    INVITE = auto()
    ENDING = auto()
    QUIT = auto()


class Describe(Struct, frozen=True):
    """For a face that has no felt to look at."""

    what: Literal["table", "hand", "dealer"]


class EditAmount(Struct, frozen=True):
    """For a face that builds an amount from keys."""

    how: Literal["for less", "in secret"]


class ShowCount(Struct, frozen=True):
    pass


class Ring(Struct, frozen=True):
    pass


class Invite(Struct, frozen=True):
    invitation: Invitation


Request: TypeAlias = Menu | Describe | EditAmount | ShowCount | Ring
"""Each face meets these in its own way."""
News: TypeAlias = Update | Refusal | Hint | Chances | Info | Tips | Invite | Request
