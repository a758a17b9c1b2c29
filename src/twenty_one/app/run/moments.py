"""What a move set off, as pictures to show one after another."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.app.run.wording import reason, step_words
from twenty_one.app.wording.narrator import Line, Tone
from twenty_one.engine.events import Dealt, Moved, Notice, Revealed
from twenty_one.engine.hand import Hand
from twenty_one.tables.contests.run.events import RunEvent, Scored, Swapped
from twenty_one.tables.contests.run.game import staked
from twenty_one.tables.contests.run.scoring import Firing, take_of
from twenty_one.tables.contests.run.view import RunView

_COUNTING_SECONDS = 1.2
"""For all the steps of a deal's wins, however many there are."""
_ROLLING_FRAMES = 8
_TONES: dict[str, Tone] = {
    "cleared": "good", "life-lost": "bad", "run-over": "bad", "unlocked": "head",
    "win": "good", "lose": "bad", "push": "",
}  # fmt: skip


class Count(Struct, frozen=True):
    """A win, as far as it has been counted."""

    chips: int
    steps: tuple[Firing, ...]
    is_done: bool = False

    @property
    def take(self) -> int:
        return take_of(self.chips, list(self.steps))


class Moment(Struct, frozen=True):
    view: RunView
    seconds: float = 0
    told: tuple[Line, ...] = ()
    count: Count | None = None
    scores: tuple[Scored, ...] = ()
    banner: str = ""
    """With one, the table is over, and this stays until it is sent away."""


def moments(before: RunView, events: Sequence[RunEvent], after: RunView) -> list[Moment]:
    """The last is what stays on show."""
    is_new_deal = before.live is None and any(isinstance(event, Dealt) for event in events)
    view = replace(before, actions=(), next_card=None)
    now = Moment(replace(view, hands=(), dealer=()) if is_new_deal else view)
    shown, wins = (
        list[Moment](),
        [e for e in events if isinstance(e, Scored) and e.outcome == "win"],
    )
    each = min(0.35, _COUNTING_SECONDS / max(1, sum(len(win.steps) + 1 for win in wins)))
    for event in events:
        if isinstance(event, Scored):
            shown += _counted(now, event, each, 0.4 / max(1, len(wins)))
            now = shown[-1]
        elif isinstance(event, Notice):
            line = Line(event.message, _TONES.get(event.code, "note"), needed=True)
            now = replace(now, told=(*now.told, line))
        else:
            is_dealers = isinstance(event, Revealed) or getattr(event, "player", "") is None
            pause = 0.35 if is_dealers and len(now.view.dealer) > 1 else 0.13
            now = replace(now, view=_after(now.view, event, before), seconds=pause)
            shown.append(now)
    if before.run.phase == "table" != after.run.phase:
        cleared = "boss beaten" if before.run.meets_boss else "table cleared"
        banner = cleared if after.run.table > before.run.table else "out of chips"
        run = replace(now.view.run, cash=after.run.cash, lives=after.run.lives)
        return [*shown, replace(now, view=replace(now.view, run=run), banner=banner)]
    return [*shown, replace(now, view=after)]


def _after(view: RunView, event: Dealt | Moved | Revealed | Swapped, before: RunView) -> RunView:
    hands, run = list(view.hands), view.run
    match event:
        case Dealt(None, card):
            return replace(view, dealer=(*view.dealer, card))
        case Revealed(_, cards):
            return replace(view, dealer=cards, live=None)
        case Dealt(_, _, hand, index):
            hands[index : index + 1] = [hand]
        case Moved(_, _, moved):
            hands = list(moved)
        case Swapped(index, cards, _, sleeve):
            hands[index] = replace(hands[index], cards=cards)
            run = replace(run, sleeve=sleeve, swaps=run.swaps - 1)
    already = _own_chips(before.hands) if before.live is not None else 0
    run = replace(run, chips=before.run.chips + already - _own_chips(hands))
    return replace(view, run=run, hands=tuple(hands))


def _own_chips(hands: Sequence[Hand]) -> int:
    return sum(staked(replace(hand, token_cents=0)) for hand in hands)


def _counted(now: Moment, scored: Scored, each: float, rolling: float) -> Iterator[Moment]:
    earlier = now.told[-1:] if now.scores else ()
    said = Line(reason(scored), _TONES[scored.outcome])
    now = replace(now, told=(*earlier, said), scores=(*now.scores, scored), seconds=each)
    if scored.outcome != "win":
        yield now
        return
    for steps in range(len(scored.steps) + 1):
        yield replace(now, count=Count(scored.chips, scored.steps[:steps]))
    steps_told = ", ".join(step_words(step, "symbols") for step in scored.steps)
    told = (*earlier, replace(said, text=f"{said.text} {steps_told}".strip()))
    now = replace(now, count=Count(scored.chips, scored.steps, True), told=told)
    for frame in range(1, _ROLLING_FRAMES + 1):
        run = replace(now.view.run, take=now.view.run.take + scored.take * frame // _ROLLING_FRAMES)
        yield replace(now, view=replace(now.view, run=run), seconds=rolling / _ROLLING_FRAMES)
