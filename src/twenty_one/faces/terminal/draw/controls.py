"""Draws the title above the table, and the messages, buttons, rack and footer below it."""

from collections.abc import Sequence

from rich.cells import cell_len, chop_cells

from twenty_one.app.scene.amount_editor import COLOURS, AmountEditor
from twenty_one.app.scene.buttons import Button
from twenty_one.app.scene.labels import table_heading
from twenty_one.app.wording.counting import count_note
from twenty_one.app.wording.line import Line
from twenty_one.engine.chips import WORTH
from twenty_one.engine.money import dollars, signed
from twenty_one.engine.naming import plural
from twenty_one.faces.terminal.art import chips
from twenty_one.faces.terminal.art.grid import Box, Grid, clipped, first_to_fit
from twenty_one.faces.terminal.draw.layout import Layout
from twenty_one.faces.terminal.scene import TerminalScene

INKS = {
    "": "text",
    "good": "good",
    "bad": "bad",
    "note": "note",
    "head": "accent",
    "faint": "faint",
}
_MOST_MESSAGE_ROWS = 5
_MOST_SPILT_ROWS = 3
_LETTERING_WIDTH = 56


def wrapped(text: str, width: int) -> list[str]:
    rows: list[str] = []
    for word in (part for whole in text.split() for part in chop_cells(whole, width)):
        if rows and cell_len(rows[-1]) + 1 + cell_len(word) <= width:
            rows[-1] += f" {word}"
        else:
            rows.append(word)
    return rows


def draw_title(grid: Grid, title: str, note: str = "") -> None:
    name = "TwentyOne" if cell_len(title + note) + 15 <= grid.width else "21"
    x = grid.text(1, 0, name, "accent", bold=True)
    grid.text(x, 0, clipped(f" · {title}", grid.width - x - cell_len(note) - 2), "faint")
    grid.text(grid.width - 1 - cell_len(note), 0, note, "text")


def draw_header(grid: Grid, scene: TerminalScene) -> None:
    view, notes = scene.view, [*scene.notes]
    if scene.counting:
        notes.append(count_note(view, scene.counting))
    if scene.seconds is not None:
        notes.append(f"clock {scene.seconds}s")
    title, going = table_heading(view, scene.own_seat.name if scene.own_seat else None)
    draw_title(grid, title, " · ".join(filter(None, (*notes, going))))


