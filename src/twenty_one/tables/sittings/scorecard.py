"""How a sitting has gone, for the people at one keyboard."""

from collections import defaultdict

from twenty_one.engine.chips import Chips
from twenty_one.engine.events import Rebought, RoundOver
from twenty_one.engine.shift import Shift
from twenty_one.tables.totals import Tally
from twenty_one.tables.view import Update


class Scorecard:
    def __init__(self) -> None:
        self.tallies: defaultdict[str, Tally] = defaultdict(Tally)
        self.racks: dict[str, Chips] = {}
        self.shift: Shift | None = None

    def add(self, update: Update, people: tuple[str, ...], deals: bool) -> None:
        """Add an update from open play to the totals."""
        self.shift = update.view.shift if deals and update.view.shift else self.shift
        for event in update.events:
            if type(event) is Rebought and event.player in people:
                self.tallies[event.player].rebuys += 1
            elif type(event) is RoundOver:
                for seat in event.seats:
                    if seat.name in people and not seat.bot:
                        self.tallies[seat.name].add(seat)
                        self.racks[seat.name] = seat.rack
        for seat in update.view.seats:
            if seat.name in people and not seat.bot:
                self.racks[seat.name] = seat.rack
