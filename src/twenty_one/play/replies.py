"""What a controller gives a face to show, beside the table's updates and refusals."""

from typing import TypeAlias

from msgspec import Struct

from twenty_one.coach.advice import Advice
from twenty_one.errors import Refusal
from twenty_one.game.view import Update


class Hint(Struct, frozen=True):
    advice: Advice


class Info(Struct, frozen=True):
    topic: str
    paragraphs: list[str]


class Tips(Struct, frozen=True):
    """About the present question."""

    lines: list[str]


class Show(Struct, frozen=True):
    """Something that each face shows in its own way, such as the help or the menu."""

    what: str


News: TypeAlias = Update | Refusal | Hint | Info | Tips | Show
