"""What is always on show above the felt: lives, cash, the target, the charms and the boss."""

from twenty_one.app.run.moments import Moment
from twenty_one.app.run.wording import amount, boss_line, in_brief, kind_of, whereabouts
from twenty_one.faces.terminal.art.grid import Box, Grid
from twenty_one.faces.terminal.draw.controls import draw_title, wrapped
from twenty_one.tables.contests.run.charms import CHARMS
from twenty_one.tables.contests.run.state import SLOTS, Run

_ROOMY_FROM = 30
INKS = {"adds": "note", "multiplies": "bad", "grows": "good", "pays": "accent"}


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
    _bar(grid, Box(1, 1, grid.width - 2, 1), run)
    each = (grid.width - 1) // SLOTS
    slots = Box((grid.width + 1 - SLOTS * each) // 2, 2 + is_roomy, each - 1, 4 if is_roomy else 2)
    for place in range(SLOTS):
        _slot(grid, slots._replace(x=slots.x + place * (slots.width + 1)), now, place)
    is_lit = now.count and run.boss.name in [step.name for step in now.count.steps]
    ink, ground = ("paper", "lost") if is_lit else ("bad" if run.meets_boss else "faint", "")
    told = boss_line(run) * (run.phase != "won")
    grid.centred(Box(0, 0, grid.width, 0), slots.bottom, told, ink, ground, run.meets_boss)
    return slots.bottom + 1


def _bar(grid: Grid, box: Box, run: Run) -> None:
    take, target = f"take {run.take:,} ", f" target {run.target:,}"
    left = max(grid.text(box.x, box.y, take, "accent", bold=True), box.x + 12)
    width = box.right - len(target) - left
    full = min(width, width * run.take // run.target)
    grid.text(left, box.y, (" " if grid.look.blocks else "░") * width, "faint", "button")
    grid.text(left, box.y, "█" * full, "good" if run.take >= run.target else "accent")
    grid.text(left + width, box.y, target, "text", bold=True)


def _slot(grid: Grid, box: Box, now: Moment, place: int) -> None:
    run = now.view.run
    if place >= len(run.charms):
        grid.fill(box, "panel")
        grid.centred(box, box.y, "no charm", "faint")
        return
    name, steps = run.charms[place], now.count.steps if now.count else ()
    fired = next((step for step in steps if step.name == name), None)
    is_lit = fired and now.count and fired is steps[-1] and not now.count.is_done
    text, ink = CHARMS[name].text, INKS.get(kind_of(name), "text")
    is_told = box.height > 2 and not run.grown.get(name)
    below = text if is_told and name in run.live_charms else in_brief(run, name)
    if name not in run.live_charms:
        ink = "faint"
    grid.fill(box, "gold" if is_lit else "button")
    grid.target(box, f"charm:{name}")
    grid.centred(box, box.y, name, "on-gold" if is_lit else ink, bold=True)
    if fired:
        grid.centred(box, box.y + box.height // 2, f" {amount(fired)} ", "on-gold", "gold", True)
    elif box.height > 2:
        for y, row in zip(range(box.y + 1, box.bottom), wrapped(below, box.width), strict=False):
            grid.centred(box, y, row, "text")
    else:
        grid.centred(box, box.y + 1, below, "faint")
