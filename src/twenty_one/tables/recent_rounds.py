"""A keyboard's own latest rounds, noted from views, where no database of its own records them."""

from collections import deque

from msgspec import Struct

from twenty_one.engine.cards import NO_CARDS, Cards, Counts
from twenty_one.engine.events import Moved, RoundOver, RoundStarted, Staked
from twenty_one.engine.rules import Rules
from twenty_one.engine.seat import Seat
from twenty_one.engine.state import Decision
from twenty_one.tables.view import Update, View

_KEPT = 500


class Played(Struct, frozen=True):
    round: int
    table: str
    rules: Rules
    dealer: Cards
    seat: Seat
    decisions: list[Decision]
    in_contest: bool
    seen: Counts
    """When the bets were made."""
    red_sevens: int | None = None


class RecentRounds:
    def __init__(self) -> None:
        self.rounds: deque[Played] = deque(maxlen=_KEPT)
        self._decisions: list[Decision] = []
        self._shown: tuple[Counts, int | None] = NO_CARDS, None
        self.is_following = True
        """False once part of the round in play has been missed, so that it is left out."""

    def note(self, before: View, update: Update, people: tuple[str, ...]) -> None:
        asked = next((q for q in before.questions if q.about and q.player in people), None)
        staked, view = 0, update.view
        for event in update.events:
            if isinstance(event, RoundStarted):
                self._shown, self.is_following = (before.seen, before.red_sevens), True
            elif isinstance(event, Staked):
                staked = event.chips.cents
            elif isinstance(event, Moved) and asked and event.player == asked.player:
                if event.action != "ace":
                    self._decisions.append(before.decision(asked, event.action, staked))
                asked = None
            elif isinstance(event, RoundOver) and self.is_following:
                for seat in event.seats:
                    if seat.name in people and not seat.bot:
                        made = [one for one in self._decisions if one.player == seat.name]
                        at = (view.table, view.rules, view.dealer)
                        played = Played(
                            event.round, *at, seat, made, bool(view.contest), *self._shown
                        )
                        self.rounds.append(played)
            if isinstance(event, RoundOver | RoundStarted):
                self._decisions = []
