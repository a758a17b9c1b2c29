"""The private tokens that own this user's names on servers."""

import contextlib
import os
import secrets
from collections.abc import Sequence
from pathlib import Path

from twenty_one.game.shuffle import digest
from twenty_one.table.text import name_key


def token_for(folder: Path, name: str, aliases: Sequence[str]) -> str:
    """It is kept before it is sent, under each alias of the server so that any one may change."""
    paths = [folder / digest(f"{alias}/{name_key(name)}")[:32] for alias in aliases]
    token = next(filter(None, map(_read, paths)), None) or secrets.token_hex(16)
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        for path in paths:
            if _read(path) != token:
                with os.fdopen(
                    os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w"
                ) as file:
                    file.write(token)
    return token


def _read(path: Path) -> str | None:
    with contextlib.suppress(OSError, UnicodeError):
        token = path.read_text(encoding="ascii")
        return token if len(token) == 32 else None
    return None
