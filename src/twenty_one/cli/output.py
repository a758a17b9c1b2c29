"""How commands print, and open the database to read it."""

import contextlib
import io
import sys
from typing import TYPE_CHECKING

import msgspec

from twenty_one.app.reports.parts import Report
from twenty_one.engine.naming import Lettering, lettering_for

if TYPE_CHECKING:
    from twenty_one.storage.database import Database


def use_utf8() -> None:
    """JSON and CSV are UTF-8, whatever the terminal is."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")


def print_json(document: object) -> None:
    use_utf8()
    print(msgspec.json.encode(document).decode(), flush=True)


def show(report: "Report") -> None:
    from rich.console import Console

    from twenty_one.faces.reports.rich_text import print_report

    class Output(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError

    print_report(report, Output())


def lettering(words: bool = False, ascii_only: bool = False) -> Lettering:
    return "words" if words else "ascii" if ascii_only else lettering_for(sys.stdout.encoding)


def reading(db: str | None) -> contextlib.AbstractContextManager["Database"]:
    """The database at one moment, for a report."""
    from twenty_one.storage.database import snapshot
    from twenty_one.storage.paths import database_path

    return snapshot(database_path(db))
