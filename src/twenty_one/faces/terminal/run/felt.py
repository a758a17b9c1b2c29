"""A run's table: the hands in the middle, the sleeve to the left, and the chips to the right."""

from collections.abc import Sequence

from twenty_one.app.run.moments import Count, Moment
from twenty_one.app.run.wording import still_needed, sum_words, total_words
from twenty_one.engine.cards import Card, best_total
from twenty_one.engine.naming import plural
from twenty_one.faces.terminal.art import cards, chips
from twenty_one.faces.terminal.art.cards import SIZES, Size
from twenty_one.faces.terminal.art.grid import Box, Grid, first_to_fit
from twenty_one.faces.terminal.art.pictures import PORTRAITS, lettered, scaled
from twenty_one.tables.contests.run.content import BOSSES
from twenty_one.tables.contests.run.game import staked
from twenty_one.tables.contests.run.state import Run

_ROBES = ("lost", "robe", "black", "green-shade")
_BADGES = {"win": ("on-gold", "won"), "push": ("on-gold", "tied"), "lose": ("paper", "lost")}


def draw_cloth(grid: Grid, box: Box) -> None:
    grid.fill(box, "felt")
    for x in range(box.width if grid.look.blocks else 0):
        grid.pixel(x, 2 * box.y, "felt-shade")
        grid.pixel(x, 2 * box.bottom - 1, "rail-light")


