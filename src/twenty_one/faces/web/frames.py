"""Frames for a page: the lasting parts that have changed, and what has happened since the last."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct

_UNSENT = object()


class Part(Struct, frozen=True, omit_defaults=True):
    """Its subclasses' fields have the names that `static/types.js` gives them."""


class Frames:
    def __init__(self) -> None:
        self.happened: dict[str, object] = {}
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

    def take(self) -> list[bytes]:
        made, self._made = self._made, []
        return made
