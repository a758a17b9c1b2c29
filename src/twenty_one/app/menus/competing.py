"""The ways into contests, and the ways on from their ends."""

from collections.abc import Callable

from twenty_one.app.menus.requests import Conversation, Copy, Pick, Showing
from twenty_one.app.session import Session
from twenty_one.engine.naming import plural
from twenty_one.tables.contest_sitting import Entry
from twenty_one.tables.contests.tournament.circuit import VENUES, is_open, venues_won
from twenty_one.tables.contests.tournament.entry import Tournament


def entering(entry: Entry) -> Callable[[Session], Conversation[bool]]:
    async def enter(session: Session) -> bool:
        session.start(entry)
        return True

    return enter


async def circuit(session: Session) -> bool:
    won, choices = venues_won(session.journal.results(session.people[0])), {}
    for venue in VENUES:
        state = "open" if is_open(venue, won) else "not open yet"
        state = f"★ {venue.trophy}" if venue.name in won else state
        field = f"{plural(len(venue.field), 'rival')}, {venue.rounds} rounds"
        choices[venue.name] = f"{venue.title:<19}{venue.table:<13}{field:<21}{state}"
    next_up = next((venue.name for venue in VENUES if venue.name not in won), None)
    if name := await Pick("The circuit: a win opens the next venue", choices, next_up):
        session.start(Tournament(name))
    return bool(name)


async def after_the_end(session: Session) -> bool:
    """Show the result. Returns whether the home screen is wanted."""
    view, people = session.sitting.view, session.sitting.people
    assert view.contest
    sheet, onward = view.contest.sheet(view, people, "symbols"), {"m": "Home", "q": "Leave"}
    if again := session.entry and session.entry.after(view):
        onward = {"a": again[0]} | onward
    elif sheet.share:
        onward = {"c": "Copy those lines, to paste to a friend"} | onward
    while (key := await Showing(sheet, onward, people)) == "c":
        await Copy(sheet.share)
        onward["c"] = "Sent to the clipboard. They are also printed when you leave"
    if key == "a" and again:
        session.start(again[1])
    session.has_ended = key in (None, "q")
    return key == "m"
