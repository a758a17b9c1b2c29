"""The end of a run."""

import random

from twenty_one.app.run.actions import ONWARD
from twenty_one.app.run.sharing import how_far, new_stake, score_shares, share
from twenty_one.app.scene.buttons import Button
from twenty_one.faces.terminal.art import cards
from twenty_one.faces.terminal.art.grid import Box, Grid
from twenty_one.faces.terminal.art.pictures import lettered, scaled
from twenty_one.faces.terminal.draw import controls
from twenty_one.faces.terminal.run.felt import draw_cloth
from twenty_one.tables.run.hooks import face
from twenty_one.tables.run.state import Run

_MOST_SHARES = 6
_BAR = 12
_CONFETTI = ("gold", "paper", "red-top", "back-light", "green-top")


def draw_triumph(grid: Grid, felt: Box, run: Run) -> None:
    """The ninth table has just been cleared."""
    if grid.look.blocks:
        scatter = random.Random(run.score)
        for _ in range(felt.width * felt.height // 8):
            x, y = scatter.randrange(felt.width), scatter.randrange(2 * felt.height - 2)
            grid.pixel(x, 2 * felt.y + 1 + y, scatter.choice(_CONFETTI))
        title = lettered("YOU WIN!")
        title = scaled(title, 2 * len(title[0]), 10)
        top = 2 * felt.y + felt.height - 8
        grid.fill(
            Box(felt.middle - len(title[0]) // 2 - 2, top // 2 - 1, len(title[0]) + 4, 9), "plate"
        )
        grid.picture(felt.middle - len(title[0]) // 2, top, title, {"#": "gold"})
    told = f" Nine tables: the run is won, with {run.score:,}. "
    grid.centred(felt, felt.y + felt.height // 2 + 2, told, "gold", "plate", True)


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
        cards.draw_fan(
            grid, [*map(face, run.best.cards)], cards.fan(len(run.best.cards), cards.FULL, room)
        )
    *charms, rest = score_shares(run)
    if len(charms) >= _MOST_SHARES:
        others = sum(figure for _, figure in charms[_MOST_SHARES - 2 :])
        charms[_MOST_SHARES - 2 :] = [("Other charms", others)]
    most = max(1, *(figure for _, figure in (*charms, rest)))
    grid.text(left + 38, top + 7, "where the score came from", "lettering", bold=True)
    for y, (name, figure) in enumerate([*charms, rest], top + 8):
        x = grid.text(left + 38, y, f"{name:<18}{figure:>9,} ", "on-felt")
        grid.text(x, y, "█" * (_BAR * figure // most), "gold")
    grid.centred(whole, top + 16, told or new_stake(run), "good", bold=True)
    for y, row in enumerate(share(run.run_result(seed), grid.look.symbols).splitlines(), top + 18):
        grid.text(left + 20, y, row, "faint")
    buttons = [Button(key, label, marked=key == "a") for key, (_, label) in ONWARD.items()]
    controls.draw_buttons(grid, Box(0, top + 22, grid.width, 1), buttons)
    controls.draw_footer(grid, [Button("m", "Home"), Button("q", "Leave")])
