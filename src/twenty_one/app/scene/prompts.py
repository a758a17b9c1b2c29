"""The prompts in the message area, for questions that the buttons do not fully explain."""

from twenty_one.app.controller import Controller
from twenty_one.app.scene.amount_editor import AmountEditor
from twenty_one.app.wording.explain import pay_table
from twenty_one.app.wording.game_night import YOU_ARE_AWAY, idle_line
from twenty_one.app.wording.line import Line
from twenty_one.app.wording.narrator import Narrator
from twenty_one.app.wording.questions import ask


def prompts(
    controller: Controller,
    narrator: Narrator,
    editor: AmountEditor | None,
    tips: list[str],
    other_news: bool,
    by_touch: bool = False,
) -> list[Line]:
    """The status lines, followed by the prompt for the current question."""
    if controller.doubt:
        return [Line(controller.doubt.message, "head", needed=True)]
    if progress := controller.jobs.progress:
        return [Line(progress, "note", needed=True)]
    facts = (fact for fact in controller.sitting.status.facts if not fact.brief)
    lasting = [Line(fact.message, "head", needed=True) for fact in facts]
    return lasting + _asking(
        controller, narrator, editor, tips, other_news or bool(lasting), by_touch
    )


def _asking(
    controller: Controller,
    narrator: Narrator,
    editor: AmountEditor | None,
    tips: list[str],
    other_news: bool,
    by_touch: bool,
) -> list[Line]:
    view, question = narrator.view, controller.sitting.question
    if controller.sitting.may_watch:
        told = "You are out. Watch the rest a round at a time, or skip to the end."
        return [Line(told, "head", needed=True)]
    if not question:
        waits = idle_line(controller.sitting)
        return [Line(waits, "head" if controller.sitting.status.paused else "")] if waits else []
    lines = [Line(tip, "note", needed=True) for tip in tips]
    if controller.sitting.is_away:
        lines.append(Line(YOU_ARE_AWAY, "note"))
    field = editor.field if editor else ""
    if editor and editor.is_for_less:
        how = "" if by_touch else " Type it or change the chips, then press Enter."
        return [Line(f"{field.capitalize()} for how much?{how}", "head")]
    if "no" in question.actions or field in ("call", "pay"):
        lines.append(Line(ask(narrator, question), "head", needed=True))
    elif field in view.rules.side_bets and not other_news:
        return [Line(pay_table(field, brief=True), "note")]
    elif field == "bet" and not (lines or other_news or view.current_terms.is_fixed):
        sides = " Tab goes to the side bets." if view.rules.side_bets else ""
        typing = f"Type a bet or click your chips, then press Enter.{sides}"
        lines.append(Line("Tap chips to add to your bet, then deal." if by_touch else typing))
    return lines
