"""The felt: the dealer at the top, the seats below."""

from rich.text import Text

from twenty_one.game.cards import best_total
from twenty_one.game.money import dollars
from twenty_one.screen.draw import cards
from twenty_one.screen.draw.cards import SIZES, Size
from twenty_one.screen.draw.paint import (
    FAINT,
    GOLD,
    TONES,
    Block,
    beside,
    fitted,
    width_of,
    wrapped,
)
from twenty_one.screen.draw.seats import draw_seats
from twenty_one.screen.scene import Scene
from twenty_one.strategy.counts import running_count, true_count
from twenty_one.words.naming import dealer_total

_CORNER = 19
_NOT_CARDS = 8
"""Rows of the felt that are not cards: names, totals, stakes and results."""


def draw_felt(scene: Scene, width: int, height: int) -> Block:
    seats = sum(len(seat.hands) or 1 for seat in scene.narrator.view.seats) or 1
    size = next(
        size
        for size in SIZES
        if size == SIZES[-1]
        or (
            2 * size[1] + _NOT_CARDS + 2 * (size[1] > 5) <= height and size[0] + 7 <= width // seats
        )
        or (size == SIZES[-2] and size[0] + 5 <= width // seats)
    )
    spare = max(0, height - 2 * size[1] - _NOT_CARDS - 2 * (size[1] > 5)) if height > 18 else 0
    dealer_size = max(size, SIZES[-2])
    rows = (
        [Text()] * (spare // 3)
        + _dealer_row(scene, dealer_size, width)
        + [Text()] * (1 + spare // 3)
    )
    if scene.narrator.view.seats:
        rows += draw_seats(scene, size, width, height - len(rows))
    return [fitted(row, width) for row in rows + [Text()] * (height - len(rows))][:height]


def _dealer_row(scene: Scene, size: Size, width: int) -> Block:
    view = scene.narrator.view
    held = [*view.dealer, *[None] * view.hole_down]
    room = max(width - 2 * _CORNER, min(width, cards.narrowest(len(held), size)))
    drawn = cards.fan(held, size, room)[: size[1]]
    if not held:
        drawn = [Text()] * size[1]
        drawn[size[1] // 2] = Text("T W E N T Y  ·  O N E", FAINT)
    middle = [_dealer_name(scene), *drawn]
    corner = (width - width_of(middle)) // 2
    chat = [row for said in scene.chat or () for row in wrapped(Text(said, FAINT), corner - 3)]
    left = [fitted(row, corner - 2, "left") for row in chat[-len(middle) :]]
    right = [fitted(row, corner - 2, "right") for row in _notes(scene)]
    return beside([left, middle, right], [corner, width - 2 * corner, corner])


def _dealer_name(scene: Scene) -> Text:
    narrator, view = scene.narrator, scene.narrator.view
    on_turn = (
        any(asked.player is None and not asked.about for asked in view.questions)
        and not scene.playing
    )
    name = f"{view.shift.dealer} deals" if view.shift else "Dealer"
    row = Text(f"▸ {name}", GOLD) if on_turn else Text(name)
    if view.dealer and not (narrator.hides_totals and view.phase not in ("settle", "bet")):
        bust = best_total(view.dealer) > 21
        total = dealer_total(view.dealer) if view.dealer != ("A" + view.dealer[0][1],) else "ace"
        row = Text.assemble(row, (f"  {total}{', bust' * bust}", TONES["bad"] if bust else "bold"))
    return row


def _notes(scene: Scene) -> Block:
    view, notes = scene.narrator.view, []
    if scene.seconds is not None:
        notes.append(
            Text(f"clock {scene.seconds}s", TONES["bad"] if scene.seconds <= 5 else "bold")
        )
    if shift := view.shift:
        notes.append(Text(f"bank {dollars(shift.bank_cents)}"))
    if scene.counting:
        notes.append(Text(f"running count {running_count(view.seen):+}", FAINT))
        notes.append(Text(f"true count {true_count(view.seen, view.variant):+.1f}", FAINT))
    return notes
