"""The table screen: news comes in and is played back, and keys go out as commands."""

import math
from collections import deque

from textual import events
from textual.app import ComposeResult
from textual.message import Message
from textual.screen import Screen
from textual.timer import Timer

from twenty_one.coach.coach import Coach
from twenty_one.errors import Failure
from twenty_one.game.commands import Command, Question
from twenty_one.game.events import RoundStarted, Said
from twenty_one.screen.adviser import Adviser
from twenty_one.screen.amount_editor import AmountEditor
from twenty_one.screen.answers import answer
from twenty_one.screen.canvas import Canvas
from twenty_one.screen.draw.frame import fits
from twenty_one.screen.news import worth_saying
from twenty_one.screen.ordered_input import now
from twenty_one.screen.playback import SPEEDS, Playback
from twenty_one.screen.scene import Scene
from twenty_one.table.sitting import Sitting
from twenty_one.words.naming import Lettering
from twenty_one.words.narrator import Line, Narrator

_ERRANDS = {
    "?": "help",
    "m": "menu",
    "g": "stats",
    "v": "review",
    "/": "chat",
    "t": "tables",
    "q": "quit",
}
_COACH_KEYS = {"c": "hint", "k": "count", "w": "warn"}
_GLANCE = 0.2
"""The seconds that cards are on show before a key can decide on them, at normal speed."""


class Errand(Message):
    """Something for the app to do, away from the felt."""

    def __init__(self, name: str, failure: Failure | None = None) -> None:
        super().__init__()
        self.name, self.failure = name, failure


class TableScreen(Screen[None], inherit_bindings=False):
    def __init__(self, sitting: Sitting, coach: Coach, speed: str, lettering: Lettering) -> None:
        super().__init__()
        self.sitting, self.speed, self.lettering = sitting, speed, lettering
        self.adviser = Adviser(coach, sitting)
        self.canvas = Canvas(self.scene)
        self.playback = Playback(sitting.view)
        self._told: deque[Line] = deque(maxlen=4)
        self._chat: deque[str] = deque(maxlen=8)
        self._slip: AmountEditor | None = None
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
            self._slip if self.question else None,
            self.adviser.doubt,
            self._told,
            self._chat if sitting.shared else None,
            self.adviser.counting,
            sitting.may_coach,
            sitting.seconds_left,
            self.playback.playing,
            self.adviser.hint,
        )

    def tell(self, *lines: Line) -> None:
        self._told.clear()
        self._told.extend(lines)
        self.canvas.redraw()

    def catch_up(self, at_once: bool = False) -> None:
        try:
            for news in self.sitting.news():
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
            self.adviser.forget()
            self._slip = AmountEditor.answering(view, question) if question else None
            self.call_after_refresh(self._painted)
        if self.sitting.over:
            self.post_message(Errand("leave"))

    def _painted(self) -> None:
        glance = _GLANCE * min(1, SPEEDS[self.speed]) * (self.sitting.view.phase != "bet")
        self._on_show_from = now() + glance

    def on_key(self, event: events.Key) -> None:
        event.stop()
        key = event.character if event.is_printable and event.character else event.key
        self.press("enter" if key == " " else key if key == "D" else key.lower(), event.time)

    def on_click(self, event: events.Click) -> None:
        key = event.style.meta.get("key", "")
        self.press(key.replace("up:", "down:") if event.button == 3 else key, event.time)

    def press(self, key: str, when: float) -> None:
        if key != "q" and not fits(*self.app.size):
            return
        hasty = self.playback.playing or when < self._on_show_from
        if self.playback.playing:
            self._play(at_once=True)
        question, slip, adviser = self.question, self._slip, self.adviser
        adviser.hint = None
        # A bet that was typed out is meant, however quickly.
        meant = key == "enter" and slip and slip.touched and "bet" in slip.amounts
        if key in _ERRANDS and not (key == "t" and question and "take" in question.actions):
            self.post_message(Errand(_ERRANDS[key]))
        elif key in _COACH_KEYS:
            self.ask_coach(_COACH_KEYS[key])
        elif adviser.doubted and not hasty:
            self._think_again(adviser.doubted, key)
        elif slip and slip.spot == "double" and key == "escape":
            self._slip = None
        elif question and slip and slip.press(key):
            self._told.clear()
        elif question and not (adviser.thinking or adviser.doubted) and (meant or not hasty):
            self._decide(answer(self.sitting.view, question, slip, key))
        self.canvas.redraw()

    def _think_again(self, command: Command, key: str) -> None:
        if key in ("y", "n", "escape"):
            self.adviser.forget()
        if key == "y":
            self.send(command)

    def _decide(self, decision: Command | AmountEditor | None) -> None:
        if isinstance(decision, AmountEditor):
            self._slip = decision
            self.tell(Line("Double for how much? Press Enter, or Esc to go back."))
        elif decision and self.adviser.coach.watches(self.sitting):
            self.adviser.thinking = True
            self.run_worker(self._look_over(decision))
        elif decision:
            self.send(decision)

    async def _look_over(self, command: Command) -> None:
        if await self.adviser.lets_pass(command):
            self.send(command)
        self.canvas.redraw()

    def send(self, command: Command) -> None:
        if question := self.sitting.question:
            self._told.clear()
            if self._slip:
                self._slip.typed, self._slip.touched = "", False
            try:
                self.sitting.send(question.player, command)
            except Failure as failure:
                self.post_message(Errand("leave", failure))
            self.catch_up()

    def ask_coach(self, what: str) -> None:
        if what == "hint" or not self.sitting.may_coach:
            self.run_worker(self._give_hint())
        elif what == "count":
            self.adviser.counting = not self.adviser.counting
        else:
            try:
                self.tell(Line(self.adviser.toggle(what), "note"))
            except Failure as failure:
                self.post_message(Errand("leave", failure))
        self.canvas.redraw()

    async def _give_hint(self) -> None:
        await self.adviser.give_hint()
        self.canvas.redraw()
