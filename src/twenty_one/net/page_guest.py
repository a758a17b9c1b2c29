"""The page's face for someone in a browser, run at the server on their behalf."""

import asyncio
from typing import Annotated, Protocol
from weakref import WeakValueDictionary

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from twenty_one.errors import Refusal
from twenty_one.game.events import Tagged
from twenty_one.net import features
from twenty_one.net import protocol as p
from twenty_one.net.remote import RemoteSitting
from twenty_one.net.server import Server
from twenty_one.page.face import PageFace
from twenty_one.page.felt import SeatDrawer

_FRAME_SECONDS = 0.8
_drawers: WeakValueDictionary[tuple[Server, int], SeatDrawer] = WeakValueDictionary()


class Join(Tagged, frozen=True, tag="join"):
    code: str
    name: str
    token: p.Token
    watch: bool = False
    returning: bool = False
    """Whether the first-time tips have been seen."""


class Press(Tagged, frozen=True, tag="press"):
    """`turn` is that of the controls which were on show."""

    key: Annotated[str, Meta(max_length=40)]
    turn: int


_from_page: msgspec.json.Decoder[Join | Press | p.Say | p.Ping] = msgspec.json.Decoder(
    Join | Press | p.Say | p.Ping
)


class WebSocket(Protocol):
    """What a page guest needs of its connection."""

    server: Server

    def handle(self, message: p.FromClient) -> None: ...
    def handle_soon(self, message: p.FromClient) -> None: ...
    def flush(self) -> None: ...


class PageGuest:
    def __init__(self, connection: WebSocket) -> None:
        self._connection = connection
        self._early: list[p.FromServer] = []
        self._sitting: RemoteSitting | None = None
        self._face: PageFace | None = None
        self._returning = self._owes_pong = False
        self._outlook: object = None
        self._drawn_at = 0.0
        self._later: asyncio.TimerHandle | None = None

    def hear(self, data: bytes) -> None:
        match p.read_message(data, _from_page):
            case Join(code, name, token, watch, returning):
                self._returning = returning
                role: p.Role = "watcher" if watch else "player"
                hello = p.Hello(
                    p.VERSION, code, name, token, role, features=features.at_the_server()
                )
                self._connection.handle(hello)
            case Press(key, turn) if self._face:
                self._face.press(key, turn)
            case Press():
                raise Refusal("bad-message", "Join first.")
            case message:
                self._connection.handle(message)

    def receive(self, message: p.FromServer) -> None:
        if isinstance(message, p.Pong):
            self._owes_pong = True
        elif isinstance(message, p.Pledge | p.Shuffle | p.Secret):
            return  # The page does not check the shuffle.
        elif not self._sitting and isinstance(message, p.TableUpdate):
            self._sit(message)
        elif not self._sitting:
            self._early.append(message)
        elif self._can_wait(self._sitting, message):
            return
        self._connection.server.will_send(self._connection)

    def _can_wait(self, sitting: RemoteSitting, message: p.FromServer) -> bool:
        """Other people's moves go together if they come faster than cards can be shown."""
        loop, inbox, before = asyncio.get_running_loop(), sitting.inbox, self._outlook
        if isinstance(message, p.TableUpdate):
            view = message.view
            own = [asked for asked in view.questions if asked.player in sitting.people]
            self._outlook = view.round, view.phase, own, view.match
        if not isinstance(message, p.TableUpdate) or self._outlook != before:
            inbox.append(message)
            return False
        if self._later and inbox and isinstance(held := inbox[-1], p.TableUpdate):
            inbox[-1] = replace(message, events=held.events + message.events)
            return True
        inbox.append(message)
        if (due := self._drawn_at + _FRAME_SECONDS) > loop.time() and not self._later:
            self._later = loop.call_at(due, self._connection.server.will_send, self._connection)
        return self._later is not None

    def frames(self) -> list[bytes]:
        pong, self._owes_pong = [p.encode(p.Pong())] if self._owes_pong else [], False
        if not self._face:
            return pong
        if self._later:
            self._later.cancel()
        self._later, self._drawn_at = None, asyncio.get_running_loop().time()
        frames = self._face.frames()
        if self._face.has_left:
            self._connection.handle_soon(p.Bye())
        return pong + frames

    def last_frames(self) -> list[bytes]:
        return self._face.last_frames() if self._face else []

    def _sit(self, first: p.TableUpdate) -> None:
        connection, loop = self._connection, asyncio.get_running_loop()
        sitting = self._sitting = RemoteSitting(self._early, first, connection.handle_soon)
        sitting.notes_rounds = False
        sitting.wake = lambda: (
            loop.is_closed() or loop.call_soon_threadsafe(connection.server.will_send, connection)
        )
        (table,) = (one.table for one in self._early if isinstance(one, p.Welcome))
        drawer = _drawers.setdefault((connection.server, table), SeatDrawer())
        connection.server.prepare_coach(first.view.rules)
        self._face = PageFace(sitting, drawer, self._returning)
