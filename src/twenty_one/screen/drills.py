"""Drills, dealt on the felt."""

import random

from msgspec.structs import replace

from twenty_one.coach.drill import Drill, Verdict
from twenty_one.errors import Failure
from twenty_one.game.cards import Cards, count
from twenty_one.game.hand import Hand
from twenty_one.game.rules import Rules
from twenty_one.game.variants import variant_of
from twenty_one.play.actions import NAMED
from twenty_one.play.buttons import Button
from twenty_one.screen.art import cards
from twenty_one.screen.art.grid import Box, Grid
from twenty_one.screen.art.themes import Look
from twenty_one.screen.draw import controls
from twenty_one.screen.draw.felt import bare_table
from twenty_one.screen.draw.layout import MESSAGE_ROWS, Layout, layout_for
from twenty_one.screen.draw.panel import draw_hint_card
from twenty_one.screen.painted import Painted
from twenty_one.strategy.counts import HI_LO_IN_WORDS, running_count
from twenty_one.words.advice import why
from twenty_one.words.naming import total_name
from twenty_one.words.narrator import Line

_CARDS_TO_A_COUNT = 10


def _on_the_felt(
    width: int,
    height: int,
    look: Look,
    title: str,
    score: str,
    lines: list[Line],
    buttons: list[Button],
) -> tuple[Grid, Layout]:
    layout = layout_for(width, height, with_panel=False)
    grid, below = bare_table(layout, width, height, look).copy(), layout.table.bottom
    controls.draw_title(grid, title, score)
    controls.draw_messages(grid, Box(0, below, width, MESSAGE_ROWS + 1), lines)
    controls.draw_buttons(grid, Box(0, below + MESSAGE_ROWS + 1, width, 1), buttons)
    controls.draw_footer(grid, [Button("escape", "Back")])
    return grid, layout


def _lay(grid: Grid, layout: Layout, held: Cards, label: str) -> None:
    """At the front of the table."""
    table = layout.table
    room = Box(table.x + 6, table.y, table.width - 12, table.height - layout.chip_rows - 1)
    sizes = (size for size in cards.SIZES if size <= layout.own_cards)
    size = next(size for size in sizes if cards.narrowest(len(held), size) <= room.width)
    cards.draw_fan(grid, held, cards.fan(len(held), size, room))
    if label:
        grid.centred(room, room.bottom, f" {label} ", "on-gold", "gold", True)


class StrategyDrill(Painted):
    """A right answer goes straight on. A wrong one stays, with what each move costs."""

    def __init__(self, drill: Drill, table: str) -> None:
        super().__init__()
        self._drill, self._table, self._problem = drill, table, drill.ask()
        self._missed: Verdict | None = None
        self._told = Line("What is the best move?")
        self._streak = 0

    def press(self, key: str) -> None:
        move = next((move for move in self._problem.options if key in NAMED[move].keys), None)
        if self._missed and key == "enter":
            self._problem, self._missed = self._drill.ask(), None
            self._told = Line("What is the best move?")
        elif move and not self._missed:
            try:
                verdict = self._drill.answer(self._problem, move)
            except Failure as failure:
                self.dismiss(str(failure))
                return
            self._streak = self._streak + 1 if verdict.right else 0
            if verdict.right:
                self._problem = self._drill.ask()
                self._told = Line(
                    f"{move.capitalize()} was right: {self._streak} in a row. Now this hand.",
                    "good",
                )
            else:
                self._missed, self._told = (
                    verdict,
                    Line(f"Not {move}: {verdict.best}.", "bad", needed=True),
                )

    def paint(self, width: int, height: int, look: Look) -> Grid:
        drill, problem, missed, lines = self._drill, self._problem, self._missed, [self._told]
        buttons = [Button(NAMED[move].keys[0], NAMED[move].label) for move in problem.options]
        explained = missed.advice if missed and missed.advice.best == missed.best else None
        if missed:
            buttons = [Button("enter", "Next", marked=True)]
        if explained:
            lines.append(Line(why(explained), "note", needed=True))
        score = f"{drill.right} of {drill.asked} right · {drill.known} of {len(drill.cells)} known"
        grid, layout = _on_the_felt(
            width, height, look, f"drill at {self._table}", score, lines, buttons
        )
        cards.draw_fan(
            grid, [problem.up_card, None], cards.fan(2, layout.other_cards, layout.dealer)
        )
        grid.centred(layout.dealer, layout.dealer.bottom, " Dealer ", "on-felt", "felt-shade", True)
        _lay(
            grid,
            layout,
            problem.cards,
            total_name(Hand(problem.cards), replace(drill.rules, ace_choice=False)),
        )
        if explained:
            draw_hint_card(grid, explained)
        return grid


class CountDrill(Painted):
    """Cards come one at a time, as quickly as they are asked for. Each run starts from zero."""

    def __init__(self, rules: Rules, seed: str | None = None) -> None:
        super().__init__()
        self._shoe, self._chance = variant_of(rules).deck * rules.decks, random.Random(seed)
        self._asked = self._right = 0
        self._start()

    def _start(self) -> None:
        self._run: Cards = tuple(self._chance.sample(self._shoe, _CARDS_TO_A_COUNT))
        self._seen, self._guess = 0, 0
        self._verdict: Line | None = None

    def press(self, key: str) -> None:
        answering = self._seen == len(self._run) and not self._verdict
        if answering and key in ("+", "=", "up", "right", "-", "down", "left"):
            self._guess += -1 if key in ("-", "down", "left") else 1
        elif answering and key == "enter":
            running = running_count(count(self._run))
            right = self._guess == running
            self._asked, self._right = self._asked + 1, self._right + right
            self._verdict = (
                Line(f"Right: {running:+}.", "good")
                if right
                else Line(f"No: it is {running:+}.", "bad")
            )
        elif key == "enter" and self._verdict:
            self._start()
        elif key == "enter":
            self._seen += 1

    def paint(self, width: int, height: int, look: Look) -> Grid:
        held, label = (
            self._run[self._seen : self._seen + 1],
            f"{self._seen + 1} of {len(self._run)}",
        )
        lines, buttons = [Line(HI_LO_IN_WORDS)], [Button("enter", "Next card", marked=True)]
        if self._verdict:
            held, lines, buttons = (
                self._run,
                [self._verdict],
                [Button("enter", "Again", marked=True)],
            )
            label = " ".join(f"{running_count(count([card])):+}" for card in held)
        elif not held:
            label, lines = "", [Line("What is the running count?", "head")]
            buttons = [
                Button("-", "Less"),
                Button("", f"[{self._guess:+}]"),
                Button("+", "More"),
                Button("enter", "Answer", marked=True),
            ]
        score = f"{self._right} of {self._asked} right"
        grid, layout = _on_the_felt(width, height, look, "counting drill", score, lines, buttons)
        _lay(grid, layout, held, label)
        return grid
