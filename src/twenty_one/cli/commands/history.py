import sys
from typing import Any

import click

from twenty_one.cli import options
from twenty_one.cli.named_table import table_name
from twenty_one.cli.output import lettering, reading, show, use_utf8
from twenty_one.errors import Failure
from twenty_one.progress import FEW_ROUNDS, watched

_LISTED = 20
_NUMBER = click.IntRange(1, 2**62)


@click.command()
@click.argument("number", type=_NUMBER, required=False, metavar="[ROUND]")
@click.option("--player", "name", metavar="NAME", help="Only this player's hands.")
@options.table
@options.period
@options.number("--last", 1, 2**62, f"The last N rounds. A list has {_LISTED}, an export all.")
@click.option("--csv", "as_csv", is_flag=True, help="Export a row for each bet.")
@options.db
@options.words
@options.report
def history(
    number: int | None, name: str | None, last: int | None, as_json: bool, **given: Any
) -> None:
    from twenty_one.storage import export
    from twenty_one.storage.history import Search, count_rounds, past_rounds
    from twenty_one.storage.periods import first_day
    from twenty_one.storage.players import find_player

    since, exports = first_day(given["period"] or "all"), given["as_csv"] or as_json
    table, style = table_name(given["table"]), lettering(given["words"])
    with reading(given["db"]) as database:
        player = find_player(database, name) if name else None
        search = Search(player, since, table, last or (None if exports else _LISTED), round=number)
        if number and not count_rounds(database, search):
            raise Failure(f"There is no round {number}. `21 history` lists them.")
        rounds = past_rounds(database, search)
        if exports:
            use_utf8()
            if sys.stderr.isatty() and not sys.stdout.isatty():
                total = count_rounds(database, search)
                rounds = watched("Exporting", rounds, min(total, last or total), FEW_ROUNDS)
            (export.write_json if as_json else export.write_csv)(rounds, sys.stdout)
            return
        from twenty_one.app.reports.history import listing, retelling

        if number:
            print(*retelling(next(rounds), style), sep="\n")
        elif found := list(rounds):
            show([listing(found, style)])
            print(f"\nTo see one card by card: 21 history {found[-1].round}")
        else:
            print("There are no such rounds yet. To play some: 21")
