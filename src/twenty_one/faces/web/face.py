"""One browser's table: news becomes frames, and presses go to the controller."""

from collections.abc import Sequence
from itertools import filterfalse

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from twenty_one.app.buttons import buttons
from twenty_one.app.commentary import cheer
from twenty_one.app.controller import Controller
from twenty_one.app.controls import Controls
from twenty_one.app.prompts import prompts
from twenty_one.app.tips import FIRST_TIME
from twenty_one.app.wording.advice import costs_line, why
from twenty_one.app.wording.asking import ask
from twenty_one.app.wording.explain import basics_at, felt_lettering
from twenty_one.app.wording.narrator import Line, Narrator
from twenty_one.app.wording.night import night_sheet
from twenty_one.app.wording.summary import money_line
from twenty_one.engine import events as e
from twenty_one.engine.naming import plural
from twenty_one.engine.replay import view_after
from twenty_one.errors import Refusal
from twenty_one.faces.threads import in_a_thread
from twenty_one.faces.web import buttons as page_buttons
from twenty_one.faces.web.felt import Arrival, arrivals, on_the_felt
from twenty_one.tables.sheet import Sheet
from twenty_one.tables.sitting import SharedSitting
from twenty_one.tables.view import Update

_UNSENT = object()


class Switches(Struct, frozen=True):
    """What a guest has turned on. The browser keeps them, so that they outlast a reload."""

    bell: bool = False
    hints: bool = False


