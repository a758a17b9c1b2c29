"""One keyboard's dealings with a table, whatever face it has."""

import contextlib
import threading
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from msgspec import Struct

from twenty_one.analysis.strategy.advice import Advice, situation_at
from twenty_one.app.betting import usual_bet
from twenty_one.app.preferences import Preferences, Remembered
from twenty_one.app.replies import Chances, Hint, Info, News, Show, Tips
from twenty_one.app.tips import briefing, contest_tips, is_quiz_due, tips_for
from twenty_one.app.wording.advice import coach_line, second_thought
from twenty_one.app.wording.contests import DAILY_HAS_NO_COACH
from twenty_one.app.wording.explain import elsewhere
from twenty_one.app.wording.night import not_your_turn
from twenty_one.engine.cards import best_total
from twenty_one.engine.commands import Command
from twenty_one.engine.events import RoundOver
from twenty_one.engine.match import LAST_ROUNDS
from twenty_one.engine.view import Update
from twenty_one.errors import Refusal
from twenty_one.tables.sitting import Sitting
from twenty_one.training.settings import CoachSettings

if TYPE_CHECKING:
    from twenty_one.storage.database import Database
    from twenty_one.training.honours import Honours

T = TypeVar("T")


class Doubt(Struct, frozen=True):
    """A move that is held back until the player says yes or no."""

    command: Command
    message: str
    advice: Advice | None = None


