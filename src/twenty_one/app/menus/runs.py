"""The way into a run, and the ways on from its end."""

from twenty_one.app.default_seating import Wish, party_for
from twenty_one.app.menus.hosting import may_leave
from twenty_one.app.menus.lobby import who_plays
from twenty_one.app.menus.requests import Choice, Copy, Pages, Pick, Playing, Running
from twenty_one.app.reports import collection
from twenty_one.app.run.wording import run_name, share
from twenty_one.app.session import Session
from twenty_one.engine.naming import plural
from twenty_one.tables.contests.run.content import DECKS, STAKES
from twenty_one.tables.contests.run.state import Run
from twenty_one.tables.contests.run.table import (
    RunWish,
    deeds_done,
    highest_stake,
    this_week,
    unfinished_runs,
)
from twenty_one.tables.journal import Record


def so_far(session: Session) -> str:
    name = session.people[0]
    for _, run in unfinished_runs(session.journal, name):
        return f"go on from {run.place}"
    bests = session.journal.bests(name, Run.kind)
    if not bests.get("score"):
        return "nine tables, charms, and a card up your sleeve"
    return f"best: {plural(bests['tables'], 'table')}, score {bests['score']:,}"


async def from_home(session: Session) -> bool:
    """A first run starts at once."""
    if session.sitting.shared:
        if not await may_leave(session):
            return False
        session.start(session.party)
        await Playing()
    name = session.people[0]
    bests, begun = session.journal.bests(name, Run.kind), unfinished_runs(session.journal, name)
    choices = {
        r.id: Choice("Go on", f"{run_name(run, r.seed or '')}, {run.place}") for r, run in begun
    }
    choices["new"] = Choice("A new run", "giving up yours" * any(r.mode == "own" for _, r in begun))
    tried = bests.get(f"weekly {this_week()}")
    if not any(run.week for _, run in begun):
        how = (
            "the first try counts"
            if tried is None
            else f"you scored {tried:,}, so this is practice"
        )
        choices["weekly"] = Choice("The weekly run", f"the same for everyone: {how}")
    choices["collection"] = Choice("The collection", "charms, decks, stakes and your bests")
    while (chosen := await Pick("The run", choices) if bests or begun else "new") == "collection":
        await _collection(session, name)
    wish = RunWish(weekly=True) if chosen == "weekly" else None
    if chosen and chosen in [record.id for record, _ in begun]:
        wish = RunWish(id=chosen)
    elif chosen == "new" and await _may_give_up(begun):
        wish = await _choose(session, name)
    session.has_ended = wish is not None and await play_a_run(session, name, wish) == "quit"
    return session.has_ended


async def from_the_shell(session: Session, name: str | None, wish: RunWish) -> bool:
    """Returns whether the home screen is wanted."""
    name = await who_plays(session, name)
    if not name or await play_a_run(session, name, wish) == "quit":
        session.has_ended = True
        return False
    session.start(party_for(Wish((name,)), session.journal, for_person=True))
    await Playing()
    return True


async def play_a_run(session: Session, name: str, wish: RunWish) -> str | None:
    """Returns "quit" if the whole program is to be left."""
    play, told = session.start_run(name, wish), ""
    while (wanted := await Running(play, told)) in ("again", "copy", "collection"):
        run, told = play.view.run, ""
        if wanted == "again":
            is_own = run.mode == "own"
            same = RunWish(run.deck_name, run.stake) if is_own else RunWish()
            play = session.start_run(name, same)
        elif wanted == "copy":
            told = f"{await Copy(share(run, play.seed, symbols=True))}."
        else:
            await _collection(session, name)
    return wanted


async def _choose(session: Session, name: str) -> RunWish | None:
    """Only where there is a choice."""
    bests = session.journal.bests(name, Run.kind)
    decks = {n: Choice(n, d.text) for n, d in DECKS.items() if d.deed in ("", *deeds_done(bests))}
    stakes = {
        str(n): Choice(s.name, s.text) for n, s in enumerate(STAKES[: highest_stake(bests)], 1)
    }
    deck = await Pick("Which deck?", decks) if len(decks) > 1 else next(iter(decks))
    stake = deck and (
        await Pick("Which stake? Each adds to the last", stakes) if len(stakes) > 1 else "1"
    )
    return RunWish(deck, int(stake), new=True) if stake else None


async def _collection(session: Session, name: str) -> None:
    bests = session.journal.bests(name, Run.kind)
    pages = {
        "Charms": lambda: collection.charm_lists(bests),
        "Decks and stakes": lambda: collection.decks_and_stakes(bests),
        "Bosses and marks": collection.bosses_and_marks,
        "Bests": lambda: collection.run_bests(bests),
    }
    await Pages(pages)


async def _may_give_up(begun: list[tuple[Record, Run]]) -> bool:
    for record, run in begun:
        if run.mode == "own" and record.step:
            held = ", ".join(run.charms) or "no charms"
            lost = f"It is at {run.place}, with {run.lives_left}, ${run.cash} and {held}."
            choices = {"keep": Choice("No", "keep it"), "end": Choice("Yes", "end it for good")}
            return await Pick("Give up your run?", choices, above=[lost]) == "end"
    return True
