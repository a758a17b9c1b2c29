"""Where things are kept."""

import contextlib
import os
from pathlib import Path

from twenty_one.errors import Refusal
from twenty_one.files import make_private

_KEPT = ("preferences.json", "coach.json", "tokens", "shuffles")


def data_folder() -> Path:
    """A folder that someone has named may hold other things too, so only ours are made private."""
    if named := os.environ.get("TWENTY_ONE_DATA"):
        for name in _KEPT:
            make_private(Path(named, name))
        return Path(named)
    import platformdirs

    folder = platformdirs.user_data_path("twenty-one", appauthor=False)
    make_private(folder)
    return folder


def database_path(named: str | None) -> Path:
    if named == "":
        raise Refusal("bad-file", "--db is empty. Name a file, or leave it out.")
    named = named or os.environ.get("TWENTY_ONE_DB")
    if not named:
        return data_folder() / "twenty-one.db"
    with contextlib.suppress(RuntimeError):
        return Path(named).expanduser()
    return Path(named)


def locks_folder(database: Path) -> Path:
    return Path(f"{database.resolve()}-locks")
