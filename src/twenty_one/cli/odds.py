import click

from twenty_one.cli import options
from twenty_one.cli.output import lettering, odds_with_progress, print_json, show
from twenty_one.rulebook.files import RuleSet


@click.command()
@click.argument("cards", nargs=-1, metavar="[HAND UPCARD]")
@click.option("--seen", metavar="CARDS", default="", help="Take these cards out of the shoe too.")
@options.rules
@options.report
def odds(
    cards: tuple[str, ...], seen: str, table: str | None, changes: tuple[str, ...], as_json: bool
) -> None:
    """The house edge, or what each move is worth.

    For a soft 18 against a ten: 21 odds "A 7" T
    """
    chosen = options.chosen_rules(table, changes)
    if len(cards) == 1:
        raise click.UsageError('Give a hand and then the up card, such as: 21 odds "A 7" T')
    if cards:
        _hand(chosen, " ".join(cards[:-1]), cards[-1], seen, as_json)
    elif seen:
        raise click.UsageError('--seen goes with a hand, such as: 21 odds "A 7" T --seen "5 5"')
    else:
        _table(chosen, as_json)


def _table(chosen: RuleSet, as_json: bool) -> None:
    from twenty_one.odds.side_bets import side_bet_edge_pct

    rules = chosen.rules
    edge = odds_with_progress(rules).house_edge_pct
    names = (*rules.side_bets, "insurance") if rules.insurance else rules.side_bets
    sides = {name: side_bet_edge_pct(name, rules) for name in names}
    if as_json:
        print_json({"table": chosen.name, "house_edge_pct": edge, "side_bet_edges_pct": sides})
    else:
        from twenty_one.reports.odds import table_report

        show(table_report(chosen.name, edge, sides))


def _hand(chosen: RuleSet, hand: str, up: str, seen: str, as_json: bool) -> None:
    from twenty_one.coach.puzzle import solve
    from twenty_one.words.amounts import read_cards

    puzzle = solve(chosen.rules, read_cards(hand), read_cards(up), read_cards(seen))
    if as_json:
        print_json(puzzle)
    else:
        from twenty_one.reports.odds import hand_report

        show(hand_report(chosen.name, puzzle, lettering()))
