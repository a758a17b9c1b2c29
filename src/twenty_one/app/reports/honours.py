from rich.console import Group, RenderableType
from rich.text import Text

from twenty_one.app.reports.parts import Listing
from twenty_one.engine.money import dollars
from twenty_one.engine.naming import plural
from twenty_one.storage.results import venues_won
from twenty_one.storage.stats import SHORTEST_BEST
from twenty_one.tables.contests.circuit import VENUES
from twenty_one.training.achievements import ACHIEVEMENTS
from twenty_one.training.honours import Honours


def achievement_lists(honours: Honours) -> list[Listing]:
    groups: dict[str, list[tuple[str | Text, ...]]] = {}
    for one in ACHIEVEMENTS:
        done = honours.progress(one)
        told = Text("earned", "bold green") if done == one.goal else f"{done} of {one.goal}"
        groups.setdefault(one.group, []).append((one.title.ljust(18), one.about.ljust(44), told))
    return [Listing(group, ("", "", ""), rows, left=2) for group, rows in groups.items()]


def bests(honours: Honours) -> Listing:
    results, totals = honours.career.results, honours.totals
    places = [result.place for result in results if result.place]
    accuracies = [result.accuracy_pct for result in results if result.accuracy_pct is not None]
    shifts = [shift for shift in honours.career.shifts if shift.rounds >= SHORTEST_BEST]
    trophies = [venue.trophy for venue in VENUES if venue.name in venues_won(results)]
    rows = [
        ("Biggest win", dollars(totals.biggest_win_cents)),
        ("Most wins in a row", str(totals.winning_streak)),
        ("Tournaments won", f"{places.count(1)} of {len(places)}"),
        ("Trophies", ", ".join(trophies) or "none yet"),
        ("Best daily accuracy", f"{max(accuracies):g}%" if accuracies else "-"),
        ("Daily streak", plural(honours.daily_streak, "day")),
        ("Best shift", f"{max(s.accuracy_pct for s in shifts):.0f}% right" if shifts else "-"),
    ]
    return Listing("Personal bests", ("", ""), rows, left=2)


def honours_report(honours: Honours) -> RenderableType:
    title = f"{honours.player.name} has {len(honours.earned)} of {len(ACHIEVEMENTS)} achievements"
    listings = [*achievement_lists(honours), bests(honours)]
    return Group(Text(title, "bold"), *(part for one in listings for part in (Text(), one)))
