"""Admits someone who has given the code: checks who owns the name, and chooses a table."""

import itertools
import re

from twenty_one.app.wording.game_night import KICKED
from twenty_one.errors import Refusal
from twenty_one.net import protocol as p
from twenty_one.net.server.codes import Way
from twenty_one.net.server.guest import Guest, Link
from twenty_one.net.server.log import log
from twenty_one.net.server.room import Room
from twenty_one.net.server.server import Server
from twenty_one.text import clean_name, is_printable, name_key, printable

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


def name_meant(server: Server, typed: str) -> str:
    """Clean up a name that a phone's keyboard may have mangled. A known name is left as it is."""
    if is_printable(typed) and server.journal.names.owner(typed.strip()):
        return clean_name(typed)
    name = clean_name(" ".join(_INVISIBLE.sub("", typed).split()))
    if name_key(name) in ("you", "dealer") and not server.house.is_host(name):
        raise Refusal("bad-name", f"The table calls someone else {name}. Choose another name.")
    return name


def check_door(server: Server, name: str, way: Way) -> None:
    """Refuse someone who may not enter, whatever token they hold."""
    night, found = server.night, server.find(name)
    if name_key(name) in night.saved.kicked_unheard:
        night.saved.kicked_unheard.remove(name_key(name))
        night.save()
        raise Refusal("kicked", KICKED)
    if server.house.is_host(name) and found and found[1].link:
        raise Refusal("name-taken", f"{found[1].name} is hosting this table. Choose another name.")
    if night.saved.locked and not (found or server.house.is_host(name)):
        raise Refusal("locked", "The host has locked the table. Ask them to unlock it.")
    if way == "exposed" and server.journal.names.is_private(name):
        told = f"The name {name} belongs to a terminal. Join from there, or choose another name."
        raise Refusal("name-taken", told)


def admit(server: Server, hello: p.Hello, link: Link, way: Way) -> tuple[Room, Guest]:
    """Put a guest at a table. The name must be unowned, or the token must own it."""
    old_room = server.room_of(hello.name)
    name = server.journal.names.admit(hello.name, hello.token, way == "encrypted")
    staked = old_room and name in old_room.committed
    guest = Guest(name, "player" if staked else hello.role, hello.level)
    number = old_room.number if old_room and staked else _choose(server, hello, guest)
    dealer = server.rooms[number].guests.dealer if number in server.rooms else None
    if guest.role == "dealer" and dealer and dealer.name != name:
        told = f"{dealer.name} is dealing at table {number}. Play there, or deal at another."
        raise Refusal("dealer-taken", told)
    if old_room:
        before = old_room.guests[name]
        old_link, before.link = before.link, None
        if old_link:
            told = "You have joined from another tab or device, and your seat is now there."
            old_link.hang_up("replaced", f"{told} Join again to bring it back here.")
        if (guest.role, number) != (before.role, old_room.number):
            old_room.leave(before)
        else:
            guest.overflowed_from = before.overflowed_from
    guest.features = tuple(hello.features)
    server.journal.unsent_rounds(name).start(p.ROUNDS in guest.features)
    return _enter(server, number, guest, link)


def move(server: Server, room: Room, guest: Guest) -> tuple[Room, Guest]:
    """Move a guest from a queue to a table with room, or from an overflow table to the queue."""
    link, is_queuing = guest.link, guest.name in room.hosted.queue
    if not link or not (is_queuing or guest.overflowed_from):
        raise Refusal("illegal-move", "That is for when a table is full.")
    if guest.name in room.committed:
        raise Refusal("round-in-play", "Finish this round first.")
    moved = Guest(guest.name, "player", features=guest.features)
    moved.overflowed_from = room.number if is_queuing else 0
    number = _with_room(server) if is_queuing else guest.overflowed_from
    guest.link = None
    room.leave(guest)
    return _enter(server, number, moved, link)


def _enter(server: Server, number: int, guest: Guest, link: Link) -> tuple[Room, Guest]:
    room = server.room(number)
    server.night.tables[guest.name] = number
    room.enter(guest, link)
    told = f"{guest.name} joins table {number} as a {guest.role}"
    log("joined", told, player=guest.name, table=number)
    return room, guest


def _choose(server: Server, hello: p.Hello, guest: Guest) -> int:
    """Choose a table. A returning guest gets their old one, even if they must queue there."""
    if hello.friend:
        if room := server.room_of(hello.friend):
            return room.number
        told = f"Nobody called {printable(hello.friend[:20])} is at a table here."
        raise Refusal("no-friend", f"{told} Wait for them, or join alone.")
    if hello.table:
        return hello.table
    if not server.rooms:
        return 1
    busiest = max(server.rooms.values(), key=lambda room: len(room.guests.present))
    usual = server.room_of(guest.name) or server.rooms.get(server.night.tables.get(guest.name, 0))
    if usual and (usual.guests.players or not busiest.guests.present):
        return usual.number
    if guest.role != "player" or (busiest.has_room and busiest.guests.present):
        return busiest.number
    guest.overflowed_from = 0 if busiest.has_room else busiest.number
    return _with_room(server)


def _with_room(server: Server) -> int:
    rooms = [room for room in server.rooms.values() if room.has_room]
    if rooms:
        return max(rooms, key=lambda room: len(room.guests.present)).number
    return next(number for number in itertools.count(1) if number not in server.rooms)
