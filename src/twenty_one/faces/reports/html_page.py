"""A report as one page of HTML, to print."""

import os
import sys
import webbrowser
from functools import partial
from html import escape

from twenty_one.analysis.odds.chart import COLUMNS
from twenty_one.app.reports.parts import Block, Diagram, Listing, Report, ReportPart, Square, Tiles
from twenty_one.app.wording.line import Line
from twenty_one.faces.threads import in_a_thread
from twenty_one.files import write_whole
from twenty_one.storage.paths import data_folder

_STYLE = """
@page { margin: 12mm }
body { font: 9.5pt system-ui, sans-serif; max-width: 186mm; margin: 1em auto; color: #000;
  background: #fff; print-color-adjust: exact; -webkit-print-color-adjust: exact }
h1 { font-size: 1.35em; margin: .4em 0 } h1 ~ h1 { font-size: 1.1em } p { margin: .4em 0 }
.diagram { display: flex; gap: 2em } .diagram > div { flex: 1 }
.diagram table { width: 100%; border-collapse: collapse; margin-bottom: .6em }
.diagram td { border: 1px solid #777; width: 8.2%; text-align: center; font-weight: 600 }
.diagram th { white-space: nowrap } .key b { padding: 0 .4em; border: 1px solid #777 }
ul { columns: 3; font-size: .85em; padding: 0; margin: .4em 0; list-style: none }
.tiles { display: flex; gap: 1em } .tiles b { font-size: 1.3em }
.tiles p { flex: 1; padding: .3em; border: 1px solid #777; text-align: center }
.long { font-size: 6.4pt } .long .diagram { gap: 1em }
.hit { background: #fff } .stand { background: #f9eda6 } .double { background: #b5e8ba }
.split { background: #b3d4ff } .surrender { background: #ddd }
.index, .wrong { background: #000; color: #fff }
"""
_MOST_ROWS = 60
"""Of charts and lists, at the usual size."""


def as_html(report: Report) -> str:
    title = next(part.text for part in report if isinstance(part, Line))
    diagrams = [part for part in report if isinstance(part, Diagram)]
    rows = sum(len(block.rows) for one in diagrams for block in one.columns[-1])
    rows += sum(len(part.rows) // 3 for part in report if isinstance(part, Listing))
    is_long = rows > _MOST_ROWS * 2 // 3
    return (
        f'<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>{escape(title)}</title>\n'
        f'<style>{_STYLE}</style>\n<body class="{"long" * is_long}">\n'
        + "\n".join(filter(None, map(_part, report)))
        + "\n</body></html>\n"
    )


def open_to_print(report: Report) -> str:
    """Returns what to tell the player."""
    path = data_folder() / "to-print.html"
    try:
        write_whole(path, as_html(report).encode())
    except OSError as error:
        return f"Cannot save {path}: {error.strerror or error}."
    # With no desktop, the browser that is found would take over the terminal.
    if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
        in_a_thread(partial(webbrowser.open, path.as_uri()))
    return f"To print it, open this in a browser: {path}"


def _part(part: ReportPart) -> str:
    match part:
        case Line(text, tone) if text.strip():
            tag = "h1" if tone == "head" else "p"
            return f"<{tag}>{escape(text.strip())}</{tag}>"
        case Diagram(columns, key):
            blocks = "".join(f"<div>{''.join(map(_block, column))}</div>" for column in columns)
            meanings = " &ensp; ".join(f"{_square('b', one)} {escape(told)}" for one, told in key)
            return f'<div class="diagram">{blocks}</div>' + f'<p class="key">{meanings}</p>' * bool(
                key
            )
        case Tiles(figures):
            shown = (
                (name, one if isinstance(one, str) else one.text) for name, one in figures.items()
            )
            tiles = (f"<p><b>{escape(figure)}</b><br>{escape(name)}</p>" for name, figure in shown)
            return f'<div class="tiles">{"".join(tiles)}</div>'
        case Listing(_, _, rows):
            told = (f"{hand}: {move} from {index}" for hand, move, _, index, *_ in rows)
            return f"<ul>{''.join(f'<li>{escape(one)}' for one in told)}</ul>"
    return ""


def _block(block: Block) -> str:
    head = "".join(f"<th>{escape(name)}</th>" for name in (block.title, *COLUMNS))
    rows = (
        f"<tr><th>{escape(label)}</th>{''.join(_square('td', one) for one in squares)}</tr>"
        for label, squares in block.rows.items()
    )
    return f"<table><tr>{head}</tr>{''.join(rows)}</table>"


def _square(tag: str, square: Square) -> str:
    return f'<{tag} class="{square.mark}">{escape(square.text.strip())}</{tag}>'
