import pytest

from tests.helpers import DATA, rows, rules_of, sampled
from twenty_one.analysis.odds.analysis import hand_odds
from twenty_one.analysis.odds.cache import table_odds
from twenty_one.analysis.odds.whole_table import chart_edge_pct, solve_table
from twenty_one.analysis.sheets.read_chart import ChartAsRead, read_chart
from twenty_one.analysis.sheets.writing import chart_csv
from twenty_one.engine.cards import value
from twenty_one.engine.hand import Hand


def edge_of(row):
    changes = dict(change.split("=") for change in row["rules"].split())
    if changes.get("hit_split_aces") == "true":
        # The published figure is for split aces that may hit but not double.
        changes.setdefault("double_split_aces", "false")
    return solve_table(rules_of(row["table"], **changes)).house_edge_pct


EDGES = rows("house_edges.csv")


@pytest.mark.parametrize("row", sampled(EDGES, 6))
def test_house_edge(row):
    assert edge_of(row) == pytest.approx(float(row["house_edge_pct"]), abs=float(row["tolerance"]))


def test_split_aces_that_may_hit_are_worth_more_if_they_may_double():
    (row,) = (row for row in EDGES if "hit_split_aces=true" in row["rules"])
    doubling = row | {"rules": row["rules"] + " double_split_aces=true"}
    assert [edge_of(row), edge_of(doubling)] == pytest.approx([-0.1594, -0.1695], abs=1e-4)


def test_early_surrender_against_a_ten_gains_what_is_published():
    none, early = (table_odds(rules_of(f"8D {word}")).house_edge_pct for word in ("NS", "ES10"))
    assert none - early == pytest.approx(0.24, abs=0.01)


@pytest.mark.parametrize("row", sampled(rows("hand_values.csv"), 5))
def test_hand_value(row):
    rules = rules_of("vegas", decks=row["decks"], soft_17=row["soft_17"], resplit_aces=False)
    wanted = {move: float(row[move]) for move in ("stand", "hit", "double", "split") if row[move]}
    odds = hand_odds(rules, Hand((row["card1"], row["card2"])), value(row["upcard"]), wanted)
    assert odds.ev == pytest.approx(wanted, abs=1e-6)


@pytest.mark.parametrize("soft_17", ["stand", "hit"])
def test_the_derived_chart_is_the_published_one(soft_17):
    published = (DATA / f"chart_{soft_17[0]}17.csv").read_text()
    assert chart_csv(table_odds(rules_of("vegas", soft_17=soft_17)).chart) == published


@pytest.mark.parametrize(
    ("table", "edge"),
    [
        ("classic", -0.192187),
        ("vegas", 0.261401),
        ("downtown", 0.380445),
        ("european", 0.661190),
        ("single-deck", 1.546912),
    ],
)
def test_the_built_in_tables(table, edge):
    assert table_odds(rules_of(table)).house_edge_pct == pytest.approx(edge, abs=1e-6)


@pytest.mark.parametrize("row", sampled(rows("game_hand_values.csv"), 3))
def test_hand_value_in_another_game(row):
    wanted = {move: float(row[move]) for move in ("stand", "hit", "double")}
    hand = Hand((row["card1"], row["card2"]))
    odds = hand_odds(rules_of(row["table"]), hand, value(row["upcard"]), wanted)
    assert odds.ev == pytest.approx(wanted, abs=1e-6)


@pytest.mark.parametrize(
    ("table", "edge"),
    [("spanish", 0.365), ("spanish H17", 0.777), ("free-bet", 1.016), ("free-bet S17", 0.704)],
)
def test_the_other_games(table, edge):
    assert table_odds(rules_of(table)).house_edge_pct == pytest.approx(edge, abs=0.015)


@pytest.mark.parametrize("table", ["spanish", "free-bet"])
def test_their_charts_go_out_and_come_back_and_cost_little(table):
    rules = rules_of(table)
    odds = table_odds(rules)
    assert read_chart(chart_csv(odds.chart), rules) == ChartAsRead(odds.chart, [])
    assert 0 <= chart_edge_pct(rules, odds.chart) - odds.house_edge_pct < 0.01
