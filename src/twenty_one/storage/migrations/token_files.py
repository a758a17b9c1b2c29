"""The tokens that format 1 kept without a player's name."""

import contextlib
import shutil
from pathlib import Path


def adopt_old_tokens(folder: Path, prefix: str) -> None:
    """Format 1 did not say whose name a token owns, so each name is given a copy of it."""
    with contextlib.suppress(OSError):
        for path in folder.glob("[0-9a-f]" * 32):
            # This is `copy2`, which on Windows makes a call that Wine lacks.
            shutil.copystat(path, shutil.copy(path, folder / f"{prefix}-{path.name}"))
