"""The charts that computer players and simulations play by."""

from functools import cache

from twenty_one.analysis.odds.cache import table_odds
from twenty_one.analysis.odds.chart import ROWS, Chart
from twenty_one.engine.rules import Rules
from twenty_one.engine.variants import variant_of
from twenty_one.errors import Unmodelled

HABITS = ("chart", "cautious", "mimic")


@cache
def habit_chart(rules: Rules, habit: str) -> Chart:
    """The table's own chart, one that never risks a bust, or one that copies the dealer."""
    if habit == "chart":
        return table_odds(rules).chart
    chart = Chart({})
    for row in ROWS:
        soft, number = row.startswith("soft") or row == "pairA", row[4:].replace("A", "6")
        total = int(number) * (2 if row.startswith("pair") else 1)
        cautious = total <= (17 if soft else 11)
        hits = variant_of(rules).dealer_draws(total, soft) if habit == "mimic" else cautious
        chart[row] = ["H" if hits else "S"] * 10
    return chart


@cache
def best_known_chart(rules: Rules) -> Chart:
    """For a game whose odds cannot be worked out, copying the dealer has to do."""
    try:
        return habit_chart(rules, "chart")
    except Unmodelled:
        return habit_chart(rules, "mimic")
