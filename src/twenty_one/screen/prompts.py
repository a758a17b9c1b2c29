"""What the message lines say of the question, where the buttons do not say it all."""

from twenty_one.play.controller import Controller
from twenty_one.screen.amount_editor import AmountEditor
from twenty_one.words.asking import ask
from twenty_one.words.explain import pay_table
from twenty_one.words.narrator import Line, Narrator


def prompts(
    controller: Controller,
    narrator: Narrator,
    editor: AmountEditor | None,
    tips: list[str],
    other_news: bool,
) -> list[Line]:
    view, question = narrator.view, controller.sitting.question
    if controller.sitting.may_watch:
        return [
            Line(
                "You are out. Watch the rest a round at a time, or skip to the end.",
                "head",
                needed=True,
            )
        ]
    if not question:
        bots = {seat.name for seat in view.seats if seat.bot}
        names = [
            asked.player or "the dealer" for asked in view.questions if asked.player not in bots
        ]
        waits = names and not controller.sitting.busy
        return [Line(f"Waiting for {', '.join(names)}.")] if waits else []
    if controller.doubt:
        return [Line(controller.doubt.message, "head", needed=True)]
    lines = [Line(tip, "note", needed=True) for tip in tips]
    field = editor.field if editor else ""
    if "no" in question.actions or field in ("call", "pay"):
        lines.append(Line(ask(narrator, question), "head", needed=True))
    elif field == "double":
        return [Line("Double for how much? Type it or change the chips, then press Enter.", "head")]
    elif field in view.rules.side_bets and not other_news:
        return [Line(pay_table(field, brief=True), "note")]
    elif field == "bet" and not (lines or other_news or view.daily):
        sides = " Tab goes to the side bets." if view.rules.side_bets else ""
        lines.append(Line(f"Type a bet or click your chips, then press Enter.{sides}"))
    return lines
