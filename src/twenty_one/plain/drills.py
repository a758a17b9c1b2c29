"""Drills at the keyboard: single keys in a terminal, and lines or JSON anywhere else."""

import random
import re
import time

import click
import msgspec

from twenty_one.coach.drill import Drill, Problem
from twenty_one.game.cards import Cards, count
from twenty_one.game.commands import ActionName
from twenty_one.game.hand import Hand
from twenty_one.plain.console import is_terminal, wants_colour, write
from twenty_one.plain.lines import typed_lines
from twenty_one.plain.text import coloured, with_key
from twenty_one.play.actions import ACTIONS
from twenty_one.play.input import is_word_for
from twenty_one.strategy.counts import HI_LO_IN_WORDS, running_count
from twenty_one.text import quoted, tidy
from twenty_one.words.advice import costs_line, why
from twenty_one.words.naming import Lettering, card_name, card_names, total_name
from twenty_one.words.narrator import Line, Tone


class DrillConsole:
    """Each thing said has a wording for people and an object for programs."""

    def __init__(self, as_json: bool, lettering: Lettering) -> None:
        self.as_json, self.lettering = as_json, lettering
        self.live = is_terminal() and not as_json
        self._colour, self._lines = wants_colour(), typed_lines()

    def say(self, text: str, tone: Tone = "", end: str = "\n", **fields: object) -> None:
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
        told = f"Right. {score}" if verdict.right else f"No: {verdict.best}. {score}"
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
    cards, up, options = problem.cards, problem.up_card, problem.options
    hand = f"{card_names(cards, console.lettering)} ({total_name(Hand(cards), drill.rules)})"
    keys = ", ".join(with_key(move) for move in options)
    asked = f"{hand} against {card_name(up, console.lettering)}. {keys} > "
    while True:
        console.say(asked, end="", type="prompt", actions=options, cards=cards, dealer=[up])
        if (line := console.read(single_key=True)) is None:
            return None
        if move := next((move for move in options if is_word_for(move, line)), None):
            return move
        message = f"{quoted(line)} is not one of the moves. Choose from {', '.join(options)}."
        known = any(tidy(line) in action.words for action in ACTIONS)
        code = "illegal-move" if known else "unknown-word"
        console.say(message, "bad", type="error", code=code, message=message)


def drill_count(
    console: DrillConsole,
    shoe: Cards,
    cards: int,
    pace: float,
    questions: int | None,
    seed: str | None,
) -> None:
    """Each run of cards starts from a count of zero."""
    chance, asked, right = random.Random(seed), 0, 0
    console.say(f"{HI_LO_IN_WORDS} q stops.", "note")
    while asked != questions:
        run = tuple(chance.sample(shoe, min(cards, len(shoe))))
        _flash(console, run, pace)
        if (answer := _count(console)) is None:
            break
        running = running_count(count(run))
        asked, right = asked + 1, right + (answer == running)
        told = (
            "Right."
            if answer == running
            else f"No: {running:+}, from {card_names(run, console.lettering)}."
        )
        console.say(
            f"{told} ({right} of {asked})",
            "good" if answer == running else "bad",
            type="verdict",
            right=answer == running,
            count=running,
        )
    console.say(f"{right} of {asked} counts right.", type="summary", asked=asked, right=right)


def _flash(console: DrillConsole, cards: tuple[str, ...], pace: float) -> None:
    if not console.live or console.lettering == "words":
        console.say(card_names(cards, console.lettering), type="cards", cards=cards)
        return
    names = ("Ready...", *(card_name(card, console.lettering) for card in cards))
    try:
        for place, shown in enumerate(names):
            # The number tells two like cards in a row apart.
            console.say(f"\r{place:>3}/{len(cards)}    {shown:<10}", end="")
            time.sleep(pace if place else 1.5)
    finally:
        write(f"\r{'':<26}\r")


def _count(console: DrillConsole) -> int | None:
    while True:
        console.say("The running count? > ", end="", type="prompt", actions=["count"])
        if (line := console.read()) is None:
            return None
        if re.fullmatch(r"[-+]? ?\d{1,3}", tidy(line)):
            return int(tidy(line).replace(" ", ""))
        message = "Type a whole number, such as 3 or -2."
        console.say(message, "bad", type="error", code="bad-amount", message=message)
