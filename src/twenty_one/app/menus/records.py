"""Pages to read: stats, history, the review, achievements and help."""

from functools import partial
from typing import Literal

from twenty_one.app.actions.help import grouped, key_name
from twenty_one.app.menus.requests import Choice, Pages, Pick
from twenty_one.app.player_records import Records
from twenty_one.app.reports.achievements import achievement_lists, bests, honours_line
from twenty_one.app.reports.parts import GAP, Listing, Report, heading
from twenty_one.app.reports.profile import contest_line
from twenty_one.app.session import Session
from twenty_one.app.wording.explain import basics_at, explain_table
from twenty_one.app.wording.line import Line
from twenty_one.engine.naming import plural
from twenty_one.storage.players import local_player
from twenty_one.storage.results import contests_of
from twenty_one.training.achievement_progress import Honours, honours_of

_ROUNDS_AT_A_GLANCE = 100
_AMOUNTS = (
    ("0-9", "type an amount"),
    ("↑ ↓", "add or remove a chip; a click on a stack does too"),
    ("← →", "choose the chip's colour"),
    ("Tab", "go to the side bets"),
    ("+ -", "bet on another spot, up to three, or on one fewer"),
)


async def stats(session: Session, first: int = 0) -> bool:
    records = Records(session.controller)
    reports = {"Stats": records.stats, "History": records.history, "Review": records.review}
    await Pages(reports | {"Leaders": records.leaders}, first)
    return False


async def review_page(session: Session) -> bool:
    return await stats(session, first=2)


async def past_contests(session: Session) -> bool:
    """Any finished daily or tournament can be reviewed."""
    records, chosen = Records(session.controller), None
    played = contests_of(session.database, session.people[0])
    choices = {
        str(one.last_round): Choice(
            *contest_line(one), icon="trophy" if one.result.place else "calendar"
        )
        for one in played
    }
    while chosen := await Pick("Review which?", choices, chosen, is_a_menu=True):
        await Pages({"Review": partial(records.review, int(chosen))})
    return False


def contests_so_far(session: Session) -> str | Literal[False]:
    played = len(contests_of(session.database, session.people[0]))
    return (
        played > 0 and f"review {plural(played, 'daily or tournament', 'dailies and tournaments')}"
    )


def honours_so_far(session: Session) -> str | Literal[False]:
    """A long history is left for the page itself to count."""
    database, name = session.database, session.people[0]
    has_played = local_player(database, name) is not None
    return has_played and honours_line(honours_of(database, name, _ROUNDS_AT_A_GLANCE))


async def achievements(session: Session) -> bool:
    database, counted = session.database, list[Honours]()

    def count() -> Report:
        counted.append(honours_of(database, session.people[0]))
        return achievement_lists(counted[0])

    def best() -> Report:
        return [bests(honours_of(database, session.people[0], _ROUNDS_AT_A_GLANCE))]

    await Pages({"Achievements": count, "Bests": best})
    for honours in counted:
        honours.save(database)
    return False


async def help_pages(session: Session) -> bool:
    view, deals = session.sitting.view, session.sitting.deals
    start = "Enter deals, h hits and s stands. Not sure? c asks the coach, and m has lessons."
    if session.page:
        start = "Not sure of a move? Ask the coach. Learn, on the home screen, has lessons."
    basics = [*_spaced(basics_at(view, deals)), *[heading(start)] * (not deals)]
    rules = [heading(f"The {view.table} table"), *_spaced(explain_table(view))]
    keys: Report = []
    for group, actions in grouped(deals).items():
        rows = [(key_name(one.keys[0]), f"{one.label}: {one.help}") for one in actions if one.keys]
        rows += _AMOUNTS if group in ("Betting", "Dealing") else ()
        keys += [Listing(group, ("", ""), [(k.ljust(5), does) for k, does in rows], left=2), GAP]
    pages = {"Basics": lambda: basics, "Keys": lambda: keys, "Rules": lambda: rules}
    if session.page and session.page.by_touch:
        del pages["Keys"]
    await Pages(pages)
    return False


def _spaced(paragraphs: list[str]) -> Report:
    return [part for paragraph in paragraphs for part in (Line(paragraph), GAP)]
