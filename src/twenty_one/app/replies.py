"""What a controller gives a face to show, beside the table's updates and refusals."""

from typing import TypeAlias

from msgspec import Struct

from twenty_one.analysis.strategy.advice import Advice
from twenty_one.errors import Refusal
from twenty_one.tables.orders import Invitation
from twenty_one.tables.sheet import Sheet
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


class Show(Struct, frozen=True):
    """Something that each face shows in its own way, such as the help or the menu."""

    what: str


class Invite(Struct, frozen=True):
    invitation: Invitation


News: TypeAlias = Update | Refusal | Hint | Chances | Info | Tips | Show | Invite
