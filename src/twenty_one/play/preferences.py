"""How a person likes the game. It is the same at every table, here or over a network."""

import contextlib
from pathlib import Path
from typing import Any, Literal, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

Speed = Literal["slow", "normal", "fast", "off"]
ThemeName = Literal["casino", "midnight", "burgundy", "daylight", "four-colour"]
SPEED_NAMES, THEME_NAMES = get_args(Speed), get_args(ThemeName)


class Preferences(Struct, frozen=True):
    """Its fields' names are those of the saved file."""

    speed: Speed = "normal"
    theme: ThemeName = "casino"
    counting: bool = False
    hints: bool = False
    brief: bool = False
    bell: bool = False
    quiz: bool = False
    taught: tuple[str, ...] = ()
    """The tips that have been shown."""


class Remembered:
    """A file that cannot be read or written only costs the preferences."""

    def __init__(self, path: Path | None = None, saves: bool = True) -> None:
        self.preferences = Preferences()
        self._path = path if saves else None
        if path:
            with contextlib.suppress(OSError, msgspec.DecodeError):
                self.preferences = msgspec.json.decode(path.read_bytes(), type=Preferences)

    def change(self, **changes: Any) -> None:
        before, self.preferences = self.preferences, replace(self.preferences, **changes)
        if self._path and self.preferences != before:
            with contextlib.suppress(OSError):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._path.write_bytes(msgspec.json.encode(self.preferences))
