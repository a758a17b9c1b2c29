"""What is always on show above the felt: lives, cash, the target, the charms and the boss."""

from twenty_one.app.run.item import Item
from twenty_one.app.run.moments import Moment
from twenty_one.app.run.scene import held_on_show
from twenty_one.app.run.wording import hardship_line, whereabouts
from twenty_one.faces.terminal.art.grid import Box, Grid, first_to_fit
from twenty_one.faces.terminal.draw.controls import draw_title, wrapped
from twenty_one.faces.terminal.run.shelf import INKS
from twenty_one.tables.run.state import Run

_ROOMY_FROM = 30


def draw_standing(grid: Grid, now: Moment) -> int:
    """Returns the row below it."""
    run, is_roomy = now.view.run, grid.height >= _ROOMY_FROM
    draw_title(grid, whereabouts(run))
    purse = f"  ${run.cash}"
    x = grid.width - 1 - len(purse)
    grid.text(x, 0, purse, "accent", bold=True)
    lives = "♥" * run.lives if grid.look.symbols else str(run.lives)
    x = grid.text(x - len(lives) - 6, 0, "lives ", "faint")
    grid.text(x, 0, lives, "bad", bold=True)
    if run.phase == "table":
        _bar(grid, Box(1, 1, grid.width - 2, 1), run)
    elif run.phase == "shop":
        x = grid.text(1, 1, f"next target {run.target:,}", "text", bold=True)
        grid.text(x + 3, 1, f"tricks: {', '.join(run.tricks) or 'none'}", "faint")
    charms, _ = held_on_show(now)
    each = (grid.width + 1) // len(charms)
    left = (grid.width + 1 - len(charms) * each) // 2
    slots = Box(left, 2 + is_roomy, each - 1, 5 if is_roomy else 2)
    for place, charm in enumerate(charms):
        _slot(grid, slots._replace(x=slots.x + place * each), charm)
    fired = [step.name for step in now.count.steps] if now.count else []
    ink, ground = ("bad" if run.hardship else "faint"), ""
    if run.hardship and run.hardship.name in fired:
        ink, ground = "paper", "lost"
    if run.phase != "won":
        row = Box(0, slots.bottom, grid.width, 1)
        told = first_to_fit(row.width, hardship_line(run), hardship_line(run, named=False))
        grid.centred(row, row.y, told, ink, ground, bool(run.hardship))
    return slots.bottom + 1


def _bar(grid: Grid, box: Box, run: Run) -> None:
    take, target = f"take {run.take:,} ", f" target {run.target:,}"
    left = max(grid.text(box.x, box.y, take, "accent", bold=True), box.x + 12)
    width = box.right - len(target) - left
    full = min(width, width * run.take // run.target)
    grid.text(left, box.y, (" " if grid.look.blocks else "░") * width, "faint", "button")
    grid.text(left, box.y, "█" * full, "good" if run.take >= run.target else "accent")
    grid.text(left + width, box.y, target, "text", bold=True)


def _slot(grid: Grid, box: Box, charm: Item | None) -> None:
    if not charm:
        grid.fill(box, "panel")
        grid.centred(box, box.y, "no charm", "faint")
        return
    ink = "on-gold" if charm.lit else "faint" if charm.dim else INKS.get(charm.kind, "text")
    grid.fill(box, "gold" if charm.lit else "button")
    grid.target(box, charm.key)
    grid.centred(box, box.y, charm.name, ink, bold=True)
    for y, row in zip(
        range(box.y + 1, box.bottom - 1), wrapped(charm.text, box.width), strict=False
    ):
        grid.centred(box, y, row, "on-gold" if charm.lit else "text")
    if charm.fired:
        grid.centred(box, box.bottom - 1, f" {charm.fired} ", "on-gold", "gold", True)
    else:
        grid.centred(box, box.bottom - 1, charm.note, "faint")
