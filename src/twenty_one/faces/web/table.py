"""One browser's table: news becomes frames, and presses go to the controller."""

from collections.abc import Collection, Sequence
from itertools import filterfalse

from twenty_one.app.actions.registry import NAMED, Action
from twenty_one.app.controller import Controller
from twenty_one.app.replies import Menu, Ring
from twenty_one.app.scene.key_input import KeyInput
from twenty_one.app.scene.labels import table_heading
from twenty_one.app.scene.message_log import cheer
from twenty_one.app.scene.scene import Scene, scene_of
from twenty_one.app.wording.advice import costs_line, why
from twenty_one.app.wording.counting import count_note
from twenty_one.app.wording.explain import felt_lettering
from twenty_one.app.wording.line import Line, tone_of
from twenty_one.app.wording.narrator import Narrator
from twenty_one.app.wording.questions import ask
from twenty_one.engine import events as e
from twenty_one.engine.replay import view_after
from twenty_one.errors import Refusal
from twenty_one.faces.web import buttons as page_buttons
from twenty_one.faces.web.felt import Arrival, arrivals, discarded, on_the_felt
from twenty_one.faces.web.frames import Frames
from twenty_one.tables.result_sheet import Sheet
from twenty_one.tables.sittings.base import StatusLine
from twenty_one.tables.view import Update


class PageTable:
    def __init__(self, controller: Controller, frames: Frames, menus: Collection[Menu]) -> None:
        """`menus` are those that the page can open."""
        self.controller, self._sitting = controller, controller.sitting
        self._frames, self._menus = frames, menus
        self.wanted: list[Menu] = []
        controller.announcer.tips_at_a_time = 2
        self.controls = KeyInput(controller)
        self.message_log = self.controls.message_log
        self._view = self._sitting.view
        self._arrivals: list[Arrival] = []
        self._spoken: list[str] = []
        self._facts: tuple[StatusLine, ...] = ()
        self._shows_results = False
        self._turn_is_for: object = None

    def catch_up(self) -> None:
        for news in self.controls.news():
            if isinstance(news, Update):
                self._follow(news)
            elif isinstance(news, Refusal):
                self.message_log.hear(self._narrator(), news)
                self._spoken.append(news.message)
            elif isinstance(news, Sheet):
                self._frames.happened["sheet"] = news
            elif isinstance(news, Ring):
                self._frames.happened["bell"] = True
            elif news in self._menus:
                self.wanted.append(news)
        facts = self._sitting.status.facts
        self._spoken += [fact.message for fact in facts if fact not in self._facts]
        self._facts = facts
        if self._turn_is_for != (on_show := (self._sitting.asked, self.controller.doubt)):
            self._frames.turn, self._turn_is_for = self._frames.turn + 1, on_show
            if self.controls.get_ready() and (question := self._sitting.question):
                self._spoken.append(ask(self._voice(), question))

    def press(self, key: str, turn: int) -> None:
        """An answer counts only for the question that was on show, so a double tap is one move."""
        self.catch_up()
        action, sitting = self.controls.action_for(key), self._sitting
        if (
            sitting.question
            or sitting.over
            or self.controller.doubt
            or (action and not action.answers)
            or key.startswith("move:")
        ):
            self.controls.press(key, hasty=turn != self._frames.turn)

    def parts(self) -> dict[str, object]:
        scene, doubt = scene_of(self.controls, self._view, by_touch=True), self.controller.doubt
        hint, editor, likes = scene.hint, scene.editor, self.controller.preferences
        told = [Line(costs_line(hint), "head"), Line(why(hint), "note")] if hint else _told(scene)
        offered = (one for one in scene.menu if self._offers(one))
        return self._felt(scene) | {
            "told": scene.prompts if doubt else [*told, *scene.prompts],
            "moves": page_buttons.for_the_page(scene.buttons),
            "tray": page_buttons.tray(editor) if editor and not doubt else None,
            "aside": [page_buttons.menu_button(action, likes) for action in offered],
            "turn": self._frames.turn,
            "asked": scene.question is not None,
        }

    def _offers(self, action: Action) -> bool:
        """A page of one's own is left by closing it."""
        if action is NAMED["quit"]:
            return Menu.HOME not in self._menus
        return not isinstance(action.does, Menu) or action.does in self._menus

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
            self.message_log.hear(narrator, event)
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
        scene = scene_of(self.controls, self._view, is_moving=True, by_touch=True)
        self._frames.add(self._felt(scene) | {"told": _told(scene), "moves": [], "tray": None})

    def _narrator(self) -> Narrator:
        return Narrator(self._view, self._sitting.people, self._sitting.deals)

    def _voice(self) -> Narrator:
        """For a screen reader."""
        return Narrator(self._view, self._sitting.people, self._sitting.deals, "words", brief=True)

    def _felt(self, scene: Scene) -> dict[str, object]:
        """The cards that have come go with it, and the words for them."""
        view, happened, people = scene.view, self._frames.happened, self._sitting.people
        happened |= {k: v for k, v in (("arrivals", self._arrivals), ("spoken", self._spoken)) if v}
        self._arrivals, self._spoken, self._shows_results = [], [], False
        own = scene.own_seat.name if scene.own_seat else None
        title, going = table_heading(view, own)
        notes = [going, count_note(view, scene.counting) if scene.counting else "", *scene.notes]
        return on_the_felt(scene.narrator, own, scene.away, scene.editor) | {
            "heading": [title, " · ".join(filter(None, notes))],
            "lettering": felt_lettering(view, people),
            "discards": None if scene.tells_decks else discarded(view),
            "talk": [*scene.talk],
            "seconds": scene.seconds,
        }


def _told(scene: Scene) -> list[Line]:
    """A phone has room for the latest line, and those that must be read."""
    return [line for line in scene.news if line.needed or line is scene.news[-1]]
