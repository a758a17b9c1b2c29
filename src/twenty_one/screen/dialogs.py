"""Three small dialogs: a line to type, a list to pick from, and a page to read."""

import asyncio
from collections.abc import Callable
from typing import ClassVar, TypeVar

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.await_complete import AwaitComplete
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from twenty_one.errors import Failure, Refusal

T = TypeVar("T")


class Dialog(ModalScreen[T | None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q", "dismiss(None)")]

    def dismiss(self, result: T | None = None) -> AwaitComplete:
        """Only once, or it would close the screen beneath as well."""
        return super().dismiss(result) if self.is_active else AwaitComplete()


class Ask(Dialog[str]):
    """`accept` turns what was typed into the answer, or refuses it."""

    def __init__(self, question: str, accept: Callable[[str], str], offered: str = "") -> None:
        super().__init__()
        self._question, self._accept, self._offered = question, accept, offered

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Static(Text(self._question), classes="title")
            yield Input(self._offered, max_length=200, compact=True)
            yield Static("Enter to go on, Esc to go back", classes="keys")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self.dismiss(self._accept(event.value))
        except (Refusal, Failure) as refusal:
            self.query_one(".keys", Static).update(Text(str(refusal), "bold #ffa69e"))


class Pick(Dialog[str]):
    def __init__(self, title: str, choices: dict[str, str], chosen: str | None = None) -> None:
        super().__init__()
        self._title, self._choices = title, dict(choices)
        self._first = list(choices).index(chosen) if chosen in choices else 0
        self._list = OptionList(
            *(Option(Text(text), key) for key, text in choices.items()), compact=True
        )

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Static(Text(self._title), classes="title")
            yield self._list
            yield Static("Arrows and Enter, or click. Esc to go back", classes="keys")

    def on_mount(self) -> None:
        self._list.highlighted = self._first

    def reword(self, key: str, text: str) -> None:
        self._choices[key] = text
        self._mark()

    def on_option_list_option_highlighted(self) -> None:
        self._mark()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option.id)

    def _mark(self) -> None:
        for place, (key, text) in enumerate(self._choices.items()):
            mark = ">" if place == self._list.highlighted else " "
            self._list.replace_option_prompt(key, Text(f"{mark} {text}"))


class Page(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space,question_mark,g,v", "dismiss(None)")
    ]

    def __init__(self, write: Callable[[], RenderableType]) -> None:
        super().__init__()
        self.body = Static("One moment...", markup=False)
        self._write = write

    def on_mount(self) -> None:
        self.run_worker(self._fill())

    async def _fill(self) -> None:
        try:
            self.body.update(await asyncio.to_thread(self._write))
        except (Refusal, Failure) as refusal:
            self.body.update(Text(str(refusal)))

    def compose(self) -> ComposeResult:
        yield VerticalScroll(self.body)
        yield Static("Esc goes to the table. Arrows scroll", classes="keys")
