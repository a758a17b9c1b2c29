"""Index plays: the count at which a move takes the place of the chart's."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any, Literal, TypeAlias, get_args

from msgspec import Struct

from twenty_one.analysis.odds.chart import Chart, chart_move, chart_row
from twenty_one.engine.commands import ActionName
from twenty_one.engine.hand import Hand

Choice = Literal["surrender", "split", "double", "stand"]
"""A hand is asked each of these in turn, and hits if it says no to them all."""
Which: TypeAlias = str
"""One of the SETS, or a player's own indices as `Indices.text` spells them."""
SETS = ("none", "top", "all", "illustrious")
TOP = 22
ORDER: tuple[ActionName, ...] = (*get_args(Choice), "hit")
ILLUSTRIOUS = """insure+3
hard16/10/stand/hit+0 hard15/10/stand/hit+4 pair10/5/split/stand+5 pair10/6/split/stand+4
hard10/10/double/hit+4 hard12/3/stand/hit+2 hard12/2/stand/hit+3 hard11/1/double/hit+1
hard9/2/double/hit+1 hard10/1/double/hit+4 hard9/7/double/hit+3 hard16/9/stand/hit+5
hard13/2/stand/hit-1 hard12/4/stand/hit+0 hard12/5/stand/hit-2 hard12/6/stand/hit-1
hard13/3/stand/hit-2 hard14/10/surrender/hit+3 hard15/10/surrender/hit+0
hard15/9/surrender/hit+2 hard15/1/surrender/hit+1"""
"""The Illustrious 18 and the Fab 4 of Hi-Lo, from Don Schlesinger's Blackjack Attack."""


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
    level: float = 0.0
    """Where the two moves are worth the same: see Typical."""
    steepness: float = 0.0
    """What the move gains for each level above that, times how often the hand comes up."""

    @classmethod
    def between(cls, row: str, up: int, move: Any, otherwise: Any, index: int) -> "Index":
        choice: Any = min(move, otherwise, key=ORDER.index)
        return cls(row, up, choice, move, otherwise, index)

    @property
    def place(self) -> tuple[str, int, Choice]:
        return self.row, self.up, self.choice


class Indices(Struct, frozen=True):
    insurance: int | None = None
    plays: tuple[Index, ...] = ()
    """The most gainful first."""

    @property
    def text(self) -> str:
        """It is saved, with each round that they judged."""
        plays = (f"{p.row}/{p.up}/{p.move}/{p.otherwise}{p.index:+}" for p in self.plays)
        return " ".join(
            [*([] if self.insurance is None else [f"insure{self.insurance:+}"]), *plays]
        )

    @classmethod
    def spelt(cls, text: str) -> "Indices":
        moves, insurance = "|".join(ORDER), re.search(r"insure([-+]\d+)", text)
        plays = re.findall(rf"(\w+)/(\d+)/({moves})/({moves})([-+]\d+)", text)
        return cls(
            int(insurance[1]) if insurance else None,
            tuple(Index.between(row, int(up), a, b, int(at)) for row, up, a, b, at in plays),
        )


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
