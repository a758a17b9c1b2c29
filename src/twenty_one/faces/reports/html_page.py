"""A report as one page of HTML, to print."""

from html import escape

from twenty_one.analysis.odds.chart import COLUMNS
from twenty_one.app.reports.parts import Block, Diagram, Listing, Report, ReportPart, Square
from twenty_one.app.wording.narrator import Line

_STYLE = """
@page { margin: 12mm }
body { font: 9.5pt system-ui, sans-serif; max-width: 186mm; margin: 1em auto; color: #000;
  background: #fff; print-color-adjust: exact; -webkit-print-color-adjust: exact }
h1 { font-size: 1.35em; margin: .4em 0 } p { margin: .4em 0 }
.diagram { display: flex; gap: 2em } .diagram > div { flex: 1 }
.diagram table { width: 100%; border-collapse: collapse; margin-bottom: .6em }
.diagram td { border: 1px solid #777; width: 8.2%; text-align: center; font-weight: 600 }
.diagram th { white-space: nowrap } .key b { padding: 0 .4em; border: 1px solid #777 }
ul { columns: 3; font-size: .85em; padding: 0; margin: .4em 0; list-style: none }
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
    return (
        f'<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>{escape(title)}</title>\n'
        f'<style>{_STYLE}</style>\n<body class="{"long" * (rows > _MOST_ROWS * 2 // 3)}">\n'
        + "\n".join(filter(None, map(_part, report)))
        + "\n</body></html>\n"
    )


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
