"""The side panel on wide terminals: the coach, a graph, the last rounds and the chat."""

from collections.abc import Sequence
from itertools import accumulate

from twenty_one.analysis.strategy.advice import Advice
from twenty_one.app.reports.parts import Graph
from twenty_one.app.wording.advice import costs, why
from twenty_one.app.wording.line import tone_of
from twenty_one.engine.money import dollars, signed
from twenty_one.faces.terminal.art.grid import Box, Grid, clipped
from twenty_one.faces.terminal.art.plot import draw_plot
from twenty_one.faces.terminal.draw.controls import INKS, wrapped
from twenty_one.faces.terminal.scene import TerminalScene
from twenty_one.tables.result_sheet import Placing

_COACH_ROWS = 12


def draw_panel(grid: Grid, panel: Box, scene: TerminalScene) -> None:
    grid.fill(panel, "panel")
    box = Box(panel.x + 2, panel.y + 1, panel.width - 3, panel.height - 1)
    y = box.y
    if placings := scene.view.contest and scene.view.contest.placings(scene.view):
        y = _standings(grid, box, placings, scene.narrator.people) + 1
    if scene.may_coach and scene.narrator.people:
        y = max(_coach(grid, box._replace(y=y), scene) + 1, y + min(_COACH_ROWS, box.height // 3))
    talk_rows = min(max(3, (box.bottom - y) // 4), box.bottom - y)
    talk: list[str] = []
    for said in reversed(scene.talk):
        rows = wrapped(said, box.width)
        if talk and len(talk) + len(rows) >= talk_rows:
            break
        talk = rows + talk
    talk_rows = min(max(talk_rows, len(talk) + 1), box.bottom - y)
    left = box.bottom - y - talk_rows - 1
    if left >= 12:
        graph_rows = min(8, left // 3)
        _sitting(grid, box._replace(y=y, height=graph_rows + 1), scene)
        y += graph_rows + 2
    _last_rounds(grid, box._replace(y=y, height=box.bottom - talk_rows - 1 - y), scene)
    if talk and talk_rows > 1:
        top = box.bottom - talk_rows
        grid.text(box.x, top, "Table talk", "accent", bold=True)
        for y, row in enumerate(talk[1 - talk_rows :], top + 1):
            grid.text(box.x, y, row, "text")


def draw_costs(grid: Grid, box: Box, advice: Advice) -> int:
    """The best move, then what each other costs. Returns the row after them."""
    y = box.y
    for move, cents in costs(advice):
        best = y == box.y
        told = "best" if best else f"costs {dollars(cents)}" if cents else "as good"
        _pair(grid, box, y, move.capitalize(), "text", told, "good" if best else "faint", best)
        y += 1
    return y


def draw_hint_card(grid: Grid, advice: Advice) -> None:
    """Draw the coach's advice in a corner of the table, for when there is no side panel."""
    rows = costs(advice)
    width = max(len(move) + len(dollars(cents)) for move, cents in rows) + 9
    grid.fill(Box(0, 1, width + 2, len(rows) + 1), "panel")
    grid.text(1, 1, "Coach", "accent", bold=True)
    draw_costs(grid, Box(1, 2, width, len(rows)), advice)


def _coach(grid: Grid, box: Box, scene: TerminalScene) -> int:
    grid.text(box.x, box.y, "Coach", "accent", bold=True)
    grid.target(box._replace(height=3), "c")
    if scene.hint:
        y = draw_costs(grid, box._replace(y=box.y + 1), scene.hint) + 1
        rows = wrapped(why(scene.hint), box.width)
    else:
        y = box.y + 1
        offer = "Press c for the best move, and again to keep it on."
        if scene.view.phase == "bet":
            offer = ""
        rows = wrapped(
            "On for every decision. Press c to stop." if scene.hints_on else offer, box.width
        )
    for down, row in enumerate(rows):
        grid.text(box.x, y + down, row, "faint")
    return y + len(rows)


def _standings(grid: Grid, box: Box, placings: Sequence[Placing], people: tuple[str, ...]) -> int:
    grid.text(box.x, box.y, "Standings", "accent", bold=True)
    for place, row in enumerate(placings, 1):
        own = row.name in people
        ink = "faint" if row.note else "accent" if own else "text"
        _pair(
            grid, box, box.y + place, f"{place} {row.name}", ink, row.note or row.amount, ink, own
        )
    return box.y + len(placings) + 1


def _sitting(grid: Grid, box: Box, scene: TerminalScene) -> None:
    nets = list(accumulate((past.net_cents for past in scene.rounds), initial=0))
    net = scene.net_cents
    _pair(grid, box, box.y, "This sitting", "accent", signed(net), INKS[tone_of(net)], True)
    plot = box._replace(y=box.y + 1, height=box.height - 1)
    if len(nets) > 1:
        draw_plot(grid, plot, Graph(nets))
    else:
        grid.text(box.x, plot.y + plot.height // 2, "·" * box.width, "button")


def _last_rounds(grid: Grid, box: Box, scene: TerminalScene) -> None:
    if box.height < 2:
        return
    grid.text(box.x, box.y, "Last rounds", "accent", bold=True)
    latest = list(scene.rounds)[::-1][: box.height - 1]
    for y, past in enumerate(latest, box.y + 1):
        net = past.net_cents
        _pair(grid, box, y, past.label, "text", signed(net), INKS[tone_of(net)] if net else "faint")
    if not latest:
        grid.text(box.x, box.y + 1, "None yet.", "faint")


def _pair(
    grid: Grid,
    box: Box,
    y: int,
    left: str,
    ink: str,
    right: str,
    right_ink: str,
    bold: bool = False,
) -> None:
    grid.text(box.x, y, clipped(left, max(1, box.width - len(right) - 1)), ink, bold=bold)
    grid.text(box.right - len(right), y, right, right_ink, bold=bold)
