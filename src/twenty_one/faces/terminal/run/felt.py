"""A run's table: the hands in the middle, the sleeve to the left, and the chips to the right."""

from collections.abc import Sequence

from twenty_one.app.run.moments import Count, Moment
from twenty_one.app.run.scene import Selection, held_on_show
from twenty_one.app.run.wording import hand_total, if_it_wins, sum_words
from twenty_one.engine.cards import Card, best_total
from twenty_one.engine.naming import plural
from twenty_one.faces.terminal.art import cards, chips
from twenty_one.faces.terminal.art.cards import SIZES, Size
from twenty_one.faces.terminal.art.grid import Box, Grid, first_to_fit
from twenty_one.faces.terminal.run.shelf import draw_picture
from twenty_one.tables.run.hooks import face, mark_of
from twenty_one.tables.run.state import Run
from twenty_one.tables.run.variant import staked

_BADGES = {"win": ("on-gold", "won"), "push": ("on-gold", "tied"), "lose": ("paper", "lost")}


def draw_cloth(grid: Grid, box: Box) -> None:
    grid.fill(box, "felt")
    for x in range(box.width if grid.look.blocks else 0):
        grid.pixel(x, 2 * box.y, "felt-shade")
        grid.pixel(x, 2 * box.bottom - 1, "rail-light")


def draw_table(grid: Grid, felt: Box, now: Moment, choosing: Selection) -> None:
    view, run = now.view, now.view.run
    size = next(
        size
        for size in SIZES
        if 2 * size.height + 5 <= felt.height and size.width * 8 <= felt.width
    )
    side, spare = max(16, felt.width // 5), felt.height - 2 * size.height - 5
    middle = Box(side, felt.y + 1 + spare // 3, felt.width - 2 * side, size.height)
    own = middle._replace(y=felt.bottom - 2 - size.height - spare // 4)
    _sleeve(grid, Box(0, own.y, side, size.height), run, size, choosing)
    _chips(grid, Box(middle.right, own.y, side, size.height), run)
    _deck(grid, Box(middle.right, middle.y, side, size.height), now, size)
    for y, trick in enumerate(held_on_show(now)[1], middle.bottom + 1):
        pocket = Box(middle.right, y, side - 1, 1)
        grid.centred(pocket, y, trick.name.center(pocket.width), "good", "panel", True)
        grid.target(pocket, trick.key)
    if run.hardship:
        room = Box(0, middle.y, side, size.height)
        rows = min(room.height, side // 2)
        draw_picture(
            grid, room.middle - rows, room.bottom - rows, run.hardship.picture, rows, "on-felt"
        )
        grid.centred(room, room.bottom, run.hardship.name, "paper", "lost", True)
    if view.dealer:
        _lay(grid, middle, view.dealer, size)
        shown = tuple(filter(None, view.dealer))
        label = f" Dealer {best_total(shown)} " if shown else " Dealer "
        grid.centred(middle, middle.bottom, label, "on-felt", "felt-shade", True)
    for index in range(len(view.hands)):
        width = own.width // len(view.hands)
        room = own._replace(x=own.x + index * width, width=width - 1)
        _hand(grid, room, now, index, size, is_numbered=choosing.mode in ("swap", "aim"))
    between = middle._replace(y=(middle.bottom + own.y) // 2, height=1)
    if now.count:
        _count(grid, between, now.count)
    elif not choosing.mode:
        grid.centred(between, between.y, if_it_wins(view), "lettering", bold=True)
    if now.banner:
        _banner(grid, Box(0, felt.y - 1, felt.width, 1), now.banner, run.take >= run.target)


def _lay(grid: Grid, room: Box, held: Sequence[Card | None], largest: Size) -> list[Box]:
    fitting = (s for s in SIZES if s <= largest and cards.narrowest(len(held), s) <= room.width)
    size = next(fitting, SIZES[-1])
    held = held[-max(1, (room.width - size.width) // 2 + 1) :]
    places = cards.fan(len(held), size, room)
    cards.draw_fan(grid, [card and face(card) for card in held], places)
    for card, place in zip(held, places, strict=True):
        if mark := mark_of(card or ""):
            grid.text(place.x, place.bottom - 1, mark[: place.width], "on-gold", "gold", True)
    return places


def _hand(grid: Grid, room: Box, now: Moment, index: int, size: Size, is_numbered: bool) -> None:
    view, hand = now.view, now.view.hands[index]
    places, is_live = _lay(grid, room, hand.cards, size), index == view.live
    for number, place in enumerate(places if is_live else (), 1 + len(hand.cards) - len(places)):
        grid.target(place, f"card:{number}")
        if is_numbered:
            grid.text(place.x + 1, place.y - 1, str(number), "on-gold", "gold", True)
    total = hand_total(view, index)
    ink, ground = ("on-gold", "gold") if is_live else ("on-felt", "felt-shade")
    tail = "your bet?" if now.is_before_the_bet else plural(staked(hand), "chip")
    if scored := next((one for one in now.scores if one.hand == index), None):
        (ink, ground), tail = _BADGES[scored.outcome], scored.outcome.upper()
    elif view.total(hand.cards) > 21:
        ink, ground = _BADGES["lose"]
    ways = (f" {total} · {tail} ", f"{view.total(hand.cards)} {tail}", str(view.total(hand.cards)))
    grid.centred(room, room.bottom, first_to_fit(room.width, *ways), ink, ground, True)


def _sleeve(grid: Grid, room: Box, run: Run, size: Size, choosing: Selection) -> None:
    places = _lay(grid, room._replace(x=1, width=room.width - 2), run.sleeve, size)
    grid.target(room, "w")
    if choosing.mode == "swap":
        grid.text(places[choosing.number - 1].x, room.y - 1, " ↓ ", "on-gold", "gold", True)
    else:
        grid.centred(room, room.y - 1, "sleeve", "chalk")
    grid.centred(room, room.bottom, plural(run.swaps, "swap"), "on-felt", bold=True)


def _chips(grid: Grid, room: Box, run: Run) -> None:
    """In stacks of five, to be counted at a glance."""
    stacks = [min(5, run.chips - first) for first in range(0, min(run.chips, 15), 5)]
    for place, count in enumerate(stacks):
        x = room.middle - 2 * len(stacks) + 4 * place
        chips.draw_stack(grid, x, room.bottom, "white", count, 3)
    told = f"{plural(run.chips, 'chip')}, {plural(run.hands_left, 'hand')} "
    left = min(room.middle - len(told) // 2, room.right - len(told))
    grid.text(left, room.bottom, told, "on-felt", bold=True)


def _deck(grid: Grid, room: Box, now: Moment, size: Size) -> None:
    view = now.view
    _lay(grid, room, [view.next_card], size)
    grid.target(room, "k")
    grid.centred(
        room, room.bottom, "next card" if view.next_card else f"{len(view.left)} left", "chalk"
    )


def _count(grid: Grid, row: Box, count: Count) -> None:
    told = f"{sum_words(count.chips, count.steps)} = {count.take:,}"
    stars = {"small": "", "big": "*", "huge": "* * *"}[count.size]
    ink, ground = ("on-gold", "gold") if count.is_done else ("gold", "plate")
    if count.size == "huge":
        grid.fill(row, ground)
    grid.centred(row, row.y, f" {stars} {told} {stars} ", ink, ground, True)


def _banner(grid: Grid, row: Box, text: str, is_good: bool) -> None:
    ink, ground = ("on-gold", "gold") if is_good else _BADGES["lose"]
    grid.fill(row, ground)
    grid.centred(row, row.y, " ".join(text.upper()), ink, ground, True)
