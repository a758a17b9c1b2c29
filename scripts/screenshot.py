"""The manual's two pictures of the full screen: a table, and a win in a run."""

import asyncio
import os
from html import escape
from itertools import groupby
from pathlib import Path

os.environ["TEXTUAL_COLOR_SYSTEM"] = "truecolor"

from msgspec.structs import replace

from twenty_one.app.session import Session
from twenty_one.engine.cards import DECK
from twenty_one.engine.commands import Command
from twenty_one.engine.rulebook.files import load_rules
from twenty_one.engine.shoe import Shoe
from twenty_one.faces.terminal.app import TwentyOne
from twenty_one.faces.terminal.art.grid import Grid
from twenty_one.faces.terminal.art.themes import Look
from twenty_one.faces.terminal.run.screen import RunScreen
from twenty_one.tables.contests.run.events import RunMove
from twenty_one.tables.contests.run.play import RunState, step
from twenty_one.tables.contests.run.table import RunWish
from twenty_one.tables.journal import Party

WIDE, HIGH = 10, 20
SEED, ROUNDS = "picture 136", 13


async def shoot() -> Grid:
    session = Session()
    session.remembered.change(speed="off", hints=True)
    session.start(Party(load_rules("vegas"), ("You",), bots=2, seed=SEED))

    app, sitting = TwentyOne(session), session.sitting
    async with app.run_test(size=(120, 36)) as pilot:
        await pilot.pause()
        table = app.tables[0]
        while sitting.view.round <= ROUNDS or sitting.view.phase != "play":
            hint = table.scene().hint
            table.controller.send(Command(hint.best) if hint else Command("bet", 3700))
            table.catch_up()
        return table.canvas.grid


def as_svg(grid: Grid) -> str:
    """Half blocks become rectangles, so that no font can leave gaps between them."""
    shapes, letters = [], []
    for half_row in range(2 * grid.height):
        x = 0
        for role, run in groupby(grid.colour_at(x, half_row) for x in range(grid.width)):
            width = len(list(run))
            place = f'x="{x * WIDE}" y="{half_row * HIGH // 2}"'
            size = f'width="{width * WIDE}" height="{HIGH // 2}"'
            shapes.append(f'<rect {place} {size} fill="{grid.look.hex(role)}"/>')
            x += width
    for y, row in enumerate(grid.rows):
        x = 0
        for (ink, bold, blank), run in groupby(row, lambda c: (c[1], c[3], c[0] in " ▀")):
            word = "".join(cell[0] for cell in run)
            if not blank:
                place = f'x="{x * WIDE}" y="{y * HIGH + 15}"'
                style = f'fill="{grid.look.hex(ink)}" font-weight="{700 if bold else 400}"'
                letters.append(f"<text {place} {style}>{escape(word)}</text>")
            x += len(word)
    size = f"0 0 {grid.width * WIDE} {grid.height * HIGH}"
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16.6"'
    crisp = 'shape-rendering="crispEdges"'
    start = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{size}" {font} {crisp}>'
    return "\n".join([start, *shapes, *letters, "</svg>\n"])


def a_win_in_a_run() -> Grid:
    play = Session().start_run("You", RunWish(seed="picture"))
    charms = ("Valentine", "Ace High", "Acorn", "Flush", "Top Hat")
    state = RunState(replace(play.view.run, table=6, charms=charms), *play._table._state[1:])
    state, _ = step(state, RunMove("next"))
    run = replace(state.run, sleeve=("Ah",), take=750, chips=7, grown={"Acorn": 2}, cash=7)
    shoe = Shoe(("Kh", "9c", "4s", "Qd", *DECK[:30]))
    play._table._keep(RunState(run, replace(state.game, shoe=shoe), state.seed))
    screen = RunScreen(play, "")
    keys = screen._controls
    for key in "3 w2":
        keys.press(key)
    while not (keys.now.count and keys.now.count.steps[-1:] and len(keys.now.count.steps) == 5):
        keys.advance()
    return screen.paint(100, 30, Look())


docs = Path(__file__).parent.parent / "docs"
(docs / "screenshot.svg").write_text(as_svg(asyncio.run(shoot())), encoding="utf-8")
(docs / "run.svg").write_text(as_svg(a_win_in_a_run()), encoding="utf-8")
