"""Choosing a name, a table and company, at the start or between rounds."""

import asyncio
import contextlib
import sys
from typing import Any

import msgspec
from msgspec.structs import replace

from twenty_one.analysis.odds.cache import cached_odds, table_odds
from twenty_one.engine.naming import plural
from twenty_one.engine.rulebook.files import BUILT_IN, RuleSet, load_rules
from twenty_one.engine.rules import MAX_SEATS
from twenty_one.errors import Unmodelled
from twenty_one.faces.terminal.dialogs import Ask, Pick
from twenty_one.faces.terminal.ordered_input import OrderedInputApp
from twenty_one.faces.terminal.setup import Setup
from twenty_one.tables.journal import Party
from twenty_one.tables.local import checked, dealers_bots
from twenty_one.text import clean_name

_ROLES = {
    "casual": "Be the dealer: bets are settled for you",
    "trainee": "Be the dealer, as a trainee: you count and pay",
    "play": "Be a player again",
}


async def welcome(app: OrderedInputApp, setup: Setup) -> Party | None:
    party = setup.party
    if setup.ask_name:

        def accept(typed: str) -> str:
            return setup.journal.claim((clean_name(typed),), None)[0]

        question = "Welcome to TwentyOne. What is your name?"
        if not (name := await app.ask(Ask(question, accept, party.people[0]))):
            return None
        party = replace(party, people=(name,))
    return await choose_table(app, party) if setup.ask_table else party


async def choose_table(app: OrderedInputApp, party: Party) -> Party | None:
    tables = {name: load_rules(name) for name in BUILT_IN}
    if party.table.rules not in [table.rules for table in tables.values()]:
        tables = {"own": party.table} | tables
    chosen = next(key for key, table in tables.items() if table.rules == party.table.rules)
    choices = {key: _described(table) for key, table in tables.items()}
    roles = {} if party.dealer else {role: _ROLES[role] for role in ("casual", "trainee")}
    picker = Pick(
        "Choose a table to deal at" if party.dealer else "Choose a table (the edge is the house's)",
        choices | {"typed": "Other rules: type them, as in 6D H17 DAS LS"} | roles,
        chosen,
    )
    edges = asyncio.create_task(_show_edges(picker, tables))
    try:
        choice = await app.ask(picker)
    finally:
        edges.cancel()
    if choice == "typed":
        if not (typed := await app.ask(Ask("Which rules? 6D H17 DAS LS, or a file", _rules))):
            return await choose_table(app, party)
        return replace(party, table=load_rules(typed), top=())
    if choice in roles:
        return await choose_table(app, in_role(party, choice))
    return replace(party, table=tables[choice], top=()) if choice else None


def _rules(typed: str) -> str:
    load_rules(typed)
    return typed


def in_role(party: Party, role: str) -> Party:
    """The first player goes behind the table, or the dealer comes round to a seat."""
    if role == "play":
        people = dict.fromkeys((party.dealer or "", *party.people))
        return replace(
            party, dealer=None, people=tuple(people), bots=min(party.bots, MAX_SEATS - len(people))
        )
    level: Any = role
    if party.dealer:
        return replace(party, level=level)
    dealer, *others = party.people
    bots = party.bots or dealers_bots(others)
    return replace(party, dealer=dealer, people=tuple(others), bots=bots, level=level)


async def choose_role(app: OrderedInputApp, party: Party) -> Party | None:
    now = party.level if party.dealer else "play"
    role = await app.ask(Pick("Deal", {role: text for role, text in _ROLES.items() if role != now}))
    return in_role(party, role) if role else None


async def choose_company(app: OrderedInputApp, party: Party) -> Party | None:
    free = MAX_SEATS - len(party.people)
    choices = {f"bots {n}": plural(n, "computer player") for n in range(not party.people, free + 1)}
    if free:
        choices["add"] = "Add a friend at this keyboard"
    if len(party.people) > (0 if party.dealer else 1):
        choices |= {f"remove {name}": f"{name} leaves" for name in party.people}
    what, _, which = (
        await app.ask(Pick("Company", choices, f"bots {party.bots}")) or ""
    ).partition(" ")
    match what:
        case "bots":
            return replace(party, bots=int(which))
        case "remove":
            return replace(party, people=tuple(name for name in party.people if name != which))
        case "add":
            return await _add_player(app, replace(party, bots=min(party.bots, free - 1)))
    return None


async def _add_player(app: OrderedInputApp, party: Party) -> Party | None:
    def accept(typed: str) -> str:
        return checked(replace(party, people=(*party.people, typed))).people[-1]

    name = await app.ask(Ask("Who is joining?", accept, f"Player {len(party.people) + 1}"))
    return replace(party, people=(*party.people, name)) if name else None


async def prepare(party: Party) -> None:
    """Have the computer players' chart ready, without holding up the screen."""
    if party.bots:
        with contextlib.suppress(Unmodelled):
            await asyncio.to_thread(table_odds, party.table.rules)


def _described(table: RuleSet) -> str:
    odds = cached_odds(table.rules)
    return _with_edge(table, odds.house_edge_pct if odds else None)


def _with_edge(table: RuleSet, edge_pct: float | None) -> str:
    edge = "" if edge_pct is None else f"edge {edge_pct:5.2f}%"
    return f"{table.name:<12} {table.about[:40] or 'Your own rules':<40} {edge}"


async def _show_edges(picker: Pick, tables: dict[str, RuleSet]) -> None:
    """Another process does the work, so that the screen stays quick and never loads NumPy."""
    for name in BUILT_IN:
        if cached_odds(tables[name].rules):
            continue
        with contextlib.suppress(OSError, msgspec.DecodeError):
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "twenty_one", "tables", name, "--json"),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.DEVNULL,
            )
            try:
                output, _ = await process.communicate()
            finally:
                if process.returncode is None:
                    process.kill()
                    await process.wait()
            picker.choices.reword(
                name, _with_edge(tables[name], msgspec.json.decode(output)["house_edge_pct"])
            )
