"""The page's face for someone in a browser, run at the server on their behalf."""

import asyncio
from typing import Annotated, Protocol

import msgspec
from msgspec import Meta

from twenty_one.coach.settings import warm_up
from twenty_one.errors import Refusal
from twenty_one.game.events import Tagged
from twenty_one.net import features
from twenty_one.net import protocol as p
from twenty_one.net.remote import RemoteSitting
from twenty_one.net.server import Server
from twenty_one.page.face import PageFace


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
        elif self._sitting:
            self._sitting.inbox.append(message)
        elif isinstance(message, p.TableUpdate):
            self._sit(message)
        else:
            self._early.append(message)

    def frames(self) -> list[bytes]:
        pong, self._owes_pong = [p.encode(p.Pong())] if self._owes_pong else [], False
        if not self._face:
            return pong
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
        if sitting.may_coach:
            loop.run_in_executor(None, warm_up, first.view.rules)
        self._face = PageFace(sitting, self._returning)
