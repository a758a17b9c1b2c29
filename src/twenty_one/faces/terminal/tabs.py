"""A whole screen of tabs, each filled in a thread when it is first opened."""

from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Static, TabbedContent, TabPane

from twenty_one.app.menus.requests import Pages
from twenty_one.app.wording.line import Line
from twenty_one.errors import Failure, Refusal
from twenty_one.faces.terminal.art.themes import Look
from twenty_one.faces.terminal.dialogs import Dialog, KeyButton
from twenty_one.faces.terminal.records import widget_for
from twenty_one.faces.terminal.waiting import Meter, in_the_background


class Tabbed(Dialog[str]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark,g,v", "dismiss(None)"),
        Binding("right,tab", "turn(1)", priority=True),
        Binding("left,shift+tab", "turn(-1)", priority=True),
    ]

    def __init__(self, pages: Pages, look: Look) -> None:
        super().__init__()
        self._tabs = {f"tab-{n}": report for n, report in enumerate(pages.reports.values())}
        self._titles, self._first = list(pages.reports), f"tab-{pages.first}"
        self._look, self._onward = look, pages.onward
        self._filled: set[str] = set()

    def compose(self) -> ComposeResult:
        with TabbedContent(initial=self._first):
            for title, name in zip(self._titles, self._tabs, strict=True):
                with TabPane(title, id=name), VerticalScroll():
                    yield Static("One moment...", classes="waiting")
        with Horizontal(classes="keys"):
            for key, label in self._onward.items():
                yield KeyButton(key, label, f"dismiss('{key}')")
            if len(self._tabs) > 1:
                yield KeyButton("→", "Next tab", "turn(1)")
            yield Static("↑↓ Scroll", classes="how")
            yield KeyButton("Esc", "Back", "dismiss(None)")

    def on_key(self, event: events.Key) -> None:
        if event.key in self._onward:
            self.dismiss(event.key)

    def action_turn(self, step: int) -> None:
        content, names = self.query_one(TabbedContent), list(self._tabs)
        self.set_focus(None)  # Otherwise the focused widget would reopen the old tab.
        content.active = names[(names.index(content.active) + step) % len(names)]

    def on_tabbed_content_tab_activated(self, event: TabbedContent.TabActivated) -> None:
        self.run_worker(self._open(event.pane))

    async def _open(self, pane: TabPane) -> None:
        name, page = pane.id or "", pane.query_one(VerticalScroll)
        if name not in self._filled:
            self._filled.add(name)
            meter, waiting = Meter(), page.query_one(Static)
            waiting.set_interval(0.25, lambda: waiting.update(Text(meter.line)))
            try:
                report = await in_the_background(self._tabs[name], meter)
            except (Refusal, Failure) as refusal:
                report = [Line(str(refusal))]
            if not page.is_attached:
                return
            await page.remove_children()
            await page.mount_all(widget_for(part, self._look) for part in report)
        if page.is_attached and self.query_one(TabbedContent).active == name:
            next((child for child in page.children if child.can_focus), page).focus()
