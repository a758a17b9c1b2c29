"""Stats, history, the review and the leaderboard, as tabs."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from msgspec import Struct
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widget import Widget
from textual.widgets import DataTable, Static

from twenty_one.app.controller import Controller
from twenty_one.app.reports import review as review_rows
from twenty_one.app.reports import stats as stats_rows
from twenty_one.app.reports.at_table import latest_rounds, review_of
from twenty_one.app.reports.history import retelling
from twenty_one.app.reports.parts import Listing
from twenty_one.engine.money import dollars, signed
from twenty_one.engine.naming import card_names, plural
from twenty_one.faces.terminal.art import cards
from twenty_one.faces.terminal.art.grid import Box, Grid
from twenty_one.faces.terminal.art.plot import draw_plot
from twenty_one.faces.terminal.art.themes import Look
from twenty_one.faces.terminal.canvas import Canvas
from twenty_one.faces.terminal.tabs import Tab, Tabbed, data_table, words
from twenty_one.progress import Meter
from twenty_one.storage.history import PastRound
from twenty_one.storage.players import find_player
from twenty_one.storage.stats import PlayerStats, player_stats
from twenty_one.tables.tally import Tally
from twenty_one.training.review import Review

_LISTED = 200
_NONE_YET = "No rounds yet. Play a few, and come back."


class _Overview(Struct):
    name: str
    bankroll_cents: int
    totals: Tally
    bankrolls: list[int]
    saved: PlayerStats | None = None


def records_screen(controller: Controller, look: Look, first: str) -> Tabbed:
    sitting, database, standard = controller.sitting, controller.database, controller.coach.standard
    names, meter = [*sitting.people] or [*sitting.racks], Meter()

    def overviews() -> list[_Overview]:
        return [_overview(controller, name) for name in names]

    def history() -> list[PastRound]:
        rounds = [
            past for name in names for past in latest_rounds(database, sitting, name, _LISTED)
        ]
        return sorted(rounds, key=lambda past: -past.round)

    def leaders() -> list[Listing]:
        assert database
        with database.reader() as reader:
            return stats_rows.boards(reader)

    tabs: dict[str, Tab] = {
        "Stats": (overviews, lambda found: _stats(found, look)),
        "History": (history, lambda found: [_History(found, look) if found else words(_NONE_YET)]),
        "Review": (
            lambda: [review_of(database, sitting, name, standard, meter) for name in names],
            lambda found: _reviews(found, look),
        ),
    }
    if database:
        tabs["Leaders"] = (leaders, lambda found: _listings(found) if found else [words(_NONE_YET)])
    return Tabbed(tabs, first if names or not database else "leaders", meter)


def _overview(controller: Controller, name: str) -> _Overview:
    sitting, database = controller.sitting, controller.database
    if database:
        with database.reader() as reader:
            saved = player_stats(reader, find_player(reader, name))
        return _Overview(name, saved.player.rack.cents, saved.figures, saved.bankrolls, saved)
    nets = [
        played.seat.net_cents for played in list(sitting.recent.rounds) if played.seat.name == name
    ]
    cents = sitting.racks[name].cents
    return _Overview(
        name, cents, sitting.tallies[name], list(accumulate(nets, initial=cents - sum(nets)))
    )


def _stats(overviews: list[_Overview], look: Look) -> Iterator[Widget]:
    played = [overview for overview in overviews if overview.totals.rounds]
    if not played:
        yield words(_NONE_YET)
    for one in played:
        totals = one.totals
        yield words(one.name if one.saved else f"{one.name}, this sitting", "heading")
        yield _tiles(
            ("Bankroll", dollars(one.bankroll_cents)),
            ("Net", signed(totals.net_cents)),
            ("Rounds", f"{totals.rounds:,}"),
            ("Won", f"{totals.wins / totals.rounds:.0%}"),
            ("Blackjacks", f"{totals.blackjacks:,}"),
        )
        yield _plot(look, one.bankrolls)
        if one.saved:
            yield words(stats_rows.highlights(one.saved), "paragraph")
            yield from _listings(stats_rows.breakdowns(one.saved))


def _reviews(reviews: list[tuple[str, Review]], look: Look) -> Iterator[Widget]:
    if not any(review.rounds or review.left_out for _, review in reviews):
        yield words(_NONE_YET)
    for title, review in reviews:
        if review.left_out:
            yield words(review_rows.left_out(review))
        if not review.rounds:
            continue
        yield words(f"{title}: {plural(review.rounds, 'round')}", "heading")
        yield _tiles(
            ("The table's edge", signed(review.expected_cents - review.counting_cents)),
            *[("Counting", signed(review.counting_cents))] * bool(review.counting_cents),
            ("Mistakes", signed(review.mistakes_cents)),
            ("Luck", signed(review.luck_cents)),
            ("Result", signed(review.result_cents)),
        )
        actual = [review.start_cents + point.result_cents for point in review.points]
        yield _plot(look, actual, [review.start_cents + p.luck_free_cents for p in review.points])
        slips = f"{plural(review.mistakes, 'mistake')} in {plural(review.decisions, 'decision')}"
        yield words(review_rows.judged_by(review))
        luck = review_rows.how_unusual(review)
        yield words(f"{slips}. Luck: {luck}. Dots show you without luck.", "paragraph")
        if review.costliest:
            yield from _listings([review_rows.costliest(review, "symbols")])


def _listings(listings: Sequence[Listing]) -> Iterator[Widget]:
    for listing in listings:
        if listing.title:
            yield words(listing.title, "heading")
        yield data_table(
            [column.replace("\n", " ") for column in listing.columns], listing.rows, listing.left
        )


def _tiles(*figures: tuple[str, str]) -> Widget:
    tones = {"+": "tile gain", "-": "tile loss"}
    tiles = [
        words(Text.assemble((figure, "bold"), f"\n{name}"), tones.get(figure[0], "tile"))
        for name, figure in figures
    ]
    return Horizontal(*tiles, classes="tiles")


def _plot(look: Look, cents: Sequence[int], beside: Sequence[int] = ()) -> Widget:
    def paint(width: int, height: int) -> Grid:
        grid, both = Grid(width, height, look), [*cents, *beside]
        labels = {0: dollars(max(both) // 100 * 100), height - 1: dollars(min(both) // 100 * 100)}
        margin = max(map(len, labels.values()))
        for y in range(height):
            grid.text(0, y, f"{labels.get(y, ''):>{margin}} │", "faint")
        draw_plot(grid, Box(margin + 2, 0, width - margin - 2, height), cents, beside)
        return grid

    return Canvas(paint).add_class("plot")


class _History(Horizontal):
    """Rounds on the left, and on the right the one under the cursor."""

    can_focus = True

    def __init__(self, rounds: list[PastRound], look: Look) -> None:
        super().__init__(classes="history")
        self._rounds, self._look, self._shown = rounds, look, rounds[0]
        self._story, self._cards = Static(), Canvas(self._paint)
        rows = [
            (f"{past.round:,}", card_names(past.seats[0].first_cards),
             card_names(past.dealer_cards[:1]), signed(past.seats[0].net_cents))
            for past in rounds
        ]  # fmt: skip
        self._table = data_table(("Round", "Dealt", "Up", "Net"), rows, left=3)
        self._table.cursor_type, self._table.can_focus = "row", True
        self._table.styles.height = "100%"

    def compose(self) -> ComposeResult:
        yield self._table
        with Vertical():
            yield self._cards
            yield VerticalScroll(self._story, can_focus=False)

    def on_mount(self) -> None:
        self._tell(self._shown)

    def on_focus(self) -> None:
        self._table.focus()

    def on_data_table_row_highlighted(self, event: DataTable.RowHighlighted) -> None:
        self._tell(self._rounds[event.cursor_row])

    def _tell(self, past: PastRound) -> None:
        self._shown = past
        self._story.update(Text("\n".join(retelling(past, "symbols"))))
        self._cards.redraw()

    def _paint(self, width: int, height: int) -> Grid:
        grid, past = Grid(width, height, self._look, "felt"), self._shown
        hands = [
            (past.seats[0].player, bet.cards) for bet in past.seats[0].bets if bet.kind == "hand"
        ]
        hands.append(("Dealer", past.dealer_cards))
        each = width // len(hands)
        for place, (whose, held) in enumerate(hands):
            room = Box(place * each + 1, 1, each - 2, height - 2)
            fitting = (
                s
                for s in cards.SIZES
                if s.height <= room.height and cards.narrowest(len(held), s) <= room.width
            )
            cards.draw_fan(grid, held, cards.fan(len(held), next(fitting, cards.SIZES[-1]), room))
            grid.centred(room, height - 1, whose, "on-felt")
        return grid
