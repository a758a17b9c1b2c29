"""Where in the game someone is, as a few words that can end a link: daily, or run=SEED."""

from typing import Any
from urllib.parse import parse_qsl, urlencode

from msgspec.structs import replace

from twenty_one.analysis.strategy.habits import best_known_chart
from twenty_one.app.default_seating import Wish, party_for
from twenty_one.app.menus.home import home
from twenty_one.app.menus.lobby import welcome, who_plays
from twenty_one.app.menus.requests import Playing, Slow
from twenty_one.app.menus.runs import play_a_run
from twenty_one.app.session import Session
from twenty_one.engine.rulebook.files import BUILT_IN, load_rules
from twenty_one.tables.contests.daily.entry import DailyDeal
from twenty_one.tables.contests.tournament.entry import Tournament
from twenty_one.tables.journal import Journal
from twenty_one.tables.run.content.unlocks import DECKS, STAKES
from twenty_one.tables.run.table import RunWish
from twenty_one.tables.run_result import RunResult
from twenty_one.text import is_printable
from twenty_one.training.lessons import Lessons

_STAKES = [stake.name for stake in STAKES]
_CHOICES = {"table": BUILT_IN, "deck": DECKS, "stake": _STAKES, "deal": ("casual", "trainee")}


async def follow(session: Session, link: str) -> bool:
    """Sit down as usual, and then go where the link says. What it cannot mean is passed over."""
    given = dict(parse_qsl(link, keep_blank_values=True))
    wanted = {k: v for k, v in given.items() if is_printable(v) and v in _CHOICES.get(k, (v,))}
    await _sit_down(session, wanted)
    if not session.controllers:
        return True
    await Playing()
    if "daily" in wanted:
        session.start(DailyDeal())
    elif "tournament" in wanted:
        session.start(Tournament(wanted["tournament"]))
    elif "learn" in wanted:
        session.start_lessons(session.people[0])
    elif "run" in wanted or "weekly" in wanted:
        stake = _STAKES.index(wanted["stake"]) + 1 if "stake" in wanted else None
        wish = RunWish(wanted.get("deck"), stake, wanted.get("run") or None)
        await play_a_run(
            session, session.people[0], RunWish(weekly=True) if "weekly" in wanted else wish
        )
        return await home(session)
    return True


async def _sit_down(session: Session, wanted: dict[str, Any]) -> None:
    table = load_rules(wanted["table"]) if "table" in wanted else None
    wish = Wish(table=table, seed=wanted.get("seed") or None, deals=wanted.get("deal"))
    wish = replace(wish, shift_id=wanted.get("shift", ""))
    if not (session.journal.last_player() or wanted):
        await welcome(session, wish, party_for(wish, Journal(), for_person=True))
    elif name := await who_plays(session, None):
        is_new = not (wish.deals or session.journal.last_played())
        party = party_for(replace(wish, people=(name,) * is_new), session.journal, for_person=True)
        if party.bots:
            await Slow(lambda: best_known_chart(party.table.rules))
        session.start(party)


def link_to_run(run: RunResult) -> str:
    """For anyone."""
    return urlencode({"run": run.seed, "deck": run.deck, "stake": _STAKES[run.stake - 1]})


def way_back(session: Session, is_running: bool) -> str:
    """To what is being played now."""
    if is_running and session.run and not (run := session.run.view.run).finished:
        return {"own": "run", "seeded": link_to_run(run.run_result(session.run.seed))}.get(
            run.mode, "weekly"
        )
    sitting, contest = session.sitting, session.sitting.view.contest
    if contest and not sitting.over:
        return urlencode({contest.kind: contest.felt})
    if sitting.deals and sitting.view.shift:
        return urlencode({"deal": sitting.view.shift.level, "shift": sitting.view.shift.id})
    return "learn" if isinstance(sitting, Lessons) else ""
