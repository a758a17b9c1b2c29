from itertools import islice

import click
from msgspec.structs import asdict

from twenty_one.cli import options
from twenty_one.cli.named_table import table_name
from twenty_one.cli.output import print_json, reading, show


@click.command()
@options.player
@options.table
@options.period
@options.db
@options.report
def stats(
    people: tuple[str, ...], table: str | None, period: str | None, db: str | None, as_json: bool
) -> None:
    from twenty_one.app.reports.profile import profile_json
    from twenty_one.faces.lines.json_lines import shift_json
    from twenty_one.storage.periods import first_day
    from twenty_one.storage.players import all_players, find_player
    from twenty_one.storage.stats import dealer_stats, player_stats
    from twenty_one.training.career import career_of

    since, table = first_day(period or "all"), table_name(table)
    with reading(db) as database:
        chosen = [find_player(database, name) for name in people] or all_players(database)
        if not as_json:
            from twenty_one.app.reports.stats import player_report, stats_report

            played = (one for one in chosen if one.rounds or player_report(database, one))
            show(stats_report(database, list(islice(played, len(people) or 1)), since, table))
            return
        players = [
            {
                "name": told.player.name,
                "network": told.player.network,
                "bankroll_cents": told.player.rack.cents,
                "felt_cents": told.player.felt_cents,
                **asdict(told.figures),
                "by_table": told.by_table,
                "by_period": told.by_period,
                "best_sitting": told.best_sitting,
                "worst_sitting": told.worst_sitting,
                **profile_json(career_of(database, told.player)),
            }
            for told in (player_stats(database, player, since, table) for player in chosen)
        ]
        dealers = [asdict(dealer) for dealer in dealer_stats(database, since)]
        print_json(
            {"players": players, "dealers": [shift_json(d.pop("total")) | d for d in dealers]}
        )
