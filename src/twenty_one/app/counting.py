"""A count at the table: showing it, choosing it, and being asked for it."""

from typing import get_args

from twenty_one.analysis.counting.plays import Which
from twenty_one.analysis.counting.systems import Counting
from twenty_one.app.controller import Controller
from twenty_one.app.replies import Info, Show
from twenty_one.app.wording.counting import read_count, read_tags, start_line, tags_line
from twenty_one.errors import Refusal
from twenty_one.text import tidy


def count(controller: Controller, text: str) -> None:
    """With a number it is checked, and with a system's name or tags that is taken up."""
    controller.check_coach_allowed()
    view, counting = controller.sitting.view, controller.coach.standard.counting
    if not text.strip():
        controller.tell(Show("count"))
    elif (answer := read_count(text)) is not None:
        running = counting.running(view.seen, view.variant)
        told = f"{'Right' if answer == running else 'No'}: the running count is {running:+g}."
        controller.tell(Info("quiz", [told]))
    else:
        tags, told = read_tags(text)
        controller.coach.change(counting=(counting := Counting(tags)))
        told = f"{told or tags_line(counting)} {start_line(counting, view.variant)}"
        controller.tell(Info("coach", [told]))


def set_indices(controller: Controller, text: str) -> None:
    controller.check_coach_allowed()
    if tidy(text) not in get_args(Which):
        raise Refusal("unknown-word", "Say indices top, indices all or indices none.")
    controller.coach.change(indices=tidy(text))
    controller.set_coach("")


def toggle_quiz(controller: Controller, text: str) -> None:
    controller.check_coach_allowed()
    controller.prefer(quiz=not controller.preferences.quiz)
    told = "You will be asked for the count now and then."
    controller.tell(Info("quiz", [told if controller.preferences.quiz else "No more asking."]))
