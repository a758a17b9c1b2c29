"""What a conversation can ask of a face. None is always the answer for going back."""

from collections.abc import Callable, Coroutine, Generator, Mapping, Sequence
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from twenty_one.analysis.odds.chart import Chart
from twenty_one.app.drills.steps import Steps
from twenty_one.app.reports.parts import Report
from twenty_one.app.reports.result_cards import Day, ResultCard
from twenty_one.app.run.item import Item
from twenty_one.app.run.play import RunPlay
from twenty_one.engine.cards import Cards
from twenty_one.engine.chips import Chips
from twenty_one.tables.host_commands import Invitation
from twenty_one.tables.result_sheet import Sheet

T = TypeVar("T")
Conversation = Coroutine[Any, Any, T]


class Asking(Struct, Generic[T], frozen=True):
    def __await__(self) -> Generator[Any, T, T]:
        return (yield self)


class Glimpse(Struct, frozen=True):
    """What lies behind a choice, for a face that draws it as a picture."""

    felt: str = ""
    figure: str = ""
    cards: Cards = ()
    chips: Chips | None = None
    charms: Sequence[Item | None] = ()
    """None is an empty slot."""
    days: Sequence[Day] = ()
    state: Literal["", "locked", "won"] = ""


class Choice(Struct, frozen=True):
    label: str
    detail: str = ""
    icon: str = ""
    glimpse: Glimpse | None = None


class Pick(Asking[str | None], frozen=True):
    title: str
    choices: Mapping[str, Choice]
    chosen: str | None = None
    above: Sequence[str] = ()
    is_a_menu: bool = False
    """Whether every choice only leads somewhere, so that a link may make it for the player."""
    series: str = ""
    """Requests that have the same one take each other's place, and share one address."""


class Ask(Asking[str | None], frozen=True):
    question: str
    accept: Callable[[str], str]
    """It turns what was typed into the answer, or refuses it."""
    offered: str = ""
    instead: str = ""
    """The label of something else to do. It is answered with an empty text."""
    is_a_number: bool = False
    series: str = ""


class HomeMenu(Asking[str | None], frozen=True):
    entries: Mapping[str, Choice]
    """A face may also answer "help" or "quit" by a key."""
    greeting: str
    chosen: str = ""


class Showing(Asking[str | None], frozen=True):
    sheet: Sheet
    onward: Mapping[str, str]
    """A label for each key that goes on from it."""
    people: tuple[str, ...] = ()
    chosen: str | None = None
    card: ResultCard | None = None
    """The same result, for a face with the room to draw it."""


class Pages(Asking[str | None], frozen=True):
    reports: Mapping[str, Callable[[], Report]]
    """Each is slow, and is made when its page is opened."""
    first: int = 0
    onward: Mapping[str, str] = {}
    """A label for each key that goes on from them. The key p prints the page that is open."""
    series: str = ""


class Printing(Asking[str], frozen=True):
    """A browser does this itself. The answer says what became of it."""

    report: Report


class ChartPages(Asking[None], frozen=True):
    chart: Chart
    table: str
    marked: tuple[str, int]
    told: str


class Drilling(Asking[None], frozen=True):
    steps: Steps


class Running(Asking[str | None], frozen=True):
    """The answer is quit or, at its end, again, copy or collection."""

    play: RunPlay
    told: str = ""


class Inviting(Asking[None], frozen=True):
    invitation: Invitation


class Copy(Asking[str], frozen=True):
    """The answer says what became of it."""

    text: str


class Slow(Asking[T], frozen=True):
    job: Callable[[], T]


class Playing(Asking[None], frozen=True):
    """Show the session's table, if that has changed, before going on."""


def as_typed(read: Callable[[str], object]) -> Callable[[str], str]:
    """An `accept` that only checks."""
    return lambda typed: (read(typed), typed)[1]
