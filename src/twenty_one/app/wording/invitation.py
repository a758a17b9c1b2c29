"""An invitation, for a terminal."""

from twenty_one.tables.host_commands import Invitation

_WHITE_ON_BLACK = "\x1b[38;5;231;48;5;16m{}\x1b[0m"


def qr_modules(url: str, margin: int) -> list[list[bool]]:
    """True where it is dark."""
    import segno

    rows = segno.make_qr(url, error="L").matrix_iter(border=margin)
    return [[bool(module) for module in row] for row in rows]


def invitation_text(invitation: Invitation, blocks: bool, coloured: bool) -> str:
    """With its own colours, the QR code is the same on a light terminal and a dark one."""
    lines = [invitation.reach]
    if invitation.url:
        lines += ["Friends open this on a phone or in a browser:", "", f"    {invitation.url}", ""]
        for row in _qr_rows(invitation.url) if blocks else ():
            lines.append(f"    {_WHITE_ON_BLACK.format(row) if coloured else row}")
        lines += [""] * blocks
    joining = "Or they join from a terminal with:" if invitation.url else "Friends join with:"
    return "\n".join((*lines, joining, "", f"    {invitation.command}", ""))


def _qr_rows(url: str) -> list[str]:
    modules = qr_modules(url, margin=3)
    modules.append(modules[0])  # An even number, for half blocks.
    pairs = zip(modules[::2], modules[1::2], strict=True)
    return [
        "".join("█▄▀ "[top + 2 * bottom] for top, bottom in zip(*pair, strict=True))
        for pair in pairs
    ]
