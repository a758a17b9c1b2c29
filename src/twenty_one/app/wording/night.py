"""A night at a server, in words: who is waited for, and how everyone stands."""

from twenty_one.engine.events import Standings
from twenty_one.engine.money import signed
from twenty_one.engine.naming import ordinal, plural
from twenty_one.errors import Refusal
from twenty_one.tables.sheet import Placing, Sheet
from twenty_one.tables.sitting import Sitting

KICKED = "The host has sent you from the table. Your chips are kept."
PAUSED = "The host has paused the game."
YOU_ARE_AWAY = "You are away, and are not waited for."


_PLAYED_FOR_THEM = {
    "stand": "the hand stood",
    "no": "the offer was turned down",
    "sit-out": "the round was dealt with no bet",
    "bet": "the minimum was bet",
}


def out_of_time(name: str, action: str) -> str:
    return f"{name} ran out of time, so {_PLAYED_FOR_THEM[action]}."


def own_time_up(message: str, people: tuple[str, ...]) -> str | None:
    """The same in the second person, if it is about one of these people."""
    ways = ((name, action) for name in people for action in _PLAYED_FOR_THEM)
    return next(
        (out_of_time("You", a) for name, a in ways if out_of_time(name, a) == message), None
    )


def not_your_turn(sitting: Sitting) -> Refusal:
    if sitting.status.paused:
        return Refusal("paused", PAUSED)
    return Refusal("not-your-turn", "It is not your turn.")


def idle_line(sitting: Sitting) -> str:
    """Why this keyboard is not being asked anything."""
    if sitting.status.paused:
        return PAUSED
    if sitting.busy:
        return ""
    view, away = sitting.view, sitting.status.away
    bots = {seat.name for seat in view.seats if seat.bot}
    asked = [one.player or "the dealer" for one in view.questions if one.player not in bots]
    # Those who are away are named only if nobody else is left to wait for.
    names = [name for name in asked if name not in away] or [f"{name} (away)" for name in asked]
    waiting = f"Waiting for {', '.join(names)}." if names else ""
    return f"{YOU_ARE_AWAY} {waiting}".strip() if sitting.is_away else waiting


def _headline(standings: Standings) -> str:
    leaders = [row for row in standings.players if row.place == 1]
    if not leaders:
        return "No rounds have been played tonight."
    if not standings.final:
        return "Tonight's standings"
    names = " and ".join(row.name for row in leaders)
    verb = "wins" if len(leaders) == 1 else "share"
    best = leaders[0]
    by_titles = best.tournaments_won and not best.net_cents
    how = (
        f"{plural(best.tournaments_won, 'tournament')} won" if by_titles else signed(best.net_cents)
    )
    return f"{names} {verb} the night, with {how}."


def night_sheet(standings: Standings) -> Sheet:
    placings = []
    for row in standings.players:
        won = f", {plural(row.tournaments_won, 'tournament')} won" if row.tournaments_won else ""
        record = plural(row.rounds, "round") + won
        placings.append(Placing(ordinal(row.place), row.name, signed(row.net_cents), record))
    return Sheet(_headline(standings), (), tuple(placings), standings.final)


def standings_text(standings: Standings) -> str:
    sheet = night_sheet(standings)
    return "\n".join((sheet.title, *sheet.lines))
