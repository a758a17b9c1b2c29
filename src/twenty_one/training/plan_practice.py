"""Playing a plan with its own bankroll: for practice, or as the check-out."""

from functools import reduce

from msgspec import Struct

from twenty_one.analysis.counting.saved_plan import Trip
from twenty_one.analysis.strategy.standard import standard_of
from twenty_one.engine.check import spots_of
from twenty_one.engine.chips import NEW_RACK, fewest
from twenty_one.engine.commands import Command
from twenty_one.engine.events import CutCard, RoundOver
from twenty_one.engine.replay import view_after
from twenty_one.engine.rulebook.files import RuleSet
from twenty_one.engine.rules import MAX_SEATS
from twenty_one.storage.database import Database
from twenty_one.storage.history import Search, past_rounds
from twenty_one.storage.players import find_player
from twenty_one.tables.journal import Journal, Party
from twenty_one.tables.sittings.base import Coaching
from twenty_one.tables.sittings.practice import PracticeSitting
from twenty_one.tables.view import Update
from twenty_one.training.review import Betting, Review, review

SHOES = 2
SLIPS_ALLOWED = 1
"""Of plays, of bets, and in each count."""


class PlanPractice(PracticeSitting):
    def __init__(
        self,
        name: str,
        plan: Trip,
        journal: Journal,
        bots: int | None = None,
        seed: str | None = None,
    ) -> None:
        """Someone who sits rounds out needs company, for the cards to go on coming."""
        self.plan, rest = plan, plan.bankroll_cents - NEW_RACK.cents
        rack = NEW_RACK + fewest(rest) if rest >= 0 else fewest(plan.bankroll_cents)
        sits_out = not all(step.units for step in plan.spread.values())
        bots = 2 * sits_out if bots is None else bots
        party = Party(RuleSet(plan.table, plan.rules), (name,), bots, seed)
        super().__init__(party, journal.for_practice("practice", {name: rack}, standard_of(plan)))

    @property
    def coaching(self) -> Coaching:
        return Coaching(plan=self.plan)

    @property
    def may_sit_out(self) -> bool:
        return True


class Marks(Struct, frozen=True):
    plan: Trip
    rounds: int
    plays: Review
    betting: Betting
    counts: list[tuple[float, float]]
    """At each shuffle, what was said and what it was."""

    @property
    def has_passed(self) -> bool:
        out = (abs(said - was) for said, was in self.counts)
        return max(self.plays.mistakes, self.betting.wrong, *out) <= SLIPS_ALLOWED

    @property
    def hourly_cost_cents(self) -> int:
        cents = self.betting.cost_cents - self.plays.mistakes_cents
        return round(cents / self.rounds * self.plan.rounds_an_hour)


class CheckOut(PlanPractice):
    """Nothing is marked aloud until the end."""

    def __init__(
        self, name: str, plan: Trip, journal: Journal, database: Database, seed: str | None = None
    ) -> None:
        self._database = database
        self.marks: Marks | None = None
        """Once it is finished."""
        self._betting, self._counts, self._rounds = Betting(), list[tuple[float, float]](), 0
        self._count_due: float | None = None
        super().__init__(name, plan, journal, MAX_SEATS - 1, seed)

    @property
    def asked(self) -> object:
        return (asked := super().asked) and (asked, self.wants_count)

    @property
    def guidance(self) -> list[str]:
        if self.wants_count:
            return ["The cut card is out. Give the running count, with these cards in it."]
        shoe = f"Shoe {len(self._counts) + 1} of {SHOES}."
        is_new = not self.view.dealt and self.view.phase == "bet"
        return [f"{shoe} Keep the count, and bet and play by your plan. There is no help."] * is_new

    @property
    def coaching(self) -> Coaching:
        off = "There is no help in the check-out.", "The check-out is marked at its end."
        return Coaching(*off, plan=self.plan, is_exam=True)

    @property
    def fixed_bet_label(self) -> str:
        return "Give the count" if self.wants_count else ""

    @property
    def wants_count(self) -> bool:
        return self._count_due is not None

    def give_count(self, running: float) -> None:
        assert self._count_due is not None
        self._counts.append((running, self._count_due))
        self._count_due, self.over = None, len(self._counts) == SHOES
        if self.over:
            self.marks = self._marked()

    def send(self, player: str | None, command: Command) -> None:
        before, rounds = self.view, self.view.round
        super().send(player, command)
        if command.action in ("bet", "sit-out") and self.view.round > rounds:
            cents = sum(spot.bet_cents for spot in spots_of(command))
            self._betting.add(self.plan, cents, before.seen, before.red_sevens)

    def _marked(self) -> Marks:
        with self._database.reader() as reader:
            player, played = find_player(reader, self.people[0]), self.score.tallies[self.people[0]]
            plays = review(past_rounds(reader, Search(player, last=played.rounds)))
        return Marks(self.plan, self._rounds, plays, self._betting, self._counts)

    def _tell(self, update: Update) -> None:
        kinds = list(map(type, update.events))
        self._rounds += kinds.count(RoundOver)
        if CutCard in kinds:
            end = reduce(view_after, update.events[: kinds.index(CutCard)], self.view)
            self._count_due = self.plan.counting.running(end.seen, end.variant, end.red_sevens)
        super()._tell(update)
