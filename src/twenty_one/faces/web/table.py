"""One browser's table: news becomes frames, and presses go to the controller."""

from collections.abc import Callable, Sequence
from itertools import filterfalse

from twenty_one.app.amount_editor import AmountEditor
from twenty_one.app.buttons import buttons
from twenty_one.app.commentary import cheer
from twenty_one.app.controller import Controller
from twenty_one.app.controls import Controls
from twenty_one.app.labels import table_heading
from twenty_one.app.prompts import prompts
from twenty_one.app.wording.advice import costs_line, why
from twenty_one.app.wording.asking import ask
from twenty_one.app.wording.counting import count_note
from twenty_one.app.wording.explain import felt_lettering
from twenty_one.app.wording.narrator import Line, Narrator, tone_of
from twenty_one.engine import events as e
from twenty_one.engine.replay import view_after
from twenty_one.errors import Refusal
from twenty_one.faces.web import buttons as page_buttons
from twenty_one.faces.web.felt import Arrival, arrivals, on_the_felt
from twenty_one.faces.web.frames import Frames
from twenty_one.tables.sheet import Sheet
from twenty_one.tables.view import Update

_NOT_IN_THE_MENU = ("hint", "chat", "home", "back", "queue", "move", "secret", "watch", "skip")


class PageTable:
    def __init__(
        self,
        controller: Controller,
        frames: Frames,
        menu: Sequence[str],
        wants: Callable[[str], None],
    ) -> None:
        """`menu` names the actions that it offers, and `wants` opens what is away from the felt."""
        self.controller, self._sitting = controller, controller.sitting
        self._frames, self._menu, self._wants = frames, menu, wants
        controller.guide.tips_at_a_time = 2
        self._controls = Controls(controller)
        self.commentary = self._controls.commentary
        self._view = self._sitting.view
        self._arrivals: list[Arrival] = []
        self._spoken: list[str] = []
        self._shows_results = False
        self._turn_is_for: object = None

    def catch_up(self) -> None:
        for news in self._controls.news():
            if isinstance(news, Update):
                self._follow(news)
            elif isinstance(news, Refusal):
                self.commentary.hear(self._narrator(), news)
                self._spoken.append(news.message)
            elif isinstance(news, Sheet):
                self._frames.happened["sheet"] = news
            else:
                self._wants(news.what)
        if self._turn_is_for != (on_show := (self._sitting.asked, self.controller.doubt)):
            self._frames.turn, self._turn_is_for = self._frames.turn + 1, on_show
            if self._controls.get_ready() and (question := self._sitting.question):
                self._spoken.append(ask(self._voice(), question))

    def press(self, key: str, turn: int) -> None:
        """An answer counts only for the question that was on show, so a double tap is one move."""
        self.catch_up()
        action = self._controls.action_for(key)
        if action and not action.answers:
            is_open = action.name in (*self._menu, *_NOT_IN_THE_MENU)
        else:
            is_open = bool(self._sitting.question or self.controller.doubt)
        if is_open:
            self._controls.press(key, hasty=turn != self._frames.turn)

    def parts(self) -> dict[str, object]:
        controller, controls, sitting = self.controller, self._controls, self._sitting
        editor, hint = (controls.editor, controls.hint) if sitting.question else (None, None)
        told = [Line(costs_line(hint), "head"), Line(why(hint), "note")] if hint else self._told()
        tips = controls.tips if sitting.question and not hint else []
        told += prompts(controller, self._narrator(), editor, tips, bool(told), by_touch=True)
        open_now = buttons(controller, sitting.question, editor, hint)
        return self._felt(editor) | {
            "told": told[-1:] if controller.doubt else told,
            "moves": page_buttons.moves(controller, open_now, editor),
            "tray": page_buttons.tray(editor) if editor and not controller.doubt else None,
            "aside": page_buttons.aside(controller, self._menu),
            "turn": self._frames.turn,
            "asked": sitting.question is not None,
        }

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
            if self._shows_results and (update.events or update.view != self._view):
                self._linger()
            self._view = update.view
            self._show(update.events)

    def _show(self, events: Sequence[e.Event]) -> None:
        narrator, voice, happened = self._narrator(), self._voice(), self._frames.happened
        self._arrivals += arrivals(events)
        for event in filterfalse(narrator.is_anothers, events):
            self.commentary.hear(narrator, event)
            if type(event) is e.RoundOver:
                self._shows_results = True
                if cheered := cheer(event, self._sitting.people):
                    happened["cheer"] = cheered
                own = [one.net_cents for one in event.seats if one.name in self._sitting.people]
                happened["sound"] = "fanfare" if cheered else tone_of(sum(own))
            elif type(event) is not e.Standings and (line := voice.tell(event)):
                self._spoken.append(line.text)
            if type(event) is e.Notice and event.code == "tournament":
                happened["sheet"] = None

    def _linger(self) -> None:
        """A round's results get a frame of their own, if more has happened since."""
        self._frames.happened["linger"] = True
        self._frames.add(self._felt(None) | {"told": self._told(), "moves": [], "tray": None})

    def _told(self) -> list[Line]:
        told = [*self.commentary.told]
        return [line for line in told if line.needed or line is told[-1]]

    def _narrator(self) -> Narrator:
        return Narrator(self._view, self._sitting.people, self._sitting.deals)

    def _voice(self) -> Narrator:
        """For a screen reader."""
        return Narrator(self._view, self._sitting.people, self._sitting.deals, "words", brief=True)

    def _felt(self, editor: AmountEditor | None) -> dict[str, object]:
        """With it go the cards that have come, and the words for them."""
        sitting, view, happened = self._sitting, self._view, self._frames.happened
        happened |= {k: v for k, v in (("arrivals", self._arrivals), ("spoken", self._spoken)) if v}
        self._arrivals, self._spoken, self._shows_results = [], [], False
        asked = sitting.question
        own = asked.player if asked and asked.player else next(iter(sitting.people), None)
        title, going = table_heading(view, own)
        counts = self.controller.preferences.counting and sitting.may_coach
        count = count_note(view, self.controller.coach.standard.counting) if counts else ""
        notes = [going, count, *(fact.brief for fact in sitting.status.facts)]
        return on_the_felt(self._narrator(), own, sitting.status.away, editor) | {
            "heading": [title, " · ".join(filter(None, notes))],
            "lettering": felt_lettering(view, sitting.people),
            "talk": [*self.commentary.talk],
            "seconds": sitting.status.seconds_left,
        }
