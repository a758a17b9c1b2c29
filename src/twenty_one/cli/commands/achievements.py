import contextlib

import click

from twenty_one.cli import options
from twenty_one.cli.output import print_json, show


@click.command()
@options.one_player
@options.db
@options.report
def achievements(name: str | None, db: str | None, as_json: bool) -> None:
    from twenty_one.app.reports.achievements import honours_report
    from twenty_one.storage.database import opened
    from twenty_one.storage.faults import Busy
    from twenty_one.storage.paths import database_path
    from twenty_one.storage.players import all_players
    from twenty_one.training.achievement_progress import honours_of
    from twenty_one.training.achievements import ACHIEVEMENTS

    with opened(database_path(db)) as database:
        with database.reader() as reader:
            name = name or next((player.name for player in all_players(reader)), None)
        honours = honours_of(database, name) if name else None
        if honours:
            with contextlib.suppress(Busy):  # They are then counted again next time.
                honours.save(database)
    if as_json:
        listed = [
            {"name": one.name, "title": one.title, "about": one.about, "goal": one.goal}
            | {"progress": honours.progress(one) if honours else 0}
            for one in ACHIEVEMENTS
        ]
        print_json({"player": honours and honours.player.name, "achievements": listed})
    elif honours:
        show(honours_report(honours))
    else:
        print("There are no players yet. Start with: 21")
