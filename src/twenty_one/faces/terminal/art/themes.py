"""Fits a theme's palette to the colours that the terminal can show."""

from msgspec import Struct

from twenty_one.faces.colours import PALETTES

_CUBE = (0, 95, 135, 175, 215, 255)


class Look(Struct, frozen=True):
    """A theme, and what the terminal can show of it."""

    theme: str = "casino"
    colours: int = 2**24
    """How many colours the terminal has, or 0 with NO_COLOR."""
    symbols: bool = True

    @property
    def blocks(self) -> bool:
        """Whether pictures can be made of coloured half blocks. If not, things get outlines."""
        return self.symbols and self.colours > 0

    def hex(self, role: str) -> str:
        true, number = PALETTES[self.theme][role]
        if self.colours > 256:
            return true
        if number >= 232:
            return "#" + f"{8 + 10 * (number - 232):02x}" * 3
        return "#" + "".join(f"{_CUBE[(number - 16) // place % 6]:02x}" for place in (36, 6, 1))

    def colour(self, role: str) -> str:
        """The role's colour, in the form that Rich accepts."""
        return self.hex(role) if self.colours > 256 else f"color({PALETTES[self.theme][role][1]})"
