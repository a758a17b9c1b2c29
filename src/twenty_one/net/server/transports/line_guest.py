"""Runs the plain-text game on the server for a guest who uses nc or telnet."""

import re

from twenty_one.app.session import Session
from twenty_one.errors import Refusal
from twenty_one.faces.lines.dialogue import Dialogue
from twenty_one.faces.lines.live import Live
from twenty_one.faces.lines.text import TextFace
from twenty_one.faces.threads import in_a_thread
from twenty_one.net import protocol as p
from twenty_one.net.client.sitting import RemoteSitting
from twenty_one.net.phrases import SEAT_WORDS, new_phrase, spoken
from twenty_one.net.server.admission import name_meant
from twenty_one.net.server.transports.connection import Connection

_MOST_WAITING = 1000


class LineGuest:
    def __init__(self, connection: Connection) -> None:
        self._connection, self._server = connection, connection.server
        self._code = self._name = self._token = ""
        self._early: list[p.FromServer] = []
        self._sitting: RemoteSitting | None = None
        self._live: Live | None = None

    def hear(self, raw: bytes) -> None:
        line = raw.decode(errors="replace")
        if self._live:
            if len(self._live.lines) >= _MOST_WAITING:
                raise Refusal("too-fast", f"{_MOST_WAITING} lines were waiting for an answer.")
            self._live.lines.append(line)
            self._pump()
        elif not line.strip() and not self._token:
            return
        elif not self._code:
            if self._connection.knows_code(line):
                self._code = line
                self._write("Your name?\n")
        else:
            try:
                self._introduce(line)
            except Refusal as refusal:
                self._name = self._token = ""
                self._write(f"{refusal.message}\nYour name?\n")

    def _introduce(self, line: str) -> None:
        """Take the next answer: a name, then its phrase if it has one, then a table number."""
        server, table = self._server, None
        if not self._name:
            self._name = name_meant(server, line)
            if (server.journal.names.owner(self._name) or ("", ""))[1]:
                self._write(
                    f"{self._name} has played here. Type the phrase that came with the name.\n"
                )
                return
            self._token = new_phrase(SEAT_WORDS)
            self._write(f"If you are cut off, this phrase gets your seat back:\n{self._token}\n")
        elif not self._token:
            self._token = spoken(line)
        else:
            table = int(line) if re.fullmatch(r"\s*[1-9][0-9]{0,2}\s*", line) else 0
        busy = [room for room in server.rooms.values() if room.guests.players]
        if table is None and len(busy) > 1:
            for room in busy[:20]:
                self._write(f"Table {room.number}: {', '.join(room.guests.players)}\n")
            self._write("Which table? Enter takes any free seat.\n")
            return
        hello = p.Hello(p.VERSION, self._code, self._name, self._token, table=table or None)
        self._connection.handle(hello)
        self._pump()

    def receive(self, message: p.FromServer) -> None:
        if self._sitting:
            self._sitting.inbox.append(message)
            # Handle it later, since the room is still sending this update to the others.
            self._server.loop.call_soon(self._server.guard, self._pump)
        elif isinstance(message, p.TableUpdate):
            sitting = self._sitting = RemoteSitting(self._early, message, self._connection.handle)
            sitting.phrase, sitting.is_own_server = self._token, True
            face = TextFace(sitting, self._write, "ascii")
            face.greet()
            self._server.prepare_coach(message.view.rules)
            loop, guard = self._server.loop, self._server.guard
            sitting.wake = lambda: loop.is_closed() or loop.call_soon_threadsafe(guard, self._pump)
            database = self._server.journal.database
            controller = Session.of_guest(sitting, database, in_a_thread).controller
            controller.prefer(taught=("welcome",))  # The lessons are not to be had from here.
            self._live = Live(Dialogue(controller, face), scripted=False)
        else:
            self._early.append(message)

    def end(self, message: str) -> None:
        if self._live:
            self._live.dialogue.catch_up()
            self._live.dialogue.face.farewell()
            self._live = None
        self._write(f"{message}\n")

    def _pump(self) -> None:
        if self._live:
            self._live.pump()
            if self._live and self._live.dialogue.over:
                self._connection.handle(p.Bye())

    def _write(self, text: str) -> None:
        self._connection.write(text.replace("\n", "\r\n").encode())
