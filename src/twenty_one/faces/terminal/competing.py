"""The ways into a tournament, the circuit and the daily, and the ways on from their ends."""

import asyncio
from collections.abc import Iterator

from rich.text import Text
from textual.widget import Widget

from twenty_one.app.controller import Controller
from twenty_one.app.reports.honours import achievement_lists, bests
from twenty_one.app.reports.parts import Listing
from twenty_one.app.wording import contests
from twenty_one.engine.naming import plural
from twenty_one.engine.rulebook.files import RuleSet, as_options
from twenty_one.faces.terminal.dialogs import Pick
from twenty_one.faces.terminal.podium import Podium
from twenty_one.faces.terminal.tabs import Tabbed, data_table, words
from twenty_one.faces.terminal.themed import ThemedApp
from twenty_one.progress import Meter
from twenty_one.storage.database import Database
from twenty_one.storage.results import venues_won
from twenty_one.tables.contests.circuit import VENUES, check_open, is_open, venue_named
from twenty_one.training.achievements import ACHIEVEMENTS
from twenty_one.training.honours import Honours, honours_of

NextCommand = tuple[str, ...] | None
_ROUNDS_AT_A_TIME = 100


async def latest_honours(controller: Controller) -> Honours | None:
    database, names = controller.database, [*controller.sitting.people, *controller.sitting.racks]
    if not (database and names):
        return None
    honours = await asyncio.to_thread(honours_of, database, names[0], _ROUNDS_AT_A_TIME)
    honours.save(database)
    return honours


def honours_line(honours: Honours) -> str:
    if honours.behind:
        return "count them up from all your rounds"
    started = [one for one in ACHIEVEMENTS if 0 < honours.progress(one) < one.goal]
    told = f"{len(honours.earned)} of {len(ACHIEVEMENTS)}"
    if not started:
        return f"{told}, and your personal bests"
    closest = max(started, key=lambda one: honours.progress(one) / one.goal)
    return f"{told} · {closest.title} {honours.progress(closest)}/{closest.goal} · bests"


def honours_screen(database: Database, honours: Honours) -> Tabbed:
    meter = Meter()

    def all_counted() -> Honours:
        return honours_of(database, honours.player.name, watch=meter)

    def saved(counted: Honours) -> Iterator[Widget]:
        counted.save(database)
        return listed(achievement_lists(counted))

    def listed(listings: list[Listing]) -> Iterator[Widget]:
        for listing in listings:
            yield words(listing.title, "heading")
            yield data_table(listing.columns, listing.rows, listing.left)

    return Tabbed(
        {
            "Achievements": (all_counted, saved),
            "Bests": (lambda: [bests(honours)], listed),
        },
        meter=meter,
    )


async def choose_venue(app: ThemedApp, honours: Honours | None, player: str) -> NextCommand:
    won = venues_won(honours.career.results) if honours else set()
    choices = {}
    for venue in VENUES:
        state = (
            f"★ {venue.trophy}"
            if venue.name in won
            else "open"
            if is_open(venue, won)
            else "not open yet"
        )
        field = f"{plural(len(venue.field), 'rival')}, {venue.rounds} rounds"
        choices[venue.name] = f"{venue.title:<19}{venue.table:<13}{field:<21}{state}"
    next_up = next((venue.name for venue in VENUES if venue.name not in won), None)
    name = await app.ask(Pick("The circuit: a win opens the next venue", choices, next_up))
    if not (chosen := venue_named(name or "")):
        return None
    check_open(chosen, won)
    return ("tournament", "--venue", chosen.name, "--player", player)


async def after_the_end(app: ThemedApp, controller: Controller) -> NextCommand:
    """Show the result. None is to leave."""
    sitting = controller.sitting
    view, who = sitting.view, [f"--player={name}" for name in sitting.people]
    if view.daily:
        return await _daily_result(app, controller)
    assert view.match
    venue, field = venue_named(view.match.venue), [seat.bot for seat in view.seats if seat.bot]
    if (
        venue
        and contests.prize(view, sitting.people)
        and venue != VENUES[-1]
        and controller.database
    ):
        venue = VENUES[VENUES.index(venue) + 1]
    onward = f"On to {venue.title}" if venue and venue.name != view.match.venue else "Play again"
    choice = await app.ask(Podium(view, sitting.people, {"a": onward, "m": "Home", "q": "Leave"}))
    if choice != "a":
        return ("--home",) if choice else None
    if venue:
        return ("tournament", "--venue", venue.name, *who)
    strength = [f"--rivals={field[0]}"] if len(set(field)) == 1 else []
    size = [f"--rounds={view.match.rounds}", f"--bots={len(field)}"]
    return ("tournament", *as_options(RuleSet("vegas", view.rules)), *size, *strength, *who)


async def _daily_result(app: ThemedApp, controller: Controller) -> NextCommand:
    daily, streak = controller.sitting.view.daily, controller.sitting.streak
    assert daily
    (score, *rest), pasted = (
        contests.daily_report(daily, streak, "symbols"),
        contests.share(daily, streak, app.look.symbols),
    )
    most = max(2, app.size.height - 17)
    shown = (
        rest
        if len(rest) <= most
        else [*rest[: most - 2], "The others are listed when you leave.", rest[-1]]
    )
    told = Text.assemble((score, "bold"), "\n", "\n".join(shown), f"\n\n{pasted}\n")
    choices = {
        "copy": "Copy those three lines, to paste to a friend",
        "home": "Home",
        "leave": "Leave",
    }
    while (
        choice := await app.ask(Pick(f"The daily, {daily.date}", choices, above=told))
    ) == "copy":
        app.copy_to_clipboard(pasted)
        choices["copy"] = "Sent to the clipboard. They are also printed when you leave"
    return ("--home",) if choice == "home" else None
