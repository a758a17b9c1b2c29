"""The page's face for someone in a browser, run at the server on their behalf."""

import asyncio
from collections import deque
from typing import Annotated, Protocol
from weakref import WeakValueDictionary

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from twenty_one.errors import Refusal
from twenty_one.game.events import Tagged
from twenty_one.net import features
from twenty_one.net import protocol as p
from twenty_one.net.post import NEWS, ONLOOKING, Outbox
from twenty_one.net.remote import RemoteSitting
from twenty_one.net.server import Server
from twenty_one.page.face import PageFace, Switches
from twenty_one.page.felt import FeltDrawer

_FRAME_SECONDS = 0.8
_drawers: WeakValueDictionary[tuple[Server, int], FeltDrawer] = WeakValueDictionary()


class Join(Tagged, frozen=True, tag="join"):
    code: str
    name: str
    token: p.Token
    watch: bool = False
    returning: bool = False
    """Whether the first-time tips have been seen."""
    switches: Switches = Switches()


class Press(Tagged, frozen=True, tag="press"):
    """`turn` is that of the controls which were on show."""

    key: Annotated[str, Meta(max_length=40)]
    turn: int


_from_page: msgspec.json.Decoder[Join | Press | p.Say | p.Ping] = msgspec.json.Decoder(
    Join | Press | p.Say | p.Ping
)


class WebSocket(Outbox, Protocol):
    """What a page guest needs of its connection."""

    server: Server
    deaf: bool

    def handle(self, message: p.FromClient) -> None: ...


class PageGuest:
    def __init__(self, connection: WebSocket) -> None:
        self._connection, self._server = connection, connection.server
        self._unhandled: deque[p.FromClient] = deque()
        self._early: list[p.FromServer] = []
        self._sitting: RemoteSitting | None = None
        self._face: PageFace | None = None
        self._name, self._switches = "", Switches()
        self._returning = self._owes_pong = self._owes_frame = False
        self._outlook: object = None
        self._held: p.TableUpdate | None = None
        """The latest update, if it only tells of other people's moves."""
        self._drawn_at = 0.0
        self._later: asyncio.TimerHandle | None = None

    def hear(self, data: bytes) -> None:
        match p.read_message(data, _from_page):
            case Join(code, name, token, watch, returning, switches):
                self._returning, self._switches = returning, switches
                role: p.Role = "watcher" if watch else "player"
                hello = p.Hello(
                    p.VERSION, code, name, token, role, features=features.at_the_server()
                )
                self._connection.handle(hello)
            case Press(key, turn) if self._face:
                self._face.press(key, turn)
                self._pass_on()
                self._draw_soon()
            case Press():
                raise Refusal("bad-message", "Join first.")
            case message:
                self._connection.handle(message)

    def receive(self, message: p.FromServer) -> None:
        sitting = self._sitting
        if isinstance(message, p.TableUpdate):
            self._follow(sitting, message) if sitting else self._sit(message)
        elif isinstance(message, p.Pong):
            self._owes_pong = True
            self._server.post.add(self._connection)
        elif isinstance(message, (p.Pledge, p.Shuffle, p.Secret)):
            return  # The page does not check the shuffle.
        elif sitting:
            sitting.inbox.append(message)
            self._draw_soon()
        else:
            self._early.append(message)

    def frames(self) -> list[bytes]:
        frames, self._owes_pong = [p.encode(p.Pong())] if self._owes_pong else [], False
        if not (self._face and self._owes_frame):
            return frames
        self._owes_frame, self._drawn_at = False, self._server.loop.time()
        frames += self._face.frames()
        if self._face.has_left:
            self._unhandled.append(p.Bye())
        if self._unhandled:  # Never in a flush, which sends only what has been committed.
            self._server.loop.call_soon(self._server.guard, self._pass_on)
        return frames

    def last_frames(self) -> list[bytes]:
        return self._face.last_frames(*self._server.night.so_far(self._name)) if self._face else []

    def _follow(self, sitting: RemoteSitting, update: p.TableUpdate) -> None:
        """Other people's moves go together if they come faster than cards can be shown."""
        view, inbox = update.view, sitting.inbox
        if self._held and inbox and inbox[-1] is self._held:
            update = replace(update, events=self._held.events + update.events)
            inbox.pop()
        inbox.append(update)
        own = [asked for asked in view.questions if asked.player == self._name]
        outlook = view.round, view.phase, own, view.match
        if outlook != self._outlook:
            self._outlook, self._held = outlook, None
            self._draw_soon(NEWS if own else ONLOOKING)
            return
        self._held = update
        if not (self._later or self._owes_frame):
            loop, due = self._server.loop, self._drawn_at + _FRAME_SECONDS
            if due <= loop.time():
                self._draw_soon(ONLOOKING)
            else:
                self._later = loop.call_at(due, self._draw_soon, ONLOOKING)

    def _draw_soon(self, patience: float = NEWS) -> None:
        if self._later:
            self._later.cancel()
        self._later, self._owes_frame = None, True
        self._server.post.add(self._connection, patience)

    def _pass_on(self) -> None:
        while self._unhandled and not self._connection.deaf:
            self._connection.handle(self._unhandled.popleft())

    def _sit(self, first: p.TableUpdate) -> None:
        server, loop = self._server, self._server.loop
        sitting = self._sitting = RemoteSitting(self._early, first, self._unhandled.append)
        sitting.notes_rounds = False
        sitting.wake = lambda: loop.is_closed() or loop.call_soon_threadsafe(self._draw_soon)
        (welcome,) = (one for one in self._early if isinstance(one, p.Welcome))
        self._name = welcome.name
        drawer = _drawers.setdefault((server, welcome.table), FeltDrawer())
        server.prepare_coach(first.view.rules)
        self._face = PageFace(sitting, drawer, self._returning, self._switches)
        self._draw_soon()
