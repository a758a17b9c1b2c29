"""The page's face for someone in a browser, run at the server on their behalf."""

from collections import deque
from typing import Annotated

import msgspec
from msgspec import Meta

from twenty_one.engine.events import Tagged
from twenty_one.errors import Refusal
from twenty_one.faces.web.face import PageFace, Switches
from twenty_one.net import protocol as p
from twenty_one.net.remote import RemoteSitting
from twenty_one.net.server.connection import Connection


class Join(Tagged, frozen=True, tag="join"):
    code: str
    name: str
    token: p.Token
    watch: bool = False
    returning: bool = False
    """Whether the first-time tips have been seen."""
    switches: Switches = Switches()


class Press(Tagged, frozen=True, tag="press"):
    """`turn` numbers the question that was on show, so that a late press can be ignored."""

    key: Annotated[str, Meta(max_length=40)]
    turn: int


_from_page: msgspec.json.Decoder[Join | Press | p.Say | p.Ping] = msgspec.json.Decoder(
    Join | Press | p.Say | p.Ping
)


class PageGuest:
    def __init__(self, connection: Connection) -> None:
        self._connection, self._server = connection, connection.server
        self._unhandled: deque[p.FromClient] = deque()
        self._early: list[p.FromServer] = []
        self._sitting: RemoteSitting | None = None
        self._face: PageFace | None = None
        self._name, self._switches = "", Switches()
        self._returning = False

    def hear(self, data: bytes) -> None:
        match p.read_message(data, _from_page):
            case Join(code, name, token, watch, returning, switches):
                self._returning, self._switches = returning, switches
                role: p.Role = "watcher" if watch else "player"
                self._connection.handle(p.Hello(p.VERSION, code, name, token, role))
            case Press(key, turn) if self._face:
                self._face.press(key, turn)
                self._pass_on()
                self._draw_soon()
            case Press():
                raise Refusal("bad-message", "Join first.")
            case message:
                self._connection.handle(message)

    def receive(self, message: p.FromServer) -> None:
        if isinstance(message, p.Pong):
            self._connection.write(p.encode(message))
        elif self._sitting:
            self._sitting.inbox.append(message)
            self._draw_soon()
        elif isinstance(message, p.TableUpdate):
            self._sit(message)
        else:
            self._early.append(message)

    def frames(self) -> list[bytes]:
        if not self._face:
            return []
        frames = self._face.frames()
        if self._face.has_left:
            self._unhandled.append(p.Bye())
        if self._unhandled:  # Handled later: this runs in a flush, which must change nothing.
            self._server.loop.call_soon(self._server.guard, self._pass_on)
        return frames

    def last_frames(self) -> list[bytes]:
        return self._face.last_frames(*self._server.night.so_far(self._name)) if self._face else []

    def _draw_soon(self) -> None:
        self._server.after_commit(self._connection.flush)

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
        server.prepare_coach(first.view.rules)
        self._face = PageFace(sitting, self._returning, self._switches)
        self._draw_soon()
