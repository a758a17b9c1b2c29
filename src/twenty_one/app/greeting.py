"""What a person is told on sitting down: what is different here, and what is waiting."""

from twenty_one.app.tips import Ways
from twenty_one.app.wording.explain import what_differs
from twenty_one.tables.contests.daily.entry import DailyDeal
from twenty_one.tables.contests.tournament.entry import Tournament
from twenty_one.tables.journal import Journal
from twenty_one.tables.sitting import Sitting


def greeting(sitting: Sitting, journal: Journal | None, ways: Ways) -> list[str]:
    """`journal` is for someone who has just started the program at their own table."""
    view = sitting.view
    if sitting.deals or view.phase != "bet":
        return []
    if journal and view.round and sitting.people:
        stages = (
            (Tournament().stage(journal, sitting.people), ways.to_a_match),
            (DailyDeal().stage(journal, sitting.people), ways.to_the_daily),
        )
        return [f"{stage.waiting} ({way})." for stage, way in stages if stage.waiting][:1]
    return [what_differs(view.rules)]
