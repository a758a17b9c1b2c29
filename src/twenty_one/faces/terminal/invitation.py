"""An invitation with a QR code, for friends to point their phones at."""

from rich.cells import chop_cells

from twenty_one.app.scene.buttons import Button
from twenty_one.app.wording.invitation import qr_modules
from twenty_one.faces.terminal.art.grid import Grid
from twenty_one.faces.terminal.art.themes import Look
from twenty_one.faces.terminal.draw.controls import draw_footer, wrapped
from twenty_one.faces.terminal.painted import Painted
from twenty_one.tables.host_commands import Invitation

_QUIET_MODULES = 4


class InvitationCard(Painted):
    def __init__(self, invitation: Invitation, url: str) -> None:
        super().__init__()
        self._invitation, self._url = invitation, url

    def press(self, key: str) -> None:
        if key == "enter":
            self.dismiss(None)

    def paint(self, width: int, height: int, look: Look) -> Grid:
        grid = Grid(width, height, look)
        lines = [*chop_cells(self._url, width), *chop_cells(self._invitation.command, width)]
        rows = height - 1 - len(lines)
        margin = min(_QUIET_MODULES, (2 * rows - len(qr_modules(self._url, 0))) // 2)
        modules = qr_modules(self._url, margin) if look.blocks and margin > 0 else []
        size = len(modules)
        left, top = max(0, (width - size - 42) // 2), max(0, (rows - (size + 1) // 2) // 2)
        for down, row in enumerate(modules):
            for across, dark in enumerate(row):
                grid.pixel(left + across, 2 * top + down, "ink" if dark else "white-top")
        x, y = left + size + 2, top + 2
        grid.text(x, y, "Invite your friends", "accent", bold=True)
        for paragraph in (
            "They point a phone at this, or open the address below in a browser."
            if modules
            else "They open the address below, on a phone or in a browser.",
            "The line under it joins from a terminal.",
            self._invitation.reach,
        ):
            y += 1
            for text in wrapped(paragraph, min(40, width - x)):
                y += 1
                grid.text(x, y, text, "text")
        x = min(left, width - len(max(lines, key=len)))
        for y, line in enumerate(lines, min(rows, max(top + size // 2 + 2, 14))):
            grid.text(x, y, line, "text", bold=True)
        draw_footer(grid, [Button("enter", "Go on")])
        return grid
