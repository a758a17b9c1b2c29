"""Seeded matches among computer players, in which the first seat's share of wins is measured."""

import math
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from msgspec.structs import replace

from benchmarks.tools import baseline, tell
from twenty_one.analysis.odds.chart import chart_move
from twenty_one.analysis.strategy.habits import habit_chart
from twenty_one.engine.cards import value
from twenty_one.engine.commands import Command
from twenty_one.engine.rulebook.files import load_rules
from twenty_one.tables.bots import affordable_moves
from twenty_one.tables.contests.tournament.cast import STRENGTHS, rival_seats
from twenty_one.tables.contests.tournament.circuit import VENUES
from twenty_one.tables.contests.tournament.entry import new_match
from twenty_one.tables.journal import Journal
from twenty_one.tables.shoes import Shuffles
from twenty_one.tables.table import Table

MATCHES = 1000


def flat(view, question) -> Command:
    """The minimum, and the chart."""
    if not question.about:
        return Command("bet", view.current_terms.min_bet_cents)
    if "insure" in question.actions:
        return Command("no")
    chart, hand = habit_chart(view.rules, "chart"), view.hand(question.about)
    return Command(chart_move(chart, hand, value(view.dealer[0]), affordable_moves(question)))


def winner(field: Sequence[str], table: str, rounds: int, number: int) -> tuple[int, float]:
    """Which of the field wins, and the longest that any of them took to decide."""
    rivals = [seat.name for seat in rival_seats([s for s in field[1:] if s != "flat"], ())]
    cast = ["You", *(str(n) if s == "flat" else rivals.pop(0) for n, s in enumerate(field[1:]))]
    names = [cast[(place + number) % len(field)] for place in range(len(field))]
    game = Table(
        new_match(load_rules(table), names, (), rounds, f"bench/{number}"),
        Journal(),
        Shuffles(True),
    )
    longest = 0.0
    while not game.record.finished:
        name = game.view.questions[0].player
        view, strength = game.record.view([name]), field[cast.index(name)]
        view = replace(
            view, seats=tuple(replace(s, bot=strength) if s.name == name else s for s in view.seats)
        )
        started = time.perf_counter()
        asked = view.questions[0]
        command = (
            flat(view, asked) if strength == "flat" else view.contest.computer_move(view, asked)
        )
        longest = max(longest, time.perf_counter() - started)
        game.act(name, command)
    return cast.index(names[game.record.contest.places.index(1)]), longest


def shares(field: Sequence[str], table: str = "vegas", rounds: int = 20) -> tuple[Counter, float]:
    habit_chart(load_rules(table, {"side_bets": ""}).rules, "chart")
    with ProcessPoolExecutor(2) as pool:
        same = ([given] * MATCHES for given in (field, table, rounds))
        ended = list(pool.map(winner, *same, range(MATCHES), chunksize=50))
    return Counter(place for place, _ in ended), max(longest for _, longest in ended)


def tell_share(what: str, wins: int, **goal: float) -> None:
    share = wins / MATCHES
    error = 100 * math.sqrt(share * (1 - share) / MATCHES)
    tell(what, 100 * share, "% of wins", note=f"standard error {error:.1f}", **goal)


def measure(folder: Path) -> None:
    wins, longest = shares(["shark", *["flat"] * 5])
    tell_share("a shark against five flat bettors", wins[0], least=round(100 / 3, 1))
    rate = baseline(folder)()
    tell(
        "its longest decision, the first included",
        longest * rate / 1e6,
        "M rounds",
        2,
        note=f"{1000 * longest:.0f} ms",
    )
    wins, _ = shares(STRENGTHS * 2)
    for place, strength in enumerate(STRENGTHS):
        tell_share(f"two of each: {strength}s", wins[place] + wins[place + len(STRENGTHS)])
    first = VENUES[0]
    wins, _ = shares(["flat", *first.field], first.table, first.rounds)
    tell_share(f"a flat bettor at {first.title}", wins[0])
    for venue in VENUES:
        wins, _ = shares(["regular", *venue.field], venue.table, venue.rounds)
        tell_share(f"a regular at {venue.title}", wins[0])
