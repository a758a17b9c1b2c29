"""Drills at the keyboard: single keys in a terminal, and lines or JSON anywhere else."""

import time

import click
import msgspec

from twenty_one.app.actions import ACTIONS
from twenty_one.app.input import is_word_for
from twenty_one.app.wording.advice import costs_line, move_name, why
from twenty_one.app.wording.counting import read_count, tags_line
from twenty_one.app.wording.narrator import Line, Tone
from twenty_one.engine.cards import Cards
from twenty_one.engine.commands import ActionName
from twenty_one.engine.naming import Lettering, card_name, card_names, drill_total
from twenty_one.faces.lines.console import is_terminal, wants_colour, write
from twenty_one.faces.lines.lines import typed_lines
from twenty_one.faces.lines.text import coloured, with_key
from twenty_one.text import quoted, tidy
from twenty_one.training.count_drills import CountDrill, Exercise
from twenty_one.training.drill import Drill, Problem

_TRAY_ROWS = 12


class DrillConsole:
    """Each thing said has a wording for people and an object for programs."""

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
        """None at the end."""
        if not (single_key and self.live):
            line = next(self._lines, "q")
            return None if is_word_for("quit", line) else line
        try:
            key = click.getchar()
        except EOFError:
            key = "q"
        write(f"{key if key.isalnum() else ''}\n")
        return None if key.lower() in ("q", "\x1b") else key


def drill_strategy(console: DrillConsole, drill: Drill, questions: int | None) -> None:
    console.say("What is the best move? Press its key, or q to stop.", "note")
    while drill.asked != questions:
        problem = drill.ask()
        if not (move := _move(console, drill, problem)):
            return
        verdict = drill.answer(problem, move)
        score = f"({drill.right} of {drill.asked})"
        best = move_name(verdict.best, hand=problem.hand)
        told = f"Right. {score}" if verdict.right else f"No: {best}. {score}"
        console.say(
            told,
            "good" if verdict.right else "bad",
            type="verdict",
            right=verdict.right,
            best=verdict.best,
        )
        if not verdict.right and verdict.advice.best == verdict.best:
            console.say(f"On $10: {costs_line(verdict.advice)}\n{why(verdict.advice)}", "note")


def _move(console: DrillConsole, drill: Drill, problem: Problem) -> ActionName | None:
    hand, up, options = problem.hand, problem.up_card, problem.options
    held = f"{card_names(hand.cards, console.lettering)} ({drill_total(hand, drill.rules)})"
    keys = ", ".join(with_key(move, move_name(move, hand=hand)) for move in options)
    fields = {"actions": options, "cards": hand.cards, "dealer": [up], "row": problem.row}
    asked = f"{held} against {card_name(up, console.lettering)}. {keys} > "
    while True:
        console.say(asked, "", "", type="prompt", **fields)
        if (line := console.read(single_key=True)) is None:
            return None
        if move := next((move for move in options if is_word_for(move, line)), None):
            return move
        message = f"{quoted(line)} is not one of the moves. Choose from {', '.join(options)}."
        known = any(tidy(line) in action.words for action in ACTIONS)
        code = "illegal-move" if known else "unknown-word"
        console.say(message, "bad", type="error", code=code, message=message)


def drill_count(
    console: DrillConsole, drill: CountDrill, pace: float, questions: int | None
) -> None:
    console.say(f"{tags_line(drill.counting)} q stops.", "note")
    while drill.asked != questions:
        exercise = drill.ask()
        if exercise.flashed:
            _flash(console, exercise.flashed, pace)
        if exercise.discards is not None:
            _tray(console, exercise.discards, drill.variant.shoe_size)
        if (answer := _answer(console, exercise)) is None:
            break
        right, cards = drill.answer(exercise, answer), sum(exercise.flashed, ())
        whence = f", from {card_names(cards, console.lettering)}" if cards else ""
        told = "Right." if right else f"No: {exercise.explanation}{whence}."
        verdict = {"best" if exercise.options else "count": exercise.answer}
        score = f"({drill.right} of {drill.asked})"
        console.say(
            f"{told} {score}",
            "good" if right else "bad",
            "\n",
            type="verdict",
            right=right,
            **verdict,
        )
    told = f"{drill.right} of {drill.asked} {'counts ' * (drill.kind == 'count')}right."
    console.say(told, type="summary", asked=drill.asked, right=drill.right)


def _flash(console: DrillConsole, groups: tuple[Cards, ...], pace: float) -> None:
    if not console.live or console.lettering == "words":
        cards = sum(groups, ())
        console.say(card_names(cards, console.lettering), type="cards", cards=cards)
        return
    try:
        for place, group in enumerate(((), *groups)):
            # The number tells two like cards in a row apart.
            shown = card_names(group, console.lettering) or "Ready..."
            console.say(f"\r{place:>3}/{len(groups)}    {shown:<66}", end="")
            time.sleep(pace * (1 + len(group)) / 2 if place else 1.5)
    finally:
        write(f"\r{'':<78}\r")


def _tray(console: DrillConsole, discards: int, size: int) -> None:
    """From the side, and as high as the whole shoe."""
    if console.lettering == "words":
        picture = f"The tray is {round(100 * discards / size)}% full."
    else:
        levels = " ▁▂▃▄▅▆▇█" if console.lettering == "symbols" else " ___====#"
        eighths = round(8 * _TRAY_ROWS * discards / size)
        rows = (levels[min(8, max(0, eighths - 8 * row))] for row in reversed(range(_TRAY_ROWS)))
        picture = "\n".join([*(f"  |{level * 10}|" for level in rows), f"  +{'-' * 10}+"])
    console.say(picture, type="tray", full=round(discards / size, 3))


def _answer(console: DrillConsole, exercise: Exercise) -> float | ActionName | None:
    options, question = exercise.options, exercise.question
    keys = " " + ", ".join(map(with_key, options)) if options else ""
    while True:
        asked = {"actions": options or ["count"], "text": question}
        console.say(f"{question}{keys} > ", "", "", type="prompt", **asked)
        if (line := console.read(single_key=bool(options))) is None:
            return None
        move = next((move for move in options if is_word_for(move, line)), None)
        if (answer := move if options else read_count(line)) is not None:
            return answer
        message = f"Choose from{keys}." if options else "Type a number, such as 3 or -2."
        console.say(message, "bad", type="error", code="bad-amount", message=message)
