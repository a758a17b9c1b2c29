"""Actions that only turn something on or off."""

from twenty_one.app.controller import Controller
from twenty_one.app.replies import Info


def toggle_warnings(controller: Controller, text: str) -> None:
    controller.set_coach("quiet" if controller.coach.mode == "warn" else "warn")


def toggle_hints(controller: Controller, text: str) -> None:
    controller.check_coach_allowed()
    controller.prefer(hints=not controller.preferences.hints)
    on = controller.preferences.hints
    controller.tell(Info("coach", ["Hints stay on." if on else "Hints come only when asked for."]))


def set_brief(controller: Controller, brief: bool) -> None:
    controller.prefer(brief=brief)
    controller.tell(Info("words", ["Brief." if brief else "Full."]))


def toggle_bell(controller: Controller, text: str) -> None:
    controller.prefer(bell=not controller.preferences.bell)
    on = controller.preferences.bell
    controller.tell(Info("bell", ["Your turn rings the bell." if on else "The bell is off."]))
