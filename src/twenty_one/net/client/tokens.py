"""The private tokens with which this user proves ownership of a name on a server."""

import contextlib
import secrets
from collections.abc import Iterator
from pathlib import Path

from twenty_one.engine.shuffle import digest
from twenty_one.files import write_whole
from twenty_one.storage.migrations.token_files import adopt_old_tokens
from twenty_one.text import name_key


class Tokens:
    def __init__(self, folder: Path, name: str) -> None:
        self._folder, self._prefix = folder, digest(name_key(name))[:16]
        self._accepted: list[str] = []
        self._fresh: Path | None = None
        self.unsaved: str | None = None
        """Why a token could not be saved."""

    def fresh(self) -> str:
        """A new token. It is saved before it is sent, in case the server's answer is lost."""
        token = secrets.token_hex(16)
        self._fresh = self._keep(token)
        return token

    def held(self) -> Iterator[str]:
        """Every stored token that might own the name."""
        adopt_old_tokens(self._folder, self._prefix)
        return filter(None, [*self._accepted, *map(_read, self._latest(f"{self._prefix}-*"))])

    def refused(self) -> None:
        """Delete the fresh token, since the server did not take it."""
        fresh, self._fresh = self._fresh, None
        if fresh:
            with contextlib.suppress(OSError):
                fresh.unlink()

    def accepted(self, token: str) -> None:
        self._fresh = None
        self._accepted.insert(0, token)
        self._keep(token)

    def _latest(self, pattern: str) -> list[Path]:
        try:
            return sorted(self._folder.glob(pattern), key=lambda path: -path.stat().st_mtime)
        except OSError:
            return []

    def _keep(self, token: str) -> Path:
        path, self.unsaved = self._folder / f"{self._prefix}-{digest(token)[:16]}", None
        try:
            write_whole(path, token.encode("ascii"))
        except OSError as error:
            self.unsaved = f"{self._folder}: {error.strerror or error}"
        return path


def _read(path: Path) -> str | None:
    with contextlib.suppress(OSError, UnicodeError):
        token = path.read_text(encoding="ascii")
        return token if len(token) == 32 else None
    return None
