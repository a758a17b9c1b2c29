from twenty_one.app.wording.advice import why
from twenty_one.app.wording.line import Line
from twenty_one.faces.terminal.art.grid import Box, Grid
from twenty_one.faces.terminal.art.themes import Look
from twenty_one.faces.terminal.draw import controls
from twenty_one.faces.terminal.draw.felt import bare_table
from twenty_one.faces.terminal.draw.flourish import draw_flourish
from twenty_one.faces.terminal.draw.layout import MESSAGE_ROWS, SMALLEST, fits, layout_for
from twenty_one.faces.terminal.draw.panel import draw_hint_card, draw_panel
from twenty_one.faces.terminal.draw.table import draw_table
from twenty_one.faces.terminal.scene import TerminalScene


def draw_frame(scene: TerminalScene, width: int, height: int, look: Look) -> Grid:
    if not fits(width, height):
        return too_small(width, height, look)
    layout = layout_for(width, height, scene.with_panel)
    grid, table, lines = bare_table(layout, width, height, look).copy(), layout.table, [*scene.told]
    draw_table(grid, layout, scene)
    if scene.flourish:
        draw_flourish(grid, layout, scene.flourish)
    if layout.panel:
        draw_panel(grid, layout.panel, scene)
    elif scene.hint:
        draw_hint_card(grid, scene.hint)
        lines.append(Line(why(scene.hint), "note", needed=True))
    elif scene.fresh_talk:
        lines.insert(0, Line(scene.fresh_talk))
    controls.draw_header(grid, scene)
    controls.draw_messages(
        grid, Box(0, table.bottom, table.width, MESSAGE_ROWS), lines, layout.lettering
    )
    controls.draw_buttons(grid, Box(0, table.bottom + MESSAGE_ROWS, table.width, 1), scene.buttons)
    if scene.with_rack:
        controls.draw_rack(grid, layout, scene)
    controls.draw_footer(grid, scene.keys)
    return grid


def too_small(width: int, height: int, look: Look) -> Grid:
    grid = Grid(width, height, look)
    told = (
        f"This terminal is too small: it is {width}x{height}, and the table needs "
        f"{SMALLEST[0]}x{SMALLEST[1]}. Make it larger, or leave with q and use 21 --plain."
    )
    for y, row in enumerate(controls.wrapped(told, max(2, width))):
        grid.text(0, y, row, "text")
    return grid
