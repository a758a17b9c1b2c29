"""Drills and reviews of past mistakes, shown as cards on the felt and driven by keys."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.analysis.strategy.advice import Advice
from twenty_one.app.actions.registry import NAMED
from twenty_one.app.drills.practice import Marking, Practice
from twenty_one.app.drills.teaching import Slide
from twenty_one.app.scene.buttons import Button
from twenty_one.app.scene.guess import Guess
from twenty_one.app.wording.line import Line
from twenty_one.engine.cards import Card, Cards
from twenty_one.engine.money import dollars
from twenty_one.engine.variants import variant_of
from twenty_one.tables.result_sheet import Miss

_MOST_LAID = 16


class DiscardTray(Struct, frozen=True):
    full: float
    decks: int
    """It has room for the whole shoe."""


class Laid(Struct, frozen=True):
    title: str
    score: str
    told: Sequence[Line]
    buttons: Sequence[Button]
    held: Cards = ()
    label: str = ""
    up_card: Card | None = None
    tray: DiscardTray | None = None
    placard: str = ""
    """A count that the question gives."""
    advice: Advice | None = None
    face_down: int = 0
    """How many cards lie turned over, in place of any that are held."""
    bets: Sequence[int] = ()
    """The cents of each button, if they are bets."""


class Steps(Protocol):
    def press(self, key: str) -> bool:
        """Handle a key. Returns whether the steps are finished."""

    def laid(self) -> Laid: ...


class MissSteps:
    """Steps through the misplayed hands, showing each one again."""

    def __init__(self, misses: Sequence[Miss]) -> None:
        self._misses, self._place = misses, 0

    def press(self, key: str) -> bool:
        last, was = len(self._misses) - 1, self._place
        self._place = min(max(0, was + {"enter": 1, "right": 1, "left": -1}.get(key, 0)), last)
        return key == "enter" and was == last

    def laid(self) -> Laid:
        miss, count = self._misses[self._place], len(self._misses)
        buttons = [Button("left", "Back one")] if self._place else []
        buttons.append(Button("enter", "Next" if self._place < count - 1 else "Done", marked=True))
        score, told = f"{self._place + 1} of {count}", [Line(miss.told, "note")]
        cards = miss.cards, f"best: {miss.better}", miss.up_card
        return Laid("your mistakes", score, told, buttons, *cards)


class LessonSteps:
    """Steps through a lesson. A question stays until it has been answered right."""

    def __init__(self, title: str, slides: Sequence[Slide], decks: int) -> None:
        self._title, self._slides, self._decks = title, slides, decks
        self._place, self._answer = 0, ""

    @property
    def is_finished(self) -> bool:
        return self._place == len(self._slides)

    def press(self, key: str) -> bool:
        slide = self._slides[self._place]
        if self._answer != slide.right:
            self._answer = dict(zip("123456789", slide.answers, strict=False)).get(
                key, self._answer
            )
        elif key == "enter":
            self._place, self._answer = self._place + 1, ""
        return self.is_finished

    def laid(self) -> Laid:
        slide = self._slides[min(self._place, len(self._slides) - 1)]
        told = [Line(slide.told, "note", needed=True)]
        buttons = [Button(str(n), one) for n, one in enumerate(slide.answers, 1)]
        if self._answer == slide.right:
            told = (
                [Line(f"{slide.right}. {slide.why}", "good", needed=True)] if slide.right else told
            )
            buttons = [Button("enter", "Next", marked=True)]
        elif self._answer:
            told.append(Line(f"Not {self._answer}. Try again.", "bad", needed=True))
        left, place = slide.decks_left, f"{self._place + 1} of {len(self._slides)}"
        tray = None if left is None else DiscardTray(1 - left / self._decks, self._decks)
        return Laid(
            self._title, place, told, buttons, slide.held, "", slide.up_card, tray, slide.placard
        )


class DrillSteps:
    """Steps through a drill. Enter shows the next cards, and a correct move skips to a new hand."""

    def __init__(self, practice: Practice) -> None:
        self.practice = practice
        self._pose(Line(practice.introduction))

    def _pose(self, told: Line) -> None:
        self._poser, self._told, self._seen = self.practice.ask(), told, 0
        self._guess = Guess(self._poser.step, is_signed=self._poser.tray is None)
        self._marking: Marking | None = None

    def press(self, key: str) -> bool:
        poser = self._poser
        move = next((move for move in poser.moves if key in NAMED[move].keys), None)
        bet = {str(place): dollars(cents) for place, cents in enumerate(poser.bets, 1)}.get(key)
        if self._marking and key == "enter" and self.practice.is_over:
            return True
        if self._marking and key == "enter":
            self._pose(Line(self.practice.introduction))
        elif self._marking or self._seen < len(poser.flashed):
            if key == "enter":
                self._seen += 1
        elif move or bet or (key == "enter" and not (poser.moves or poser.bets)):
            self._marking = marking = self.practice.answer(
                poser, move or bet or f"{self._guess.value:g}"
            )
            self._told = Line(marking.told, "good" if marking.right else "bad", needed=True)
            if marking.right and poser.held and not self.practice.is_over:
                self._pose(Line(f"{marking.told} Now this hand.", "good"))
        else:
            self._guess.press(key)
        return False

    def laid(self) -> Laid:
        poser, marking, setting = self._poser, self._marking, self._poser.setting
        laid = Laid(
            f"drill at {self.practice.table.name}",
            self.practice.score,
            [self._told],
            [Button("enter", "Next", marked=True)],
            poser.held or setting.held,
            poser.label,
            poser.up_card or setting.up_card,
            self._tray(),
            setting.count,
        )
        flashed = sum(poser.flashed, ())[-_MOST_LAID:]
        if marking:
            label = laid.label or " ".join(marking.tags[-_MOST_LAID:])
            return replace(laid, held=laid.held or flashed, label=label, advice=marking.advice)
        if self._seen < len(poser.flashed):
            label = f"{self._seen + 1} of {len(poser.flashed)}"
            return replace(laid, held=poser.flashed[self._seen], label=label)
        told = laid.told if poser.held else [Line(poser.question, "head")]
        buttons = self._answers()
        return replace(laid, told=told, buttons=buttons, face_down=len(flashed), bets=poser.bets)

    def _tray(self) -> DiscardTray | None:
        rules, discards = self.practice.table.rules, self._poser.setting.discards
        full = self._poser.tray if discards is None else discards / variant_of(rules).shoe_size
        return None if full is None else DiscardTray(full, rules.decks)

    def _answers(self) -> list[Button]:
        if moves := self._poser.moves:
            return [Button(NAMED[move].keys[0], name.capitalize()) for move, name in moves.items()]
        if bets := self._poser.bets:
            named = (dollars(cents) if cents else "Sit out" for cents in bets)
            return [Button(str(place), name) for place, name in enumerate(named, 1)]
        return self._guess.buttons()
