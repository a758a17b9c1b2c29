"""The server: it lets the invited in, finds them a room, and sends nothing until it is saved."""

import asyncio
import contextlib
import itertools
import logging
import re
import ssl
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from functools import cached_property

from twenty_one.app.wording.night import KICKED, standings_text
from twenty_one.engine.events import Notice, Said
from twenty_one.engine.rules import Rules
from twenty_one.errors import Failure, Refusal
from twenty_one.net import protocol as p
from twenty_one.net.limits import Limits
from twenty_one.net.server.certificate import own_tls
from twenty_one.net.server.codes import Codes, Way
from twenty_one.net.server.guest import Guest, House, Link
from twenty_one.net.server.log import log
from twenty_one.net.server.night import Night
from twenty_one.net.server.room import Room
from twenty_one.storage.faults import Busy
from twenty_one.storage.server_journal import ServerJournal
from twenty_one.tables.journal import Record
from twenty_one.text import clean_name, is_printable, name_key, printable
from twenty_one.training.settings import warm_up

_RESTART_SECONDS = 5
"""How long a restarted server holds places against newcomers. Clients retry much sooner."""
_SEAT_KEPT_SECONDS = 15 * 60
"""How long a dropped player keeps a seat that nobody else needs. A phone may just be locked."""
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_RETRY_SECONDS = 0.05
_RETRIES_TO_A_NOTICE = 30
_WAITING = Notice("waiting", "Waiting for another program on the host to finish saving.")


@contextlib.contextmanager
def _faults_logged() -> Iterator[None]:
    """Log a bug and carry on, so that one guest's fault does not stop everyone's game."""
    try:
        yield
    except Exception:
        logging.getLogger(__name__).exception("A guest could not be served.")


