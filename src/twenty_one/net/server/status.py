"""Status lines that stay on a guest's screen: queueing, muted, locked."""

from collections.abc import Iterator

from twenty_one.app.wording.game_night import MUTED
from twenty_one.engine.naming import ordinal, plural
from twenty_one.net.server.guest import Guest
from twenty_one.net.server.hosted_table import HostedTable
from twenty_one.net.server.tournament import RoomTournament
from twenty_one.tables.sittings.base import StatusLine
from twenty_one.text import name_key


def status_lines(hosted: HostedTable, match: RoomTournament, guest: Guest) -> Iterator[StatusLine]:
    house, night, view = hosted.house, hosted.night.saved, hosted.table.view
    if house.is_host(guest.name):
        for name in list(house.asking)[:1]:
            told = f"Someone at the door says that they are {name}."
            yield StatusLine("asking", f"{told} If so, let them in: press u, or type admit.")
    yield from hosted.until_the_deal
    yield from (StatusLine("missed", one.in_words()) for one in night.absences.get(guest.name, ()))
    yield from _seating(hosted, match, guest)
    if view.contest and view.contest.is_out(view, guest.name):
        yield StatusLine("knocked-out", "You are out of the tournament. Open play follows it.")
    if match.coming and hosted.table.record.game.is_open:
        yield StatusLine("coming", "A tournament starts after this round.")
    if house.party.table.rules != match.open_play.game.rules:
        told = f"The {house.party.table.name} table starts {when_it_can(hosted, match)}."
        yield StatusLine("table", told)
    if name_key(guest.name) in night.muted:
        yield StatusLine("muted", MUTED, "muted")
    if night.locked:
        yield StatusLine("locked", "The table is locked: no newcomer can join.", "locked")


def when_it_can(hosted: HostedTable, match: RoomTournament) -> str:
    if match.is_on or match.coming:
        return "after the tournament"
    return "after this round" if hosted.table.record.game.is_open else "now"


def _seating(hosted: HostedTable, match: RoomTournament, guest: Guest) -> Iterator[StatusLine]:
    queue, number = hosted.queue, hosted.number
    if guest.name in queue:
        place = ordinal(queue.index(guest.name) + 1)
        yield StatusLine(
            "queuing", f"Table {number} is full. You are {place} in the queue for a seat."
        )
        return
    if queue:
        names = ", ".join(queue)
        yield StatusLine(
            "queue", f"Waiting for a seat: {names}.", f"{plural(len(queue), 'guest')} waiting"
        )
    if guest.role == "player" and guest.name not in hosted.table.record.game.people:
        until = "the tournament is over" if match.is_on else "the next round"
        yield StatusLine("late", f"You are watching table {number} until {until}.")
    elif guest.overflowed_from and hosted.guests.players == [guest.name]:
        told = f"Table {guest.overflowed_from} was full, so you are alone at table {number}."
        yield StatusLine("alone", told)
