import datetime

from rich.console import Group, RenderableType
from rich.text import Text

from twenty_one.app.reports.parts import Listing, gain, graph, grid, heading
from twenty_one.engine.money import dollars
from twenty_one.engine.naming import chip_names
from twenty_one.storage.database import Database
from twenty_one.storage.periods import EVER
from twenty_one.storage.players import Player, all_players
from twenty_one.storage.stats import (
    DealerStats,
    PlayerStats,
    Totals,
    dealer_stats,
    figures,
    player_stats,
)

NOTHING_YET = "No rounds have been played yet. Start with: 21"
_PERIODS = {"today": "today", "week": "last 7 days", "month": "last 30 days", "all": "all time"}
_LEADERS = 20


def listed_name(player: Player) -> str:
    return f"{player.name} (network)" if player.network else player.name


def stats_report(
    database: Database, chosen: list[Player], since: datetime.date = EVER, table: str | None = None
) -> RenderableType:
    parts: list[RenderableType] = []
    for player in chosen:
        stats = player_stats(database, player, since, table)
        parts += _player(stats) if player.rounds else []
    for listing in boards(database, since, table):
        parts += [listing, Text()]
    return Group(*parts[:-1]) if parts else Text(NOTHING_YET)


def boards(
    database: Database, since: datetime.date = EVER, table: str | None = None
) -> list[Listing]:
    board = [(player, figures(database, player, since, table)) for player in all_players(database)]
    played, dealers = [entry for entry in board if entry[1].rounds], dealer_stats(database, since)
    return [listing for listing in (_leaderboard(played), _shifts(dealers)) if listing.rows]


def highlights(stats: PlayerStats) -> str:
    all_of = stats.figures
    return (
        f"Biggest win {dollars(all_of.biggest_win_cents)}. Longest streaks: "
        f"{all_of.winning_streak} won, {all_of.losing_streak} lost. Rebuys: {all_of.rebuys:,}."
    )


def breakdowns(stats: PlayerStats) -> list[Listing]:
    periods = {_PERIODS[name]: figures for name, figures in stats.by_period.items()}
    return [_by("Table", stats.by_table), _by("Period", periods)]


def _player(stats: PlayerStats) -> list[RenderableType]:
    player, all_of = stats.player, stats.figures
    streak = f"{abs(player.streak)} {'won' if player.streak >= 0 else 'lost'}"
    rounds = ("rounds", "wins", "losses", "pushes"), ("blackjacks", "busts", "doubles", "splits")
    columns: list[list[tuple[str, str | Text]]] = [
        [(name.capitalize(), f"{getattr(all_of, name):,}") for name in names] for names in rounds
    ]
    columns.append(
        [
            ("Net", gain(all_of.net_cents)),
            ("Wagered", dollars(all_of.wagered_cents)),
            ("Biggest win", dollars(all_of.biggest_win_cents)),
            ("Rebuys", f"{all_of.rebuys:,}"),
        ]
    )
    rows = [[cell for pair in row for cell in pair] for row in zip(*columns, strict=True)]
    counts = grid([""] * 6, rows)
    for column in counts.columns[2::2]:
        column.justify = "left"
    counts.padding = (0, 2)
    parts: list[RenderableType] = [
        heading(f"{listed_name(player)}: {dollars(player.rack.cents)}"),
        counts,
        Text(
            f"Longest streaks: {all_of.winning_streak} won, {all_of.losing_streak} lost. "
            f"Now: {streak}."
        ),
        Text(),
    ]
    if stats.bankrolls:
        parts += [heading("Bankroll"), graph({"*": stats.bankrolls}, height=6), Text()]
    by_table, by_period = breakdowns(stats)
    return [*parts, by_table, Text(), by_period, Text()]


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


def players_report(players: list[Player]) -> RenderableType:
    rows = [
        (listed_name(p), chip_names(p.rack), dollars(p.rack.cents), f"{p.rounds:,}")
        for p in players
    ]
    return grid(("Player", "Chips", "Bankroll", "Rounds"), rows, left=2)
