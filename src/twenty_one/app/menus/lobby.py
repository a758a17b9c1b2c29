"""Choosing a name, a table and company, at the start or between rounds."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from twenty_one.analysis.strategy.habits import best_known_chart
from twenty_one.app.default_seating import Wish, login_name
from twenty_one.app.menus.requests import Ask, Choice, Conversation, Pick, Slow, as_typed
from twenty_one.app.session import Session
from twenty_one.engine.naming import plural
from twenty_one.engine.rulebook.files import BUILT_IN, load_rules
from twenty_one.engine.rules import MAX_SEATS
from twenty_one.errors import Refusal
from twenty_one.tables.journal import Party
from twenty_one.tables.sittings.contest import ContestSitting
from twenty_one.tables.sittings.open_play import dealers_bots, distinct_names
from twenty_one.text import clean_name

_WAYS_IN = {
    "learn": Choice("Teach me", "seven short lessons"),
    "classic": Choice("The simple game", "just hit or stand"),
    "vegas": Choice("Casino rules", "double, split and surrender too"),
}
_ROLES = {
    "casual": Choice("Be the dealer", "bets are settled for you"),
    "trainee": Choice("Be a trainee dealer", "you count and pay"),
    "play": Choice("Be a player again"),
}


async def ask_name(session: Session, offered: str) -> str | None:
    def accept(typed: str) -> str:
        return session.journal.claim((clean_name(typed),), None)[0]

    return await Ask("Welcome to TwentyOne. What is your name?", accept, offered)


async def who_plays(session: Session, named: str | None) -> str | None:
    """Only someone new is asked."""
    return named or session.journal.last_player() or await ask_name(session, login_name())


async def welcome(session: Session, wish: Wish, party: Party) -> bool:
    name = party.people[0] if wish.named else await ask_name(session, party.people[0])
    way: str | None = ""
    if name and not (wish.table or wish.changes or wish.top):
        way = await Pick(f"How would you like to start, {name}?", _WAYS_IN, "classic")
    if not name or way is None:
        session.has_ended = True
        return True
    table = load_rules("vegas") if way == "vegas" else party.table
    await _sit(session, replace(party, people=(name, *party.people[1:]), table=table))
    if way == "learn":
        session.start_lessons(name)
    return True


def moving(
    choose: Callable[[Party], Conversation[Party | None]],
) -> Callable[[Session], Conversation[bool]]:
    async def move(session: Session) -> bool:
        check_between_rounds(session)
        return await _sit(session, await choose(session.party))

    return move


def check_between_rounds(session: Session) -> None:
    if not (session.sitting.own_party or isinstance(session.sitting, ContestSitting)):
        raise Refusal("shared-table", "The rules of this table are not yours to change.")
    if session.sitting.view.phase != "bet" and not session.sitting.view.contest:
        raise Refusal("round-in-play", "Finish this round first.")


async def _sit(session: Session, party: Party | None) -> bool:
    if party:
        if party.bots:
            await Slow(lambda: best_known_chart(party.table.rules))
        session.start(party)
    return party is not None


async def choose_table(party: Party) -> Party | None:
    tables = {name: load_rules(name) for name in BUILT_IN}
    if party.table.rules not in [table.rules for table in tables.values()]:
        tables = {"own": party.table} | tables
    chosen = next(key for key, table in tables.items() if table.rules == party.table.rules)
    choices = {
        key: Choice(one.name, one.about[:50] or "Your own rules") for key, one in tables.items()
    }
    choices["typed"] = Choice("Other rules", "type them, as in 6D H17 DAS LS")
    choice = await Pick("Choose a table", choices, chosen)
    if choice == "typed":
        typed = await Ask("Which rules? 6D H17 DAS LS, or a file", as_typed(load_rules))
        return (
            replace(party, table=load_rules(typed), top=()) if typed else await choose_table(party)
        )
    return replace(party, table=tables[choice], top=()) if choice else None


async def choose_role(party: Party) -> Party | None:
    """The first player goes behind the table, or the dealer comes round to a seat."""
    now = party.level if party.dealer else "play"
    role: Any = await Pick("Deal", {role: text for role, text in _ROLES.items() if role != now})
    if role == "play":
        people = tuple(dict.fromkeys((party.dealer or "", *party.people)))
        return replace(
            party, dealer=None, people=people, bots=min(party.bots, MAX_SEATS - len(people))
        )
    if not role or party.dealer:
        return replace(party, level=role) if role else None
    dealer, *others = party.people
    bots = party.bots or dealers_bots(others)
    return replace(party, dealer=dealer, people=tuple(others), bots=bots, level=role)


async def choose_company(party: Party) -> Party | None:
    free = MAX_SEATS - len(party.people)
    choices = {
        f"bots {n}": Choice(plural(n, "computer player")) for n in range(not party.people, free + 1)
    }
    if free:
        choices["add"] = Choice("Add a friend at this keyboard")
    if len(party.people) > (0 if party.dealer else 1):
        choices |= {f"remove {name}": Choice(f"{name} leaves") for name in party.people}
    what, _, which = (await Pick("Company", choices, f"bots {party.bots}") or "").partition(" ")
    if what == "bots":
        return replace(party, bots=int(which))
    if what == "remove":
        return replace(party, people=tuple(name for name in party.people if name != which))

    def accept(typed: str) -> str:
        return distinct_names((*party.people, typed))[-1]

    name = what and await Ask("Who is joining?", accept, f"Player {len(party.people) + 1}")
    return (
        replace(party, people=(*party.people, name), bots=min(party.bots, free - 1))
        if name
        else None
    )
