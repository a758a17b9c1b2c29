"""The ways into contests, and the ways on from their ends."""

from collections.abc import Callable

from twenty_one.app.actions.dispatch import perform
from twenty_one.app.actions.registry import NAMED
from twenty_one.app.menus.hosting import may_leave
from twenty_one.app.menus.requests import Choice, Conversation, Pick
from twenty_one.app.session import Session
from twenty_one.engine.naming import plural
from twenty_one.tables.contests.tournament.circuit import VENUES, is_open, venues_won
from twenty_one.tables.contests.tournament.entry import Tournament, unfinished
from twenty_one.tables.sittings.contest import Entry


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
        choices[venue.name] = Choice(venue.title, f"{venue.table} · {field} · {state}")
    quick = f"go on from {begun['']}" if "" in begun else "six players at the vegas table"
    choices["quick"] = Choice("A single match", quick)
    if contest and contest.giving_up and NAMED["leave"].is_open(session.controller):
        choices["give up"] = Choice("Give up", f"end this {contest.kind} for good")
    next_up = [*(name or "quick" for name in begun), *(v.name for v in VENUES if v.name not in won)]
    name = await Pick("The circuit: a win opens the next venue", choices, next(iter(next_up), None))
    if name == "give up":
        perform(session.controller, NAMED["leave"])
        return True
    if not name:
        return False
    return await entering(Tournament(name if name != "quick" else ""))(session)
