"""Small dialogs: a line to type, and a list to pick from."""

from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.await_complete import AwaitComplete
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from twenty_one.app.menus.requests import Ask, Choice, Pick
from twenty_one.errors import Failure, Refusal

T = TypeVar("T")


class KeyButton(Static):
    """Shows a key and what it does. Clicking it is the same as pressing the key."""

    def __init__(self, key: str, label: str, action: str) -> None:
        super().__init__(Text.assemble((key, "bold"), f" {label}"))
        self._action = action

    async def on_click(self) -> None:
        await self.run_action(f"screen.{self._action}")


class Dialog(ModalScreen[T | None]):
    ALLOW_SELECT = False
    CSS_PATH = Path(__file__).with_name("dialogs.tcss")
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q", "dismiss(None)")]

    def dismiss(self, result: T | None = None) -> AwaitComplete:
        """Dismiss only while active, since a second call would close the screen beneath."""
        return super().dismiss(result) if self.is_active else AwaitComplete()


class AskDialog(Dialog[str]):
    def __init__(self, ask: Ask) -> None:
        super().__init__()
        self._question, self._accept = ask.question, ask.accept
        self._input = Input(ask.offered, max_length=300, compact=True)
        self._input.cursor_blink = False

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield Static(Text(self._question), classes="title")
            yield self._input
            yield Static(classes="refusal")
            with Horizontal(classes="keys"):
                yield KeyButton("Enter", "Go on", "accept")
                yield KeyButton("Esc", "Back", "dismiss(None)")

    def on_input_submitted(self) -> None:
        self.action_accept()

    def action_accept(self) -> None:
        try:
            self.dismiss(self._accept(self._input.value))
        except (Refusal, Failure) as refusal:
            self.query_one(".refusal", Static).update(Text(str(refusal)))


class Choices(OptionList):
    """A list that marks the highlighted choice with ">", so that colour is not the only cue."""

    def __init__(self, choices: Mapping[str, Choice], chosen: str | None = None) -> None:
        width = max((len(one.label) for one in choices.values() if one.detail), default=0)
        self._choices = {
            key: f"{one.label:<{width}}  {one.detail}".rstrip() for key, one in choices.items()
        }
        options = (Option(Text(f"  {text}"), key) for key, text in self._choices.items())
        super().__init__(*options, compact=True)
        self._first = list(choices).index(chosen) if chosen and chosen in choices else 0

    def on_mount(self) -> None:
        self.highlighted = self._first

    def on_option_list_option_highlighted(self) -> None:
        for place, (key, text) in enumerate(self._choices.items()):
            mark = ">" if place == self.highlighted else " "
            self.replace_option_prompt(key, Text(f"{mark} {text}"))


class PickDialog(Dialog[str]):
    def __init__(self, pick: Pick) -> None:
        super().__init__()
        self._pick = pick

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield Static(Text(self._pick.title), classes="title")
            if self._pick.above:
                yield VerticalScroll(
                    Static(Text("\n".join(self._pick.above))), classes="above", can_focus=False
                )
            yield Choices(self._pick.choices, self._pick.chosen)
            with Horizontal(classes="keys"):
                yield Static("Arrows and Enter, or click", classes="how")
                yield KeyButton("Esc", "Back", "dismiss(None)")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option.id)
