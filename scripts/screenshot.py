"""The manual's two pictures of the full screen: a game as it is played, and a win in a run."""

import asyncio
import os
import time
from collections import defaultdict
from html import escape
from itertools import groupby, pairwise
from pathlib import Path

os.environ["TEXTUAL_COLOR_SYSTEM"] = "truecolor"

from msgspec.structs import replace

from twenty_one.app.session import Session
from twenty_one.engine.cards import DECK
from twenty_one.engine.commands import Command
from twenty_one.engine.rulebook.files import load_rules
from twenty_one.engine.shoe import Shoe
from twenty_one.engine.state import Game
from twenty_one.faces.terminal.app import TwentyOne
from twenty_one.faces.terminal.art.grid import Grid
from twenty_one.faces.terminal.art.themes import Look
from twenty_one.faces.terminal.run.screen import RunScreen
from twenty_one.tables.journal import Party
from twenty_one.tables.run.dealing import deal
from twenty_one.tables.run.events import RunMove
from twenty_one.tables.run.play import step
from twenty_one.tables.run.state import RunState
from twenty_one.tables.run.table import RunWish

WIDE, HIGH = 10, 20
SEED, UNSEEN_ROUNDS, SHOWN_ROUNDS = "picture 136", 13, 2
FRAME_SECONDS, THINKING_SECONDS, LAST_SECONDS = 0.07, 1.4, 3
KEYS = {"hit": "h", "stand": "s", "double": "d", "split": "p", "surrender": "r", "no": "n"}
Film = list[tuple[float, Grid]]


async def film() -> Film:
    session, frames = Session(), Film()
    session.remembered.change(speed="off", hints=True)
    session.start(Party(load_rules("vegas"), ("You",), bots=2, seed=SEED))
    app, sitting = TwentyOne(session), session.sitting
    async with app.run_test(size=(120, 36)) as pilot:
        await pilot.pause()
        table = app.tables[0]
        while sitting.view.round < UNSEEN_ROUNDS or sitting.view.phase != "bet":
            hint = table.scene().hint
            table.controller.send(Command(hint.best) if hint else Command("bet", 3700))
            table.catch_up()
        session.remembered.change(speed="normal")
        started = still_since = time.monotonic()
        while True:
            await asyncio.sleep(FRAME_SECONDS)
            grid, now = table.canvas.grid.copy(), time.monotonic()
            if not frames or grid.rows != frames[-1][1].rows:
                frames.append((now - started, grid))
                still_since = now
            elif now - still_since > THINKING_SECONDS:
                if sitting.view.round >= UNSEEN_ROUNDS + SHOWN_ROUNDS and not table.scene().hint:
                    return frames
                hint = table.scene().hint
                await pilot.press(KEYS[hint.best] if hint else "enter")


def drawn(grid: Grid, before: Grid | None) -> str:
    """What has changed. Half blocks become rectangles, so that no font leaves gaps between them."""
    cells = [(x, y) for y in range(grid.height) for x in range(grid.width)]
    new = {(x, y) for x, y in cells if not before or before.rows[y][x] != grid.rows[y][x]}
    paths, letters = defaultdict(str), []
    for y in range(2 * grid.height):
        roles = [(x, y // 2) in new and grid.colour_at(x, y) for x in range(grid.width)]
        for role, run in groupby(range(grid.width), roles.__getitem__):
            first, *rest = run
            width = (len(rest) + 1) * WIDE
            paths[role] += f"M{first * WIDE} {y * HIGH // 2}h{width}v{HIGH // 2}h-{width}z"
    for y, row in enumerate(grid.rows):
        inks = [(x, y) in new and c[0] not in " ▀" and (c[1], c[3]) for x, c in enumerate(row)]
        for ink, run in groupby(range(grid.width), inks.__getitem__):
            if ink and (places := list(run)):
                style = f'fill="{grid.look.hex(ink[0])}"' + ' font-weight="700"' * bool(ink[1])
                word = escape("".join(row[x][0] for x in places))
                letters.append(
                    f'<text x="{places[0] * WIDE}" y="{y * HIGH + 15}" {style}>{word}</text>'
                )
    shapes = (f'<path d="{d}" fill="{grid.look.hex(role)}"/>' for role, d in paths.items() if role)
    return "".join((*shapes, *letters))


def as_svg(frames: Film) -> str:
    """Each frame is laid over those before it, so where nothing moves the last is seen."""
    first, whole = frames[0][1], frames[-1][0] + LAST_SECONDS
    layers = [
        f'<g><animate attributeName="opacity" values="0;1" keyTimes="0;{at / whole:.4f}" '
        f'calcMode="discrete" dur="{whole:.1f}s" repeatCount="indefinite"/>'
        f"{drawn(grid, before)}</g>"
        for (_, before), (at, grid) in pairwise(frames)
    ]
    size = f"0 0 {first.width * WIDE} {first.height * HIGH}"
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16.6"'
    crisp = 'shape-rendering="crispEdges"'
    start = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{size}" {font} {crisp}>'
    return "\n".join([start, drawn(first, None), *layers, "</svg>\n"])


def a_win_in_a_run() -> Grid:
    play = Session().start_run("You", RunWish(seed="picture"))
    charms = ("Valentine", "Ace High", "Acorn", "Flush", "Top Hat")
    run = replace(play.view.run, table=6, charms=charms, tricks=("Encore",))
    run, game, seed = step(play._table._state._replace(run=run), RunMove("next")).state
    run = replace(run, sleeve=("Ah",), take=750, chips=7, grown={"Acorn": 2}, cash=7)
    shoe = Shoe(("Kh", "9c", "4s", "Qd", *DECK[:30]))
    play._table._keep(deal(RunState(run, Game(game.rules, game.seats, shoe), seed)).state)
    screen = RunScreen(play, "")
    keys = screen._controls
    for key in "3w2":
        keys.skip()
        keys.press(key)
    while not (keys.now.count and keys.now.count.steps[-1:] and len(keys.now.count.steps) == 5):
        keys.advance()
    return screen.paint(100, 30, Look())


docs = Path(__file__).parent.parent / "docs"
(docs / "game.svg").write_text(as_svg(asyncio.run(film())), encoding="utf-8")
(docs / "run.svg").write_text(as_svg([(0, a_win_in_a_run())]), encoding="utf-8")
