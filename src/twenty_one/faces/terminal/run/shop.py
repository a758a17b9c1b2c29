"""The shop: charms on the top shelf, and work on the deck below."""

from twenty_one.app.run.controls import offer_keys
from twenty_one.app.run.wording import kind_of
from twenty_one.faces.terminal.art.grid import Box, Grid
from twenty_one.faces.terminal.draw.controls import wrapped
from twenty_one.faces.terminal.run.standing import INKS
from twenty_one.tables.contests.run.charms import CHARMS
from twenty_one.tables.contests.run.state import Offer, Run

_ACROSS = 3


def draw_shop(grid: Grid, felt: Box, run: Run, chosen: int) -> None:
    width, spare = min(34, (felt.width - 4) // _ACROSS - 1), (felt.height - 15) // 4
    left = (felt.width - _ACROSS * (width + 1) + 1) // 2
    upper = Box(left, felt.y + 1 + spare, width, 6 + spare)
    shelves = {True: upper, False: Box(left, upper.bottom + 1 + spare, width, 5)}
    for is_charms, shelf in shelves.items():
        for x in range(left - 1, felt.width - left + 1 if grid.look.blocks else 0):
            grid.pixel(x, 2 * shelf.bottom, "rail-light")
        offers = [(n, o) for n, o in enumerate(run.offers, 1) if (o.kind == "charm") == is_charms]
        for place, (number, offer) in enumerate(offers):
            box = shelf._replace(x=left + place * (width + 1))
            _offer(
                grid,
                box,
                offer_keys(run)[number - 1],
                offer,
                number == chosen,
                offer.price <= run.cash,
            )


def _offer(grid: Grid, box: Box, number: str, offer: Offer, chosen: bool, can_pay: bool) -> None:
    kind = kind_of(offer.name) if offer.kind == "charm" else ""
    ink = INKS.get(kind, "text")
    grid.fill(box, "panel")
    grid.fill(box._replace(height=1), "gold" if chosen else "button")
    grid.target(box, number)
    x = grid.text(
        box.x,
        box.y,
        f"{'▸' if chosen else ' '}{number} ",
        "on-gold" if chosen else "accent",
        bold=True,
    )
    grid.text(x, box.y, offer.name, "on-gold" if chosen else ink, bold=True)
    price = f"${offer.price} "
    dear = "on-gold" if chosen else "accent" if can_pay else "faint"
    grid.text(box.right - len(price), box.y, price, dear, bold=can_pay)
    rows = wrapped(offer.text, box.width - 2)
    for y, row in enumerate(rows, box.y + 1 + (len(rows) < box.height - 2)):
        grid.text(box.x + 1, y, row, "text" if can_pay else "faint")
    if kind:
        grid.text(
            box.x + 1, box.bottom - 1, f"{CHARMS[offer.name].family} · {kind.split()[0]}", "faint"
        )
