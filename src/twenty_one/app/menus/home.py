"""The home screen, and all that it and the table's keys open.

Each conversation returns whether to go back to the table afterwards.
"""

from collections.abc import Callable

from msgspec import Struct

from twenty_one.app.actions import NAMED
from twenty_one.app.input import perform
from twenty_one.app.menus import competing, hosting, lobby, records, study
from twenty_one.app.menus.requests import Conversation, HomeMenu, Playing, Showing
from twenty_one.app.menus.settings import change_settings
from twenty_one.app.session import Session
from twenty_one.app.wording.night import night_sheet
from twenty_one.engine.money import dollars
from twenty_one.errors import Failure, Refusal
from twenty_one.tables.contests.daily import DailyDeal
from twenty_one.tables.contests.tournament.entry import Tournament
from twenty_one.tables.local import LocalSitting
from twenty_one.tables.sitting import SharedSitting, manager

Opening = Callable[[Session], Conversation[bool]]


class HomeEntry(Struct, frozen=True):
    label: str
    about: Callable[[Session], str | bool]
    """A few words, or nothing where it is not offered."""
    open: Opening


async def converse(session: Session, name: str) -> bool:
    return await (HOME[name].open if name in HOME else _FROM_THE_TABLE[name])(session)


async def home(session: Session) -> bool:
    if session.sitting.is_lesson:
        session.end_lessons()
        await Playing()
    chosen, told = "", ""
    while not session.has_ended:
        racks = session.sitting.score.racks
        has = (
            f"{name} has {dollars(racks[name].cents)}" for name in session.people if name in racks
        )
        entries = {n: (e.label, str(a)) for n, e in HOME.items() if (a := e.about(session))}
        back = "quit" if _has_left(session) else "play"
        chosen = await HomeMenu(entries, told or " · ".join(has), chosen) or back
        try:
            if await converse(session, chosen):
                break
            told = ""
        except (Refusal, Failure) as trouble:
            told = str(trouble).splitlines()[0]
    return True


async def _play(session: Session) -> bool:
    if _has_left(session):
        session.start(session.party)
    return True


async def _alone(session: Session) -> bool:
    session.start(session.party)
    return True


async def _give_up(session: Session) -> bool:
    perform(session.controller, NAMED["leave"])
    return True


async def _over(session: Session) -> bool:
    sitting = session.sitting
    if isinstance(sitting, SharedSitting):
        if sitting.final_standings:
            await Showing(night_sheet(sitting.final_standings), {"enter": "Go on"})
        session.has_ended = True
    elif not sitting.view.contest or await competing.after_the_end(session):
        await home(session)
    return True


async def _quit(session: Session) -> bool:
    if session.sitting.is_lesson:
        return await home(session)
    session.has_ended = await hosting.may_close(session)
    return True


def _has_left(session: Session) -> bool:
    return session.sitting.over and not session.sitting.view.contest


def _back_to(session: Session) -> str:
    view = session.sitting.view
    return (
        "sit down again"
        if _has_left(session)
        else f"back to the {view.table}{' table' * (not view.contest)}"
    )


def _leaving(session: Session) -> str | bool:
    sitting, contest = session.sitting, session.sitting.view.contest
    if not NAMED["leave"].is_open(session.controller) or manager(sitting):
        return False
    return (
        f"end this {contest.kind} for good"
        if contest and contest.giving_up
        else sitting.shared and "your seat"
    )


def _locally(about: str) -> Callable[[Session], str | bool]:
    return lambda session: isinstance(session.sitting, LocalSitting) and about


def _as_host(about: str) -> Callable[[Session], str | bool]:
    return lambda session: bool(manager(session.sitting)) and about


def _elsewhere(session: Session) -> str | bool:
    sitting = session.sitting
    return not (isinstance(sitting, LocalSitting) or manager(sitting)) and "go to your own table"


# fmt: off
HOME = {
    "play": HomeEntry("Play", _back_to, _play),
    "alone": HomeEntry("Open play", _elsewhere, _alone),
    "give up": HomeEntry("Give up", _leaving, _give_up),
    "tournament": HomeEntry("Tournament", _locally("a match with a winner, in five minutes"),
                            competing.entering(Tournament())),
    "circuit": HomeEntry("The circuit", _locally("seven venues, each harder than the last"),
                         competing.circuit),
    "daily": HomeEntry("Daily deal", _locally("today's 20 hands, the same for everyone"),
                       competing.entering(DailyDeal())),
    "tables": HomeEntry("Tables", _locally("other rules: doubling, splitting, side bets"),
                        lobby.moving(lobby.choose_table)),
    "company": HomeEntry("Company", _locally("friends at this keyboard, and computer players"),
                         lobby.moving(lobby.choose_company)),
    "deal": HomeEntry("Deal", _locally("change sides of the table"),
                      lobby.moving(lobby.choose_role)),
    "network": HomeEntry("Host or join", _locally("play with friends over a network"),
                         hosting.host_or_join),
    "invite": HomeEntry("Invite", _as_host("how friends join"), hosting.invite),
    "host": HomeEntry("Host", _as_host("guests, the clock, the table and tournaments"),
                      hosting.controls),
    "learn": HomeEntry("Learn", lambda _: "lessons, the chart and drills", study.learn),
    "stats": HomeEntry("Stats", lambda _: "figures, history, and skill against luck",
                       records.stats),
    "achievements": HomeEntry("Achievements", records.honours_so_far, records.achievements),
    "settings": HomeEntry("Settings", lambda _: "theme, speed and the coach", change_settings),
    "help": HomeEntry("Help", lambda _: "how to play, keys and rules", records.help_pages),
    "quit": HomeEntry("Leave", lambda _: "your chips will be here", _quit),
}
_FROM_THE_TABLE: dict[str, Opening] = {
    "home": home, "over": _over, "review": records.review_page, "chart": study.chart,
    "quiz": study.quiz, "chat": hosting.chat,
}
# fmt: on
