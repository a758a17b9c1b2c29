import datetime
from typing import Any

import click

from twenty_one.cli import options
from twenty_one.errors import Refusal
from twenty_one.text import clean_name, quoted


@click.command()
@options.one_player
@click.option("--date", metavar="YYYY-MM-DD", help="Play another day's hands, as practice.")
@options.db
@options.no_save
@options.face
def daily(name: str | None, date: str | None, **given: Any) -> None:
    """The first try counts. After it, this shows your result again."""
    from twenty_one.cli.playing import play
    from twenty_one.tables.contests.daily.entry import DailyDeal

    entry = DailyDeal(None if date is None else _read_date(date))
    people = [] if name is None else [clean_name(name)]
    play(given, lambda session: session.start(entry, people))


def _read_date(typed: str) -> str:
    back = {"today": 0, "yesterday": 1}.get(typed.strip().lower())
    try:
        if back is not None:
            return str(datetime.date.today() - datetime.timedelta(back))
        return str(datetime.date.fromisoformat(typed.strip().replace("/", "-")))
    except ValueError:
        message = f"{quoted(typed)} is not a date. Write the year, month and day: 2026-01-31."
        raise Refusal("bad-date", message) from None
