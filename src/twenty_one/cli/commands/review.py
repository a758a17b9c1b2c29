from typing import Any

import click
from msgspec.structs import asdict

from twenty_one.cli import options
from twenty_one.cli.named_table import is_contest, table_name
from twenty_one.cli.output import lettering, print_json, reading, show, watched
from twenty_one.cli.study import standard_changes


@click.command()
@options.one_player
@options.period
@click.option("--all", "everything", is_flag=True, help="Every round, as --period all.")
@options.table
@options.standard
@options.db
@options.words
@options.report
def review(name: str | None, table: str | None, as_json: bool, **given: Any) -> None:
    """
    It covers the last sitting, unless --period or --all says more. Moves are judged as your
    coach judged them at the time, unless --coach-sees, --count or --indices says otherwise.
    """
    from twenty_one.app.reports.review import NOTHING_YET, review_report
    from twenty_one.storage.history import Search, count_rounds, past_rounds
    from twenty_one.storage.periods import first_day
    from twenty_one.storage.plans import plan_of
    from twenty_one.storage.players import all_players, find_player
    from twenty_one.training import review as coach

    contest, changes = is_contest(table), standard_changes(given | {"name": name})
    period = "all" if given["everything"] or (contest and not given["period"]) else given["period"]
    since, result, title = first_day(period or "all"), coach.Review(), ""
    with reading(given["db"]) as database:
        played = (player for player in all_players(database) if player.rounds or contest)
        if player := find_player(database, name) if name else next(played, None):
            where = table_name(table)
            search = Search(player, since, where, last_sitting=not period, contests=contest)
            covers = {None: "last sitting", "all": "all rounds"}.get(period, f"since {since}")
            title, total = f"{player.name}, {covers}", count_rounds(database, search)
            rounds = watched("Reviewing", past_rounds(database, search), total)
            result = coach.review(rounds, None, plan_of(database, player.name), **changes)
    if as_json:
        about = {"player": player and player.name, "luck_percentile": result.luck_percentile}
        print_json(about | asdict(result) | ({} if result.rounds else {"message": NOTHING_YET}))
    else:
        show(review_report(result, title, lettering(given["words"])))
