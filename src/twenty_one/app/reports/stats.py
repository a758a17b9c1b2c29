import datetime

from twenty_one.app.reports.parts import GAP, Graph, Listing, Report, Tiles, gain, heading
from twenty_one.app.reports.profile import profile_report
from twenty_one.app.wording.line import Line
from twenty_one.engine.money import dollars, signed
from twenty_one.engine.naming import chip_names, plural
from twenty_one.storage.database import Database
from twenty_one.storage.periods import EVER
from twenty_one.storage.players import Player, all_players
from twenty_one.storage.stats import (
    DealerStats,
    PastSitting,
    Totals,
    dealer_stats,
    figures,
    player_stats,
)
from twenty_one.training.career import career_of

NOTHING_YET = "No rounds have been played yet. Start with: 21"
_PERIODS = {"today": "today", "week": "last 7 days", "month": "last 30 days", "all": "all time"}
_LEADERS = 20


def listed_name(player: Player) -> str:
    return f"{player.name} (network)" if player.network else player.name


def stats_report(
    database: Database, chosen: list[Player], since: datetime.date = EVER, table: str | None = None
) -> Report:
    reports = (player_report(database, player, since, table) for player in chosen)
    parts = [*(part for report in reports for part in report), *boards(database, since, table)]
    return parts or [Line(NOTHING_YET)]


def boards(database: Database, since: datetime.date = EVER, table: str | None = None) -> Report:
    board = [(player, figures(database, player, since, table)) for player in all_players(database)]
    played, dealers = [entry for entry in board if entry[1].rounds], dealer_stats(database, since)
    listings = [listing for listing in (_leaderboard(played), _shifts(dealers)) if listing.rows]
    parts: Report = [part for listing in listings for part in (GAP, listing)]
    return parts[1:]


def player_report(
    database: Database, player: Player, since: datetime.date = EVER, table: str | None = None
) -> Report:
    """Open play, the rest of the profile, and then open play in detail."""
    profile = profile_report(career_of(database, player))
    if not player.rounds:
        return [heading(listed_name(player)), *profile, GAP] if profile else []
    stats = player_stats(database, player, since, table)
    totals = stats.figures
    tiles: dict[str, str | Line] = {
        "Bankroll": dollars(player.rack.cents),
        "Net": gain(totals.net_cents),
        "Rounds": f"{totals.rounds:,}",
        "Won": f"{totals.wins / (totals.rounds or 1):.0%}",
        "Blackjacks": f"{totals.blackjacks:,}",
    }
    counts = (plural(getattr(totals, f"{n}s"), n) for n in ("bust", "double", "split", "rebuy"))
    return [
        heading(listed_name(player)),
        Tiles(tiles),
        *([Graph(stats.bankrolls)] if stats.bankrolls else []),
        Line(f"Biggest win {dollars(totals.biggest_win_cents)}. In all: {', '.join(counts)}."),
        Line(
            f"Longest streaks: {totals.winning_streak} won, {totals.losing_streak} lost. "
            f"Now: {abs(player.streak)} {'won' if player.streak >= 0 else 'lost'}."
        ),
        *(
            Line(f"{name} sitting: {_sitting(one)}.")
            for name, one in (("Best", stats.best_sitting), ("Worst", stats.worst_sitting))
            if one and stats.best_sitting != stats.worst_sitting
        ),
        GAP,
        *profile,
        *[GAP] * bool(profile),
        _by("Table", stats.by_table),
        GAP,
        _by("Period", {_PERIODS[name]: figures for name, figures in stats.by_period.items()}),
        GAP,
    ]


def _sitting(one: PastSitting) -> str:
    return f"{signed(one.net_cents)} in {plural(one.rounds, 'round')}, on {one.day}"


def _by(what: str, groups: dict[str, Totals]) -> Listing:
    return Listing(
        "",
        (what, "Rounds", "Wins", "Losses", "Pushes", "Wagered", "Net"),
        [
            (name, *(f"{n:,}" for n in (f.rounds, f.wins, f.losses, f.pushes)),
             dollars(f.wagered_cents), gain(f.net_cents))
            for name, f in groups.items()
        ],
    )  # fmt: skip


def _leaderboard(played: list[tuple[Player, Totals]]) -> Listing:
    ranked = sorted(played, key=lambda entry: -entry[1].net_cents)[:_LEADERS]
    return Listing(
        "Leaderboard",
        ("", "Player", "Net", "Rounds", "Bankroll", "Rebuys"),
        [
            (str(place), listed_name(player), gain(f.net_cents), f"{f.rounds:,}",
             dollars(player.rack.cents), str(f.rebuys))
            for place, (player, f) in enumerate(ranked, 1)
        ],
        left=2,
    )  # fmt: skip


def _shifts(dealers: list[DealerStats]) -> Listing:
    return Listing(
        "Shifts as the dealer",
        ("Dealer", "Level", "Shifts", "Rounds", "Accuracy", "House",
         "Best\naccuracy", "Best\nhands/h", "Longest"),
        [
            (d.total.dealer, d.total.level, f"{d.shifts:,}", f"{d.total.rounds:,}",
             f"{d.total.accuracy_pct:.1f}%", gain(d.total.house_cents),
             "-" if d.best_accuracy_pct is None else f"{d.best_accuracy_pct:.1f}%",
             "-" if d.best_hands_an_hour is None else f"{d.best_hands_an_hour:,}",
             f"{d.longest_rounds:,}")
            for d in dealers
        ],
        left=2,
    )  # fmt: skip


def players_report(players: list[Player]) -> Listing:
    rows = [
        (listed_name(p), chip_names(p.rack), dollars(p.rack.cents), f"{p.rounds:,}")
        for p in players
    ]
    return Listing("", ("Player", "Chips", "Bankroll", "Rounds"), rows, left=2)
