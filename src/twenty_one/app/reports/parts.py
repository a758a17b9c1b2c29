"""What reports are made of. All text is literal: nothing here reads markup."""

import io
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from rich import box
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.segment import Segment
from rich.table import Table
from rich.text import Text

from twenty_one.engine.money import dollars, signed


class Trimmed:
    """A report without the spaces that pad its lines on the right."""

    def __init__(self, report: RenderableType) -> None:
        self._report = report

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for line in console.render_lines(self._report, options, pad=False):
            while line and not (line[-1].style and line[-1].style.bgcolor):
                last = line.pop()
                if last.text.strip():
                    line.append(Segment(last.text.rstrip(), last.style))
                    break
            yield from (*line, Segment.line())


def heading(text: str) -> Text:
    return Text(text, style="bold")


def gain(cents: int) -> Text:
    return Text(signed(cents), style="green" if cents > 0 else "red" if cents < 0 else "")


def grid(columns: Sequence[str], rows: Iterable[Sequence[str | Text]], left: int = 1) -> Table:
    """The first `left` columns are words, and the rest are figures."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.show_header = any(columns)
    for place, column in enumerate(columns):
        table.add_column(Text(column), justify="left" if place < left else "right", overflow="fold")
    for row in rows:
        table.add_row(*(Text(cell) if isinstance(cell, str) else cell for cell in row))
    return table


class Listing(Struct, frozen=True):
    """A table of rows. The first `left` columns are words, and the rest are figures."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str | Text]]
    left: int = 1

    def __rich__(self) -> RenderableType:
        table = grid(self.columns, self.rows, self.left)
        return Group(heading(self.title), table) if self.title else table


def graph(series: Mapping[str, Sequence[int]], width: int = 60, height: int = 8) -> Text:
    """Lines of cents over time, each drawn with its mark. A later one covers an earlier one."""
    low, high = min(map(min, series.values())), max(map(max, series.values()))
    cells = [[" "] * width for _ in range(height)]
    for mark, points in series.items():
        for x in range(width):
            place, part = divmod(x * (len(points) - 1) / (width - 1), 1)
            before, after = points[int(place)], points[min(int(place) + 1, len(points) - 1)]
            cents = before + (after - before) * part
            cells[round((high - cents) / (high - low or 1) * (height - 1))][x] = mark
    labels = [dollars(high), *[""] * (height - 2), dollars(low)]
    margin = max(map(len, labels))
    rows = (
        f"{label:>{margin}} |{''.join(row)}".rstrip()
        for label, row in zip(labels, cells, strict=True)
    )
    text = Text("\n".join(rows), no_wrap=True)
    text.highlight_regex(r"\*", "bold cyan")
    return text


def bar(share: float, width: int, symbols: bool = True) -> str:
    return ("█" if symbols else "#") * round(share * width)


def as_text(report: RenderableType, symbols: bool, width: int = 79) -> str:
    page = io.TextIOWrapper(raw := io.BytesIO(), "utf-8" if symbols else "ascii", "replace", "\n")
    Console(file=page, width=width, color_system=None).print(report)
    page.flush()
    return "\n".join(line.rstrip() for line in raw.getvalue().decode().splitlines())
