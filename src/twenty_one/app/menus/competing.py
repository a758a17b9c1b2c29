"""The ways into contests, and the ways on from their ends."""

from collections.abc import Callable

from twenty_one.app.actions import NAMED
from twenty_one.app.input import perform
from twenty_one.app.menus.hosting import may_leave
from twenty_one.app.menus.requests import Conversation, Copy, Drilling, Pick, Showing
from twenty_one.app.session import Session
from twenty_one.app.steps import MissSteps
from twenty_one.engine.naming import plural
from twenty_one.tables.contest_sitting import Entry
from twenty_one.tables.contests.tournament.circuit import VENUES, is_open, venues_won
from twenty_one.tables.contests.tournament.entry import Tournament, unfinished


def entering(entry: Entry) -> Callable[[Session], Conversation[bool]]:
    async def enter(session: Session) -> bool:
        if goes := await may_leave(session):
            session.start(entry)
        return goes

    return enter


async def tournaments(session: Session) -> bool:
    """The circuit's venues, and a match of no venue."""
    people, contest = session.people, session.sitting.view.contest
    won, choices = venues_won(session.journal.results(people[0])), {}
    begun = unfinished(session.journal, people[:1]) | unfinished(session.journal, people)
    for venue in VENUES:
        state = "open" if is_open(venue, won) else "not open yet"
        state = f"★ {venue.trophy}" if venue.name in won else state
        field = f"{plural(len(venue.field), 'rival')}, {venue.rounds} rounds"
        state = "go on" if venue.name in begun else state
        choices[venue.name] = f"{venue.title:<19}{venue.table:<13}{field:<21}{state}"
    quick = f"go on from {begun['']}" if "" in begun else "six players at the vegas table"
    choices["quick"] = f"{'A single match':<19}{quick}"
    if contest and contest.giving_up and NAMED["leave"].is_open(session.controller):
        choices["give up"] = f"{'Give up':<19}end this {contest.kind} for good"
    next_up = [*(name or "quick" for name in begun), *(v.name for v in VENUES if v.name not in won)]
    name = await Pick("The circuit: a win opens the next venue", choices, next(iter(next_up), None))
    if name == "give up":
        perform(session.controller, NAMED["leave"])
        return True
    if not name:
        return False
    return await entering(Tournament(name if name != "quick" else ""))(session)


async def after_the_end(session: Session) -> bool:
    """Show the result. Returns whether the home screen is wanted."""
    view, people = session.sitting.view, session.sitting.people
    assert view.contest
    sheet, onward = view.contest.sheet(view, people, "symbols"), dict[str, str]()
    if again := session.entry and session.entry.after(view):
        onward["n" if sheet.trophy else "a"] = again[0]
    if sheet.misses:
        onward["s"] = f"Step through your {plural(len(sheet.misses), 'mistake')}"
    if sheet.trophy:
        onward["f"] = "Use this felt"
    if sheet.share:
        onward["c"] = "Copy those lines, to paste to a friend"
    onward |= {"m": "Home", "q": "Leave"}
    key = None
    while (key := await Showing(sheet, onward, people, key)) in ("c", "f", "s"):
        if key == "s":
            await Drilling(MissSteps(sheet.misses))
            key = "c"
        elif key == "f":
            session.remembered.change(felt=sheet.trophy)
            onward["f"] = "In use"
        else:
            onward["c"] = await Copy(sheet.share)
    if key in ("a", "n") and again:
        session.start(again[1])
    session.has_ended = key == "q"
    return key in (None, "m")
