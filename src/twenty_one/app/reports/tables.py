from collections.abc import Callable

from rich.console import Group, RenderableType
from rich.text import Text

from twenty_one.analysis.odds.cache import cached_odds
from twenty_one.analysis.odds.chart import column_of
from twenty_one.analysis.strategy.departures import Cell
from twenty_one.app.reports.chart import row_label
from twenty_one.app.reports.parts import grid, heading
from twenty_one.app.wording.explain import explain_rules, no_splitting
from twenty_one.engine.rulebook.files import RuleSet, rules_line
from twenty_one.engine.rules import Rules
from twenty_one.engine.variants import variant_of


def _yes(on: bool) -> str:
    return "yes" if on else "no"


def _edge(rules: Rules) -> str:
    odds = cached_odds(rules)
    return f"{odds.house_edge_pct:.2f}%" if odds else "..."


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


def _differences(tables: list[RuleSet]) -> RenderableType:
    rows = [(label, *(str(tell(table.rules)) for table in tables)) for label, tell in _ROWS.items()]
    differing = [row for row in rows if len(set(row[1:])) > 1 or row is rows[-1]]
    return grid(("", *(table.name for table in tables)), differing)


def side_by_side(tables: list[RuleSet], cells: list[tuple[Cell, list[str]]]) -> RenderableType:
    rows = [(f"{row_label(row)} against {column_of(up)}", *moves) for (row, up), moves in cells]
    charts = grid(("The charts", *(table.name for table in tables)), rows)
    return Group(
        _differences(tables),
        Text(),
        charts if rows else Text("The charts are the same."),
        Text(),
        *(Text(f"{table.name}: {rules_line(table.rules)}", "dim") for table in tables),
    )


def rules_note(rules: Rules) -> Text:
    return Text(f"Rules: {rules_line(rules)}", "dim")


def pairs_note(table: RuleSet) -> list[Text]:
    return [heading(told)] if (told := no_splitting(table.name, table.rules)) else []


def comparison(tables: list[RuleSet]) -> RenderableType:
    games = [table for table in tables if variant_of(table.rules).differences]
    others = [(game.name, game.about, _edge(game.rules)) for game in games]
    return Group(
        _differences([table for table in tables if table not in games]),
        Text(),
        grid(("Other games", "", "House edge"), others, left=2),
        Text("\nThe edge is with best play; below zero it is yours."),
        Text("Play one: 21 --table vegas. Read about one: 21 tables vegas."),
    )


def explanation(table: RuleSet) -> RenderableType:
    title = heading(f"{table.name}: {table.about}" if table.about else table.name)
    return Group(
        title, grid(("", ""), [("-", line) for line in explain_rules(table.rules)], left=2)
    )


def edge_line(edge_pct: float) -> Text:
    does = "costs" if edge_pct >= 0 else "wins you"
    return Text(
        f"House edge {edge_pct:.3f}%: with best play, $100 of bets {does} ${abs(edge_pct):.2f}."
    )
