"""The controller connects one keyboard to a table. Every face uses it."""

from collections.abc import Callable
from functools import cache, partial

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.analysis.strategy.advice import Advice, situation_at
from twenty_one.app.coaching.announcer import Announcer
from twenty_one.app.coaching.tutor import Tutor
from twenty_one.app.jobs import Jobs, Runner, at_once
from twenty_one.app.preferences import Preferences, Remembered
from twenty_one.app.replies import Menu, News
from twenty_one.app.usual_bet import usual_bet
from twenty_one.app.wording.advice import second_thought
from twenty_one.app.wording.explain import elsewhere
from twenty_one.app.wording.game_night import leaving, not_your_turn
from twenty_one.engine.cards import best_total
from twenty_one.engine.commands import Command
from twenty_one.engine.events import RoundOver
from twenty_one.engine.hand import Hand
from twenty_one.errors import Refusal
from twenty_one.storage.database import Database, UnsavedDatabase
from twenty_one.tables.sittings.base import Sitting
from twenty_one.tables.view import Update
from twenty_one.training.settings import CoachSettings


class Doubt(Struct, frozen=True):
    """A move that is held back until the player says yes or no."""

    command: Command | None
    """None means that the player is being asked about leaving the table."""
    message: str
    advice: Advice | None = None
    yes: str = "anyway"


class Controller:
    """`for_person` is false for a script, which gets no tips and fewer confirmations."""

    def __init__(
        self,
        sitting: Sitting,
        coach: CoachSettings | None = None,
        database: Callable[[], Database] = UnsavedDatabase,
        remembered: Remembered | None = None,
        *,
        for_person: bool = False,
        run: Runner = at_once,
    ) -> None:
        self.sitting, self.coach, self.database = sitting, coach or CoachSettings(), cache(database)
        self.for_person, self._remembered = for_person, remembered or Remembered()
        self.jobs = Jobs(sitting, run)
        self.tutor = Tutor(sitting, self.coach, self.jobs)
        self.announcer = Announcer(sitting, self._remembered, self.jobs, self.tutor)
        self.tell, self.prefer = self.jobs.tell, self._remembered.change
        self.doubt: Doubt | None = None
        self.has_quit = False
        self._doubted: object = None
        self._weighed: object = None
        self._advice_after = ""

    @property
    def over(self) -> bool:
        return self.has_quit or self.sitting.over

    @property
    def preferences(self) -> Preferences:
        likes = self._remembered.preferences
        return replace(likes, speed="normal") if self.sitting.coaching.is_exam else likes

    @property
    def weighing(self) -> bool:
        """Whether a move is being held back while the coach checks it."""
        return self.jobs.busy and self._weighed is not None and self._weighed == self.sitting.asked

    @property
    def repeated_bet(self) -> Command | None:
        """The bet that Enter or an empty line makes."""
        question = self.sitting.question
        if not question or "bet" not in question.actions:
            return None
        return usual_bet(self.sitting.view, question)

    def news(self) -> list[News]:
        """All that has happened since the last call."""
        sitting, round_ended = self.sitting, False
        self.jobs.finish_work()
        if sitting.may_watch and not self.for_person:
            sitting.watch(to_the_end=True)
        news: list[News] = [*sitting.news()]
        for item in news:
            if isinstance(item, Refusal):
                item.message = self.announcer.ways.worded(item.message) + self._advice_after
            elif isinstance(item, Update):
                round_ended |= RoundOver in map(type, item.events)
        if round_ended and self.for_person and sitting.coaching.counts_achievements:
            self.announcer.check_honours(self.database())
        if self._doubted != sitting.asked and self.doubt and self.doubt.command:
            self.doubt = None
        if not self.has_quit:
            self.announcer.introduce(self.for_person)
        return news + self.jobs.collect()

    def send(self, command: Command) -> None:
        """Answer the table's question, unless the player must confirm the move first."""
        sitting, question, contest = self.sitting, self.sitting.question, self.sitting.view.contest
        if not question:
            raise not_your_turn(sitting)
        hand = sitting.view.hand(question.about) if question.player and question.about else None
        if sitting.wants_count:
            self.tell(Menu.QUIZ)
        elif command.action == "leave" and contest and contest.giving_up and not hand:
            self._hold(Doubt(command, contest.giving_up, yes="give up"))
        elif command.action == "no" and "rebuy" in question.actions and self._is_a_guest:
            told = "Without a new rack you give up your seat. Leave the table?"
            self._hold(Doubt(command, told, yes="leave"))
        elif hand and self.for_person and command.action == "stand" and _has_low_ace(hand):
            told = f"Your ace is counted as 1. As 11 you have {hand.total + 10}."
            self._hold(Doubt(command, f"{told} Stand on {hand.total}?"))
        elif hand and self.coach.mode == "warn" and sitting.may_coach:
            situation, self._weighed = situation_at(sitting.view, question, command), sitting.asked
            weigh = partial(self.coach.standard.warning, situation)
            self.jobs.about_this_question(weigh, partial(self._after_weighing, command))
        else:
            self._pass_on(command)

    def ask_about_leaving(self) -> None:
        self._hold(Doubt(None, leaving(self.sitting), yes="leave"))

    def settle_doubt(self, go_ahead: bool) -> None:
        doubt, self.doubt = self.doubt, None
        if doubt and go_ahead and doubt.command:
            self._pass_on(doubt.command)
        elif doubt and go_ahead:
            self.has_quit = True

    @property
    def _is_a_guest(self) -> bool:
        return self.for_person and self.sitting.shared

    def _hold(self, doubt: Doubt) -> None:
        self.doubt, self._doubted = doubt, self.sitting.asked

    def _after_weighing(self, command: Command, advice: Advice | None) -> None:
        self._weighed = None
        if advice:
            self._hold(Doubt(command, second_thought(advice), advice))
        else:
            self._pass_on(command)

    def _pass_on(self, command: Command) -> None:
        sitting, question = self.sitting, self.sitting.question
        assert question
        way = self.announcer.ways.to_a_table if sitting.own_party else "."
        advice = elsewhere(sitting.view.rules, command.action, way)
        self._advice_after = "" if question.player is None else advice
        sitting.send(question.player, command)


def _has_low_ace(hand: Hand) -> bool:
    return hand.total < best_total(hand.cards)
