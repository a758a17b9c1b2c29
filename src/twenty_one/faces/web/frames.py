"""Frames for a page: the lasting parts that have changed, and what has happened since the last."""

from collections.abc import Callable, Mapping
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from twenty_one.engine.events import Tagged
from twenty_one.progress import Watch, telling

_UNSENT = object()


class Part(Struct, frozen=True, omit_defaults=True):
    """Its subclasses' fields have the names that `static/types.js` gives them."""


class Press(Tagged, frozen=True, tag="press"):
    key: Annotated[str, Meta(max_length=80)]
    turn: int


def progress_frames(send: Callable[[bytes], object]) -> Watch:
    """These go at once, ahead of the answer that is being worked out."""

    def tell(line: str, share: float) -> None:
        send(msgspec.json.encode({"type": "frame", "progress": {"line": line, "share": share}}))

    return telling(tell)


class Frames:
    def __init__(self) -> None:
        self.happened: dict[str, object] = {}
        self.turn = 0
        """It numbers what is being asked. A press names the one that was on show."""
        self._sent: dict[str, object] = {}
        self._made: list[bytes] = []

    def add(self, parts: Mapping[str, object]) -> None:
        frame, self.happened = self.happened, {}
        changed = {name: one for name, one in parts.items() if one != self._sent.get(name, _UNSENT)}
        self._sent |= changed
        if frame or changed:
            # The time left goes in every frame, since the page has counted down meanwhile.
            frame |= changed | {"seconds": parts.get("seconds")}
            self._made.append(msgspec.json.encode({"type": "frame", **frame}))

    def start_again(self) -> None:
        """For a page that has nothing yet."""
        self._sent = {}

    def take(self) -> list[bytes]:
        made, self._made = self._made, []
        return made
