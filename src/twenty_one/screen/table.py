"""The table screen: news comes in and is played back, and keys go to the controller."""

import math
from collections import deque

from textual import events
from textual.app import ComposeResult
from textual.message import Message
from textual.screen import Screen
from textual.timer import Timer

from twenty_one.errors import Failure
from twenty_one.game.commands import Command, Question
from twenty_one.game.events import RoundStarted, Said
from twenty_one.play.actions import Action
from twenty_one.play.controller import Controller
from twenty_one.play.input import action_for_key, perform
from twenty_one.play.replies import Hint, Info, Show
from twenty_one.screen.amount_editor import AmountEditor
from twenty_one.screen.canvas import Canvas
from twenty_one.screen.draw.frame import fits
from twenty_one.screen.news import worth_saying
from twenty_one.screen.ordered_input import now
from twenty_one.screen.playback import SPEEDS, Playback
from twenty_one.screen.scene import Scene
from twenty_one.words import advice
from twenty_one.words.naming import Lettering
from twenty_one.words.narrator import Line, Narrator

_GLANCE = 0.2
"""The seconds that cards are on show before a key can decide on them, at normal speed."""


class Errand(Message):
    """Something for the app to do, away from the felt."""

    def __init__(self, name: str, failure: Failure | None = None) -> None:
        super().__init__()
        self.name, self.failure = name, failure


class TableScreen(Screen[None], inherit_bindings=False):
    def __init__(self, controller: Controller, speed: str, lettering: Lettering) -> None:
        super().__init__()
        self.controller, self.speed, self.lettering = controller, speed, lettering
        self.sitting = controller.sitting
        self.canvas = Canvas(self.scene)
        self.playback = Playback(self.sitting.view)
        self.counting = False
        self._hint: str | None = None
        self._told: deque[Line] = deque(maxlen=4)
        self._chat: deque[str] = deque(maxlen=8)
        self._editor: AmountEditor | None = None
        self._asked: object = None
        self._next_step: Timer | None = None
        self._on_show_from = math.inf

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_mount(self) -> None:
        self.sitting.wake = lambda: self.call_later(self.catch_up)
        if self.sitting.shared:
            self.set_interval(0.5, self._tick)
        self.catch_up(at_once=True)
        if self.sitting.invitation:
            self.post_message(Errand("invite"))

    def on_screen_resume(self) -> None:
        """A key that was typed while a dialog hid the table decides nothing."""
        self._on_show_from = math.inf
        self.call_after_refresh(self._painted)

    def _tick(self) -> None:
        if self.sitting.deadline:
            self.canvas.redraw()

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.playback.view, self.sitting.people, self.sitting.deals, self.lettering)

    @property
    def question(self) -> Question | None:
        return None if self.playback.playing else self.sitting.question

    def scene(self) -> Scene:
        sitting = self.sitting
        return Scene(
            self.narrator,
            self.playback.focus,
            self.question,
            self._editor if self.question else None,
            self.controller.doubt.message if self.controller.doubt else None,
            self._told,
            self._chat if sitting.shared else None,
            self.counting,
            sitting.may_coach,
            sitting.seconds_left,
            self.playback.playing,
            self._hint,
        )

    def tell(self, *lines: Line) -> None:
        self._told.clear()
        self._told.extend(lines)
        self.canvas.redraw()

    def catch_up(self, at_once: bool = False) -> None:
        try:
            for news in self.controller.news():
                match news:
                    case Hint():
                        self._hint = f"{advice.worths(news.advice)} {advice.why(news.advice)}"
                    case Info():
                        self.tell(*(Line(text, "note") for text in news.paragraphs))
                    case Show():
                        self._show(news.what)
                    case _:
                        self.playback.add(news)
        except Failure as failure:
            self.post_message(Errand("leave", failure))
        if at_once or not self._next_step:
            self._play(at_once)

    def _play(self, at_once: bool = False, due: bool = False) -> None:
        """Show events up to the next one that deserves a pause."""
        if self._next_step and not due:
            self._next_step.stop()
        self._next_step = None
        while self.playback.playing:
            pause = (
                self.playback.pause(self.sitting.people, self.sitting.deals) * SPEEDS[self.speed]
            )
            if pause and not (at_once or due):
                self._next_step = self.set_timer(pause, lambda: self._play(due=True))
                break
            item, due = self.playback.step(), False
            if isinstance(item, RoundStarted):
                self._told = deque((line for line in self._told if line.tone == "note"), maxlen=4)
            if item and (line := worth_saying(self.narrator, item)):
                self._told.append(line)
                self._chat.extend([line.text] if isinstance(item, Said) else [])
        self.canvas.redraw()
        if not self.playback.playing:
            self._settle()

    def _settle(self) -> None:
        """Everything is on show: get ready for the question."""
        view, question = self.sitting.view, self.question
        asked = self.sitting.asked
        if asked != self._asked:
            self._asked, self._on_show_from = asked, math.inf
            self._hint = None
            self._editor = AmountEditor.answering(view, question) if question else None
            self.call_after_refresh(self._painted)
        if self.sitting.over:
            self.post_message(Errand("leave"))

    def _painted(self) -> None:
        glance = _GLANCE * min(1, SPEEDS[self.speed]) * (self.sitting.view.phase != "bet")
        self._on_show_from = now() + glance

    def on_key(self, event: events.Key) -> None:
        event.stop()
        key = event.character if event.is_printable and event.character else event.key
        self.press("enter" if key == " " else key.lower(), event.time)

    def on_click(self, event: events.Click) -> None:
        key = event.style.meta.get("key", "")
        self.press(key.replace("up:", "down:") if event.button == 3 else key, event.time)

    def press(self, key: str, when: float) -> None:
        if key != "q" and not fits(*self.app.size):
            return
        hasty = self.playback.playing or when < self._on_show_from
        if self.playback.playing:
            self._play(at_once=True)
        editor, self._hint = self._editor if self.question else None, None
        action = action_for_key(
            self.controller, "n" if key == "escape" and self.controller.doubt else key
        )
        # A bet that was typed out is meant, however quickly.
        meant = key == "enter" and editor and editor.touched and "bet" in editor.amounts
        if editor and editor.field == "double" and key == "escape" and not self.controller.doubt:
            self._editor = None
        elif editor and editor.press(key):
            self._told.clear()
        elif action and not action.answers:
            self.do(action)
        elif self.controller.busy or (hasty and not meant):
            pass
        elif editor and key == "enter":
            editor.typed, editor.touched = "", False
            self.do(editor.command())
        elif (action and key != "enter") or (action and action.is_open(self.controller)):
            self.do(action)
        self.canvas.redraw()

    def do(self, wanted: Action | Command) -> None:
        double = self.question and self.question.amount("double")
        if (
            isinstance(wanted, Action)
            and wanted.name == "double"
            and double
            and double.most_cents not in (None, double.cents)
        ):
            self._show("double-less")
            return
        if isinstance(wanted, Command) or wanted.answers:
            self._told.clear()
        try:
            perform(self.controller, wanted)
        except Failure as failure:
            self.post_message(Errand("leave", failure))
        if self.controller.has_quit:
            self.controller.has_quit = False
            self.post_message(Errand("quit"))
        self.catch_up()

    def _show(self, what: str) -> None:
        double = self.question and self.question.amount("double")
        if what == "count":
            self.counting = not self.counting
        elif what != "double-less":
            self.post_message(Errand(what))
        elif double and double.most_cents:
            self._editor = AmountEditor({"double": double.most_cents}, double.most_cents)
            self.tell(Line("Double for how much? Press Enter, or Esc to go back."))
