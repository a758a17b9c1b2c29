"""The server: it lets the invited in, finds them a room, and sends nothing until it is saved."""

import asyncio
import contextlib
import itertools
import logging
from collections import deque
from collections.abc import Callable
from typing import Protocol

from twenty_one.errors import Failure, Refusal
from twenty_one.game.events import Notice, Said
from twenty_one.game.state import Game
from twenty_one.net import features
from twenty_one.net import protocol as p
from twenty_one.net.guest import Guest, House, Link
from twenty_one.net.limits import Limits
from twenty_one.net.phrases import CODE_WORDS, new_phrase
from twenty_one.net.room import Room
from twenty_one.store.faults import Busy
from twenty_one.store.server_journal import ServerJournal
from twenty_one.text import clean_name, name_key, printable

_RESTART_SECONDS = 5
"""How long a restarted server keeps seats with no stake. Clients retry much sooner."""
_RETRY_SECONDS = 0.05
_RETRIES_TO_A_NOTICE = 30
_WAITING = Notice("waiting", "Waiting for another program on the host to finish saving.")


class Outbox(Protocol):
    def flush(self) -> None: ...


class Server:
    def __init__(
        self, house: House, journal: ServerJournal, limits: Limits, new_code: bool = False
    ) -> None:
        self.house, self.journal, self.limits = house, journal, limits
        self.code = (not new_code and journal.note("code")) or new_phrase(CODE_WORDS)
        self.stopped: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.rooms: dict[int, Room] = {}
        self._unsent: dict[Outbox, None] = {}
        self._flush_due = False
        self._backlog: deque[Callable[[], None]] = deque()
        self._retries = 0
        self._features = features.all_features()
        journal.begin()
        journal.keep_note("code", self.code)
        for record in journal.records():
            number = int(record.id.removeprefix("server-"))
            room = self.rooms[number] = Room(number, house, journal, self.guard, record)
            for guest in room.guests.values():
                self._await_return(room, guest, min(house.clock, _RESTART_SECONDS))
        self.rooms = dict(sorted(self.rooms.items()))
        journal.commit()
        journal.stop_waiting()

    def guard(self, work: Callable[[], None]) -> None:
        """Do some work and see it committed. If saving fails the server stops, with it untold.

        While another program holds the database, work waits in order and the clocks stand still.
        """
        self._backlog.append(work)
        if len(self._backlog) == 1:
            self._work()

    def _work(self) -> None:
        while self._backlog and not self.stopped.done():
            try:
                self.journal.begin()
                self._resume()
                self._backlog[0]()
            except Busy:
                self._wait()
                return
            except Failure as failure:
                self.stopped.set_exception(failure)
            except Exception:
                # As asyncio does for a fault in any callback, so that the other tables play on.
                logging.getLogger(__name__).exception("A command failed.")
            self._backlog.popleft()
            self.will_send()

    def _wait(self) -> None:
        asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._work)
        self._retries += 1
        if self._retries % _RETRIES_TO_A_NOTICE == 0:
            # Repeated, since a client takes a silent server for a lost one.
            self.house.log("waiting", _WAITING.message)
            for room in self.rooms.values():
                room.clock.stop()
                room.announce(_WAITING)

    def _resume(self) -> None:
        if self._retries:
            self._retries = 0
            for room in self.rooms.values():
                room.clock.watch(room.table.view)

    def will_send(self, outbox: Outbox | None = None) -> None:
        if outbox:
            self._unsent[outbox] = None
        if not self._flush_due:
            self._flush_due = True
            asyncio.get_running_loop().call_soon(self.flush)

    def flush(self) -> None:
        self._flush_due = False
        if self.stopped.done():
            return
        try:
            self.journal.commit()
        except Failure as failure:
            self.stopped.set_exception(failure)
            return
        unsent, self._unsent = self._unsent, {}
        for outbox in unsent:
            outbox.flush()

    def admit(self, hello: p.Hello, link: Link) -> tuple[Room, Guest]:
        """Let in someone who has given the code."""
        wanted = clean_name(hello.name)
        if not (name := self.journal.admit(wanted, hello.token)):
            raise Refusal(
                "name-taken", f"The name {wanted} belongs to someone else here. Choose another."
            )
        old_room = self._room_of(name)
        hosts = self.house.host is not None and name_key(self.house.host) == name_key(name)
        if hosts and old_room and old_room.guests[name].link:
            raise Refusal("name-taken", f"{name} is hosting this table. Choose another name.")
        staked = old_room and name in old_room.table.record.game.staked_people
        role = "player" if staked else hello.role
        number = old_room.number if old_room and staked else self._choose(hello, old_room)
        dealer = self.rooms[number].guests.dealer if number in self.rooms else None
        if role == "dealer" and dealer and dealer.name != name:
            raise Refusal("dealer-taken", f"{dealer.name} is dealing at table {number}.")
        agreed = tuple(name for name in self._features if name in hello.features)
        usual = Game(self.house.party.table.rules)
        game = self.rooms[number].next_game() if number in self.rooms else usual
        if not features.needed_for(game) <= set(agreed):
            raise Refusal("upgrade", features.UPGRADE)

        if old_room:
            before = old_room.guests[name]
            old_link, before.link = before.link, None
            if old_link:
                old_link.hang_up("replaced", f"{name} has joined from somewhere else.")
            if (role, number) != (before.role, old_room.number):
                old_room.leave(before)
        if number not in self.rooms:
            self.rooms[number] = Room(number, self.house, self.journal, self.guard)
            self.house.log("opened", f"Table {number} opens", table=number)
        room, guest = self.rooms[number], Guest(name, role, hello.level, agreed)
        room.enter(guest, link)
        self.house.log(
            "joined",
            f"{name} joins table {room.number} as a {role}",
            player=name,
            table=room.number,
        )
        return room, guest

    def say(self, room: Room, guest: Guest, text: str) -> None:
        if len(text) > p.MAX_CHAT or not text.strip():
            raise Refusal("bad-chat", f"Say something of 1 to {p.MAX_CHAT} characters: say hello.")
        room.announce(Said(guest.name, printable(" ".join(text.split()))))

    def part(self, room: Room, guest: Guest, for_good: bool) -> None:
        """A guest's link has ended. After a drop, their place is kept for one turn of the clock."""
        if not guest.link or room.guests.get(guest.name) is not guest:
            return
        if for_good:
            room.leave(guest)
        guest.link = None
        if not for_good:
            self._await_return(room, guest, self.house.clock)
            if guest.role != "watcher":
                room.announce(Notice("dropped", f"{guest.name} has lost the connection."))
        how = "leaves" if for_good else "drops from"
        self.house.log(
            "left", f"{guest.name} {how} table {room.number}", player=guest.name, table=room.number
        )

    def close(self) -> None:
        """Reveal what can be revealed, and send everyone home."""
        for room in self.rooms.values():
            links = [guest.link for guest in room.guests.values() if guest.link]
            with contextlib.suppress(Busy):  # It is then as after a crash, and nothing is lost.
                room.close()
            for link in links:
                link.hang_up("closed", "The host has closed the table.")

    def _await_return(self, room: Room, guest: Guest, seconds: float) -> None:
        def give_up() -> None:
            if room.guests.get(guest.name) is guest:
                room.leave(guest)

        asyncio.get_running_loop().call_later(seconds, self.guard, give_up)

    def _room_of(self, name: str) -> Room | None:
        spelt, _ = self.journal.owner(name) or (name, "")
        return next((room for room in self.rooms.values() if spelt in room.guests), None)

    def _choose(self, hello: p.Hello, usual: Room | None) -> int:
        if hello.friend:
            if room := self._room_of(hello.friend):
                return room.number
            raise Refusal(
                "no-friend", f"Nobody called {printable(hello.friend[:20])} is at a table here."
            )
        fits = (n for n, room in self.rooms.items() if room.has_room or hello.role != "player")
        unused = (n for n in itertools.count(1) if n not in self.rooms)
        return hello.table or (usual and usual.number) or next(fits, None) or next(unused)
