"""The coach that early formats kept beside the database, without a player's name."""

import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import replace

from twenty_one.analysis.strategy.advice import Sees
from twenty_one.analysis.strategy.standard import Standard

Coach = tuple[Literal["quiet", "warn"], Standard]


def adopt_old_coach(path: Path, own: Coach, save: Callable[[Coach], None]) -> Coach:
    """Formats 1 and 2 kept one coach for all network play. It fills in what is not yet set."""
    with contextlib.suppress(OSError, msgspec.DecodeError, RecursionError):
        mode, saved = msgspec.json.decode(path.read_bytes(), type=tuple[str, Standard | Sees])
        old = Standard(saved) if isinstance(saved, str) else saved
        chosen = {key: getattr(own[1], key) for key in msgspec.to_builtins(own[1])}
        save(own := ("warn" if "warn" in (mode, own[0]) else "quiet", replace(old, **chosen)))
        path.unlink()
    return own
