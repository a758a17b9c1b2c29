"""One person's or program's run: its moves, its hint, and the tips of a first one."""

from collections.abc import Callable

from twenty_one.app.preferences import Remembered
from twenty_one.errors import Refusal
from twenty_one.tables.run.events import RunEvent, RunMove
from twenty_one.tables.run.hint import Worth, estimate
from twenty_one.tables.run.table import RunTable
from twenty_one.tables.run.view import RunView


def _a_swap_would_help(view: RunView) -> bool:
    now = view.total(view.hand.cards) if view.live is not None else 0
    return any(
        17 < view.total(cards) <= 21 and not view.total(cards) <= now <= 21
        for *_, cards in view.swaps()
    )


# fmt: off
TIPS: dict[str, tuple[str, Callable[[RunView], object]]] = {
    "run-shop": ("Charms multiply what your wins take. Buy one, then go to the first table.",
                 lambda view: view.run.phase == "shop"),
    "run-cards-first": ("Cards come first: bet more on a good hand. A bet is spent, win or lose.",
                        lambda view: view.is_betting),
    "run-swap": ("You can swap a card with the one up your sleeve, even after a bust.",
                 _a_swap_would_help),
    "run-hands": ("Reach the target before your hands or your chips run out.",
                  lambda view: view.is_betting and view.run.hands > 0),
    "run-sleeve-bet": ("Look at your sleeve before you bet: a swap can make a poor hand good.",
                       lambda view: view.is_betting and view.run.hands > 2 and view.run.swaps),
    "run-trick": ("You hold a trick. It works once, before or after your bet.",
                  lambda view: "use" in view.actions),
    "run-slots": ("Your slots are full. Sell a charm when you find a better one.",
                  lambda view: "sell" in view.actions and len(view.run.charms) == view.run.slots),
}
# fmt: on


class RunPlay:
    def __init__(self, table: RunTable, remembered: Remembered, for_person: bool) -> None:
        self._table, self.remembered, self._for_person = table, remembered, for_person
        self.name, self.seed, self.is_resumed = table.name, table.seed, table.is_resumed

    @property
    def view(self) -> RunView:
        return self._table.view

    def do(self, move: RunMove) -> list[RunEvent]:
        """A script's run ends when it is won."""
        events = self._table.act(move)
        if self.view.run.phase == "won" and not self._for_person:
            events += self._table.act(RunMove("stop"))
        return events

    def hint(self) -> list[Worth]:
        if self.view.live is None:
            raise Refusal("no-hint", "A hint is for a hand that has been dealt.")
        self._table.note_hint()
        return estimate(self.view)

    def tip(self) -> str:
        """Each is given once, when it first matters."""
        taught = self.remembered.preferences.taught
        for name, (text, is_due) in TIPS.items():
            if self._for_person and name not in taught and is_due(self.view):
                self.remembered.change(taught=(*taught, name))
                return text
        return ""
