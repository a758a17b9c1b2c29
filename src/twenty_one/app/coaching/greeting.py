"""What a person is told on sitting down: what is different here, and what is waiting."""

from twenty_one.app.coaching.tips import Ways
from twenty_one.app.wording.explain import what_differs
from twenty_one.tables.contests.daily.entry import DailyDeal
from twenty_one.tables.contests.tournament.entry import Tournament
from twenty_one.tables.journal import Journal
from twenty_one.tables.sittings.base import Sitting


def greeting(sitting: Sitting, journal: Journal | None, ways: Ways) -> list[str]:
    """`journal` is for someone who has just started the program at their own table."""
    view = sitting.view
    if sitting.deals or view.phase != "bet":
        return []
    if journal and (people := sitting.people):
        stages = (
            (Tournament().stage(journal, people), ways.to_a_match),
            (DailyDeal().stage(journal, people), ways.to_the_daily),
        )
        if place := _place_of_a_run(journal, people[0]):
            return [f"Your run is waiting at {place} ({ways.to_a_run})."]
        has_played = view.round or journal.results(people[0])
        for stage, way in sorted(stages, key=lambda both: not both[0].is_unfinished):
            if stage.is_unfinished or (stage.waiting and has_played):
                return [f"{stage.waiting} ({way})."]
        if view.round:
            return []
    return [what_differs(view.rules)]


def _place_of_a_run(journal: Journal, name: str) -> str:
    """The run's code would hold up the first frame, so it is loaded only for someone with a run."""
    if not journal.contests([name], "run"):
        return ""
    from twenty_one.tables.run.table import unfinished_runs

    return next((run.place for _, run in unfinished_runs(journal, name) if run.hands), "")
