"""What a server notes down by name: its code, its night and its revealed secrets."""

from typing import TypeVar

import msgspec

from twenty_one.storage.database import Database

T = TypeVar("T")


class Notes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def text(self, key: str) -> str:
        with self._database.guard():
            value = self._database.one("SELECT value FROM settings WHERE key = ?", (key,))
            return msgspec.convert(value or "", str)

    def read(self, key: str, shape: type[T]) -> T | None:
        with self._database.guard():
            return msgspec.json.decode(text, type=shape) if (text := self.text(key)) else None

    def keep(self, key: str, value: str) -> None:
        with self._database.transaction():
            self._database.insert("settings", "replace", key=key, value=value)
