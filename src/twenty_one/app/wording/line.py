"""One line of text for a player, and the tone that it is shown in."""

from typing import Literal

from msgspec import Struct

Tone = Literal["", "good", "bad", "note", "head", "faint"]


class Line(Struct, frozen=True):
    text: str
    tone: Tone = ""
    needed: bool = False
    """Whether it must be shown, even where there is little room."""
    code: str = ""
    """What it is about, for code that has to know."""


def tone_of(net_cents: int) -> Tone:
    return "good" if net_cents > 0 else "bad" if net_cents < 0 else ""
