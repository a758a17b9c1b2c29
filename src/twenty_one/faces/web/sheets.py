"""What is shown over the felt, until it is closed."""

from twenty_one.app.wording import contests
from twenty_one.app.wording.explain import basics_at, explain_table
from twenty_one.app.wording.night import headline, record_of
from twenty_one.app.wording.summary import money_line
from twenty_one.engine.events import Standings
from twenty_one.engine.money import dollars, signed
from twenty_one.engine.naming import plural
from twenty_one.engine.view import View
from twenty_one.faces.web.felt import Part
from twenty_one.tables.sitting import Sitting


class Placing(Part, frozen=True):
    place: str
    name: str
    amount: str
    note: str = ""


class Sheet(Part, frozen=True):
    title: str
    paragraphs: tuple[str, ...] = ()
    placings: tuple[Placing, ...] = ()
    podium: bool = False


def rules_sheet(view: View) -> Sheet:
    return Sheet(f"The {view.table} table", tuple(explain_table(view)))


def help_sheet(view: View) -> Sheet:
    return Sheet("How to play", tuple(basics_at(view, deals=False)))


def night_sheet(standings: Standings) -> Sheet:
    placings = (
        Placing(contests.ordinal(row.place), row.name, signed(row.net_cents), record_of(row))
        for row in standings.players
    )
    return Sheet(headline(standings), (), tuple(placings), standings.final)


def match_sheet(view: View, finished: bool) -> Sheet:
    placings = tuple(
        Placing(contests.ordinal(place), name, dollars(cents), "out" if out else "")
        for place, name, cents, out in contests.standings(view)
    )
    title = f"{placings[0].name} wins!" if finished else contests.progress(view).capitalize()
    return Sheet(title, (), placings, finished)


def farewell_sheet(sitting: Sitting, rounds: int, net_cents: int) -> Sheet | None:
    """The figures are the night's, since each reload starts a new sitting."""
    own: tuple[str, ...] = ()
    name = next(iter(sitting.racks), None)  # A watcher has no rack.
    if name and rounds:
        own = f"You played {plural(rounds, 'round')} tonight.", money_line(sitting, name, net_cents)
    if sitting.final_standings:
        night = night_sheet(sitting.final_standings)
        return Sheet(night.title, own, night.placings, podium=True)
    return Sheet("How it went", own) if own else None
