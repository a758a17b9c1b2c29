"""What a player can look up at the table: from the database, or else from the sitting."""

from rich.console import Group, RenderableType
from rich.text import Text

from twenty_one.analysis.strategy.standard import Standard
from twenty_one.app.reports.review import review_report
from twenty_one.app.reports.stats import stats_report
from twenty_one.app.wording.contests import DAILY_HAS_NO_COACH
from twenty_one.app.wording.summary import summary
from twenty_one.engine.naming import Lettering
from twenty_one.errors import Refusal
from twenty_one.progress import Watch, unwatched
from twenty_one.storage.database import Database
from twenty_one.storage.history import PastRound, Search, as_past, count_rounds, past_rounds
from twenty_one.storage.players import find_player
from twenty_one.tables.sitting import Sitting
from twenty_one.training.review import Review, review


def latest_rounds(
    database: Database | None, sitting: Sitting, name: str, most: int
) -> list[PastRound]:
    if not database:
        return _noted(sitting, name)[-most:]
    with database.reader() as reader:
        return list(past_rounds(reader, Search(find_player(reader, name), last=most)))


def review_of(
    database: Database | None,
    sitting: Sitting,
    name: str,
    standard: Standard,
    watch: Watch = unwatched,
) -> tuple[str, Review]:
    """With its title."""
    title = f"{name}, {'this' if sitting.tallies[name].rounds else 'last'} sitting"
    if sitting.view.daily and not sitting.over:
        raise Refusal("coach-off", DAILY_HAS_NO_COACH)
    if sitting.in_contest:
        return f"{name}, this {sitting.view.table}", review(_noted(sitting, name), standard)
    if not database:
        return title, review(_noted(sitting, name), standard)
    with database.reader() as reader:
        search = Search(find_player(reader, name), last_sitting=True, contests=False)
        rounds = watch("Reviewing", past_rounds(reader, search), count_rounds(reader, search))
        return title, review(rounds, standard)


def stats_at_table(database: Database | None, sitting: Sitting) -> RenderableType:
    so_far = Text("\n".join(line.text for line in summary(sitting)))
    if not database:
        return so_far
    with database.reader() as reader:
        players = [find_player(reader, name) for name in sitting.people]
        return Group(so_far, Text(), stats_report(reader, players))


def review_at_table(
    database: Database | None, sitting: Sitting, standard: Standard, lettering: Lettering
) -> RenderableType:
    parts: list[RenderableType] = []
    for name in sitting.people:
        title, result = review_of(database, sitting, name, standard)
        parts += [review_report(result, title, lettering), Text()]
    return Group(*parts[:-1]) if parts else Text("A review is of hands that you have played.")


def _noted(sitting: Sitting, name: str) -> list[PastRound]:
    return [as_past(played) for played in list(sitting.recent.rounds) if played.seat.name == name]
