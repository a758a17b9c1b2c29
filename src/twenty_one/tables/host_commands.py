"""What a host can tell their server to do, and what it answers."""

from typing import Any, Literal

from msgspec import Struct, field

from twenty_one.engine.rulebook.files import RuleSet

LONGEST_MATCH = 200
"""The most rounds that a tournament may have."""
OrderName = Literal[
    "who", "invite", "standings", "kick", "mute", "unmute", "admit", "release", "lock", "unlock",
    "new-code", "pause", "resume", "clock", "table", "bots", "tournament", "rematch", "open-play",
]  # fmt: skip


class Order(Struct, frozen=True, omit_defaults=True):
    action: OrderName
    name: str = ""
    number: float | None = None
    table: RuleSet | None = None


class Invitation(Struct, frozen=True):
    reach: str
    """Who can reach the server, in a sentence."""
    command: str
    url: str | None = None


class Receipt(Struct, frozen=True, omit_defaults=True):
    message: str
    facts: dict[str, Any] = field(default_factory=dict)
    """The answer as data, for JSON output."""
    invitation: Invitation | None = None
    announced: bool = False
    """Whether the message was also announced at the tables."""
    refusal: str | None = None
    """The refusal's code, if the order was refused."""
