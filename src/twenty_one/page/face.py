"""One browser's table: news becomes frames, and presses go to the controller."""

import msgspec
from msgspec import Raw

from twenty_one.errors import Refusal
from twenty_one.game import events as e
from twenty_one.game.replay import view_after
from twenty_one.game.view import Update, View
from twenty_one.page import buttons as page_buttons
from twenty_one.page import sheets
from twenty_one.page.felt import Arrival, arrival, encoded_felt
from twenty_one.play.actions import NAMED, Action
from twenty_one.play.buttons import buttons
from twenty_one.play.commentary import cheer
from twenty_one.play.controller import Controller
from twenty_one.play.controls import Controls
from twenty_one.play.input import action_for_key
from twenty_one.play.prompts import prompts
from twenty_one.play.tips import FIRST_TIME
from twenty_one.table.sitting import Sitting
from twenty_one.words.advice import costs_line, why
from twenty_one.words.asking import ask
from twenty_one.words.contests import heading
from twenty_one.words.narrator import Line, Narrator

_encode = msgspec.json.Encoder().encode


class PageFace:
    """A frame holds the lasting parts that have changed, and what has happened since the last."""

    def __init__(self, sitting: Sitting, returning: bool) -> None:
        self._sitting = sitting
        self._controller = Controller(sitting, for_person=True, patient=False)
        # The welcome points to the lessons, which are not to be had from here.
        self._controller.prefer(taught=FIRST_TIME if returning else ("welcome",))
        self._controller.tips_at_a_time = 2
        self._controls = Controls(self._controller)
        self._view = sitting.view
        self._sent: dict[str, bytes] = {}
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

    def last_frames(self) -> list[bytes]:
        frames = self.frames()
        self._happened["sheet"] = sheets.farewell_sheet(self._sitting)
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
            self._happened["sheet"] = sheets.help_sheet()
        elif action.name == "standings" and view.match:
            self._happened["sheet"] = sheets.match_sheet(view, finished=False)
        else:
            self._controls.do(action)

    def _follow(self, update: Update) -> None:
        """Computer players in a match bet again at once, so its felt is followed step by step."""
        stepwise = bool(update.view.match and self._view.match)
        if self._shows_results and not stepwise:
            self._linger()
        if not stepwise:
            self._view = update.view
        for event in update.events:
            if self._shows_results and isinstance(event, e.Staked | e.RoundStarted):
                self._linger()
            if stepwise:
                self._view = view_after(self._view, event)
            self._hear(event, update.view)
        self._view = update.view

    def _hear(self, event: e.Event, at_the_end: View) -> None:
        people = self._sitting.people
        self._controls.commentary.hear(self._narrator(), event)
        if isinstance(event, e.Standings):
            self._happened["sheet"] = sheets.night_sheet(event)
            return
        if line := Narrator(self._view, people, lettering="words", brief=True).tell(event):
            self._spoken.append(line.text)
        if card := arrival(event):
            self._arrivals.append(card)
        elif isinstance(event, e.RoundOver):
            self._shows_results = True
            self._happened["cheer"] = cheer(event, people)
        elif isinstance(event, e.Notice) and event.code == "winner" and at_the_end.match:
            self._happened["sheet"] = sheets.match_sheet(at_the_end, finished=True)

    def _linger(self) -> None:
        """A round's results get a frame of their own, if more has happened since."""
        self._happened["linger"] = True
        self._frame({"told": self._told(), "moves": [], "tray": None})

    def _ask(self) -> dict[str, object]:
        controller, controls, sitting = self._controller, self._controls, self._sitting
        question, narrator = sitting.question, self._narrator()
        if controls.get_ready() and question:
            self._spoken.append(ask(Narrator(self._view, sitting.people, False, "words"), question))
        if self._turn_is_for != (on_show := self._question_on_show):
            self._turn, self._turn_is_for = self._turn + 1, on_show
        editor, hint = (controls.editor, controls.hint) if question else (None, None)
        told = self._told()
        if hint:
            told = [Line(costs_line(hint), "head"), Line(why(hint), "note")]
        told += prompts(controller, narrator, editor, controls.tips, bool(told), by_touch=True)
        return {
            "told": told,
            "moves": page_buttons.moves(buttons(controller, question, editor, hint), editor),
            "tray": editor and page_buttons.tray(editor),
            "aside": page_buttons.aside(controller),
            "turn": self._turn,
            "asked": question is not None,
            "seconds": sitting.seconds_left,
        }

    @property
    def _question_on_show(self) -> object:
        return self._sitting.asked, self._controller.doubt

    def _told(self) -> list[Line]:
        told = [*self._controls.commentary.told]
        return [line for line in told if line.needed or line is told[-1]]

    def _narrator(self) -> Narrator:
        return Narrator(self._view, self._sitting.people)

    def _frame(self, parts: dict[str, object]) -> None:
        sitting, commentary = self._sitting, self._controls.commentary
        parts |= {
            "felt": Raw(encoded_felt(self._view, sitting.away)),
            "heading": heading(self._view, sitting.people),
            "me": next(iter(sitting.people), None),
            "watching": sitting.watches,
            "talk": [*commentary.talk],
        }
        happened = self._happened | {"arrivals": self._arrivals, "spoken": self._spoken}
        frame = {name: part for name, part in happened.items() if part}
        for name, part in parts.items():
            if (encoded := _encode(part)) != self._sent.get(name):
                self._sent[name], frame[name] = encoded, Raw(encoded)
        if frame:
            self._frames.append(_encode({"type": "frame", **frame}))
        self._happened, self._arrivals, self._spoken = {}, [], []
        self._shows_results = False
