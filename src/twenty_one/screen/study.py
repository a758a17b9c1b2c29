"""The way to the lessons, the chart and the drills."""

import asyncio
from collections.abc import Callable

from twenty_one.coach.drill import Drill, saved_drill
from twenty_one.errors import Refusal
from twenty_one.odds.cache import table_odds
from twenty_one.play.controller import Controller
from twenty_one.play.lessons import LESSONS
from twenty_one.screen.chart import ChartScreen
from twenty_one.screen.dialogs import Pick
from twenty_one.screen.drills import CountDrill, StrategyDrill
from twenty_one.screen.themed import ThemedApp


async def study(
    app: ThemedApp, controller: Controller, learn: Callable[[int], None], what: str
) -> bool:
    """Returns whether a lesson has begun."""
    sitting, database = controller.sitting, controller.database
    rules, chosen = sitting.view.rules, what
    if what == "learn":
        choices = {str(n): f"Lesson {n + 1}: {lesson.title}" for n, lesson in enumerate(LESSONS)}
        choices |= {
            "chart": "The chart: the best move for every hand",
            "drill": "Drill: name the best move",
            "count": "Drill: keep the count",
        }
        picked = await app.ask(Pick("Learn. None of it costs chips", choices))
        chosen = picked or ""
    if chosen.isdigit():
        learn(int(chosen))
        return True
    if chosen == "count":
        await app.ask(CountDrill(rules))
    elif chosen:
        controller.check_coach_allowed()
        chart = (await asyncio.to_thread(table_odds, rules)).chart
        if chosen == "chart":
            await app.ask(ChartScreen(chart, sitting.view, sitting.question))
            return False
        if database and sitting.people:
            drill = await asyncio.to_thread(saved_drill, database, sitting.people[0], rules)
        else:
            drill = Drill(rules, {}, lambda changed: None)
        if trouble := await app.ask(StrategyDrill(drill, sitting.view.table)):
            raise Refusal("not-saved", trouble)
    return False
