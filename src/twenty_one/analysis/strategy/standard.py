"""What a player is held to: the chart, the chart with a count's indices, or every card shown."""

from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.analysis.counting.figures import check_fit, indices_of
from twenty_one.analysis.counting.plays import CountedChart, Which
from twenty_one.analysis.counting.saved_plan import Trip
from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.odds.chart import chart_move
from twenty_one.analysis.strategy.advice import Advice, Sees, Situation, advise, cost, follows_chart
from twenty_one.analysis.strategy.habits import habit_chart
from twenty_one.engine.commands import ActionName
from twenty_one.engine.rules import Rules
from twenty_one.engine.variants import variant_of
from twenty_one.errors import Unmodelled

WARN_ABOVE = 0.02


class Standard(Struct, frozen=True, omit_defaults=True):
    """Its fields' names, and those of its counting, are as they are saved."""

    sees: Sees = "hand"
    counting: Counting = Counting()
    indices: Which = "none"

    def changed(self, **changes: Any) -> "Standard":
        """Indices that were written for one count are no use with another."""
        after = replace(self, **{k: new for k, new in changes.items() if new != getattr(self, k)})
        if after.counting != self.counting and after.indices not in ("none", "top", "all"):
            after = replace(after, indices=changes.get("indices", "top"))
        check_fit(after.counting, after.indices)
        return after

    def advise(self, situation: Situation, many: bool = False) -> Advice:
        if by_index := self._index_play(situation):
            return replace(advise(situation, "shoe"), by_index=by_index)
        return advise(situation, self.sees, many)

    def excuses(self, situation: Situation) -> bool:
        """Whether the move is right by the book, whatever these very cards are worth."""
        made = situation.decision.action
        if by_index := self._index_play(situation):
            return made == by_index[0]
        if self.sees == "hand":
            return follows_chart(situation)
        by_index = replace(self, sees="hand")._index_play(situation)
        return by_index is not None and made == by_index[0]

    def warning(self, situation: Situation) -> Advice | None:
        """Advice, if the move that is about to be made deserves a second thought."""
        made = situation.decision
        too_much = made.action == "double" and made.cents > situation.affordable_double
        if made.action == "ace" or made.action not in made.options or too_much:
            return None
        try:
            advice = self.advise(situation)
        except Unmodelled:
            return None
        return advice if cost(advice) > WARN_ABOVE and not self.excuses(situation) else None

    def _index_play(self, situation: Situation) -> tuple[ActionName, int] | None:
        """The move and the count, where that is not the chart's move."""
        if self.indices == "none" or self.sees == "shoe":
            return None
        rules, made, up = situation.rules, situation.decision, situation.up
        count = self.counting.whole(made.seen, variant_of(rules), made.red_sevens)
        if made.phase == "insurance":
            index = indices_of(rules, self.counting, self.indices).insurance
            return ("insure", count) if index is not None and count >= index else None
        counted = _counted_chart(rules, self.counting, self.indices)
        move = counted.move(made.held, up, made.options, count)
        by_chart = chart_move(counted.chart, made.held, up, made.options)
        return None if move == by_chart else (move, count)


def standard_of(plan: Trip) -> Standard:
    return Standard("hand", Counting(plan.counting.tags), plan.indices)


@lru_cache(maxsize=8)
def _counted_chart(rules: Rules, counting: Counting, which: Which) -> CountedChart:
    return CountedChart(habit_chart(rules, "chart"), indices_of(rules, counting, which).plays)
