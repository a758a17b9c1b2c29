"""Showing an update one event at a time, so that cards arrive as they were dealt."""

from collections import deque
from typing import Any

from msgspec.structs import replace

from twenty_one.errors import Refusal
from twenty_one.game import events as e
from twenty_one.game.commands import Place
from twenty_one.game.hand import Hand, Wager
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
            self._advance(item)
        return item

    def _advance(self, event: e.Event) -> None:
        view = self.view
        match event:
            case e.Staked(player, "bet", chips, rack):
                self._seat(player, rack=rack, hands=(Hand(stake=chips),), wagers=())
            case e.Staked(player, "double" | "split", _, rack):
                self._seat(player, rack=rack)
            case e.Staked(player, name, chips, rack) if seat := view.seat(player):
                self._seat(player, rack=rack, wagers=(*seat.wagers, Wager(name, chips)))
            case e.Shuffled():
                self.view = replace(view, dealt=0)
            case e.RoundStarted():
                seats = (s if s.has_bet else replace(s, hands=(), wagers=()) for s in view.seats)
                self.view = replace(view, phase="play", dealer=(), seats=tuple(seats), questions=())
            case e.Dealt(None, card, hand):
                self.view, self.focus = replace(view, dealer=hand.cards, hole_down=not card), None
            case e.Dealt(str(player), _, hand, index):
                self._hand(Place(player, index), hand)
            case e.Moved(player, _, hands, index):
                self._seat(player, hands=hands)
                self.focus = Place(player, index)
            case e.Revealed(_, cards):
                self.view, self.focus = replace(view, dealer=cards, hole_down=False), None

    def _seat(self, name: str, **fields: Any) -> None:
        seats = (replace(s, **fields) if s.name == name else s for s in self.view.seats)
        self.view = replace(self.view, seats=tuple(seats))

    def _hand(self, place: Place, hand: Hand) -> None:
        if seat := self.view.seat(place.player):
            self._seat(
                seat.name, hands=(*seat.hands[: place.hand], hand, *seat.hands[place.hand + 1 :])
            )
