"""Index plays: the count at which a move takes the place of the chart's."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Literal

from msgspec import Struct

from twenty_one.analysis.odds.chart import Chart, chart_move, chart_row
from twenty_one.engine.commands import ActionName
from twenty_one.engine.hand import Hand

Choice = Literal["surrender", "split", "double", "stand"]
"""A hand is asked each of these in turn, and hits if it says no to them all."""
Which = Literal["none", "top", "all"]
TOP = 22


class Index(Struct, frozen=True):
    row: str
    up: int
    choice: Choice
    move: ActionName
    """What is done at the index or above it."""
    otherwise: ActionName
    index: int
    gain_pct: float = 0.0
    """Of the least bet, each round, for someone who bets more as the count rises."""


class Indices(Struct, frozen=True):
    insurance: int | None = None
    plays: tuple[Index, ...] = ()
    """The most gainful first."""

    def only(self, which: Which) -> "Indices":
        if which == "none":
            return Indices()
        return Indices(self.insurance, self.plays[: TOP if which == "top" else None])


class CountedChart:
    """A chart, with index plays laid over it."""

    def __init__(self, chart: Chart, plays: Iterable[Index] = ()) -> None:
        self.chart = chart
        self._plays: dict[tuple[str, int], dict[Choice, Index]] = defaultdict(dict)
        for play in plays:
            self._plays[play.row, play.up][play.choice] = play

    def changes_at(self, hand: Hand, up: int) -> list[int]:
        """The counts at which this hand's move may change."""
        if not self._plays or hand.doubled:
            return []
        cells = ((chart_row(self.chart, hand, as_pair), up) for as_pair in (True, False))
        return sorted({play.index for cell in cells for play in self._plays.get(cell, {}).values()})

    def move(self, hand: Hand, up: int, options: Collection[ActionName], count: int) -> ActionName:
        if not self.changes_at(hand, up):
            return chart_move(self.chart, hand, up, options)
        pair, total = (chart_row(self.chart, hand, as_pair) for as_pair in (True, False))
        own, totals = (self.chart[row][up - 1].upper() for row in (pair, total))

        def says(choice: Choice, row: str, by_chart: bool) -> bool:
            play = self._plays.get((row, up), {}).get(choice)
            return (count >= play.index) == (play.move == choice) if play else by_chart

        if "surrender" in options and says("surrender", pair, "R" in own):
            return "surrender"
        if "no" in options:
            return "no"
        if "split" in options and says("split", pair, "P" in own):
            return "split"
        if "surrender" in options and own == "P" and says("surrender", total, "R" in totals):
            return "surrender"
        letters = (own + totals).replace("R", "").replace("P", "")
        if "double" in options and says("double", total, letters[0] == "D"):
            return "double"
        stands = says("stand", total, letters.replace("D", "")[0] == "S")
        return "stand" if stands or "hit" not in options else "hit"
