"""Running a dialogue on standard input and output."""

import os
import sys

from twenty_one.faces.lines.dialogue import Dialogue
from twenty_one.faces.lines.lines import typed_lines


def write(text: str) -> None:
    sys.stdout.write(text)
    sys.stdout.flush()


def is_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def wants_colour() -> bool:
    wanted = (
        sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )
    if wanted and sys.platform == "win32":
        os.system("")  # Any command turns on the console's escape sequences.
    return wanted


def converse(dialogue: Dialogue) -> None:
    """Prompt and read lines until the end. This is for tables where nothing happens unprompted."""
    lines = typed_lines()
    dialogue.catch_up()
    while not dialogue.over:
        dialogue.ask()
        if (line := next(lines, None)) is None:
            return
        dialogue.hear(line)
        dialogue.catch_up()
