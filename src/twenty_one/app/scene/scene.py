"""All that the table shows at one moment. A face decides only where it goes and how it looks."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.strategy.advice import Advice
from twenty_one.app.actions.registry import Action
from twenty_one.app.scene import buttons
from twenty_one.app.scene.amount_editor import AmountEditor
from twenty_one.app.scene.buttons import Button
from twenty_one.app.scene.key_input import KeyInput
from twenty_one.app.scene.message_log import RoundNote
from twenty_one.app.scene.prompts import prompts
from twenty_one.app.wording.line import Line
from twenty_one.app.wording.narrator import Narrator
from twenty_one.engine.commands import Question
from twenty_one.engine.seat import Place, Seat
from twenty_one.tables.view import View

_SEE_THE_RESULT = Button("enter", "See the result", marked=True)


class Scene(Struct, frozen=True):
    narrator: Narrator
    focus: Place | None = None
    question: Question | None = None
    """The question for this keyboard, or None while cards are still moving."""
    editor: AmountEditor | None = None
    news: Sequence[Line] = ()
    prompts: Sequence[Line] = ()
    buttons: Sequence[Button] = ()
    keys: Sequence[Button] = ()
    """The keys that the footer lists."""
    menu: Sequence[Action] = ()
    hint: Advice | None = None
    hints_on: bool = False
    may_coach: bool = True
    tells_decks: bool = True
    counting: Counting | None = None
    """The counting system, if the count is being shown."""
    seconds: int | None = None
    away: tuple[str, ...] = ()
    notes: Sequence[str] = ()
    """The short forms of status lines, a word or two each."""
    rounds: Sequence[RoundNote] = ()
    net_cents: int = 0
    talk: Sequence[str] = ()
    fresh_talk: str = ""

    @property
    def view(self) -> View:
        return self.narrator.view

    @property
    def own_seat(self) -> Seat | None:
        """The seat of the person at this keyboard whose turn it is, or else of the first person."""
        people = self.narrator.people
        asked = self.question.player if self.question else self.focus and self.focus.player
        return self.view.seat(asked if asked in people else next(iter(people), None))


def scene_of(
    controls: KeyInput, view: View, *, is_moving: bool = False, by_touch: bool = False
) -> Scene:
    """Build the scene. While cards are moving, `view` lags the table and no question is shown."""
    controller, sitting, log = controls.controller, controls.sitting, controls.message_log
    question, likes = None if is_moving else sitting.question, controller.preferences
    editor, hint = (controls.editor, controls.hint) if question else (None, None)
    tips = controls.tips if question and not (hint and by_touch) else []
    narrator, has_news = Narrator(view, sitting.people, sitting.deals), bool(log.told or hint)
    shown = [] if is_moving or sitting.over else buttons.buttons(controller, question, editor, hint)
    if sitting.over and controls.holds_last_hand and not is_moving:
        shown = [_SEE_THE_RESULT]
    scene = Scene(
        narrator,
        question=question,
        editor=editor,
        news=[*log.told],
        prompts=[]
        if is_moving
        else prompts(controller, narrator, editor, tips, has_news, by_touch),
        buttons=buttons.by_touch(controller, shown, editor) if by_touch else shown,
        keys=[] if by_touch else buttons.footer(controller, editor),
        menu=buttons.menu(controller) if by_touch and not sitting.over else [],
        hint=hint,
        hints_on=likes.hints,
        may_coach=sitting.may_coach,
        tells_decks=not sitting.coaching.plan,
        counting=controller.coach.standard.counting
        if likes.counting and sitting.may_coach
        else None,
        seconds=sitting.status.seconds_left,
        away=sitting.status.away,
        notes=[fact.brief for fact in sitting.status.facts if fact.brief],
        rounds=log.rounds,
        net_cents=log.net_cents,
        talk=log.talk,
        fresh_talk=log.fresh_talk,
    )
    if not (question and (quiz := controls.quiz)):
        return scene
    asked = [Line(quiz.question, "head", needed=True)]
    return replace(scene, editor=None, prompts=asked, buttons=quiz.buttons(), keys=[])
