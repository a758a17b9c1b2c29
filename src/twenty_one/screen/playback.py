"""Showing an update one event at a time, so that cards arrive as they were dealt."""

from collections import deque

from twenty_one.errors import Refusal
from twenty_one.game import events as e
from twenty_one.game.replay import view_after
from twenty_one.game.seat import Place
from twenty_one.game.view import Update, View

SPEEDS = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "off": 0.0}


class Playback:
    def __init__(self, view: View) -> None:
        self.view = view
        self.focus: Place | None = None
        self._queue: deque[e.Event | View | Refusal] = deque()

    @property
    def playing(self) -> bool:
        return bool(self._queue)

    def add(self, news: Update | Refusal) -> None:
        self._queue.extend((news,) if isinstance(news, Refusal) else (*news.events, news.view))

    def pause(self, people: tuple[str, ...], deals: bool) -> float:
        """The seconds to wait before the next step, at normal speed."""
        match self._queue[0]:
            case e.Dealt(None, card, hand) if card and len(hand.cards) > 1:
                return 0.1 if deals else 0.6
            case e.Dealt():
                return 0.15 if len(self.view.seats) < 4 or len(self.view.dealer) > 1 else 0.08
            case e.Moved(player) if player not in people:
                return 0.35
            case e.Revealed() | e.Peeked() | e.DealerDone():
                return 0.1 if deals else 0.4
        return 0.0

    def step(self) -> e.Event | Refusal | None:
        item = self._queue.popleft()
        if isinstance(item, View):
            self.view = item
            self.focus = next((asked.about for asked in item.questions if asked.about), None)
            return None
        if not isinstance(item, Refusal):
            self.view = view_after(self.view, item)
        if isinstance(item, e.Moved):
            self.focus = Place(item.player, item.index)
        elif isinstance(item, e.Revealed) or (isinstance(item, e.Dealt) and not item.player):
            self.focus = None
        return item
