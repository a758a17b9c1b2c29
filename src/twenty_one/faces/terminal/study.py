"""The way to the lessons, the chart and the drills."""

import asyncio
from collections.abc import Callable
from typing import Any

from twenty_one.analysis.counting.figures import indices_of
from twenty_one.analysis.odds.cache import table_odds
from twenty_one.app.controller import Controller
from twenty_one.errors import Refusal
from twenty_one.faces.terminal.chart import ChartScreen
from twenty_one.faces.terminal.dialogs import Pick
from twenty_one.faces.terminal.drills import CountingScreen, StrategyDrill
from twenty_one.faces.terminal.themed import ThemedApp
from twenty_one.training.count_drills import CountDrill
from twenty_one.training.drill import Drill, saved_drill
from twenty_one.training.lessons import LESSONS

_HANDS = {"any": "Any", "hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}
_COUNTING = {
    "count cards": "Keep the count, a card at a time",
    "count pairs": "Keep the count, in pairs",
    "count rounds": "Keep the count, a round at a time",
    "decks cards": "Judge the decks left from the discards",
    "true cards": "Work out the true count",
    "indices cards": "Index plays",
}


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
            "counting": "Drills for counting cards",
        }
        picked = await app.ask(Pick("Learn. None of it costs chips", choices))
        chosen = picked or ""
    if chosen.isdigit():
        learn(int(chosen))
        return True
    if chosen == "counting":
        await _count(app, controller)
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
        if not (only := await app.ask(Pick("Which hands?", _HANDS))):
            return False
        drill.only = only.removeprefix("any")
        if trouble := await app.ask(StrategyDrill(drill, sitting.view.table)):
            raise Refusal("not-saved", trouble)
    return False


async def _count(app: ThemedApp, controller: Controller) -> None:
    if not (chosen := await app.ask(Pick("Counting. Choose the system in Settings", _COUNTING))):
        return
    words: Any = chosen.split()
    rules, standard = controller.sitting.view.rules, controller.coach.standard
    which: Any = "none" if words[0] != "indices" else "all" if standard.indices == "all" else "top"
    indices = await asyncio.to_thread(indices_of, rules, standard.counting, which)
    await app.ask(
        CountingScreen(CountDrill(words[0], rules, standard.counting, indices, grouping=words[1]))
    )