def draw_table(grid: Grid, felt: Box, now: Moment, chosen: int | None) -> None:
    """`chosen` is the card of the sleeve that is about to be swapped."""
    view, run = now.view, now.view.run
    size = next(
        size
        for size in SIZES
        if 2 * size.height + 5 <= felt.height and size.width * 8 <= felt.width
    )
    side, spare = max(16, felt.width // 5), felt.height - 2 * size.height - 5
    middle = Box(side, felt.y + 1 + spare // 3, felt.width - 2 * side, size.height)
    own = middle._replace(y=felt.bottom - 2 - size.height - spare // 4)
    _sleeve(grid, Box(0, own.y, side, size.height), run, size, chosen)
    _chips(grid, Box(middle.right, own.y, side, size.height), run)
    if run.phase == "table":
        _deck(grid, Box(middle.right, middle.y, side, size.height), now, size)
    if run.meets_boss and run.phase == "table":
        _boss(grid, Box(0, middle.y, side, size.height), run)
    if view.dealer:
        _lay(grid, middle, view.dealer, size, run)
        shown = tuple(filter(None, view.dealer))
        label = f" Dealer {best_total(shown)} " if shown else " Dealer "
        grid.centred(middle, middle.bottom, label, "on-felt", "felt-shade", True)
    elif run.phase == "table":
        grid.centred(middle, middle.bottom, still_needed(run).upper(), "lettering", bold=True)
    for index in range(len(view.hands)):
        width = own.width // len(view.hands)
        _hand(
            grid, own._replace(x=own.x + index * width, width=width - 1), now, index, size, chosen
        )
    if now.count:
        _count(grid, Box(0, (middle.bottom + own.y) // 2, felt.width, 1), now.count)
    if now.banner:
        _banner(grid, Box(0, felt.y - 1, felt.width, 1), now.banner, run.take >= run.target)
    elif run.phase == "won":
        title = lettered("YOU WIN!")
        title = scaled(title, 2 * len(title[0]), 10)
        grid.picture(felt.middle - len(title[0]) // 2, 2 * own.y - 2, title, {"#": "gold"})
        _banner(grid, Box(0, felt.y - 1, felt.width, 1), "nine tables: the run is won", True)


def _lay(grid: Grid, room: Box, held: Sequence[Card | None], largest: Size, run: Run) -> list[Box]:
    fitting = (s for s in SIZES if s <= largest and cards.narrowest(len(held), s) <= room.width)
    size = next(fitting, SIZES[-1])
    held = held[-max(1, (room.width - size.width) // 2 + 1) :]
    places = cards.fan(len(held), size, room)
    cards.draw_fan(grid, held, places)
    for card, place in zip(held, places, strict=True):
        if mark := run.marks.get(card or ""):
            grid.text(place.x, place.bottom - 1, mark[: place.width], "on-gold", "gold", True)
    return places


def _hand(grid: Grid, room: Box, now: Moment, index: int, size: Size, chosen: int | None) -> None:
    view, hand = now.view, now.view.hands[index]
    places, is_live = _lay(grid, room, hand.cards, size, view.run), index == view.live
    for number, place in enumerate(places if is_live else (), 1 + len(hand.cards) - len(places)):
        grid.target(place, f"card:{number}")
        if chosen is not None:
            grid.text(place.x + 1, place.y - 1, str(number), "on-gold", "gold", True)
    total = f"{'soft ' * (hand.soft and hand.total < 21)}{total_words(view, hand.cards)}"
    ink, ground = ("on-gold", "gold") if is_live else ("on-felt", "felt-shade")
    tail = plural(staked(hand), "chip")
    if scored := next((one for one in now.scores if one.hand == index), None):
        (ink, ground), tail = _BADGES[scored.outcome], scored.outcome.upper()
    elif view.total(hand.cards) > 21:
        ink, ground = _BADGES["lose"]
    ways = (f" {total} · {tail} ", f"{view.total(hand.cards)} {tail}", str(view.total(hand.cards)))
    grid.centred(room, room.bottom, first_to_fit(room.width, *ways), ink, ground, True)


def _sleeve(grid: Grid, room: Box, run: Run, size: Size, chosen: int | None) -> None:
    if not run.sleeve:
        return
    places = _lay(grid, room._replace(x=1, width=room.width - 2), run.sleeve, size, run)
    grid.target(room, "w")
    if chosen is not None:
        grid.text(places[chosen].x, room.y - 1, " ↓ ", "on-gold", "gold", True)
    else:
        grid.centred(room, room.y - 1, "sleeve", "chalk")
    grid.centred(room, room.bottom, plural(run.swaps, "swap"), "on-felt", bold=True)


def _chips(grid: Grid, room: Box, run: Run) -> None:
    """In stacks of five, to be counted at a glance."""
    stacks = [min(5, run.chips - first) for first in range(0, min(run.chips, 15), 5)]
    for place, count in enumerate(stacks):
        x = room.middle - 2 * len(stacks) + 4 * place
        chips.draw_stack(grid, x, room.bottom, "white", count, 3)
    if run.phase == "table":
        grid.centred(room, room.bottom, plural(run.chips, "chip"), "on-felt", bold=True)


def _deck(grid: Grid, room: Box, now: Moment, size: Size) -> None:
    view = now.view
    _lay(grid, room, [view.next_card], size, view.run)
    grid.target(room, "k")
    grid.centred(
        room, room.bottom, "next card" if view.next_card else f"{len(view.left)} left", "chalk"
    )


def _boss(grid: Grid, room: Box, run: Run) -> None:
    place = list(BOSSES).index(run.boss.name)
    picture = PORTRAITS[room.height < 7]["KJQ"[place % 3]]
    key = {"c": "crown", "s": "skin", "e": "lost", "h": "hair", "b": "beard", "m": "h", "t": "gold"}
    if grid.look.blocks:
        x, y = room.middle - len(picture[0]) // 2, 2 * room.bottom - len(picture)
        grid.picture(x, y, picture, key | {"r": _ROBES[place % len(_ROBES)]})
    grid.centred(room, room.bottom, run.boss.name, "paper", "lost", True)


def _count(grid: Grid, row: Box, count: Count) -> None:
    told = f"  {sum_words(count.chips, list(count.steps))} = {count.take:,}  "
    ink, ground = ("on-gold", "gold") if count.is_done else ("gold", "plate")
    grid.centred(row, row.y, told, ink, ground, True)


def _banner(grid: Grid, row: Box, text: str, is_good: bool) -> None:
    ink, ground = ("on-gold", "gold") if is_good else _BADGES["lose"]
    grid.fill(row, ground)
    grid.centred(row, row.y, " ".join(text.upper()), ink, ground, True)