def draw_messages(grid: Grid, box: Box, lines: Sequence[Line], spill: Box | None = None) -> None:
    """Draw the latest messages that fit. Earlier ones that must be read overflow into `spill`."""
    rows: list[tuple[str, Line]] = []
    spilt: list[tuple[str, Line]] = []
    for line in reversed(lines):
        more = [(row, line) for row in wrapped(line.text, box.width - 2)]
        if not spilt and len(rows) + len(more) <= box.height:
            rows = more + rows
        elif not (rows or spilt) or (line.needed and len(spilt) + len(more) <= _MOST_SPILT_ROWS):
            spilt = more[:_MOST_MESSAGE_ROWS] + spilt
    bottom = spill.bottom if spill else box.y
    if spill and spilt:
        width = max(_LETTERING_WIDTH, *(cell_len(text) + 2 for text, _ in spilt))
        high = max(len(spilt), spill.height)
        grid.fill(Box(box.middle - width // 2, bottom - high, width, high), "room")
    for top, told in ((box.y, rows), (bottom - len(spilt), spilt)):
        for y, (text, line) in enumerate(told, top):
            ink, bold = INKS[line.tone], line.tone in ("good", "bad", "head")
            grid.centred(box, y, f" {text} ", ink, "room", bold)


def draw_buttons(grid: Grid, box: Box, buttons: Sequence[Button]) -> None:
    ways = [(2, True), (1, True), (1, False), (0, False)]
    for gap, with_detail in ways:
        labels = [
            f"{b.label} {b.detail}".strip() if with_detail or not b.label else b.label
            for b in buttons
        ]
        width = sum(
            cell_len(f" {b.shown_key}{label} ") + gap
            for b, label in zip(buttons, labels, strict=True)
        )
        if width - gap <= box.width:
            break
    x = box.x + max(0, (box.width - width + gap) // 2)
    for button, label in zip(buttons, labels, strict=True):
        start, ground = x, "gold" if button.marked else "button" if button.key else ""
        x = grid.text(
            x, box.y, f" {button.shown_key}", "on-gold" if button.marked else "accent", ground, True
        )
        ink = "on-gold" if button.marked else "text" if button.key else "faint"
        x = grid.text(x, box.y, f"{label} ", ink, ground, button.marked)
        grid.target(Box(start, box.y, x - start, 1), button.key)
        x += gap


def draw_footer(grid: Grid, keys: Sequence[Button]) -> None:
    """Draw the footer. The last three keys always show, after as many of the others as fit."""
    shown = list(keys)
    while len(shown) > 3 and sum(len(key.shown_key + key.label) + 2 for key in shown) > grid.width:
        del shown[-4]
    x, y = 1, grid.height - 1
    for key in shown:
        start, x = x, grid.text(x, y, key.shown_key, "accent", bold=True)
        x = grid.text(x, y, key.label, "faint") + 2
        grid.target(Box(start, y, x - start - 1, 1), key.key)


def draw_rack(grid: Grid, layout: Layout, scene: TerminalScene) -> None:
    box = Box(1, grid.height - 1 - layout.rack_rows, layout.table.width - 2, layout.rack_rows)
    seat, shift, editor = scene.own_seat, scene.view.shift, scene.editor
    if scene.narrator.deals and shift and not (scene.question and scene.question.player):
        score = f"House {signed(shift.house_cents)} · {plural(shift.mistakes, 'mistake')}"
        if not editor:
            score += f" · {plural(shift.rounds, 'round')} · {shift.accuracy_pct:.0f}% right"
        x = grid.text(box.x, box.bottom - 1, score, "text") + 2
        rest = Box(x, box.y, box.right - x, box.height)
        if editor and editor.field == "call":
            keypad = [
                *(Button(digit, digit, key_shows=False) for digit in "1234567890"),
                Button("backspace", "←", key_shows=False),
            ]
            draw_buttons(grid, rest._replace(y=box.bottom - 1), keypad)
        elif editor:
            _piles(grid, rest, editor, None)
    elif seat:
        name = clipped(seat.name, 16 if box.height > 1 else 10)
        money = dollars(scene.bankroll(seat))
        if scene.view.contest and (staked := seat.at_stake(scene.view.phase != "bet")):
            name, money = money, f"+ {dollars(staked)} bet"  # Its plate has the two together.
        if box.height > 1:
            grid.text(box.x + 1, box.bottom - 2, name, "text", bold=True)
            grid.text(box.x + 1, box.bottom - 1, money, "accent", bold=True)
            x = box.x + max(cell_len(name), len(money), 12) + 3
        else:
            x = grid.text(
                box.x, box.y, f"{name}{' ' if money[0] == '+' else '  '}", "text", bold=True
            )
            x = max(grid.text(x, box.y, money, "accent", bold=True) + 1, x + 10)
        _piles(grid, Box(x, box.y, box.right - x, box.height), editor, seat.rack.colours)
    else:
        grid.text(box.x, box.bottom - 1, "You are watching.", "faint")


def _piles(grid: Grid, box: Box, editor: AmountEditor | None, held: dict[str, int] | None) -> None:
    """Draw a pile of each colour. `held` is None for the dealer's tray, which never runs out."""
    each, width = min(18, box.width // len(COLOURS)), 5 if box.height > 1 else 3
    for place, colour in enumerate(COLOURS):
        x, count = box.x + place * each, held[colour] if held else 99
        chosen = editor is not None and editor.colour == colour
        grid.target(Box(x, box.y, each - 1, box.height), f"up:{colour}")
        grid.text(x, box.bottom - 1, "▸" if chosen else " ", "accent", bold=True)
        high = min(max(1, 2 * box.height - 2), count if count < 2 else 1 + count // 10)
        if grid.look.blocks or box.height > 1:
            chips.draw_stack(grid, x + 1, box.bottom, colour, high, width)
            x += width + 1
        worth, number = dollars(WORTH[colour]), f"×{count:,}" if held else ""
        ink, right = "accent" if chosen else "text", box.x + (place + 1) * each
        if box.height > 1:
            grid.text(x + 1, box.bottom - 2, worth, ink, bold=True)
            grid.text(x + 1, box.bottom - 1, clipped(number, right - x - 1), "faint")
        else:
            x = grid.text(x + 1, box.y, worth, ink, bold=True)
            grid.text(x, box.y, first_to_fit(max(1, right - x), f" {number}", number), "faint")
