"""Chips. Each shows its worth, so its colour is never the only cue."""

from rich.text import Text

from twenty_one.game.chips import WORTH, Chips
from twenty_one.game.money import DOLLAR, dollars
from twenty_one.screen.draw.paint import Block, clickable, first_to_fit, flowed

_COLOURS = {"white": "#f4f4f4", "red": "#e0303c", "green": "#3ddc6a", "black": "#000000"}
_INKS = {"white": "#141414", "red": "#ffffff", "green": "#06240f", "black": "#ffffff"}
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_DOTS = 4


def chip(colour: str) -> Text:
    return Text(f"({WORTH[colour] // DOLLAR})", f"bold {_INKS[colour]} on {_COLOURS[colour]}")


def piles(chips: Chips, removable: bool = False) -> list[Text]:
    drawn = []
    for colour, count in chips.colours.items():
        if count:
            drawn.append(Text.assemble(chip(colour), f"×{count}" if count > 1 else ""))
            drawn[-1].stylize(clickable(f"down:{colour}") if removable else "")
    return drawn + ([Text(dollars(chips.loose_cents))] if chips.loose_cents else [])


def stacks(chips: Chips) -> Text:
    """The height of each pile, to stand on the row of `piles`."""
    held = [(colour, count) for colour, count in chips.colours.items() if count]
    return Text(" ").join(
        Text(
            (_EIGHTHS[min(2 * count - 2, 8)] * len(chip(colour))).ljust(len(pile)), _COLOURS[colour]
        )
        for (colour, count), pile in zip(held, piles(chips), strict=False)
    )


def stake(chips: Chips, width: int, *, tall: bool, priced: bool, removable: bool = False) -> Block:
    """Without `priced`, the chips are there to be counted."""
    if not priced:
        return flowed(piles(chips), width)
    price, whole = f" {dollars(chips.cents)}", Text(" ").join(piles(chips, removable))
    dots = [
        ("●", _COLOURS[colour])
        for colour, count in chips.colours.items()
        for _ in range(min(count, _DOTS))
    ]
    full = Text.assemble(whole, price)
    row = first_to_fit(width, full, Text.assemble(*dots[:_DOTS], price), Text(price.strip()))
    if not tall:
        return [row]
    above = stacks(chips) if row is full else Text()
    above.pad_right(row.cell_len - above.cell_len)
    return [above, row]
