"""Applies one theme to both the painted screens and Textual's own widgets."""

from collections.abc import Sequence
from typing import Any

from rich.segment import Segment
from rich.terminal_theme import TerminalTheme
from textual.color import Color
from textual.dom import DOMNode
from textual.filter import LineFilter
from textual.theme import Theme

from twenty_one.faces.terminal.art.themes import Look
from twenty_one.faces.terminal.ordered_input import OrderedInputApp

IN_ASCII = str.maketrans(
    "╭╮╰╯┌┐└┘─━╸╺▔▁│▏▕▎▊▌▐▒█▉▋▍▂▃▄▅▆▇▀♠♥♦♣▸◂★✓·…×↑↓←→“”🟩🟥⬛●○░",
    '++++++++------|||||||############shdc><*+-~x^v<>""#x.o..',
)
_COLOURS = {"truecolor": 2**24, "256": 256}


class _InAscii(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(segment.text.translate(IN_ASCII), segment.style) for segment in segments]


class ThemedApp(OrderedInputApp):
    def __init__(self, theme: str, symbols: bool, **options: Any) -> None:
        super().__init__(**options)
        colours = 0 if self.no_color else _COLOURS.get(self.console.color_system or "", 16)
        self.look = Look(theme, colours, symbols)
        self._ascii = [] if symbols else [_InAscii()]
        self.use_theme(theme)
        self.stylesheet.set_variables(self.get_css_variables())
        self._styled_as = theme

    def refresh_css(self, animate: bool = True) -> None:
        """Refresh only for a new theme. At start-up Textual would parse the styles twice more."""
        if self._styled_as != self.theme:
            self._styled_as = self.theme
            super().refresh_css(animate)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._ascii]

    def use_theme(self, name: str) -> None:
        self.look = look = Look(name, self.look.colours, self.look.symbols)
        self.register_theme(
            Theme(
                name,
                primary=look.hex("accent"),
                accent=look.hex("accent"),
                foreground=look.hex("text"),
                background=look.hex("room"),
                surface=look.hex("panel"),
                panel=look.hex("button"),
                success=look.hex("good"),
                error=look.hex("bad"),
                dark=not name.startswith("daylight"),
                variables={
                    "text-muted": look.hex("faint"),
                    "block-cursor-background": look.hex("gold"),
                    "block-cursor-foreground": look.hex("on-gold"),
                    "scrollbar": look.hex("faint"),
                    "scrollbar-background": look.hex("panel"),
                },
            )
        )
        # Map the ANSI colours to the theme, since reports use green and red for gains and losses.
        roles = ("room", "bad", "good", "accent", "note", "note", "note", "text")
        ansi = [Color.parse(look.hex(role)).rgb for role in roles]
        self.ansi_theme_dark = self.ansi_theme_light = TerminalTheme(ansi[0], ansi[-1], ansi)
        self.theme = name


def look_of(node: DOMNode) -> Look:
    assert isinstance(node.app, ThemedApp)
    return node.app.look
