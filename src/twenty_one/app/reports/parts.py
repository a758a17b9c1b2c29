"""What reports are made of. It is all plain data, and all text is literal."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeAlias

from msgspec import Struct

from twenty_one.app.run.item import Shelf
from twenty_one.app.wording.line import Line, tone_of
from twenty_one.engine.money import signed

if TYPE_CHECKING:
    from twenty_one.storage.history import PastRound

GAP = Line("")


class Listing(Struct, frozen=True):
    """A table of rows. The first `left` columns are words, and the rest are figures."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str | Line]]
    left: int = 1


class Tiles(Struct, frozen=True):
    """A few figures that matter most, by name."""

    figures: dict[str, str | Line]


class Bar(Struct, frozen=True):
    label: str
    share: float
    told: Line
    about: str = ""
    icon: str = ""


class Bars(Struct, frozen=True):
    """How far each of some things has got."""

    title: str
    bars: Sequence[Bar]

    @property
    def as_listing(self) -> Listing:
        rows = [
            (
                one.label.ljust(18),
                one.about.ljust(44) if one.about else bar(one.share, 40),
                one.told,
            )
            for one in self.bars
        ]
        return Listing(self.title, ("", "", ""), rows, left=2)


class Graph(Struct, frozen=True):
    """Money over time, with perhaps a second line beside it."""

    cents: Sequence[int]
    beside: Sequence[int] = ()

    @property
    def ends(self) -> tuple[int, int]:
        return max([*self.cents, *self.beside]), min([*self.cents, *self.beside])

    def depths(self, points: Sequence[int], width: int, height: int) -> list[int]:
        """For each column, how many steps down from the top that line is."""
        (high, low), depths = self.ends, []
        for x in range(width if points else 0):
            place, part = divmod(x * (len(points) - 1) / max(1, width - 1), 1)
            before, after = points[int(place)], points[min(int(place) + 1, len(points) - 1)]
            share = (high - before - (after - before) * part) / (high - low) if high > low else 0.5
            depths.append(round(share * (height - 1)))
        return depths


class Square(Struct, frozen=True):
    """A cell of a chart. Its mark is a move's name, or else index, wrong or faint."""

    text: str
    mark: str


class Block(Struct, frozen=True):
    """Rows of a chart by their labels, with a square for each up card from the 2 to the ace."""

    title: str
    rows: dict[str, list[Square]]


class Diagram(Struct, frozen=True):
    """Columns of blocks, side by side, and a key to their squares."""

    columns: Sequence[Sequence[Block]]
    key: Sequence[tuple[Square, str]] = ()


class Rounds(Struct, frozen=True):
    """Past rounds to look through, the latest first."""

    rounds: Sequence["PastRound"]


ReportPart: TypeAlias = Line | Listing | Tiles | Bars | Graph | Diagram | Rounds | Shelf
Report: TypeAlias = list[ReportPart]


def heading(text: str) -> Line:
    return Line(text, "head")


def gain(cents: int) -> Line:
    return Line(signed(cents), tone_of(cents))


def bar(share: float, width: int) -> str:
    return "█" * round(share * width)
