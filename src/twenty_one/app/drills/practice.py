"""The flow of a drill: something is shown, an answer is marked, and the next is shown."""

from abc import ABC, abstractmethod
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.analysis.strategy.advice import Advice
from twenty_one.app.actions.dispatch import is_word_for
from twenty_one.app.actions.registry import ACTIONS
from twenty_one.app.parsing.amounts import read_cents
from twenty_one.app.reports.chart_progress import progress_report
from twenty_one.app.reports.parts import Report
from twenty_one.app.wording.counting import read_count, tags_line
from twenty_one.engine.cards import Card, Cards
from twenty_one.engine.commands import ActionName
from twenty_one.engine.money import DOLLAR
from twenty_one.engine.naming import Lettering, card_name, card_names, drill_total, move_name
from twenty_one.engine.rulebook.files import RuleSet, rules_line
from twenty_one.errors import Refusal
from twenty_one.text import quoted, tidy
from twenty_one.training.count_drills import CountDrill, Setting
from twenty_one.training.drill import Drill, is_known


class Poser(Struct, frozen=True):
    """One drill question. If it has no `moves`, the answer is a number."""

    question: str
    facts: dict[str, object]
    """The question as data, for JSON output."""
    moves: dict[ActionName, str] = {}
    held: Cards = ()
    label: str = ""
    up_card: Card | None = None
    flashed: tuple[Cards, ...] = ()
    """Cards that are shown a group at a time, before the question."""
    tray: float | None = None
    """How full the discard tray is."""
    step: float = 1
    bets: tuple[int, ...] = ()
    """The bets to choose from, in cents, if the answer is a bet."""
    setting: Setting = Setting()


class Marking(Struct, frozen=True):
    right: bool
    told: str
    facts: dict[str, object]
    advice: Advice | None = None
    tags: tuple[str, ...] = ()
    """The count value of each card that was flashed."""


class Practice(ABC):
    def __init__(self, table: RuleSet, introduction: str, lettering: Lettering) -> None:
        self.table, self.introduction, self.lettering = table, introduction, lettering
        self.asked = self.right = 0
        self.length: int | None = None
        """How many questions it has, if it has an end."""

    @property
    def score(self) -> str:
        to_go = f" · {self.length - self.asked} to go" if self.length else ""
        return f"{self.right} of {self.asked} right{to_go}"

    @property
    def is_over(self) -> bool:
        return self.asked == self.length

    @abstractmethod
    def ask(self) -> Poser: ...

    def answer(self, poser: Poser, typed: str) -> Marking:
        """Mark an answer. Input that raises a Refusal does not affect the score."""
        move = next((move for move in poser.moves if is_word_for(move, typed)), None)
        if poser.moves and not move:
            known = any(tidy(typed) in action.words for action in ACTIONS)
            told = f"{quoted(typed)} is not one of the moves. Choose from {', '.join(poser.moves)}."
            raise Refusal("illegal-move" if known else "unknown-word", told)
        if (answer := move or (_dollars(typed) if poser.bets else read_count(typed))) is None:
            raise Refusal("bad-amount", "Type a number, such as 3 or -2.")
        marking = self._mark(answer)
        self.asked, self.right = self.asked + 1, self.right + marking.right
        return marking

    def summary(self) -> tuple[Report, dict[str, object]]:
        return [], {"asked": self.asked, "right": self.right}

    @abstractmethod
    def _mark(self, answer: Any) -> Marking: ...


def _dollars(typed: str) -> float:
    return 0 if is_word_for("sit-out", typed) else read_cents(tidy(typed)) / DOLLAR


class ChartPractice(Practice):
    def __init__(self, table: RuleSet, drill: Drill, lettering: Lettering = "symbols") -> None:
        super().__init__(table, "What is the best move?", lettering)
        self._drill = drill

    @property
    def score(self) -> str:
        known = f" · {self._drill.known} of {len(self._drill.cells)} known"
        return super().score + known * (not self.length)

    def ask(self) -> Poser:
        self._problem = problem = self._drill.ask()
        hand, up, options = problem.hand, problem.up_card, problem.options
        total = drill_total(hand, replace(self.table.rules, ace_choice=False))
        held = f"{card_names(hand.cards, self.lettering)} ({total})"
        facts = {"actions": options, "cards": hand.cards, "dealer": [up], "row": problem.row}
        moves = {move: move_name(move, hand=hand) for move in options}
        asked = f"{held} against {card_name(up, self.lettering)}."
        return Poser(asked, dict(facts), moves, hand.cards, total, up)

    def summary(self) -> tuple[Report, dict[str, object]]:
        drill, rules = self._drill, rules_line(self.table.rules)
        title = f"You know {drill.known} of {len(drill.cells)} cells at the {self.table.name} table"
        shaky = [cell for cell, progress in drill.progress.items() if not is_known(progress)]
        facts = {
            "known": drill.known,
            "cells": len(drill.cells),
            "shorthand": rules,
            "shaky": shaky,
        }
        return progress_report(drill.chart, title, drill.progress), super().summary()[1] | facts

    def _mark(self, answer: Any) -> Marking:
        verdict = self._drill.answer(self._problem, answer)
        made, best = (move_name(move, hand=self._problem.hand) for move in (answer, verdict.best))
        told = f"Right: {made}." if verdict.right else f"Not {made}: {best}."
        explains = not verdict.right and verdict.advice.best == verdict.best
        return Marking(
            verdict.right, told, {"best": verdict.best}, verdict.advice if explains else None
        )


class CountPractice(Practice):
    def __init__(self, table: RuleSet, drill: CountDrill, lettering: Lettering = "symbols") -> None:
        told = "Bet as your plan says." if drill.kind == "bets" else tags_line(drill.counting)
        super().__init__(table, told, lettering)
        self._drill = drill

    def ask(self) -> Poser:
        drill = self._drill
        self._exercise = one = drill.ask()
        tags = (drill.counting.of_cards((card,)) for card in drill.variant.deck)
        halves = drill.kind == "decks" or any(tag % 1 for tag in tags)
        return Poser(
            one.question,
            {"actions": one.options or ["bet" if one.bets else "count"], "text": one.question},
            {move: move for move in one.options},
            flashed=one.flashed,
            tray=None if one.discards is None else one.discards / drill.variant.shoe_size,
            step=0.5 if halves and drill.kind != "true" else 1,
            bets=one.bets,
            setting=one.setting,
        )

    def _mark(self, answer: Any) -> Marking:
        one, counting = self._exercise, self._drill.counting
        right, cards = self._drill.answer(one, answer), sum(one.flashed, ())
        whence = f", from {card_names(cards, self.lettering)}" if cards and not right else ""
        told = f"{'Right:' if right else 'No: it is'} {one.explanation}{whence}."
        tags = tuple(f"{counting.of_cards((card,)):+g}" for card in cards)
        return Marking(
            right, told, {"best" if one.options or one.bets else "count": one.answer}, None, tags
        )