class PageFace:
    """A frame holds the lasting parts that have changed, and what has happened since the last."""

    def __init__(self, sitting: SharedSitting, returning: bool, switches: Switches) -> None:
        self._sitting = sitting
        self._controller = Controller(sitting, for_person=True, run=in_a_thread)
        # The welcome points to the lessons, which are not to be had from here.
        self._controller.prefer(taught=FIRST_TIME if returning else ("welcome",))
        self._controller.prefer(bell=switches.bell, hints=switches.hints)
        self._controller.guide.tips_at_a_time = 2
        self._controls = Controls(self._controller)
        self._view = sitting.view
        self._sent: dict[str, object] = {}
        self._happened: dict[str, object] = {}
        self._arrivals: list[Arrival] = []
        self._spoken: list[str] = []
        self._frames: list[bytes] = []
        self._shows_results = False
        self._turn = 0
        self._turn_is_for: object = None

    @property
    def has_left(self) -> bool:
        return self._controller.over

    def frames(self) -> list[bytes]:
        for news in self._controls.news():
            if isinstance(news, Update):
                self._follow(news)
            elif isinstance(news, Refusal):
                self._controls.commentary.hear(self._narrator(), news)
                self._spoken.append(news.message)
            elif isinstance(news, Sheet):
                self._happened["sheet"] = news
            elif news.what == "help":
                self._happened["sheet"] = Sheet("How to play", tuple(basics_at(self._view, False)))
            else:
                self._happened[news.what] = True
        self._frame(self._ask())
        frames, self._frames = self._frames, []
        return frames

    def last_frames(self, rounds: int, net_cents: int) -> list[bytes]:
        """The figures are the night's, since each reload starts a new sitting."""
        frames, sitting, own = self.frames(), self._sitting, list[str]()
        if rounds and (name := next(iter(sitting.score.racks), None)):  # A watcher has no rack.
            played = f"You played {plural(rounds, 'round')} tonight."
            own = [played, money_line(sitting, name, net_cents)]
        if night := sitting.final_standings:
            self._happened["sheet"] = replace(night_sheet(night), paragraphs=tuple(own))
        elif own:
            self._happened["sheet"] = Sheet("How it went", tuple(own))
        self._frame({})
        return frames + self._frames

    def press(self, key: str, turn: int) -> None:
        """An answer counts only for the question that was on show, so a double tap is one move."""
        is_current = turn == self._turn and self._turn_is_for == self._question_on_show
        action = self._controls.action_for(key)
        if action and not action.answers:
            if action.name in page_buttons.OFFERED:
                self._controls.do(action)
        elif is_current and self._sitting.question:
            self._controls.press(key)

    def _follow(self, update: Update) -> None:
        """Computer players in a match bet again at once, so its felt is followed step by step."""
        if update.view.contest and self._view.contest:
            for event in update.events:
                if self._shows_results and isinstance(event, (e.Staked, e.RoundStarted)):
                    self._linger()
                self._view = view_after(self._view, event)
                self._show([event])
            self._view = update.view
        else:
            if self._shows_results:
                self._linger()
            self._view = update.view
            self._show(update.events)

    def _show(self, events: Sequence[e.Event]) -> None:
        narrator, voice = self._narrator(), self._voice()
        self._arrivals += arrivals(events)
        for event in filterfalse(narrator.is_anothers, events):
            self._controls.commentary.hear(narrator, event)
            if type(event) is e.RoundOver:
                self._shows_results = True
                if cheered := cheer(event, self._sitting.people):
                    self._happened["cheer"] = cheered
            elif type(event) is not e.Standings and (line := voice.tell(event)):
                self._spoken.append(line.text)

    def _linger(self) -> None:
        """A round's results get a frame of their own, if more has happened since."""
        self._happened["linger"] = True
        self._frame({"told": self._told(), "moves": [], "tray": None})

    def _ask(self) -> dict[str, object]:
        controller, controls, sitting = self._controller, self._controls, self._sitting
        question, on_show = sitting.question, self._question_on_show
        if self._turn_is_for != on_show:
            self._turn, self._turn_is_for = self._turn + 1, on_show
            if controls.get_ready() and question:
                self._spoken.append(ask(self._voice(), question))
        editor, hint = (controls.editor, controls.hint) if question else (None, None)
        told = [Line(costs_line(hint), "head"), Line(why(hint), "note")] if hint else self._told()
        tips = controls.tips if question and not hint else []
        told += prompts(controller, self._narrator(), editor, tips, bool(told), by_touch=True)
        return {
            "told": told,
            "seconds": sitting.status.seconds_left,
            "moves": page_buttons.moves(buttons(controller, question, editor, hint), editor),
            "tray": editor and page_buttons.tray(editor),
            "aside": page_buttons.aside(controller),
            "switches": Switches(controller.preferences.bell, controller.preferences.hints),
            "turn": self._turn,
            "asked": question is not None,
        }

    @property
    def _question_on_show(self) -> object:
        return self._sitting.asked, self._controller.doubt

    def _told(self) -> list[Line]:
        told = [*self._controls.commentary.told]
        return [line for line in told if line.needed or line is told[-1]]

    def _narrator(self) -> Narrator:
        return Narrator(self._view, self._sitting.people)

    def _voice(self) -> Narrator:
        """For a screen reader."""
        return Narrator(self._view, self._sitting.people, lettering="words", brief=True)

    def _frame(self, parts: dict[str, object]) -> None:
        sitting, view, sent = self._sitting, self._view, self._sent
        frame, self._happened, self._shows_results = self._happened, {}, False
        if self._arrivals:
            frame["arrivals"], self._arrivals = self._arrivals, []
        if self._spoken:
            frame["spoken"], self._spoken = self._spoken, []
        parts |= on_the_felt(view, sitting.status.away)
        parts["talk"] = [*self._controls.commentary.talk]
        parts |= {"lettering": felt_lettering(view), "watching": sitting.watches}
        me = next(iter(sitting.people), None)
        heading = [*filter(None, view.contest.heading(view, me))] if view.contest else [view.table]
        parts |= {"me": me, "heading": heading}
        for name, part in parts.items():
            if part != sent.get(name, _UNSENT):
                sent[name] = frame[name] = part
        if frame:
            # The time left goes in every frame, since the page has counted down meanwhile.
            frame["seconds"] = sitting.status.seconds_left
            self._frames.append(msgspec.json.encode({"type": "frame", **frame}))
