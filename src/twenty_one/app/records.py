"""What a player can look up at the table: from the database, or else from the sitting."""

from itertools import accumulate

from twenty_one.app.controller import Controller
from twenty_one.app.reports.parts import GAP, Report, Rounds
from twenty_one.app.reports.review import review_report
from twenty_one.app.reports.stats import boards, overview, player_report
from twenty_one.app.wording.narrator import Line
from twenty_one.engine.naming import Lettering
from twenty_one.errors import Refusal
from twenty_one.progress import Meter
from twenty_one.storage.history import PastRound, Search, as_past, count_rounds, past_rounds
from twenty_one.storage.players import find_player
from twenty_one.storage.stats import player_stats
from twenty_one.training.review import review

_LISTED = 200
_NONE_YET = Line("No rounds yet. Play a few, and come back.")


class Records:
    """Each report may be slow, and may be made in any thread."""

    def __init__(self, controller: Controller, lettering: Lettering = "symbols") -> None:
        self._sitting, self._database = controller.sitting, controller.database
        self._standard, self._lettering = controller.coach.standard, lettering
        self._plan = None if self._sitting.view.contest else controller.coach.plan
        self._names = self._sitting.people or tuple(self._sitting.score.racks)
        self.meter = Meter()

    def stats(self) -> Report:
        return [part for name in self._names for part in self._stats(name)] or [_NONE_YET]

    def history(self) -> Report:
        rounds = [past for name in self._names for past in self._latest(name)]
        return [Rounds(sorted(rounds, key=lambda past: -past.round)) if rounds else _NONE_YET]

    def review(self) -> Report:
        contest = self._sitting.view.contest
        if self._sitting.is_a_test:
            raise Refusal("coach-off", "The check-out is marked at its end.")
        if contest and contest.coach_off and not contest.finished:
            raise Refusal("coach-off", contest.coach_off)
        parts = [part for name in self._names for part in (GAP, *self._review(name))]
        return parts[1:] or [Line("A review is of hands that you have played.")]

    def leaders(self) -> Report:
        if not self._database:
            return []
        with self._database.reader() as reader:
            return boards(reader) or [_NONE_YET]

    def _stats(self, name: str) -> Report:
        if self._database:
            with self._database.reader() as reader:
                player = find_player(reader, name)
                return player_report(player_stats(reader, player)) if player.rounds else []
        score, nets = self._sitting.score, [past.seats[0].net_cents for past in self._noted(name)]
        cents, tally = score.racks[name].cents, score.tallies[name]
        bankrolls = list(accumulate(nets, initial=cents - sum(nets)))
        return overview(f"{name}, this sitting", cents, tally, bankrolls) if tally.rounds else []

    def _latest(self, name: str) -> list[PastRound]:
        if not self._database:
            return self._noted(name)[-_LISTED:]
        with self._database.reader() as reader:
            return list(past_rounds(reader, Search(find_player(reader, name), last=_LISTED)))

    def _review(self, name: str) -> Report:
        sitting, contest = self._sitting, self._sitting.view.contest
        which = "this sitting" if sitting.score.tallies[name].rounds else "last sitting"
        plan = self._plan if name == self._names[0] else None
        if contest or not self._database:
            found = review(self._noted(name), self._standard, plan)
        else:
            with self._database.reader() as reader:
                search = Search(find_player(reader, name), last_sitting=True, contests=False)
                rounds, total = past_rounds(reader, search), count_rounds(reader, search)
                found = review(self.meter("Reviewing", rounds, total), self._standard, plan)
        title = f"{name}, this {contest.kind}" if contest else f"{name}, {which}"
        return review_report(found, title, self._lettering)

    def _noted(self, name: str) -> list[PastRound]:
        recent = list(self._sitting.score.recent.rounds)
        return [as_past(played) for played in recent if played.seat.name == name]
