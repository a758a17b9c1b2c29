"""One keyboard's place at a table, near or far. This is all that a face holds."""

import math
import time
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable

from twenty_one.engine.chips import Chips
from twenty_one.engine.commands import Command, Question
from twenty_one.engine.events import Rebought, RoundOver, Standings
from twenty_one.engine.shift import Shift
from twenty_one.engine.view import Update, View
from twenty_one.errors import Refusal
from twenty_one.tables.orders import Order, Receipt
from twenty_one.tables.recent_rounds import Played, RecentRounds
from twenty_one.tables.tally import Tally


class Sitting(ABC):
    shared = False
    """Whether other keyboards are at the table."""
    is_lesson = False
    notes_rounds = True
    """Whether the latest rounds are kept here, for want of a database that has them."""

    def __init__(self, view: View, people: tuple[str, ...], deals: bool) -> None:
        self.view = view
        self.people = people
        self.deals = deals
        self.tallies: defaultdict[str, Tally] = defaultdict(Tally)
        self.recent = RecentRounds()
        self.racks: dict[str, Chips] = {}
        self.shift: Shift | None = None
        self.over = self.watches = False
        self.may_coach = True
        self.streak = 0
        """After a daily: how many days in a row one has been played."""
        self.manage: Callable[[Order], Receipt] | None = None
        """For a host. It waits for the server's answer."""
        self.away: tuple[str, ...] = ()
        """Those whom the table does not wait for."""
        self.paused = False
        self.final_standings: Standings | None = None
        self.deadline: float | None = None
        """When the table's clock runs out, by `time.monotonic`."""
        self.wake: Callable[[], object] = lambda: None
        """Called, from any thread, when there is news that no command of ours set off."""

    @property
    def question(self) -> Question | None:
        """What this keyboard is being asked now."""
        for asked in self.view.questions:
            if self.speaks_for(asked.player):
                return asked
        return None

    @property
    def asked(self) -> object:
        """Equal for as long as the same question stands, and None while there is none."""
        view, question = self.view, self.question
        hand = view.hand(question.about) if question and question.about else None
        return question and (view.rules, view.round, question, hand, view.dealer)

    @property
    def in_contest(self) -> bool:
        return bool(self.view.match or self.view.daily)

    @property
    def is_away(self) -> bool:
        return not set(self.away).isdisjoint(self.people)

    @property
    def may_watch(self) -> bool:
        """Whether a match goes on with no person in it, a round at a time."""
        return False

    def watch(self, to_the_end: bool) -> None:
        raise Refusal("illegal-move", "That is for the rest of a tournament, once you are out.")

    @property
    def guidance(self) -> list[str]:
        """What a lesson says of the present question."""
        return []

    @property
    def seconds_left(self) -> int | None:
        return max(0, math.ceil(self.deadline - time.monotonic())) if self.deadline else None

    @property
    def busy(self) -> bool:
        """Whether a command is on its way, or the way is cut."""
        return False

    def speaks_for(self, player: str | None) -> bool:
        return self.deals if player is None else player in self.people

    def at_stake(self, name: str) -> int:
        seat = self.view.seat(name)
        return seat.at_stake(self.view.phase != "bet") if seat and not seat.bot else 0

    @abstractmethod
    def send(self, player: str | None, command: Command) -> None:
        """The outcome, a refusal too, comes as news."""

    @abstractmethod
    def news(self) -> list[Update | Refusal]:
        """All that has happened since the last call."""

    def say(self, text: str) -> None:
        raise Refusal("no-chat", "Chat is for network tables: start one with 21 host.")

    def set_away(self, away: bool) -> None:
        raise Refusal("illegal-move", "This table waits for you as long as you like.")

    def ask_standings(self) -> None:
        """They come as news."""
        raise Refusal("illegal-move", "Standings are for a tournament, or a network table.")

    def _note(self, update: Update) -> list[Played]:
        """Returns the rounds that it has noted."""
        ended = self.recent.note(self.view, update, self.people) if self.notes_rounds else []
        self.view = update.view
        if not update.view.match:  # Whose chips are not the players' own.
            self._add_up(update)
        return ended

    def _add_up(self, update: Update) -> None:
        self.shift = update.view.shift if self.deals and update.view.shift else self.shift
        for event in update.events:
            if type(event) is Rebought and event.player in self.people:
                self.tallies[event.player].rebuys += 1
            elif type(event) is RoundOver:
                for seat in event.seats:
                    if seat.name in self.people and not seat.bot:
                        self.tallies[seat.name].add(seat)
                        self.racks[seat.name] = seat.rack
        for name in self.people:
            if (ours := update.view.seat(name)) and not ours.bot:
                self.racks[name] = ours.rack
