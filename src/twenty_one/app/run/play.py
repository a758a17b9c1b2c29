"""One person's or program's run: its moves, its hint, and the tips of a first one."""

from twenty_one.app.preferences import Remembered
from twenty_one.engine.events import Notice
from twenty_one.errors import Refusal
from twenty_one.tables.contests.run.content import DEEDS
from twenty_one.tables.contests.run.events import RunEvent, RunMove
from twenty_one.tables.contests.run.game import game_with
from twenty_one.tables.contests.run.hint import Worth, estimate
from twenty_one.tables.contests.run.table import RunTable
from twenty_one.tables.contests.run.view import RunView

TIPS = {
    "run-shop": "Charms multiply what your wins take. Buy one, then go to the first table.",
    "run-bet": "Reach the target before your chips run out. A bet is spent, win or lose.",
    "run-swap": "You can swap a card with the one up your sleeve, even after a bust.",
    "run-boss": "This table has a boss, who changes one rule. It is named above.",
}


class RunPlay:
    def __init__(self, table: RunTable, remembered: Remembered, for_person: bool) -> None:
        self._table, self.remembered, self._for_person = table, remembered, for_person
        self.name, self.seed, self.is_resumed = table.name, table.seed, table.is_resumed

    @property
    def view(self) -> RunView:
        return self._table.view

    def do(self, move: RunMove) -> list[RunEvent]:
        """A script's run ends when it is won."""
        before = self.view.run
        events, run = self._table.act(move), self.view.run
        for deed in run.deeds if run.mode == "own" else ():
            if deed not in (*before.deeds, *run.unlocked):
                told = f"Deed done, and more unlocked for your next run: {DEEDS[deed].text}."
                events.append(Notice("unlocked", told))
        if run.phase == "won" and not self._for_person:
            self._table.act(RunMove("stop"))
        return events

    def hint(self) -> list[Worth]:
        if self.view.live is None:
            raise Refusal("no-hint", "A hint is for a hand that is being played.")
        self._table.note_hint()
        return estimate(self.view)

    def tip(self) -> str:
        """Each is given once, when it first matters."""
        view, taught = self.view, self.remembered.preferences.taught
        strength = game_with(view.run.bends).strength
        now = strength(view.hand.cards) if view.live is not None else 0
        is_due = {
            "run-shop": view.run.phase == "shop",
            "run-bet": "bet" in view.actions,
            "run-swap": any(max(now, 17) < strength(cards) for *_, cards in view.swaps()),
            "run-boss": "bet" in view.actions and view.run.meets_boss,
        }
        name = next((name for name in TIPS if is_due[name] and name not in taught), None)
        if not (name and self._for_person):
            return ""
        self.remembered.change(taught=(*taught, name))
        return TIPS[name]
