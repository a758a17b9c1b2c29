"""What a conversation can ask of a face. None is always the answer for going back."""

from collections.abc import Callable, Coroutine, Generator, Mapping, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from twenty_one.analysis.odds.chart import Chart
from twenty_one.app.drills.steps import Steps
from twenty_one.app.reports.parts import Report
from twenty_one.app.run.play import RunPlay
from twenty_one.progress import Meter
from twenty_one.tables.host_commands import Invitation
from twenty_one.tables.result_sheet import Sheet

T = TypeVar("T")
Conversation = Coroutine[Any, Any, T]


class Asking(Struct, Generic[T], frozen=True):
    def __await__(self) -> Generator[Any, T, T]:
        return (yield self)


class Choice(Struct, frozen=True):
    label: str
    detail: str = ""


class Pick(Asking[str | None], frozen=True):
    title: str
    choices: Mapping[str, Choice]
    chosen: str | None = None
    above: Sequence[str] = ()


class Ask(Asking[str | None], frozen=True):
    question: str
    accept: Callable[[str], str]
    """It turns what was typed into the answer, or refuses it."""
    offered: str = ""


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


class Pages(Asking[None], frozen=True):
    reports: Mapping[str, Callable[[], Report]]
    """Each is slow, and is made when its page is opened."""
    first: int = 0
    meter: Meter | None = None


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
