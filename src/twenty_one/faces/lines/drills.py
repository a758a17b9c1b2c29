"""Drills at the keyboard: single keys in a terminal, and lines or JSON anywhere else."""

import time

import click
import msgspec

from twenty_one.app.actions.dispatch import is_word_for
from twenty_one.app.drills.practice import Marking, Poser, Practice
from twenty_one.app.wording.advice import costs_line, why
from twenty_one.app.wording.line import Line, Tone
from twenty_one.engine.cards import Cards
from twenty_one.engine.naming import Lettering, card_names
from twenty_one.errors import Refusal
from twenty_one.faces.lines.console import is_terminal, wants_colour, write
from twenty_one.faces.lines.lines import typed_lines
from twenty_one.faces.lines.text import coloured, with_key

_TRAY_ROWS = 12


class DrillConsole:
    """Writes each message as text for people or as a JSON object for programs."""

    def __init__(self, as_json: bool, lettering: Lettering) -> None:
        self.as_json, self.lettering = as_json, lettering
        self.live = is_terminal() and not as_json
        self._colour, self._lines = wants_colour(), typed_lines()

    def say(self, text: str, tone: Tone = "", /, end: str = "\n", **fields: object) -> None:
        if not self.as_json:
            write(
                (coloured(Line(text, tone)) if self._colour else text)
                + (end if self.live else "\n")
            )
        elif fields:
            write(msgspec.json.encode(fields).decode() + "\n")

    def read(self, single_key: bool = False) -> str | None:
        """The answer, or None if the player quits or the input ends."""
        if not (single_key and self.live):
            line = next(self._lines, "q")
            return None if is_word_for("quit", line) else line
        try:
            # Many people follow a key with Enter, which would be taken for the next answer.
            while not (key := click.getchar().strip()):
                pass
        except EOFError:
            key = "q"
        write(f"{key if key.isalnum() else ''}\n")
        return None if key.lower() in ("q", "\x1b") else key


def run_drill(
    console: DrillConsole, practice: Practice, pace: float, questions: int | None
) -> None:
    console.say(f"{practice.introduction} q stops.", "note")
    while practice.asked != questions:
        poser = practice.ask()
        if poser.flashed:
            _flash(console, poser.flashed, pace)
        if poser.tray is not None:
            _tray(console, poser.tray)
        if not (marking := _answer(console, practice, poser)):
            return
        told, facts = f"{marking.told} ({practice.right} of {practice.asked})", marking.facts
        tone: Tone = "good" if marking.right else "bad"
        console.say(told, tone, "\n", type="verdict", right=marking.right, **facts)
        if marking.advice:
            console.say(f"On $10: {costs_line(marking.advice)}\n{why(marking.advice)}", "note")


def _flash(console: DrillConsole, groups: tuple[Cards, ...], pace: float) -> None:
    if not console.live or console.lettering == "words":
        cards = sum(groups, ())
        console.say(card_names(cards, console.lettering), type="cards", cards=cards)
        return
    try:
        for place, group in enumerate(((), *groups)):
            # Number the groups, so that two identical cards in a row can be told apart.
            shown = card_names(group, console.lettering) or "Ready..."
            console.say(f"\r{place:>3}/{len(groups)}    {shown:<66}", end="")
            time.sleep(pace * (1 + len(group)) / 2 if place else 1.5)
    finally:
        write(f"\r{'':<78}\r")


def _tray(console: DrillConsole, full: float) -> None:
    """Draw the discard tray from the side. Its full height is the whole shoe."""
    if console.lettering == "words":
        picture = f"The tray is {round(100 * full)}% full."
    else:
        levels = " ▁▂▃▄▅▆▇█" if console.lettering == "symbols" else " ___====#"
        eighths = round(8 * _TRAY_ROWS * full)
        rows = (levels[min(8, max(0, eighths - 8 * row))] for row in reversed(range(_TRAY_ROWS)))
        top = f"   {'_' * 10}  The whole shoe would reach this line."
        picture = "\n".join(
            [top, *(f"  |{level * 10}|" for level in rows), f"  +{'-' * 10}+", "    discards"]
        )
    console.say(picture, type="tray", full=round(full, 3))


def _answer(console: DrillConsole, practice: Practice, poser: Poser) -> Marking | None:
    keys = ",".join(f" {with_key(move, name)}" for move, name in poser.moves.items())
    while True:
        console.say(f"{poser.question}{keys} > ", "", "", type="prompt", **poser.facts)
        if (line := console.read(single_key=bool(poser.moves))) is None:
            return None
        if poser.moves and not line.strip():
            continue
        try:
            return practice.answer(poser, line)
        except Refusal as refusal:
            told = refusal.message
            console.say(told, "bad", type="error", code=refusal.code, message=told)
