"""The private tokens that own this user's names on servers.

A token that a server has accepted is kept under the name alone, and only ever sent sealed. A server
of release 1.0 cannot open a seal. Its token is kept under that server's code and address, and is
sent as it is to whatever answers to either.
"""

import contextlib
import secrets
from collections.abc import Iterator, Sequence
from pathlib import Path

from twenty_one.files import write_whole
from twenty_one.game.shuffle import digest
from twenty_one.text import name_key

_MOST_TRIED = 150


class Tokens:
    def __init__(self, folder: Path, name: str, aliases: Sequence[str]) -> None:
        self._folder = folder
        self._prefix = digest(name_key(name))[:16]
        self._aliases = [folder / digest(f"{alias}/{name_key(name)}")[:32] for alias in aliases]
        self._accepted: list[str] = []
        self._open: str | None = None
        """The token that a server which cannot open seals has accepted."""
        self._fresh: str | None = None
        self.unsaved: str | None = None
        """Why a token could not be saved."""

    def for_hello(self) -> str:
        """A new token is kept before it is sent, in case the answer is lost. It replaces none."""
        if known := self._open or next(filter(None, map(_read, self._aliases)), None):
            return known
        self._fresh = secrets.token_hex(16)
        with contextlib.suppress(OSError):
            self._write(self._aliases, self._fresh)
        return self._fresh

    def to_seal(self) -> Iterator[str]:
        """All that might own the name, the likeliest first."""
        named, unnamed = self._latest(f"{self._prefix}-*"), self._latest("[0-9a-f]" * 32)
        tokens = filter(None, [*self._accepted, *map(_read, named + unnamed)])
        return iter(list(dict.fromkeys(tokens))[:_MOST_TRIED])

    def refused(self) -> None:
        """The hello's token was not taken."""
        self._forget(self._fresh)
        self._fresh = None

    def accepted(self, token: str, opens_seals: bool) -> None:
        self._fresh, self.unsaved = None, None
        try:
            if opens_seals:
                self._accepted.insert(0, token)
                self._write([self._folder / f"{self._prefix}-{digest(token)[:16]}"], token)
                self._forget(token)
            else:
                self._open = token
                self._write(self._aliases, token)
        except OSError as error:
            self.unsaved = f"{self._folder}: {error.strerror or error}"

    def _forget(self, token: str | None) -> None:
        for path in self._aliases:
            if token and _read(path) == token:
                with contextlib.suppress(OSError):
                    path.unlink()

    def _latest(self, pattern: str) -> list[Path]:
        try:
            return sorted(self._folder.glob(pattern), key=lambda path: -path.stat().st_mtime)
        except OSError:
            return []

    def _write(self, paths: Sequence[Path], token: str) -> None:
        for path in paths:
            write_whole(path, token.encode("ascii"))


def _read(path: Path) -> str | None:
    with contextlib.suppress(OSError, UnicodeError):
        token = path.read_text(encoding="ascii")
        return token if len(token) == 32 else None
    return None
