"""What each guest is shown for as long as it is so."""

from collections.abc import Iterator

from twenty_one.app.wording.night import MUTED
from twenty_one.engine.naming import ordinal, plural
from twenty_one.net.server.guest import Guest
from twenty_one.net.server.hosted_table import HostedTable
from twenty_one.net.server.room_match import RoomMatch
from twenty_one.tables.sitting import Fact
from twenty_one.text import name_key


def facts_for(hosted: HostedTable, match: RoomMatch, guest: Guest) -> Iterator[Fact]:
    house, night, view = hosted.house, hosted.night.saved, hosted.table.view
    if house.is_host(guest.name):
        for name in list(house.asking)[:1]:
            told = f"Someone at the door says that they are {name}."
            yield Fact("asking", f"{told} If so, let them in: press u, or type admit.")
    yield from hosted.until_the_deal
    yield from (Fact("missed", one.in_words()) for one in night.absences.get(guest.name, ()))
    yield from _seating(hosted, match, guest)
    if view.contest and view.contest.is_out(view, guest.name):
        yield Fact("knocked-out", "You are out of the tournament. Open play follows it.")
    if match.coming and hosted.table.record.game.is_open:
        yield Fact("coming", "A tournament starts after this round.")
    if house.party.table.rules != match.open_play.game.rules:
        told = f"The {house.party.table.name} table starts {when_it_can(hosted, match)}."
        yield Fact("table", told)
    if name_key(guest.name) in night.muted:
        yield Fact("muted", MUTED, "muted")
    if night.locked:
        yield Fact("locked", "The table is locked: no newcomer can join.", "locked")


def when_it_can(hosted: HostedTable, match: RoomMatch) -> str:
    if match.is_on or match.coming:
        return "after the tournament"
    return "after this round" if hosted.table.record.game.is_open else "now"


def _seating(hosted: HostedTable, match: RoomMatch, guest: Guest) -> Iterator[Fact]:
    queue, number = hosted.queue, hosted.number
    if guest.name in queue:
        place = ordinal(queue.index(guest.name) + 1)
        yield Fact("queuing", f"Table {number} is full. You are {place} in the queue for a seat.")
        return
    if queue:
        names = ", ".join(queue)
        yield Fact(
            "queue", f"Waiting for a seat: {names}.", f"{plural(len(queue), 'guest')} waiting"
        )
    if guest.role == "player" and guest.name not in hosted.table.record.game.people:
        until = "the tournament is over" if match.is_on else "the next round"
        yield Fact("late", f"You are watching table {number} until {until}.")
    elif guest.overflowed_from and hosted.guests.players == [guest.name]:
        told = f"Table {guest.overflowed_from} was full, so you are alone at table {number}."
        yield Fact("alone", told)
