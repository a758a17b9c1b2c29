"""The table screen: news comes in and is played back, and keys go to the controller."""

import math

from msgspec.structs import asdict, replace
from textual import events
from textual.app import ComposeResult
from textual.message import Message
from textual.screen import Screen
from textual.timer import Timer

from twenty_one.app.actions.help import key_name
from twenty_one.app.coaching.tips import BY_THE_MENU
from twenty_one.app.controller import Controller
from twenty_one.app.preferences import SPEEDS
from twenty_one.app.replies import Menu, Ring
from twenty_one.app.scene.key_input import KeyInput
from twenty_one.app.scene.labels import with_last_cards
from twenty_one.app.scene.scene import scene_of
from twenty_one.app.wording.line import Line
from twenty_one.app.wording.narrator import Narrator
from twenty_one.engine.commands import Question
from twenty_one.engine.events import Notice, RoundOver
from twenty_one.errors import Failure
from twenty_one.faces.terminal.art.grid import Grid
from twenty_one.faces.terminal.canvas import Canvas, Clicked, dividers, pressed
from twenty_one.faces.terminal.celebration import Celebration
from twenty_one.faces.terminal.draw.frame import draw_frame
from twenty_one.faces.terminal.draw.layout import fits
from twenty_one.faces.terminal.ordered_input import now
from twenty_one.faces.terminal.playback import Playback
from twenty_one.faces.terminal.scene import TerminalScene
from twenty_one.faces.terminal.themed import look_of
from twenty_one.tables.result_sheet import Sheet
from twenty_one.tables.sittings.base import manager
from twenty_one.tables.view import View

_GLANCE = 0.2
"""Seconds that cards must be visible, at normal speed, before a key can act on them."""
_FRAME_SECONDS = 1 / 24


class NewTournament(Message):
    """A new tournament has begun, so the last one's result should close."""


class Wanted(Message):
    """Asks the app to open a menu, show a sheet or report a failure."""

    def __init__(self, what: Menu | Sheet | Failure) -> None:
        super().__init__()
        self.what = what


class TableScreen(Screen[None], inherit_bindings=False):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller, self.sitting = controller, controller.sitting
        self.canvas = Canvas(self._paint)
        self.playback, self._controls = Playback(self.sitting.view), KeyInput(controller)
        self.message_log = self._controls.message_log
        controller.announcer.ways, controller.announcer.tips_at_a_time = BY_THE_MENU, 3
        self._celebration: Celebration | None = None
        self._next_frame: Timer | None = None
        self._on_show_from = math.inf
        self._old_round: int | None = None
        """A round from before this sitting, whose cards are not shown."""

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_mount(self) -> None:
        self.sitting.wake = lambda: self.call_later(self.catch_up)
        if self.sitting.shared:
            self.set_interval(0.5, self._tick)
        self._sit_down()
        self.call_after_refresh(lambda: self.mount_all(dividers()))
        if manager(self.sitting):
            self.post_message(Wanted(Menu.INVITE))

    def _tick(self) -> None:
        if self.sitting.status.deadline:
            self.canvas.redraw()

    def on_screen_resume(self) -> None:
        """Treat keys that were typed while a dialog hid the table as too soon."""
        self._on_show_from = math.inf
        self.canvas.redraw()
        self.call_after_refresh(self._painted)

    def _sit_down(self) -> None:
        self.catch_up(at_once=True)
        view, told = self.sitting.view, self.message_log.told
        self._old_round = view.round if view.phase == "bet" else None
        self.message_log.tell(*(line for line in told if line.code not in ("seated", "left")))
        self.canvas.redraw()

    @property
    def question(self) -> Question | None:
        return None if self.playback.playing else self.sitting.question

    @property
    def _pace(self) -> float:
        return SPEEDS[self.controller.preferences.speed]

    def scene(self) -> TerminalScene:
        scene = scene_of(self._controls, self._view(), is_moving=self.playback.playing)
        celebration = self._celebration
        return TerminalScene(
            **asdict(replace(scene, focus=self.playback.focus)),
            motion=self.playback.motion,
            flourish=celebration.flourish(now()) if celebration else None,
            counted_up=celebration.bankrolls(now()) if celebration else {},
        )

    def _view(self) -> View:
        view = with_last_cards(self.playback.view, self.message_log.last_round)
        if view.round != self._old_round or view.phase != "bet":
            return view
        seats = (s if s.has_bet else replace(s, hands=(), wagers=()) for s in view.seats)
        return replace(view, seats=tuple(seats), dealer=())

    def _paint(self, width: int, height: int) -> Grid:
        return draw_frame(self.scene(), width, height, look_of(self))

    def catch_up(self, at_once: bool = False) -> None:
        try:
            for news in self._controls.news():
                if isinstance(news, Ring):
                    self.app.bell()
                elif isinstance(news, Menu):
                    self.post_message(Wanted(news))
                else:
                    self.playback.add(news, self.sitting.people, self.sitting.deals)
        except Failure as failure:
            self.post_message(Wanted(failure))
        self._step(at_once)

    def _step(self, at_once: bool = False) -> None:
        """Draw the frame that is due, and ask for another only while something moves."""
        pace = 0 if at_once or not self.is_active else self._pace
        if self._next_frame:
            self._next_frame.stop()
        for item in self.playback.advance(now(), pace):
            if isinstance(item, Sheet):
                self.post_message(Wanted(item))
                continue
            if isinstance(item, Notice) and item.code == "tournament":
                self.post_message(NewTournament())
            narrator = Narrator(self.playback.view, self.sitting.people, self.sitting.deals)
            self.message_log.hear(narrator, item)
            if isinstance(item, RoundOver) and pace:
                self._celebration = Celebration(item, self.sitting.people, now(), pace)
        if self._celebration and (not pace or self._celebration.is_over(now())):
            self._celebration = None
        if self.playback.playing or self._celebration:
            self._next_frame = self.set_timer(_FRAME_SECONDS, self._on_frame)
        if not self.playback.playing:
            self._get_ready()
        self.canvas.redraw()

    def _on_frame(self) -> None:
        self._next_frame = None
        self._step()

    def _get_ready(self) -> None:
        """Put the question, now that all animation has finished."""
        if self._controls.get_ready():
            self._on_show_from = math.inf
            self.call_after_refresh(self._painted)
        if self._controls.has_ended and self.is_active:
            self.post_message(Wanted(Menu.ENDING))

    def _painted(self) -> None:
        betting = self.sitting.view.phase == "bet"
        self._on_show_from = now() + (0 if betting else _GLANCE * min(1, self._pace))

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.press(pressed(event), event.time)

    def on_clicked(self, click: Clicked) -> None:
        self.press(
            click.key.replace("up:", "down:") if click.button == 3 else click.key, click.time
        )

    def press(self, key: str, when: float) -> None:
        if key != "q" and not fits(*self.app.size):
            return
        hasty = self.playback.playing or when < self._on_show_from
        self._step(at_once=True)
        try:
            is_in_time = self._controls.press(key, hasty)
            if not is_in_time and (key != "enter" or (self.question and not self.message_log.told)):
                self.message_log.told.append(
                    Line(f"Too soon: {key_name(key)} did nothing.", "note")
                )
        except Failure as failure:
            self.post_message(Wanted(failure))
        if self.controller.has_quit:
            self.controller.has_quit = False
            self.post_message(Wanted(Menu.QUIT))
        self.catch_up()
