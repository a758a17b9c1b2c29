import click
from msgspec.structs import asdict

from twenty_one.analysis.counting.systems import Tags
from twenty_one.analysis.strategy.advice import Sees
from twenty_one.cli import options
from twenty_one.cli.output import lettering, print_json, reading, show, watched


@click.command()
@options.one_player
@options.period
@click.option("--all", "everything", is_flag=True, help="Every round, as --period all.")
@options.table
@options.standard
@options.db
@options.words
@options.report
def review(
    name: str | None,
    period: str | None,
    everything: bool,
    table: str | None,
    coach_sees: Sees | None,
    tags: Tags | None,
    indices: str | None,
    db: str | None,
    words: bool,
    as_json: bool,
) -> None:
    """What was the table's edge, what was mistakes, and what was luck.

    It covers the last sitting, unless --period or --all says more. Moves are judged as your
    coach judged them at the time, unless --coach-sees, --count or --indices says otherwise.
    """
    from twenty_one.app.reports.review import NOTHING_YET, review_report
    from twenty_one.storage.history import Search, count_rounds, past_rounds
    from twenty_one.storage.periods import first_day
    from twenty_one.storage.players import all_players, find_player
    from twenty_one.training import review as coach

    contest = (table or "").lower() in ("tournament", "daily")
    period = "all" if everything or (contest and not period) else period
    since, result, title = first_day(period or "all"), coach.Review(), ""
    with reading(db) as database:
        played = (player for player in all_players(database) if player.rounds or contest)
        if player := find_player(database, name) if name else next(played, None):
            search = Search(
                player,
                since,
                options.table_name(table),
                last_sitting=not period and not contest,
                contests=contest,
            )
            covers = (
                "last sitting"
                if not period
                else "all rounds"
                if period == "all"
                else f"since {since}"
            )
            title = f"{player.name}, {covers}"
            rounds = past_rounds(database, search)
            result = coach.review(
                watched("Reviewing", rounds, count_rounds(database, search)),
                None,
                **options.standard_changes(coach_sees, tags, indices),
            )
    if as_json:
        about = {"player": player and player.name, "luck_percentile": result.luck_percentile}
        print_json(about | asdict(result) | ({} if result.rounds else {"message": NOTHING_YET}))
    else:
        show(review_report(result, title, lettering(words)))
