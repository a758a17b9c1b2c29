from twenty_one.app.reports.parts import GAP, Bar, Bars, Listing, Report, heading
from twenty_one.app.wording.line import Line
from twenty_one.engine.money import dollars
from twenty_one.engine.naming import plural
from twenty_one.storage.stats import SHORTEST_BEST
from twenty_one.tables.contests.tournament.circuit import VENUES, venues_won
from twenty_one.training.achievement_progress import Honours
from twenty_one.training.achievements import ACHIEVEMENTS

_ICONS = {
    "natural": "spade", "two-naturals": "zap", "black-jack": "crown", "five-card-21": "route",
    "seven-cards": "person-standing", "sevens": "dices", "run": "trending-up", "three-aces": "club",
    "four-hands": "house", "two-21s": "users", "long-bust": "axe", "perfect-pair": "copy",
    "six-wins": "flame", "book-10": "book", "book-50": "book-open", "book-200": "feather",
    "soft-18": "hand", "soft-double": "chevrons-up", "brave-eights": "wind", "surrender": "flag",
    "drilled": "brain", "clean-shift": "hand-coins", "clean-trainee": "calculator",
    "hired": "briefcase", "champion": "trophy", "full-table": "swords", "circuit": "mountain",
    "flawless": "gem", "flawless-5": "calendar", "over-par": "clover", "run-boss": "skull",
    "run-won": "sparkles", "run-hand": "rocket", "run-gold": "coins",
}  # fmt: skip


def achievement_lists(honours: Honours) -> Report:
    groups: dict[str, list[Bar]] = {}
    for one in ACHIEVEMENTS:
        done, icon = honours.progress(one), _ICONS.get(one.name, "medal")
        told = Line("earned", "good") if done == one.goal else Line(f"{done} of {one.goal}")
        groups.setdefault(one.group, []).append(
            Bar(one.title, done / one.goal, told, one.about, icon)
        )
    return [part for group, bars in groups.items() for part in (Bars(group, bars), GAP)]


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
        ("Daily streak", plural(honours.career.daily_streak, "day")),
        ("Best shift", f"{max(s.accuracy_pct for s in shifts):.0f}% right" if shifts else "-"),
    ]
    return Listing("Personal bests", ("", ""), rows, left=2)


def honours_report(honours: Honours) -> Report:
    title = f"{honours.player.name} has {len(honours.earned)} of {len(ACHIEVEMENTS)} achievements"
    return [heading(title), GAP, *achievement_lists(honours), bests(honours)]


def honours_line(honours: Honours) -> str:
    if honours.behind:
        return "count them up from all your rounds"
    started = [one for one in ACHIEVEMENTS if 0 < honours.progress(one) < one.goal]
    told = f"{len(honours.earned)} of {len(ACHIEVEMENTS)}"
    if not started:
        return f"{told}, and your personal bests"
    closest = max(started, key=lambda one: honours.progress(one) / one.goal)
    return f"{told} · {closest.title} {honours.progress(closest)}/{closest.goal} · bests"
