"""The end of a run."""

from twenty_one.app.run.controls import ONWARD
from twenty_one.app.run.wording import earnings, how_far, newly_unlocked, share
from twenty_one.app.scene.buttons import Button
from twenty_one.faces.terminal.art import cards
from twenty_one.faces.terminal.art.grid import Box, Grid
from twenty_one.faces.terminal.art.pictures import lettered
from twenty_one.faces.terminal.draw import controls
from twenty_one.faces.terminal.run.felt import draw_cloth
from twenty_one.tables.contests.run.state import Run

_MOST_CHARMS = 6
_BAR = 16


def draw_ending(grid: Grid, run: Run, seed: str, told: str) -> None:
    whole, top, left = Box(0, 0, grid.width, 0), (grid.height - 24) // 2, (grid.width - 80) // 2
    draw_cloth(grid, Box(0, 1, grid.width, top + 14))
    controls.draw_title(grid, "the run")
    if grid.look.blocks:
        title = lettered("YOU WIN!" if run.is_won else "ALL OUT")
        grid.picture((grid.width - len(title[0])) // 2, 2 * top + 4, title, {"#": "title"})
    grid.centred(whole, top + 5, f" {how_far(run)} Score {run.score:,}. ", "gold", "plate", True)
    if run.best.take:
        room = Box(left + 2, top + 8, 32, 5)
        grid.centred(room, room.y - 1, f"best hand: {run.best.take:,}", "lettering", bold=True)
        cards.draw_fan(grid, run.best.cards, cards.fan(len(run.best.cards), cards.FULL, room))
    most = max(run.earned.values(), default=0)
    for y, (name, earned) in enumerate(earnings(run)[:_MOST_CHARMS], top + 8):
        grid.text(left + 38, top + 7, "what each charm earned", "lettering", bold=True)
        x = grid.text(left + 38, y, f"{name:<13}{earned:>8} ", "on-felt")
        grid.text(x, y, "█" * (_BAR * run.earned.get(name, 0) // max(1, most)), "gold")
    new = newly_unlocked(run)
    news = told or (f"Unlocked: {', '.join(new)}." if new else "")
    rows = controls.wrapped(news, grid.width - 2)
    for y, row in enumerate(
        rows if len(rows) < 4 else [*rows[:2], "and more: see the collection."], top + 15
    ):
        grid.centred(whole, y, row, "good", bold=True)
    for y, row in enumerate(share(run, seed, grid.look.symbols).splitlines(), top + 18):
        grid.text(left + 20, y, row, "faint")
    buttons = [Button(key, label, marked=key == "a") for key, (_, label) in ONWARD.items()]
    controls.draw_buttons(grid, Box(0, top + 22, grid.width, 1), buttons)
    controls.draw_footer(grid, [Button("m", "Home"), Button("q", "Leave")])
