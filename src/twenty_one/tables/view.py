"""A table as one viewer may know it."""

from msgspec import Struct

from twenty_one.engine.events import Event
from twenty_one.engine.view import GameView
from twenty_one.tables.contest import Contest


class View(GameView, frozen=True):
    contest: Contest | None = None
    """None in open play, where the chips are the players' own."""


class Update(Struct, frozen=True):
    """The events that one command caused, and the view of the table afterwards."""

    events: tuple[Event, ...]
    view: View
