from collections.abc import Callable

from twenty_one.analysis.odds.cache import table_odds
from twenty_one.analysis.odds.chart import column_of
from twenty_one.analysis.strategy.departures import Cell
from twenty_one.app.reports.chart import row_label
from twenty_one.app.reports.parts import GAP, Listing, Report, heading
from twenty_one.app.wording.explain import explain_rules, no_splitting
from twenty_one.app.wording.line import Line
from twenty_one.engine.rulebook.files import RuleSet, rules_line
from twenty_one.engine.rules import Rules
from twenty_one.engine.variants import variant_of


def _yes(on: bool) -> str:
    return "yes" if on else "no"


def _edge(rules: Rules) -> str:
    return f"{table_odds(rules).house_edge_pct:.2f}%"


_ROWS: dict[str, Callable[[Rules], object]] = {
    "Game": lambda rules: rules.game,
    "Decks": lambda rules: rules.decks,
    "Dealt to": lambda rules: f"{rules.penetration:.0%}",
    "Soft 17": lambda rules: rules.soft_17,
    "Blackjack is": lambda rules: rules.blackjack,
    "It pays": lambda rules: rules.blackjack_pays,
    "Hole card": lambda rules: rules.hole_card,
    "Choose aces": lambda rules: _yes(rules.ace_choice),
    "Double on": lambda rules: rules.double,
    "After a split": lambda rules: _yes(rules.double_after_split),
    "Split to": lambda rules: f"{rules.split_hands} hands" if rules.split_hands > 1 else "no",
    "Resplit aces": lambda rules: _yes(rules.resplit_aces),
    "Hit split aces": lambda rules: _yes(rules.hit_split_aces),
    "Double them": lambda rules: _yes(rules.hit_split_aces and rules.double_split_aces),
    "Charlie": lambda rules: f"{rules.charlie} cards" if rules.charlie else "no",
    "Surrender": lambda rules: rules.surrender,
    "Insurance": lambda rules: _yes(rules.insurance),
    "Side bets": lambda rules: "\n".join(rules.side_bets) or "none",
    "Minimum": lambda rules: f"${rules.min_bet:,}",
    "Maximum": lambda rules: f"${rules.max_bet:,}" if rules.max_bet else "none",
    "House edge": _edge,
}


def _differences(tables: list[RuleSet]) -> Listing:
    rows = [(label, *(str(tell(table.rules)) for table in tables)) for label, tell in _ROWS.items()]
    differing = [row for row in rows if len(set(row[1:])) > 1 or row is rows[-1]]
    return Listing("", ("", *(table.name for table in tables)), differing)


def side_by_side(tables: list[RuleSet], cells: list[tuple[Cell, list[str]]]) -> Report:
    rows = [(f"{row_label(row)} against {column_of(up)}", *moves) for (row, up), moves in cells]
    charts = Listing("", ("The charts", *(table.name for table in tables)), rows)
    return [
        _differences(tables),
        GAP,
        charts if rows else Line("The charts are the same."),
        GAP,
        *(Line(f"{table.name}: {rules_line(table.rules)}", "faint") for table in tables),
    ]


def rules_note(rules: Rules) -> Line:
    return Line(f"Rules: {rules_line(rules)}", "faint")


def pairs_note(table: RuleSet) -> Report:
    return [heading(told)] if (told := no_splitting(table.name, table.rules)) else []


def comparison(tables: list[RuleSet]) -> Report:
    games = [table for table in tables if variant_of(table.rules).differences]
    others = [(game.name, game.about, _edge(game.rules)) for game in games]
    return [
        _differences([table for table in tables if table not in games]),
        GAP,
        Listing("", ("Other games", "", "House edge"), others, left=2),
        Line("\nThe edge is with best play; below zero it is yours."),
        Line("Play one: 21 --table vegas. Read about one: 21 tables vegas."),
    ]


def explanation(table: RuleSet) -> Report:
    title = heading(f"{table.name}: {table.about}" if table.about else table.name)
    return [
        title,
        Listing("", ("", ""), [("-", line) for line in explain_rules(table.rules)], left=2),
    ]


def edge_line(edge_pct: float) -> Line:
    does = "costs" if edge_pct >= 0 else "wins you"
    return Line(
        f"House edge {edge_pct:.3f}%: with best play, $100 of bets {does} ${abs(edge_pct):.2f}."
    )
