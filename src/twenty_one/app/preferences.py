"""How a person likes the game. It is the same at every table, here or over a network."""

import json
from pathlib import Path
from typing import Any, Literal, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from twenty_one.errors import Refusal
from twenty_one.files import read_bytes, write_whole
from twenty_one.text import quoted, suggestion, tidy

Speed = Literal["slow", "normal", "fast", "off"]
ThemeName = Literal["casino", "midnight", "burgundy", "daylight", "four-colour"]
SPEED_NAMES, THEME_NAMES = get_args(Speed), get_args(ThemeName)
SPEEDS = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "off": 0.0}
"""How long things take, against the normal."""
ABOUT = {
    "casino": "green felt, blue backs",
    "midnight": "blue felt, red backs",
    "burgundy": "wine felt, black and gold backs",
    "daylight": "for a light screen",
    "four-colour": "high contrast, and a colour for each suit",
}


class Preferences(Struct, frozen=True):
    """Its fields' names are those of the saved file."""

    speed: Speed = "normal"
    theme: ThemeName = "casino"
    felt: str = ""
    """A venue's, in place of the theme's own."""
    counting: bool = False
    hints: bool = False
    brief: bool = False
    bell: bool = False
    sound: bool = False
    quiz: bool = False
    taught: tuple[str, ...] = ()
    """The tips that have been shown."""


class Remembered:
    """What is wrong in the file is named in `troubles`, and is left as it is."""

    def __init__(self, path: Path | None = None, saves: bool = True) -> None:
        self._path = path if saves else None
        self.troubles: list[str] = []
        self.preferences = Preferences(**self._settings(path)) if path else Preferences()

    def change(self, **changes: Any) -> None:
        before, self.preferences = self.preferences, replace(self.preferences, **changes)
        # It is read again, since another terminal may have changed other settings.
        if (
            self._path
            and self.preferences != before
            and (now := self._read(self._path)) is not None
        ):
            others = {key: value for key, value in now.items() if tidy(key) not in changes}
            try:
                write_whole(self._path, msgspec.json.encode(others | changes))
            except OSError as error:
                self.troubles.append(f"Cannot save {self._path}: {error.strerror or error}.")
                self._path = None

    def _read(self, path: Path) -> dict[str, Any] | None:
        try:
            written = json.loads(read_bytes(path)) if path.exists() else {}
            return msgspec.convert(written, dict[str, Any])
        except (Refusal, ValueError, RecursionError, msgspec.ValidationError) as error:
            why = "it nests too deeply" if isinstance(error, RecursionError) else error
            told = f"{path.name} is not a list of settings in JSON ({why})."
            self.troubles.append(f"{told} The defaults are used, and changes are not saved.")
            self._path = None
            return None

    def _settings(self, path: Path) -> dict[str, Any]:
        kept, wrong = {}, []
        for key, value in (self._read(path) or {}).items():
            if (name := tidy(key)) not in _TYPES:
                wrong.append(f"there is no setting {quoted(key)}.{suggestion(name, _TYPES)}")
                continue
            try:
                spelt = tidy(value) if isinstance(value, str) else value
                kept[name] = msgspec.convert(spelt, _TYPES[name], strict=False)
            except msgspec.ValidationError:
                choices = ", ".join(one for one in get_args(_TYPES[name]) if isinstance(one, str))
                hint = f" It is one of {choices}." if choices else ""
                wrong.append(f"{name} cannot be {quoted(str(value))}.{hint}")
        if wrong:
            self.troubles.append(f"{path.name}: {' '.join(wrong[:3])} The rest is kept.")
        return kept


_TYPES = {field.name: field.type for field in msgspec.structs.fields(Preferences)}
