"""A report's parts as Rich draws them, for the shell and for the full screen."""

import io
from collections.abc import Iterator
from itertools import zip_longest

from rich import box
from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.segment import Segment, Segments
from rich.table import Table
from rich.text import Text

from twenty_one.analysis.odds.chart import COLUMNS
from twenty_one.app.reports.parts import (
    Bars,
    Block,
    Diagram,
    Graph,
    Listing,
    Report,
    ReportPart,
    Square,
    Tiles,
)
from twenty_one.app.run.item import Item, Shelf
from twenty_one.app.wording.line import Line
from twenty_one.engine.money import dollars

_STYLES = {
    "": "", "good": "green", "bad": "red", "note": "cyan", "head": "bold", "faint": "dim",
    "hit": "#000000 on #ff9d94", "stand": "#000000 on #f5e27a", "double": "#000000 on #8fdc97",
    "split": "#000000 on #92c5ff", "surrender": "#000000 on #e4e4e4",
    "rare": "yellow", "index": "bold #ffffff on #27418f", "wrong": "bold #ffffff on #b3202c",
}  # fmt: skip
_TONES = {"uncommon": "note", "rare": "rare", "trick": "good", "boss": "bad", "rule": "bad"}
_IN_ASCII = str.maketrans({"█": "#", "±": "+/-", "½": ".5"})


def print_report(report: Report, console: Console) -> None:
    """Without the spaces that pad lines on the right."""
    parts = (drawn(part, symbols=not console.options.ascii_only) for part in report)
    for line in console.render_lines(Group(*parts), pad=False):
        while line and not (line[-1].style and line[-1].style.bgcolor):
            if (last := line.pop()).text.strip():
                line.append(Segment(last.text.rstrip(), last.style))
                break
        console.print(Segments([*line, Segment.line()]), end="")


def as_text(report: Report, symbols: bool) -> str:
    page = io.TextIOWrapper(raw := io.BytesIO(), "utf-8" if symbols else "ascii", "replace", "\n")
    print_report(report, Console(file=page, width=79, color_system=None))
    return raw.getvalue().decode().rstrip()


def drawn(part: ReportPart, symbols: bool = True) -> RenderableType:
    match part:
        case Line():
            return text_of(part, symbols)
        case Tiles(figures):
            return drawn(Listing("", list(figures), [list(figures.values())], left=0), symbols)
        case Bars():
            return drawn(part.as_listing, symbols)
        case Listing():
            table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
            table.show_header, table.collapse_padding = any(part.columns), True
            for place, column in enumerate(part.columns):
                is_words = place < part.left
                table.add_column(
                    Text(column), justify="left" if is_words else "right", overflow="fold"
                )
            for row in part.rows:
                table.add_row(*(text_of(cell, symbols) for cell in row))
            return Group(Text(part.title, "bold"), table) if part.title else table
        case Shelf(title, items):
            cards = [_card(item, symbols) for item in items if item]
            return Group(Text(title, "bold"), Columns(cards, padding=0), Text())
        case Graph():
            return _graph(part)
        case Diagram(columns, key):
            blocks = [block for column in columns for block in column]
            cells = (one for block in blocks for row in block.rows.values() for one in row)
            width = max(3, *(1 + len(one.text.strip()) for one in cells))
            columns = columns if width == 3 else [blocks]  # Wider cells leave no room for two.
            sides = [[line for one in column for line in _block(one, width)] for column in columns]
            blank = Text(" " * len(sides[0][0]))
            rows = (
                Text("    ", no_wrap=True).join(r) for r in zip_longest(*sides, fillvalue=blank)
            )
            meanings = [Text.assemble(_square(square), f" {told}") for square, told in key]
            return Group(*rows, Columns(meanings, padding=(0, 2)))
    from twenty_one.app.reports.history import listing

    return drawn(listing(part.rounds, "symbols" if symbols else "ascii"), symbols)


def _card(item: Item, symbols: bool) -> Panel:
    from twenty_one.faces.icons import dotted

    style = _STYLES["faint" if item.dim else _TONES.get(item.kind, "")]
    inside = Table.grid(padding=(0, 1))
    picture = "\n".join(dotted(item.picture, 4)) if symbols else ""
    inside.add_row(Text(picture, style, no_wrap=True), Text(f"{item.text}\n{item.note}".strip()))
    title, kind = Text(item.name, "bold"), Text(item.kind)
    return Panel(inside, title=title, subtitle=kind, border_style=style, width=36, height=6)


def text_of(cell: str | Line, symbols: bool = True) -> Text:
    line = Line(cell) if isinstance(cell, str) else cell
    return Text(line.text if symbols else line.text.translate(_IN_ASCII), _STYLES[line.tone])


def _graph(graph: Graph, width: int = 60, height: int = 8) -> Text:
    cells = [[" "] * width for _ in range(height)]
    for mark, points in ((".", graph.beside), ("*", graph.cents)):
        for x, y in enumerate(graph.depths(points, width, height)):
            cells[y][x] = mark
    labels = [dollars(graph.ends[0]), *[""] * (height - 2), dollars(graph.ends[1])]
    margin = max(map(len, labels))
    rows = (f"{label:>{margin}} |{''.join(row)}" for label, row in zip(labels, cells, strict=True))
    text = Text("\n".join(map(str.rstrip, rows)), no_wrap=True)
    text.highlight_regex(r"\*", "bold cyan")
    return text


def _block(block: Block, cell: int) -> Iterator[Text]:
    width = 6 if max(map(len, (block.title, *block.rows))) <= 6 else 20
    yield Text(f"{block.title:<{width}}" + "".join(f" {up:<{cell - 1}}" for up in COLUMNS), "bold")
    for label, squares in block.rows.items():
        spaced = (Square(f" {one.text.strip():<{cell - 1}}", one.mark) for one in squares)
        yield Text.assemble(f"{label:<{width}}", *map(_square, spaced))


def _square(square: Square) -> Text:
    return Text(square.text, _STYLES[square.mark])
