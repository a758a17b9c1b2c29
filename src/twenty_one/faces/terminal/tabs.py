"""A whole screen of tabs, each filled in a thread when it is first opened."""

import asyncio
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widget import Widget
from textual.widgets import DataTable, Static, TabbedContent, TabPane

from twenty_one.errors import Failure, Refusal
from twenty_one.faces.terminal.dialogs import Dialog, KeyButton
from twenty_one.progress import Meter

Tab = tuple[Callable[[], Any], Callable[[Any], Iterable[Widget]]]
"""What to work out, which may be slow, and the widgets that show it."""


class Tabbed(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark,g,v", "dismiss(None)"),
        Binding("right,tab", "turn(1)", priority=True),
        Binding("left,shift+tab", "turn(-1)", priority=True),
    ]

    def __init__(
        self, tabs: Mapping[str, Tab], first: str = "", meter: Meter | None = None
    ) -> None:
        super().__init__()
        self._meter = meter
        self._tabs = {title.lower(): tab for title, tab in tabs.items()}
        self._titles, self._first = list(tabs), first
        self._filled: set[str] = set()

    def compose(self) -> ComposeResult:
        with TabbedContent(initial=self._first):
            for title in self._titles:
                with TabPane(title, id=title.lower()), VerticalScroll():
                    yield Static("One moment...", classes="waiting")
        with Horizontal(classes="keys"):
            yield KeyButton("→", "Next tab", "turn(1)")
            yield Static("↑↓ Scroll", classes="how")
            yield KeyButton("Esc", "Back", "dismiss(None)")

    def on_mount(self) -> None:
        if self._meter:
            self.set_interval(0.25, self._show_progress)

    def _show_progress(self) -> None:
        if self._meter and self._meter.line:
            for waiting in self.query(".waiting").results(Static):
                waiting.update(Text(self._meter.line))

    def action_turn(self, step: int) -> None:
        content, names = self.query_one(TabbedContent), list(self._tabs)
        self.set_focus(None)  # Or the old tab would open again, to show what has the focus.
        content.active = names[(names.index(content.active) + step) % len(names)]

    def on_tabbed_content_tab_activated(self, event: TabbedContent.TabActivated) -> None:
        self.run_worker(self._open(event.pane))

    async def _open(self, pane: TabPane) -> None:
        name, page = pane.id or "", pane.query_one(VerticalScroll)
        if name not in self._filled:
            self._filled.add(name)
            work_out, show = self._tabs[name]
            try:
                widgets = list(show(await asyncio.to_thread(work_out)))
            except (Refusal, Failure) as refusal:
                widgets = [words(str(refusal))]
            if not page.is_attached:
                return
            await page.remove_children()
            await page.mount_all(widgets)
        if page.is_attached and self.query_one(TabbedContent).active == name:
            next((child for child in page.children if child.can_focus), page).focus()


def words(text: str | Text, classes: str = "") -> Static:
    return Static(Text(text) if isinstance(text, str) else text, classes=classes)


def data_table(
    columns: Sequence[str], rows: Sequence[Sequence[str | Text]], left: int = 1
) -> DataTable[Text]:
    """The first `left` columns are words, and the rest are figures."""

    def cell(place: int, content: str | Text) -> Text:
        text = Text(content) if isinstance(content, str) else content
        text.justify = "left" if place < left else "right"
        return text

    table: DataTable[Text] = DataTable(cursor_type="none", show_header=any(columns))
    table.can_focus, table.styles.height = False, len(rows) + any(columns)
    table.add_columns(*(cell(*column) for column in enumerate(columns)))
    table.add_rows([cell(*content) for content in enumerate(row)] for row in rows)
    return table
