"""What a screen away from the felt is made of, and reports in those terms."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import asdict, replace

from twenty_one.analysis.odds.chart import COLUMNS
from twenty_one.app.menus.requests import Choice
from twenty_one.app.reports import parts
from twenty_one.app.reports.history import part_of, retelling
from twenty_one.app.reports.result_cards import ResultCard
from twenty_one.app.run.item import Item, Shelf
from twenty_one.app.wording.line import Line
from twenty_one.engine.money import dollars
from twenty_one.faces.colours import PALETTES
from twenty_one.faces.icons import shapes
from twenty_one.faces.web.buttons import PageButton
from twenty_one.faces.web.felt import laid_out, stacks
from twenty_one.faces.web.frames import Part
from twenty_one.storage.history import PastRound

_GRAPH = 300, 100
_ROUND_COLUMNS = "", "You", "Dealer", "Net"
_COLOURS = {
    "room": "room", "panel": "panel", "button": "button", "text": "text", "faint": "faint",
    "gold": "accent", "good": "good", "bad": "bad", "note": "note", "cloth": "felt-light",
    "backs": "back", "on-felt": "on-felt", "lettering": "lettering", "diamonds": "d", "clubs": "c",
    "rail": "rail-light",
}  # fmt: skip


class Piece(Part, frozen=True):
    """`static/screen.js` has a way to draw each kind, and `static/types.js` each one's shape."""

    kind: str
    of: object = None


class Shown(Part, frozen=True):
    title: str
    pieces: Sequence[Piece]
    buttons: Sequence[PageButton] = ()
    tabs: Sequence[PageButton] = ()
    look: str = ""
    """Its classes. There is no going back from one that is "first"."""


def choices(offered: Mapping[str, Choice], chosen: str | None) -> Piece:
    buttons = [
        PageButton(
            f"pick:{key}",
            one.label,
            one.detail,
            marked=key == chosen,
            picture=shapes(one.icon) if one.icon else (),
        )
        for key, one in offered.items()
    ]
    return Piece("choices", buttons)


def pictures(offered: Mapping[str, Choice], chosen: str | None, theme: str) -> list[object]:
    """Choices that are drawn as what lies behind them, each on its own felt."""
    drawn: list[object] = []
    for key, one in offered.items():
        assert one.glimpse
        glimpse, felt = one.glimpse, one.glimpse.felt
        drawn.append(
            asdict(glimpse)
            | {"key": f"pick:{key}", "label": one.label, "detail": one.detail}
            | {"marked": key == chosen, "picture": shapes(one.icon) if one.icon else ()}
            | {"colours": page_colours(f"{theme}/{felt}") if felt else {}}
            | {"chips": glimpse.chips and stacks(glimpse.chips)}
            | {"charms": [charm and drawn_item(replace(charm, key="")) for charm in glimpse.charms]}
        )
    return drawn


def result_card(card: ResultCard) -> Piece:
    return Piece("result", asdict(card) | {"picture": shapes(card.icon) if card.icon else ()})


def page_colours(palette: str) -> dict[str, str]:
    return {name: PALETTES[palette][role][0] for name, role in _COLOURS.items()}


def pieces(report: parts.Report) -> Iterator[Piece]:
    for part in report:
        match part:
            case Line(text) if text:
                yield Piece("line", part)
            case parts.Tiles(figures):
                yield Piece("tiles", [(name, _line(one)) for name, one in figures.items()])
            case parts.Listing(title, columns, rows, left):
                cells = [list(map(_line, row)) for row in rows]
                yield Piece(
                    "listing", {"title": title, "columns": columns, "rows": cells, "left": left}
                )
            case parts.Bars(title, bars):
                drawn = [asdict(one) | {"picture": one.icon and shapes(one.icon)} for one in bars]
                yield Piece("bars", {"title": title, "bars": drawn})
            case parts.Graph(cents, beside):
                ends = [dollars(end // 100 * 100) for end in part.ends]
                lines = [part.depths(points, *_GRAPH) for points in (beside, cents)]
                yield Piece("graph", {"ends": ends, "lines": lines})
            case parts.Diagram(columns, key):
                blocks = [_block(block) for column in columns for block in column]
                yield Piece("chart", {"ups": list(COLUMNS), "blocks": blocks, "key": key})
            case Shelf():
                yield Piece("shelf", drawn_shelf(part))
            case parts.Rounds(rounds):
                yield Piece("rounds", {"columns": _ROUND_COLUMNS, "rounds": [*map(_round, rounds)]})


def drawn_shelf(shelf: Shelf) -> dict[str, object]:
    return {"title": shelf.title, "items": [item and drawn_item(item) for item in shelf.items]}


def drawn_item(item: Item) -> dict[str, object]:
    return asdict(item) | {"picture": shapes(item.picture)}


def _line(cell: str | Line) -> Line:
    return cell if isinstance(cell, Line) else Line(cell)


def _block(block: parts.Block) -> dict[str, object]:
    """As pairs, since a browser would put the rows that are named by a number first."""
    return {"title": block.title, "rows": list(block.rows.items())}


def _round(past: PastRound) -> dict[str, object]:
    seat = past.seats[0]
    held = next(bet.cards for bet in seat.bets if bet.kind == "hand")
    return {
        "label": part_of(past) or f"{past.round:,}",
        "hands": [laid_out(cards) for cards in (held, past.dealer_cards)],
        "net": parts.gain(seat.net_cents),
        "story": list(retelling(past, "symbols")),
    }
