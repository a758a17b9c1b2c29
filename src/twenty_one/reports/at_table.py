"""The reports that a player can call for without leaving the table."""

from rich.console import Group, RenderableType
from rich.text import Text

from twenty_one.coach.advice import Sees
from twenty_one.coach.review import review
from twenty_one.reports.review import review_report
from twenty_one.reports.stats import stats_report
from twenty_one.store.database import Database
from twenty_one.store.history import Search, as_past, past_rounds
from twenty_one.store.players import find_player
from twenty_one.table.sitting import Sitting
from twenty_one.words.naming import Lettering
from twenty_one.words.summary import summary


def stats_at_table(database: Database | None, sitting: Sitting) -> RenderableType:
    so_far = Text("\n".join(line.text for line in summary(sitting)))
    if not database:
        return so_far
    with database.reader() as reader:
        players = [find_player(reader, name) for name in sitting.people]
        return Group(so_far, Text(), stats_report(reader, players))


def review_at_table(
    database: Database | None, sitting: Sitting, sees: Sees, lettering: Lettering
) -> RenderableType:
    parts: list[RenderableType] = []
    for name in sitting.people:
        if database:
            with database.reader() as reader:
                search = Search(find_player(reader, name), last_sitting=True)
                result = review(past_rounds(reader, search), sees)
        else:
            noted = [played for played in list(sitting.recent.rounds) if played.seat.name == name]
            result = review(map(as_past, noted), sees)
        title = f"{name}, {'this' if sitting.tallies[name].rounds else 'last'} sitting"
        parts += [review_report(result, title, lettering), Text()]
    return Group(*parts[:-1]) if parts else Text("A review is of hands that you have played.")
