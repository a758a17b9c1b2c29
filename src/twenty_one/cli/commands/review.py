from typing import Any

import click
from msgspec.structs import asdict

from twenty_one.cli import options
from twenty_one.cli.all_cores import on_all_cores
from twenty_one.cli.named_table import is_contest, table_name
from twenty_one.cli.output import lettering, print_json, reading, show
from twenty_one.cli.report_defaults import standard_changes
from twenty_one.errors import Failure


@click.command()
@click.argument("number", type=click.IntRange(1, 2**62), required=False, metavar="[ROUND]")
@options.one_player
@options.period
@click.option("--all", "everything", is_flag=True, help="Every round, as --period all.")
@options.table
@options.standard
@options.db
@options.words
@options.report
def review(
    number: int | None, name: str | None, table: str | None, as_json: bool, **given: Any
) -> None:
    """
    It covers the last sitting, unless --period or --all says more, or else the contest or sitting
    that a ROUND of `21 history` was in. Moves are judged as your coach judged them at the time,
    unless --coach-sees, --count or --indices says otherwise.
    """
    from twenty_one.app.reports.review import NOTHING_YET, review_report, what_was_played
    from twenty_one.storage.history import REVIEWED, Search, latest_round, past_rounds
    from twenty_one.storage.periods import first_day
    from twenty_one.storage.players import all_players, find_player
    from twenty_one.training.kept_reviews import review_of
    from twenty_one.training.review import Review

    contest, changes = is_contest(table), standard_changes(given | {"name": name})
    period = "all" if given["everything"] or (contest and not given["period"]) else given["period"]
    since, result, title = first_day(period or "all"), Review(), ""
    parts = (*REVIEWED, "tournament", "daily") if contest or number else REVIEWED
    with reading(given["db"]) as database:
        players = [find_player(database, name)] if name else all_players(database)
        lasts = ((p, latest_round(database, Search(p, round=number, parts=parts))) for p in players)
        player, last = next((both for both in lasts if both[1] or name), (None, None))
        if number and not last:
            raise Failure(f"There is no round {number} to review. `21 history` lists them.")
        if player and last:
            along_with = last if number or not period else None
            search = Search(player, since, table_name(table), parts=parts, along_with=along_with)
            (past,) = past_rounds(database, Search(player, round=last))
            covers = "all rounds" if period == "all" else f"since {since}"
            title = f"{player.name}, {what_was_played(past) if along_with else covers}"
            result = review_of(database, search, on_all_cores, **changes)
    if as_json:
        about = {"player": player and player.name, "luck_percentile": result.luck_percentile}
        print_json(about | asdict(result) | ({} if result.rounds else {"message": NOTHING_YET}))
    else:
        show(review_report(result, title, lettering(given["words"])))