class Server:
    def __init__(
        self, house: House, journal: ServerJournal, limits: Limits, new_code: bool = False
    ) -> None:
        self.house, self.journal, self.limits = house, journal, limits
        self.loop = asyncio.get_running_loop()
        self.stopped: asyncio.Future[None] = self.loop.create_future()
        self.rooms: dict[int, Room] = {}
        self._unsent: dict[Callable[[], None], None] = {}
        self._backlog: deque[Callable[[], None]] = deque()
        self._retries = 0
        self._coached: set[Rules] = set()
        journal.database.begin()
        self.night = Night(journal)
        self.codes = Codes(journal.notes, self.night, new_code)
        saved: defaultdict[int, list[Record]] = defaultdict(list)
        for record in sorted(journal.records(), key=lambda record: record.id):
            saved[int(record.id.removeprefix("server-").partition("/")[0])].append(record)
        for number, records in sorted(saved.items()):
            room = self.rooms[number] = Room(
                number, house, journal, self.night, self.guard, records
            )
            for guest in room.guests.values():
                self._await_return(room, guest, min(house.clock, _RESTART_SECONDS))
        journal.database.commit()
        journal.database.wait_at_most(_RETRY_SECONDS)

    def guard(self, work: Callable[[], None]) -> None:
        """Do some work and see it committed. If saving fails, stop and send none of it.

        While another program holds the database, work waits in order and the clocks stand still.
        """
        self._backlog.append(work)
        if len(self._backlog) == 1:
            self._work()

    def _work(self) -> None:
        while self._backlog and not self.stopped.done():
            with _faults_logged():
                try:
                    self.journal.database.begin()
                    self._resume()
                    self._backlog[0]()
                except Busy:
                    self._wait()
                    return
                except Failure as failure:
                    self.stopped.set_exception(failure)
            self._backlog.popleft()
            self.loop.call_soon(self.flush)

    def _wait(self) -> None:
        self.loop.call_later(_RETRY_SECONDS, self._work)
        self._retries += 1
        if self._retries % _RETRIES_TO_A_NOTICE == 0:
            # Repeated, since a client takes a silent server for a lost one.
            log("waiting", _WAITING.message)
            for room in self.rooms.values():
                room.clock.stop()
                room.hosted.tell_each([_WAITING])

    def _resume(self) -> None:
        if self._retries:
            self._retries = 0
            for room in self.rooms.values():
                room.hosted.wind_clock()

    def after_commit(self, send: Callable[[], None]) -> None:
        if not self._unsent:
            self.loop.call_soon(self.flush)
        self._unsent[send] = None

    def flush(self) -> None:
        """Commit, and only then send. Commands that arrived together share the commit."""
        if self.stopped.done():
            return
        try:
            self.journal.database.commit()
        except Failure as failure:
            self.stopped.set_exception(failure)
            return
        unsent, self._unsent = self._unsent, {}
        for send in unsent:
            with _faults_logged():
                send()

    def prepare_coach(self, rules: Rules) -> None:
        """Load the odds in the background, so that the first hint does not wait for them."""
        if self.house.coach and rules not in self._coached:
            self._coached.add(rules)
            self.loop.run_in_executor(None, warm_up, rules)

    @cached_property
    def own_tls(self) -> tuple[ssl.SSLContext, bytes]:
        return own_tls(self.journal.notes)

    def name_meant(self, typed: str) -> str:
        """As a phone's keyboard may have mangled it. One that is known here stays as it is."""
        if is_printable(typed) and self.journal.names.owner(typed.strip()):
            return clean_name(typed)
        name = clean_name(" ".join(_INVISIBLE.sub("", typed).split()))
        if name_key(name) in ("you", "dealer") and not self.house.is_host(name):
            raise Refusal("bad-name", f"The table calls someone else {name}. Choose another name.")
        return name

    def admit(self, hello: p.Hello, link: Link, way: Way) -> tuple[Room, Guest]:
        """Let in someone who has given the code."""
        wanted = hello.name
        old_room = self.room_of(wanted)
        if name_key(wanted) in self.night.saved.kicked_unheard:
            self.night.saved.kicked_unheard.remove(name_key(wanted))
            self.night.save()
            raise Refusal("kicked", KICKED)
        if self.night.saved.locked and not self.house.is_host(wanted) and not self.find(wanted):
            raise Refusal("locked", "The host has locked the table. Ask them to unlock it.")
        names = self.journal.names
        is_barred = way == "exposed" and names.is_private(wanted)
        if not (name := not is_barred and names.admit(wanted, hello.token, way == "encrypted")):
            raise Refusal(
                "name-taken",
                f"The name {wanted} belongs to someone else here. Choose another or, if it is "
                "yours, ask the host to release it.",
            )
        if self.house.is_host(name) and old_room and old_room.guests[name].link:
            raise Refusal("name-taken", f"{name} is hosting this table. Choose another name.")
        staked = old_room and name in old_room.committed
        role = "player" if staked else hello.role
        number = old_room.number if old_room and staked else self._choose(hello, old_room)
        dealer = self.rooms[number].guests.dealer if number in self.rooms else None
        if role == "dealer" and dealer and dealer.name != name:
            raise Refusal("dealer-taken", f"{dealer.name} is dealing at table {number}.")

        if old_room:
            before = old_room.guests[name]
            old_link, before.link = before.link, None
            if old_link:
                old_link.hang_up("replaced", f"{name} has joined from somewhere else.")
            if (role, number) != (before.role, old_room.number):
                old_room.leave(before)
        if number not in self.rooms:
            self.rooms[number] = Room(number, self.house, self.journal, self.night, self.guard)
            log("opened", f"Table {number} opens", table=number)
        room, guest = self.rooms[number], Guest(name, role, hello.level)
        room.enter(guest, link)
        told = f"{name} joins table {number} as a {role}"
        log("joined", told, player=name, table=number)
        return room, guest

    def say(self, room: Room, guest: Guest, text: str) -> None:
        if len(text) > p.MAX_CHAT or not text.strip():
            raise Refusal("bad-chat", f"Say something of 1 to {p.MAX_CHAT} characters: say hello.")
        room.set_away(guest, False)
        if name_key(guest.name) in self.night.saved.muted:
            raise Refusal("muted", "The host has muted you.")
        room.hosted.tell_each([Said(guest.name, printable(" ".join(text.split())))])

    def part(self, room: Room, guest: Guest, for_good: bool) -> None:
        """A guest's link has ended. After a drop, their place is kept for a while."""
        if not guest.link or room.guests.get(guest.name) is not guest:
            return
        if for_good:
            # Nobody answers for a host who leaves, so their hand goes on when they next host.
            if is_host := self.house.is_host(guest.name):
                self._give_final_standings(room, guest)
            guest.presence = "dropped" if is_host else "away"
            room.leave(guest)
            guest.link = None
        else:
            guest.link = None
            self._await_return(room, guest, self.house.clock)
            if guest.role != "watcher":
                told = Notice("dropped", f"{guest.name} has lost the connection.")
                room.set_presence(guest, "away" if guest.presence == "away" else "dropped", told)
        how = "leaves" if for_good else "drops from"
        log("left", f"{guest.name} {how} table {room.number}", player=guest.name, table=room.number)

    def close(self) -> None:
        """Reveal what can be revealed, tell how the night went, and send everyone home."""
        with contextlib.suppress(Busy):  # It is then as after a crash, and nothing is lost.
            for room in self.rooms.values():
                room.close()
            self.night.end()
        for room in self.rooms.values():
            for guest in room.guests.values():
                if guest.link:
                    self._give_final_standings(room, guest)
                    guest.link.hang_up("closed", "The host has closed the table.")
        if (standings := self.night.standings(final=True)).players:
            told = standings_text(self.night.standings("", final=True))
            log("standings", told, players=standings.players)

    def room_of(self, name: str) -> Room | None:
        spelt, _ = self.journal.names.owner(name) or (name, "")
        return next((room for room in self.rooms.values() if spelt in room.guests), None)

    def find(self, name: str) -> tuple[Room, Guest] | None:
        """Someone who has a place here, and has not given it up."""
        room, (spelt, _) = self.room_of(name), self.journal.names.owner(name) or (name, "")
        return (room, room.guests[spelt]) if room and not room.guests[spelt].going else None

    def _give_final_standings(self, room: Room, guest: Guest) -> None:
        standings = self.night.standings(guest.name, final=True)
        if any(row.name != guest.name for row in standings.players):  # A night alone has no winner.
            room.hosted.tell(guest, standings)

    def _await_return(self, room: Room, guest: Guest, seconds: float) -> None:
        def time_passes(for_good: bool) -> None:
            if room.guests.get(guest.name) is not guest:
                return
            guest.overdue = True
            if for_good or guest.role != "player":
                room.leave(guest)
            else:
                room.settle()
                later(_SEAT_KEPT_SECONDS, self.guard, lambda: time_passes(for_good=True))

        later = self.loop.call_later
        later(seconds, self.guard, lambda: time_passes(for_good=False))

    def _choose(self, hello: p.Hello, usual: Room | None) -> int:
        if hello.friend:
            if room := self.room_of(hello.friend):
                return room.number
            raise Refusal(
                "no-friend", f"Nobody called {printable(hello.friend[:20])} is at a table here."
            )
        fits = (n for n, room in self.rooms.items() if room.has_room or hello.role != "player")
        unused = (n for n in itertools.count(1) if n not in self.rooms)
        return hello.table or (usual and usual.number) or next(fits, None) or next(unused)
