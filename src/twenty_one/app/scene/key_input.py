"""Key handling for faces with buttons. It keeps the amount editor, the hint and the messages."""

import re
from collections.abc import Iterator

from twenty_one.analysis.strategy.advice import Advice
from twenty_one.app.actions import conditions as when
from twenty_one.app.actions.dispatch import action_for_key, hear, perform
from twenty_one.app.actions.registry import NAMED, Action
from twenty_one.app.controller import Controller
from twenty_one.app.replies import Chances, EditAmount, Hint, Info, Menu, Ring, ShowCount, Tips
from twenty_one.app.scene.amount_editor import AmountEditor
from twenty_one.app.scene.count_quiz import CountQuiz
from twenty_one.app.scene.message_log import MessageLog
from twenty_one.app.wording.game_night import night_sheet
from twenty_one.app.wording.line import Line
from twenty_one.app.wording.summary import chances_lines
from twenty_one.engine.commands import Command
from twenty_one.engine.events import Notice, RoundOver, Standings
from twenty_one.errors import Refusal
from twenty_one.tables.result_sheet import Sheet
from twenty_one.tables.sittings.base import Sitting, at_network_table, last_result, manager
from twenty_one.tables.sittings.contest import ContestSitting
from twenty_one.tables.view import Update


class KeyInput:
    def __init__(self, controller: Controller) -> None:
        self.controller, self.sitting = controller, controller.sitting
        self.message_log, self.sitting.shows_status = MessageLog(), True
        self.editor: AmountEditor | None = None
        self._quiz: CountQuiz | None = None
        self._asked: object = None
        self._editing_for: object = None
        self._hint: tuple[object, Advice] | None = None
        self._tips: tuple[object, list[str]] = (None, [])
        self._earned: list[str] = []
        self.holds_last_hand = False
        """A contest's last round stays on the felt until Enter asks for the result."""

    @property
    def has_ended(self) -> bool:
        """Whether the sitting is over and its last hand has been dismissed."""
        return self.sitting.over and not self.holds_last_hand

    @property
    def quiz(self) -> CountQuiz | None:
        quiz = self._quiz
        return quiz if quiz and not quiz.is_over and quiz.asked_at == self.sitting.asked else None

    @property
    def hint(self) -> Advice | None:
        return self._hint[1] if self._hint and self._hint[0] == self.sitting.asked else None

    @property
    def tips(self) -> list[str]:
        return self._tips[1] if self._tips[1] and self._tips[0] == self.sitting.asked else []

    def news(self) -> Iterator[Update | Refusal | Menu | Ring | Sheet]:
        """Handle the controller's news, and yield the items that the face must show itself."""
        for news in self.controller.news():
            match news:
                case Update() | Refusal():
                    self.holds_last_hand |= _ends_a_contests_round(news, self.sitting)
                    yield news
                    if self.sitting.shared:
                        yield from _sheets(news, self.sitting)
                case Info(sheet=Sheet() as sheet):
                    yield sheet
                case Hint(advice):
                    self._hint = self.sitting.asked, advice
                case Tips(lines):
                    self._tips = self.sitting.asked, lines
                case Chances(by_bet):
                    self._tips = self.sitting.asked, chances_lines(by_bet)
                    self.message_log.tell()
                case Info("achievement", lines):
                    self._earned += lines
                case Info():
                    self.message_log.tell(*(Line(text, "note") for text in news.paragraphs))
                case ShowCount():
                    self.controller.prefer(counting=not self.controller.preferences.counting)
                case EditAmount("in secret"):
                    self._hide_bet()
                case EditAmount() if (less := when.for_less(self.controller)) and less.most_cents:
                    self.editor = AmountEditor({less.action: less.most_cents}, most=less.most_cents)
                case Menu.QUIZ:
                    self._quiz = CountQuiz(self.controller)
                case Menu() | Ring():
                    yield news

    def get_ready(self) -> bool:
        """Call this once everything is on show. Returns whether the question is a new one."""
        view, question, asked = self.sitting.view, self.sitting.question, self.sitting.asked
        while self._earned:
            self.message_log.told.append(Line(f"★ {self._earned.pop(0)}", "head", needed=True))
        is_new, self._asked = asked != self._asked, asked
        # After a pause or a reconnection the same question returns, so keep its editor.
        if asked and asked != self._editing_for:
            self._editing_for = asked
            is_fixed = view.phase == "bet" and self.sitting.fixed_bet_label
            self.editor = (
                AmountEditor.answering(view, question) if question and not is_fixed else None
            )
        return is_new

    def action_for(self, key: str) -> Action | None:
        if key.startswith("do:"):
            return NAMED.get(key[3:])
        return action_for_key(
            self.controller, "n" if key == "escape" and self.controller.doubt else key
        )

    def press(self, key: str, hasty: bool = False) -> bool:
        """Handle a key. Returns false if it was ignored for coming too soon.

        `hasty` means that the key was pressed before the cards could be seen.
        """
        action, editor = self.action_for(key), self.editor if self.sitting.question else None
        # A bet that the player edited is deliberate, so accept it even if it was hasty.
        meant = key == "enter" and editor and editor.touched and "bet" in editor.amounts
        if self.sitting.over and key == "enter":
            if not hasty:
                self.holds_last_hand = False
            return True
        if self.quiz and ((hasty and key == "enter") or self.quiz.press(key)):
            return True
        if re.fullmatch(r"move:\d{1,3}", key) and self.sitting.shared:
            hear(self.controller, key.replace(":", " "))
            return True
        if self._edit(key):
            return True
        if action and self._is_leaving and action.name in ("yes", "no", "quit"):
            self.controller.settle_doubt(go_ahead=action.name != "no")
        elif action is NAMED["quit"] and self.sitting.shared and not manager(self.sitting):
            self.controller.ask_about_leaving()
        elif action and not action.answers and not (hasty and action.name in ("watch", "skip")):
            self.do(action)
        elif action and (self.controller.weighing or (hasty and not meant)):
            return False
        elif editor and key == "enter":
            editor.typed, editor.touched = "", False
            self.do(editor.command())
        elif action:
            self.do(action)
        return True

    @property
    def _is_leaving(self) -> bool:
        return bool(self.controller.doubt and not self.controller.doubt.command)

    def _edit(self, key: str) -> bool:
        """Returns whether the key was handled as part of editing the amount."""
        editor = self.editor
        if not (editor and self.sitting.question) or self.controller.doubt or self.quiz:
            return False
        if key in NAMED["secret"].keys and self.sitting.view.current_terms.bets_in_turn:
            return False
        if editor.is_for_less and key == "escape":
            self.editor = None
        elif editor.press(key):
            self.message_log.tell()
        elif key == "tab" and "bet" in editor.amounts:
            self.message_log.tell(
                Line("There are no side bets here. The vegas table has them.", "bad")
            )
        elif (key in ("+", "=") or key.isdigit()) and "bet" in editor.amounts:
            self.message_log.tell(Line("There is no other spot to be had here just now.", "bad"))
        else:
            return False
        return True

    def do(self, wanted: Action | Command) -> None:
        less = when.for_less(self.controller)
        if wanted is NAMED["double"] and less and less.most_cents != less.cents:
            wanted = NAMED["less"]
        elif wanted is NAMED["hint"] and (self.hint or self.controller.preferences.hints):
            wanted = NAMED["hints"]
        if isinstance(wanted, Command) or wanted.answers:
            self.message_log.tell()
        perform(self.controller, wanted)

    def _hide_bet(self) -> None:
        if self.editor and NAMED["secret"].is_open(self.controller):
            self.editor.secret, self.editor.touched = not self.editor.secret, True
            told = "Your rivals will not see this bet. You have one secret bet in a match."
            lines = [Line(told, "note")] if self.editor.secret else []
            self.message_log.tell(*lines)
        else:
            self.message_log.tell(Line("A secret bet is for once in a tournament.", "bad"))


def _ends_a_contests_round(news: Update | Refusal, sitting: Sitting) -> bool:
    events = news.events if isinstance(news, Update) else ()
    return isinstance(sitting, ContestSitting) and RoundOver in map(type, events)


def _sheets(news: Update | Refusal, sitting: Sitting) -> Iterator[Sheet]:
    """The standings and results to show over a network table while play continues."""
    if isinstance(news, Update):
        for event in news.events:
            if isinstance(event, Standings) and not event.final:
                yield night_sheet(event, sitting.people)
            elif isinstance(event, Notice) and event.code == "winner" and news.view.contest:
                yield news.view.contest.sheet(news.view, sitting.people, "symbols")
            elif isinstance(event, Notice) and event.code == "result":
                yield from filter(None, [last_result(sitting)])
            elif isinstance(event, Notice) and event.code == "tables":
                yield from filter(None, [at_network_table(sitting).tables])
