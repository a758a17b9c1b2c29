"""One browser's table: news becomes frames, and presses go to the controller."""

from collections.abc import Sequence
from itertools import filterfalse

import msgspec
from msgspec import Struct

from twenty_one.app.actions import NAMED, Action
from twenty_one.app.buttons import buttons
from twenty_one.app.commentary import cheer
from twenty_one.app.controller import Controller
from twenty_one.app.controls import Controls
from twenty_one.app.input import action_for_key
from twenty_one.app.prompts import prompts
from twenty_one.app.tips import FIRST_TIME
from twenty_one.app.wording.advice import costs_line, why
from twenty_one.app.wording.asking import ask
from twenty_one.app.wording.contests import heading
from twenty_one.app.wording.explain import felt_lettering
from twenty_one.app.wording.narrator import Line, Narrator
from twenty_one.engine import events as e
from twenty_one.engine.replay import view_after
from twenty_one.engine.view import Update, View
from twenty_one.errors import Refusal
from twenty_one.faces.web import buttons as page_buttons
from twenty_one.faces.web import sheets
from twenty_one.faces.web.felt import Arrival, arrivals, on_the_felt
from twenty_one.tables.sitting import Sitting

_encode = msgspec.json.Encoder().encode
_UNSENT = object()


class Switches(Struct, frozen=True):
    """What a guest has turned on. The browser keeps them, so that they outlast a reload."""

    bell: bool = False
    hints: bool = False


class PageFace:
    """A frame holds the lasting parts that have changed, and what has happened since the last."""

    def __init__(self, sitting: Sitting, returning: bool, switches: Switches) -> None:
        self._sitting = sitting
        self._controller = Controller(sitting, for_person=True, patient=False)
        # The welcome points to the lessons, which are not to be had from here.
        self._controller.prefer(taught=FIRST_TIME if returning else ("welcome",))
        self._controller.prefer(bell=switches.bell, hints=switches.hints)
        self._controller.tips_at_a_time = 2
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
            else:
                self._happened[news.what] = True
        self._frame(self._ask())
        frames, self._frames = self._frames, []
        return frames

    def last_frames(self, rounds: int, net_cents: int) -> list[bytes]:
        frames = self.frames()
        self._happened["sheet"] = sheets.farewell_sheet(self._sitting, rounds, net_cents)
        self._frame({})
        return frames + self._frames

    def press(self, key: str, turn: int) -> None:
        """An answer counts only for the question that was on show, so a double tap is one move."""
        controls, sitting = self._controls, self._sitting
        is_current = turn == self._turn and self._turn_is_for == self._question_on_show
        action = self._action_for(key)
        if action and not action.answers:
            self._do_aside(action)
        elif is_current and sitting.question and not controls.edit(key):  # noqa: SIM102
            if wanted := controls.entered(key) or action:
                controls.do(wanted)

    def _action_for(self, key: str) -> Action | None:
        if key == "escape" and self._controller.doubt:
            key = "n"
        action = NAMED.get(key[3:]) if key[:3] == "do:" else action_for_key(self._controller, key)
        return (
            action if action and (action.answers or action.name in page_buttons.OFFERED) else None
        )

    def _do_aside(self, action: Action) -> None:
        view = self._sitting.view
        if action.name == "rules":
            self._happened["sheet"] = sheets.rules_sheet(view)
        elif action.name == "help":
            self._happened["sheet"] = sheets.help_sheet(view)
        elif action.name == "standings" and view.match:
            self._happened["sheet"] = sheets.match_sheet(view, finished=False)
        else:
            self._controls.do(action)

    def _follow(self, update: Update) -> None:
        """Computer players in a match bet again at once, so its felt is followed step by step."""
        if update.view.match and self._view.match:
            for event in update.events:
                if self._shows_results and isinstance(event, (e.Staked, e.RoundStarted)):
                    self._linger()
                self._view = view_after(self._view, event)
                self._show([event], update.view)
            self._view = update.view
        else:
            if self._shows_results:
                self._linger()
            self._view = update.view
            self._show(update.events, update.view)

    def _show(self, events: Sequence[e.Event], at_the_end: View) -> None:
        narrator, voice = self._narrator(), self._voice()
        self._arrivals += arrivals(events)
        for event in filterfalse(narrator.is_anothers, events):
            self._controls.commentary.hear(narrator, event)
            if type(event) is e.Standings:
                self._happened["sheet"] = sheets.night_sheet(event)
            elif type(event) is e.RoundOver:
                self._shows_results = True
                if cheered := cheer(event, self._sitting.people):
                    self._happened["cheer"] = cheered
            elif line := voice.tell(event):
                self._spoken.append(line.text)
            if type(event) is e.Notice and event.code == "winner" and at_the_end.match:
                self._happened["sheet"] = sheets.match_sheet(at_the_end, finished=True)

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
            "seconds": sitting.seconds_left,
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
        parts |= on_the_felt(view, sitting.away) | {"talk": [*self._controls.commentary.talk]}
        parts |= {"lettering": felt_lettering(view), "heading": heading(view, sitting.people)}
        parts |= {"me": next(iter(sitting.people), None), "watching": sitting.watches}
        for name, part in parts.items():
            if part != sent.get(name, _UNSENT):
                sent[name] = frame[name] = part
        if frame:
            # Even if it is as it was, since the page has counted down meanwhile.
            frame["seconds"] = sitting.seconds_left
            self._frames.append(_encode({"type": "frame", **frame}))
