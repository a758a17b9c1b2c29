"""The coach at the full screen. It thinks in a thread, so the table never waits for it."""

import asyncio

from twenty_one.coach.coach import Coach
from twenty_one.errors import Refusal
from twenty_one.game.commands import Command
from twenty_one.table.sitting import Sitting
from twenty_one.words import advice


class Adviser:
    def __init__(self, coach: Coach, sitting: Sitting) -> None:
        self.coach, self._sitting = coach, sitting
        self.counting = self.thinking = False
        self.hint: str | None = None
        self.doubt: str | None = None
        self.doubted: Command | None = None

    def forget(self) -> None:
        self.hint = self.doubt = self.doubted = None

    async def give_hint(self) -> None:
        asked = self._sitting.asked
        try:
            hint = await asyncio.to_thread(self.coach.hint, self._sitting)
            told = f"{advice.worths(hint)} {advice.why(hint)}"
        except Refusal as refusal:
            told = refusal.message
        if asked == self._sitting.asked:
            self.hint = told

    async def lets_pass(self, command: Command) -> bool:
        """Not if it raises a doubt, nor if the question has changed in the meantime."""
        asked = self._sitting.asked
        warning = await asyncio.to_thread(self.coach.warning, self._sitting, command)
        self.thinking = False
        if warning and asked == self._sitting.asked:
            self.doubted, self.doubt = command, advice.second_thought(warning)
        return not warning and asked == self._sitting.asked

    def toggle(self, setting: str) -> str:
        coach = self.coach
        if setting == "warn":
            coach.change(mode="quiet" if coach.mode == "warn" else "warn")
        else:
            coach.change(sees="hand" if coach.sees == "shoe" else "shoe")
        return advice.coach_line(coach.mode, coach.sees)
