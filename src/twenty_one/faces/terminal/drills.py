"""Drills, dealt on the felt."""

from msgspec.structs import replace

from twenty_one.app.actions import NAMED
from twenty_one.app.buttons import Button
from twenty_one.app.wording.advice import move_name, why
from twenty_one.app.wording.counting import tags_line
from twenty_one.app.wording.narrator import Line
from twenty_one.engine.cards import Cards, count
from twenty_one.engine.naming import drill_total
from twenty_one.errors import Failure
from twenty_one.faces.terminal.art import cards
from twenty_one.faces.terminal.art.grid import Box, Grid
from twenty_one.faces.terminal.art.themes import Look
from twenty_one.faces.terminal.draw import controls
from twenty_one.faces.terminal.draw.felt import bare_table, draw_tray
from twenty_one.faces.terminal.draw.layout import MESSAGE_ROWS, Layout, layout_for
from twenty_one.faces.terminal.draw.panel import draw_hint_card
from twenty_one.faces.terminal.painted import Painted
from twenty_one.training.count_drills import CountDrill
from twenty_one.training.drill import Drill, Verdict

_MOST_LAID = 16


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
            made, best = (move_name(one, hand=self._problem.hand) for one in (move, verdict.best))
            self._streak = self._streak + 1 if verdict.right else 0
            if verdict.right:
                self._problem = self._drill.ask()
                self._told = Line(
                    f"{made.capitalize()} was right: {self._streak} in a row. Now this hand.",
                    "good",
                )
            else:
                self._missed, self._told = (
                    verdict,
                    Line(f"Not {made}: {best}.", "bad", needed=True),
                )

    def paint(self, width: int, height: int, look: Look) -> Grid:
        drill, problem, missed, lines = self._drill, self._problem, self._missed, [self._told]
        buttons = [
            Button(NAMED[move].keys[0], move_name(move, hand=problem.hand).capitalize())
            for move in problem.options
        ]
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
            problem.hand.cards,
            drill_total(problem.hand, replace(drill.rules, ace_choice=False)),
        )
        if explained:
            draw_hint_card(grid, explained)
        return grid


class CountingScreen(Painted):
    """Cards come a group at a time, as quickly as they are asked for."""

    def __init__(self, drill: CountDrill) -> None:
        super().__init__()
        self._drill = drill
        halves = drill.kind == "decks" or any(tag % 1 for tag in drill.counting.tags)
        self._step = 0.5 if halves and drill.kind != "true" else 1
        self._start()

    def _start(self) -> None:
        self._exercise, self._seen, self._guess = self._drill.ask(), 0, 0.0
        self._verdict: Line | None = None

    def press(self, key: str) -> None:
        exercise = self._exercise
        move = next((move for move in exercise.options if key in NAMED[move].keys), None)
        if self._verdict or self._seen < len(exercise.flashed):
            self._seen += key == "enter"
            if self._verdict and key == "enter":
                self._start()
        elif move or (key == "enter" and not exercise.options):
            right = self._drill.answer(exercise, move or self._guess)
            told = f"{'Right:' if right else 'No: it is'} {exercise.explanation}."
            self._verdict = Line(told, "good" if right else "bad")
        elif key in ("+", "=", "up", "right", "-", "down", "left"):
            self._guess += -self._step if key in ("-", "down", "left") else self._step

    def paint(self, width: int, height: int, look: Look) -> Grid:
        drill, exercise, label = self._drill, self._exercise, ""
        held: Cards = ()
        if self._verdict:
            held = sum(exercise.flashed, ())[-_MOST_LAID:]
            label = " ".join(f"{drill.counting.added(count([card])):+g}" for card in held)
            lines, buttons = [self._verdict], [Button("enter", "Again", marked=True)]
        elif self._seen < len(exercise.flashed):
            held, label = (
                exercise.flashed[self._seen],
                f"{self._seen + 1} of {len(exercise.flashed)}",
            )
            lines, buttons = (
                [Line(tags_line(drill.counting))],
                [Button("enter", "Next", marked=True)],
            )
        else:
            lines, buttons = [Line(exercise.question, "head")], self._answers()
        score = f"{drill.right} of {drill.asked} right"
        grid, layout = _on_the_felt(width, height, look, "counting drill", score, lines, buttons)
        if held:
            _lay(grid, layout, held, label)
        elif exercise.discards is not None:
            tray = Box(layout.table.middle - 8, layout.table.y + 1, 16, layout.table.height - 4)
            draw_tray(grid, tray, exercise.discards / drill.variant.shoe_size)
        else:
            grid.centred(
                layout.table, layout.lettering.y, f" {exercise.question} ", "gold", "plate", True
            )
        return grid

    def _answers(self) -> list[Button]:
        if options := self._exercise.options:
            return [Button(NAMED[move].keys[0], NAMED[move].label) for move in options]
        guess = f"[{self._guess:g}]" if self._drill.kind == "decks" else f"[{self._guess:+g}]"
        less, more = Button("-", "Less"), Button("+", "More")
        return [less, Button("", guess), more, Button("enter", "Answer", marked=True)]