class Controller:
    """`for_person` is false for a script. With `patient`, slow work is done on the spot.

    Otherwise it is done in a thread, and the sitting's `wake` is called when there is news of it.
    """

    def __init__(
        self,
        sitting: Sitting,
        coach: CoachSettings | None = None,
        database: "Database | None" = None,
        remembered: Remembered | None = None,
        *,
        for_person: bool = False,
        patient: bool = True,
    ) -> None:
        self.sitting, self.coach, self.database = sitting, coach or CoachSettings(), database
        self.for_person = for_person
        self.doubt: Doubt | None = None
        self.weighing = False
        """Whether the coach is looking over a move, which is then not yet made."""
        self.way_to_lessons = "21 learn"
        self.tips_at_a_time: int | None = None
        self._remembered = remembered or Remembered()
        self._introduced: object = None
        self._checking = self._was_waiting = False
        self.has_quit = False
        self._patient = patient
        self._replies: list[News] = []
        self._jobs = 0
        self._finished: deque[Callable[[], None]] = deque()
        self._doubted: object = None
        self._advice_after = ""

    @property
    def over(self) -> bool:
        return self.has_quit or self.sitting.over

    @property
    def preferences(self) -> Preferences:
        return self._remembered.preferences

    def prefer(self, **changes: object) -> None:
        self._remembered.change(**changes)

    @property
    def busy(self) -> bool:
        """Whether slow work is under way."""
        return self._jobs > 0

    @property
    def repeated_bet(self) -> Command | None:
        """What Enter bets, or an empty line."""
        question = self.sitting.question
        if not question or "bet" not in question.actions:
            return None
        return usual_bet(self.sitting.view, question)

    def news(self) -> list[News]:
        """All that has happened since the last call."""
        while self._finished:
            self._jobs -= 1
            try:
                self._finished.popleft()()
            except Refusal as refusal:
                self.tell(refusal)
        if self.sitting.may_watch and not self.for_person:
            self.sitting.watch(to_the_end=True)
        news: list[News] = [*self.sitting.news()]
        round_ended = False
        for item in news:
            if isinstance(item, Refusal):
                item.message += self._advice_after
            elif isinstance(item, Update):
                round_ended |= RoundOver in map(type, item.events)
        # In a daily, an achievement for skill would tell how the hands are going.
        if round_ended and self.sitting.may_coach:
            self.check_honours()
        if self.doubt and self._doubted != self.sitting.asked:
            self.doubt = None
        self._introduce()
        if troubles := self._remembered.troubles:
            self.tell(Info("preferences", troubles.copy()))
            troubles.clear()
        replies, self._replies = self._replies, []
        return news + replies

    def _introduce(self) -> None:
        """Once for each new question: what a lesson, a first time or a standing hint has to say."""
        sitting, question = self.sitting, self.sitting.question
        self._was_waiting |= not question and not sitting.busy
        if not question or self.over or sitting.asked == self._introduced:
            return
        if self._was_waiting and self.preferences.bell and sitting.shared and not sitting.is_away:
            self.tell(Show("bell"))
        self._was_waiting = False
        self._introduced, lines = sitting.asked, sitting.guidance
        if self.for_person and not (sitting.is_lesson or sitting.in_contest):
            taught, tips = self.preferences.taught, tips_for(question, self.way_to_lessons)
            new = [name for name in tips if name not in taught][: self.tips_at_a_time]
            lines = list(briefing(sitting.view, question))
            if new:
                self.prefer(taught=(*taught, *new))
                lines += [tips[name] for name in new]
        elif self.for_person and not sitting.is_lesson:
            lines = contest_tips(sitting.view, question)
        if lines:
            self.tell(Tips(lines))
        if self.preferences.quiz and sitting.may_coach and is_quiz_due(sitting.view, question):
            self.tell(Show("quiz"))
        if self.preferences.hints and self.is_deciding and sitting.may_coach:
            with contextlib.suppress(Refusal):
                self.hint()

    @property
    def is_deciding(self) -> bool:
        question = self.sitting.question
        return bool(question and question.player and question.about)

    def tell(self, reply: News) -> None:
        self._replies.append(reply)

    def send(self, command: Command) -> None:
        """Answer the table's question, unless the coach raises a doubt."""
        sitting, question = self.sitting, self.sitting.question
        if not question:
            raise not_your_turn(sitting)
        if command.action == "leave" and sitting.view.match and "bet" in question.actions:
            self.doubt, self._doubted = (
                Doubt(command, "Give this tournament up for good?"),
                sitting.asked,
            )
            return
        if self.for_person and self.is_deciding and question.about and command.action == "stand":
            hand = sitting.view.hand(question.about)
            if hand.total < (best := best_total(hand.cards)):
                told = f"Your ace is counted as 1. As 11 you have {best}. Stand on {hand.total}?"
                self.doubt, self._doubted = Doubt(command, told), sitting.asked
                return
        if not (self.is_deciding and self.coach.mode == "warn" and sitting.may_coach):
            self._pass_on(command)
            return
        asked, standard = sitting.asked, self.coach.standard
        situation = situation_at(sitting.view, question, command)

        def then(advice: Advice | None) -> None:
            self.weighing = False
            if asked != sitting.asked:
                return  # The clock has run out meanwhile.
            if advice:
                self.doubt, self._doubted = Doubt(command, second_thought(advice), advice), asked
            else:
                self._pass_on(command)

        self.weighing = True
        self.work(lambda: standard.warning(situation), then)

    def settle_doubt(self, go_ahead: bool) -> None:
        doubt, self.doubt = self.doubt, None
        if doubt and go_ahead:
            self._pass_on(doubt.command)

    def hint(self) -> None:
        self.check_coach_allowed()
        if self.may_weigh_bets:
            self._weigh_bets()
            return
        asked, standard = self.sitting.asked, self.coach.standard
        situation = situation_at(self.sitting.view, self.sitting.question)

        def then(advice: Advice) -> None:
            if asked == self.sitting.asked:
                self.tell(Hint(advice))

        self.work(lambda: standard.advise(situation), then)

    @property
    def may_weigh_bets(self) -> bool:
        match, question = self.sitting.view.match, self.sitting.question
        late = match is not None and (
            match.rounds_left <= LAST_ROUNDS or bool(match.play_off and match.for_the_win)
        )
        return late and question is not None and "bet" in question.actions

    def _weigh_bets(self) -> None:
        from twenty_one.analysis.strategy.match_odds import sensible_bets, win_chances
        from twenty_one.tables.contests.rivals import position

        view, question, asked = self.sitting.view, self.sitting.question, self.sitting.asked
        assert question and question.player
        at = position(view, question.player)
        if not at.others:
            raise Refusal("nothing-to-decide", "Nobody else is left in the match.")
        bets = sensible_bets(at)

        def then(chances: list[float]) -> None:
            if asked == self.sitting.asked:
                self.tell(Chances(list(zip(bets, chances, strict=True))))

        self.work(lambda: win_chances(view.rules, at, bets), then)

    def check_honours(self) -> None:
        """Announce what has just been earned. A long history is caught up with a part at a time."""
        if not (self.for_person and self.database) or self.sitting.is_lesson or self._checking:
            return
        from twenty_one.app.honours import announcements, look_up

        database, self._checking = self.database, True
        names = [*self.sitting.people, *([self.sitting.shift.dealer] if self.sitting.shift else [])]

        def then(found: "list[Honours]") -> None:
            self._checking = False
            for honours in found:
                honours.save(database)
                if lines := announcements(honours, named=len(names) > 1):
                    self.tell(Info("achievement", lines))

        self.work(lambda: look_up(database, names), then)

    def set_coach(self, setting: str) -> None:
        self.check_coach_allowed()
        match setting.removeprefix("sees "):
            case "warn" | "on":
                self.coach.change(mode="warn")
            case "quiet" | "off":
                self.coach.change(mode="quiet")
            case "shoe":
                self.coach.change(sees="shoe")
            case "hand":
                self.coach.change(sees="hand")
            case other if other:
                raise Refusal(
                    "unknown-word", "Say coach warn, coach quiet, coach shoe or coach hand."
                )
        self.tell(Info("coach", [coach_line(self.coach.mode, self.coach.standard)]))

    def check_coach_allowed(self) -> None:
        if not self.sitting.may_coach:
            hosts = "The host has switched the coach off at this table."
            raise Refusal("coach-off", DAILY_HAS_NO_COACH if self.sitting.view.daily else hosts)

    def work(self, slow: Callable[[], T], then: Callable[[T], None]) -> None:
        """`slow` may run in any thread. `then` runs in the face's, when it next asks for news."""
        if self._patient:
            try:
                then(slow())
            except Refusal as refusal:
                self.tell(refusal)
            return

        def run() -> None:
            try:
                self._finished.append(partial(then, slow()))
            except Exception as error:
                self._finished.append(partial(self._failed, error))
            self.sitting.wake()

        self._jobs += 1
        threading.Thread(target=run, daemon=True).start()

    def _failed(self, error: Exception) -> None:
        self.weighing = False
        raise error

    def _pass_on(self, command: Command) -> None:
        sitting, question = self.sitting, self.sitting.question
        assert question
        may_move = question.player is not None and not (sitting.shared or sitting.in_contest)
        self._advice_after = elsewhere(sitting.view.rules, command.action) if may_move else ""
        sitting.send(question.player, command)
