"""Plays an update back one event at a time, so that cards and chips move as at a real table."""

from collections import deque
from collections.abc import Iterator

from msgspec import Struct

from twenty_one.engine import events as e
from twenty_one.engine.hand import Hand
from twenty_one.engine.replay import view_after
from twenty_one.engine.seat import Place
from twenty_one.errors import Refusal
from twenty_one.faces.terminal.scene import Motion
from twenty_one.tables.result_sheet import Sheet
from twenty_one.tables.view import Update, View

_SETTLING_SECONDS = 0.45
_UNHURRIED_SEATS = 3.5


class Beat(Struct, frozen=True):
    """Something to show, and its seconds at normal speed. An item of None is a pause."""

    item: e.Event | View | Refusal | Sheet | None
    seconds: float = 0.0


def beats(update: Update, people: tuple[str, ...], deals: bool) -> Iterator[Beat]:
    """Split an update into timed beats. They are shorter if the person is the dealer."""
    bets = sum(isinstance(event, e.Settled) for event in update.events)
    results_on_show = False
    # The more seats there are, the quicker each is dealt to and plays.
    briskness = min(1, _UNHURRIED_SEATS / max(1, len(update.view.seats)))
    for event in update.events:
        match event:
            case e.Staked(player, "bet") if (
                update.view.current_terms.bets_in_turn and player not in people
            ):
                yield Beat(None, 1.2 if results_on_show else 0.3 * briskness)
                yield Beat(event)
                results_on_show = False
            case e.RoundOver():
                yield Beat(event)
                results_on_show = True
            case e.Dealt(None, card, hand) if card and len(hand.cards) > 1:
                yield Beat(None, 0 if deals else 0.3)
                yield Beat(event, 0.1 if deals else 0.2)
            case e.Dealt():
                yield Beat(event, 0.15 * briskness)
            case e.Moved(player) if player not in people:
                yield Beat(None, 0.3 * briskness)
                yield Beat(event)
            case e.Revealed() | e.Peeked():
                yield Beat(event, 0.1 if deals else 0.35)
            case e.Settled():
                yield Beat(event, (0.1 if deals else _SETTLING_SECONDS) / bets)
            case e.Notice("winner" | "tournament"):
                yield Beat(None, 1.5)
                yield Beat(event)
            case _:
                yield Beat(event)
    yield Beat(update.view)


def _asked_about(view: View) -> Place | None:
    return next((asked.about for asked in view.questions if asked.about), None)


class Playback:
    def __init__(self, view: View) -> None:
        self.view = view
        self.focus = _asked_about(view)
        self.motion: Motion | None = None
        self._queue: deque[Beat] = deque()
        self._began: float | None = None
        """When the beat at the head of the queue began, if it has."""

    @property
    def playing(self) -> bool:
        return bool(self._queue)

    def add(self, news: Update | Refusal | Sheet, people: tuple[str, ...], deals: bool) -> None:
        self._queue.extend(beats(news, people, deals) if isinstance(news, Update) else [Beat(news)])

    def advance(self, now: float, pace: float) -> Iterator[e.Event | Refusal | Sheet]:
        """Yield each item whose animation has finished. A pace of 0 finishes them all."""
        self.motion, begins = None, now
        while self._queue:
            beat = self._queue[0]
            if self._began is None:
                self._began = begins
                self._begin(beat.item)
            seconds, item = beat.seconds * pace, beat.item
            if seconds and now < self._began + seconds:
                if item and not isinstance(item, View | Refusal | Sheet):
                    self.motion = Motion(item, (now - self._began) / seconds)
                return
            begins = self._began + seconds if pace else now
            self._began = None
            self._queue.popleft()
            if item and not isinstance(item, View):
                yield item

    def _begin(self, item: e.Event | View | Refusal | Sheet | None) -> None:
        if isinstance(item, View):
            self.view = item
            self.focus = _asked_about(item)
        elif item and not isinstance(item, Refusal | Sheet):
            self.view = view_after(self.view, item)
            match item:
                case e.Moved(player, _, _, index) | e.Dealt(
                    str(player), _, Hand(split=True), index
                ):
                    self.focus = Place(player, index)
                case e.Revealed() | e.RoundStarted() | e.Settled() | e.DealerDone():
                    self.focus = None
