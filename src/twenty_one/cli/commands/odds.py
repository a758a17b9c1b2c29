from typing import Any

import click
from msgspec.structs import asdict

from twenty_one.analysis.odds.chart import row_for
from twenty_one.app.wording.explain import no_splitting
from twenty_one.cli import options
from twenty_one.cli.all_cores import odds_on_all_cores
from twenty_one.cli.output import lettering, print_json, show
from twenty_one.cli.report_defaults import ReportDefaults
from twenty_one.engine.rulebook.files import RuleSet, rules_line


@click.command()
@click.argument("words", nargs=-1, metavar="[HAND UPCARD]")
@click.option("--seen", metavar="CARDS", default="", help="Take these cards out of the shoe too.")
@options.study
@options.report
def odds(words: tuple[str, ...], seen: str, as_json: bool, **given: Any) -> None:
    """For a hand or a total against an up card: 21 odds "A 7" T, or 21 odds 16 v 10"""
    chosen = ReportDefaults(given, by_plan=False).table
    if words:
        _hand(chosen, words, seen, as_json)
    elif seen:
        raise click.UsageError('--seen goes with a hand, such as: 21 odds "A 7" T --seen "5 5"')
    else:
        _table(chosen, as_json)


def _table(chosen: RuleSet, as_json: bool) -> None:
    from twenty_one.analysis.odds.side_bets import side_bet_edge_pct

    rules = chosen.rules
    edge = odds_on_all_cores(rules).house_edge_pct
    names = (*rules.side_bets, "insurance") if rules.insurance else rules.side_bets
    sides = {name: side_bet_edge_pct(name, rules) for name in names}
    if as_json:
        named = {"table": chosen.name, "shorthand": rules_line(rules)}
        print_json(named | {"house_edge_pct": edge, "side_bet_edges_pct": sides})
    else:
        from twenty_one.app.reports.odds import table_report

        show(table_report(chosen, edge, sides))


def _hand(chosen: RuleSet, words: tuple[str, ...], seen: str, as_json: bool) -> None:
    from twenty_one.app.parsing.amounts import read_cards
    from twenty_one.app.parsing.hands import Total, read_matchup
    from twenty_one.training.hand_solver import solve, solve_total

    rules, (hand, up), gone = chosen.rules, read_matchup(words), read_cards(seen)
    if isinstance(hand, Total):
        puzzle = solve_total(rules, hand.points, hand.soft, up, gone)
    else:
        puzzle = solve(rules, hand, up, gone)
    is_pair = not puzzle.made_of and row_for(puzzle.hand).startswith("pair")
    note = no_splitting(chosen.name, rules) if is_pair else ""
    if as_json:
        print_json(
            ({"note": note} if note else {}) | asdict(puzzle) | {"shorthand": rules_line(rules)}
        )
    else:
        from twenty_one.app.reports.odds import hand_report
        from twenty_one.app.reports.tables import pairs_note

        show([*pairs_note(chosen) * is_pair, *hand_report(chosen, puzzle, lettering())])
