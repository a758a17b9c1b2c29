"""What a move set off, as pictures to show one after another."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.app.run.item import Shelf
from twenty_one.app.run.items import unlocked_by
from twenty_one.app.run.wording import reason, step_words
from twenty_one.app.wording.line import Line, Tone
from twenty_one.engine.events import Dealt, Moved, Notice, Revealed, RoundStarted
from twenty_one.engine.hand import Hand
from twenty_one.engine.money import DOLLAR
from twenty_one.tables.run.content.unlocks import DEEDS
from twenty_one.tables.run.deck import less
from twenty_one.tables.run.events import BetPlaced, RunEvent, Scored, Swapped, TrickUsed, Unlocked
from twenty_one.tables.run.scoring import Firing, take_of
from twenty_one.tables.run.state import Run
from twenty_one.tables.run.view import RunView

Size = Literal["small", "big", "huge"]
_COUNTING_SECONDS = {"small": 0.6, "big": 1.0, "huge": 1.3}
"""For all the steps of a deal's wins, however many there are."""
_ROLLING_FRAMES = 8
_TONES: dict[str, Tone] = {
    "cleared": "good", "life-lost": "bad", "run-over": "bad",
    "win": "good", "lose": "bad", "push": "",
}  # fmt: skip


class Count(Struct, frozen=True):
    """A win, as far as it has been counted."""

    chips: int
    steps: tuple[Firing, ...]
    target: int
    is_done: bool = False

    @property
    def take(self) -> int:
        return take_of(self.chips, self.steps)

    @property
    def size(self) -> Size:
        return (
            "huge"
            if self.take >= self.target
            else "big"
            if 3 * self.take >= self.target
            else "small"
        )


class Moment(Struct, frozen=True):
    view: RunView
    seconds: float = 0
    told: tuple[Line, ...] = ()
    count: Count | None = None
    scores: tuple[Scored, ...] = ()
    banner: str = ""
    shelf: Shelf | None = None
    waits_for: str = ""
    """The label of the button that sends it away, if it stays until then."""
    is_being_dealt: bool = False
    scored_by: Run | None = None
    """The run as it was for the hands that have just been scored, whose charms stay on show."""

    @property
    def is_before_the_bet(self) -> bool:
        return self.is_being_dealt or self.view.is_betting


def moments(before: RunView, events: Sequence[RunEvent], after: RunView) -> list[Moment]:
    """The last is what stays on show."""
    now, shown = Moment(replace(before, actions=(), next_card=None)), list[Moment]()
    wins = [one for one in events if isinstance(one, Scored) and one.outcome == "win"]
    for event in events:
        match event:
            case Scored():
                shown += _counted(now, event, len(wins))
                now = shown[-1]
            case Notice(code, message):
                line = Line(message, _TONES.get(code, "note"), needed=True)
                now = replace(now, told=(*now.told, line))
            case RoundStarted():
                if now.scores:
                    view = replace(now.view, run=after.run)
                    shown.append(replace(now, view=view, waits_for="Deal"))
                empty = replace(after, actions=(), hands=(), live=None, dealer=(), next_card=None)
                now = Moment(empty, told=() if now.scores else now.told, is_being_dealt=True)
            case Unlocked():
                pass
            case _:
                is_dealers = isinstance(event, Revealed) or getattr(event, "player", "") is None
                pause = 0.35 if is_dealers and len(now.view.dealer) > 1 else 0.13
                now = replace(_after(now, event), seconds=pause)
                shown.append(now)
    if before.run.phase == "table" and after.run.phase != "table":
        shown.append(_end_of_the_table(now, before, after))
        now = Moment(after)
    for deed in [event.deed for event in events if isinstance(event, Unlocked)]:
        shelf = Shelf(f"Unlocked for your next run: {DEEDS[deed].text}", [*unlocked_by(deed)])
        view = replace(before if after.run.finished else after, actions=())
        shown.append(Moment(view, shelf=shelf, waits_for="Go on"))
    return [*shown, replace(now, view=after, is_being_dealt=False)]


def _end_of_the_table(now: Moment, before: RunView, after: RunView) -> Moment:
    if after.run.table > before.run.table:
        banner = "boss beaten" if before.run.meets_boss else "table cleared"
    else:
        banner = "a life lost" if after.run.lives else "the run is over"
    run = replace(now.view.run, cash=after.run.cash, lives=after.run.lives)
    run = replace(run, hands_left=run.hands_left - 1)
    onward = "To the shop" if after.run.phase == "shop" else "Go on"
    return replace(now, view=replace(now.view, run=run), banner=banner, waits_for=onward)


def _after(
    now: Moment, event: Dealt | Moved | Revealed | Swapped | BetPlaced | TrickUsed
) -> Moment:
    view = now.view
    hands, run = list(view.hands), view.run
    match event:
        case Dealt(None, card):
            view = replace(view, dealer=(*view.dealer, card))
        case Revealed(_, cards):
            view = replace(view, dealer=cards, live=None)
        case Dealt(_, _, hand, index):
            hands[index : index + 1] = [hand]
        case BetPlaced(chips, placed, dealer):
            hands, view = list(placed), replace(view, dealer=dealer)
            run = replace(run, chips=run.chips - chips)
        case Moved(_, _, moved):
            run = replace(run, chips=run.chips + _own_chips(hands) - _own_chips(moved))
            hands = list(moved)
        case Swapped(index, cards, _, sleeve):
            hands[index] = replace(hands[index], cards=cards)
            run = replace(run, sleeve=sleeve, swaps=run.swaps - 1)
        case TrickUsed(name, changed):
            hands, now = list(changed or hands), replace(now, told=(Line(f"{name}!", "head"),))
            run = replace(run, tricks=less(run.tricks, name))
    return replace(now, view=replace(view, run=run, hands=tuple(hands)))


def _own_chips(hands: Sequence[Hand]) -> int:
    return sum(hand.stake.cents for hand in hands) // DOLLAR


def _counted(now: Moment, scored: Scored, wins: int) -> Iterator[Moment]:
    earlier = now.told[-1:] if now.scores else ()
    said = Line(reason(scored), _TONES[scored.outcome])
    now = replace(now, told=(*earlier, said), scores=(*now.scores, scored), seconds=0.2)
    now = replace(now, scored_by=now.scored_by or now.view.run)
    if scored.outcome != "win":
        yield now
        return
    whole = Count(scored.chips, scored.steps, now.view.run.target, is_done=True)
    seconds = _COUNTING_SECONDS[whole.size] / wins
    for steps in range(len(scored.steps) + 1):
        so_far = replace(whole, steps=scored.steps[:steps], is_done=False)
        yield replace(now, count=so_far, seconds=min(0.35, seconds / (len(scored.steps) + 1)))
    steps_told = ", ".join(step_words(step, "symbols") for step in scored.steps)
    now = replace(
        now, count=whole, told=(*earlier, replace(said, text=f"{said.text} {steps_told}".strip()))
    )
    for frame in range(1, _ROLLING_FRAMES + 1):
        run = replace(now.view.run, take=now.view.run.take + scored.take * frame // _ROLLING_FRAMES)
        yield replace(now, view=replace(now.view, run=run), seconds=seconds / 2 / _ROLLING_FRAMES)
