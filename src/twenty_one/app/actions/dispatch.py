"""Runs the action for a typed line or a key. A refusal changes nothing and is shown as news."""

from twenty_one.app.actions.registry import ACTIONS, NAMED, Action
from twenty_one.app.controller import Controller
from twenty_one.app.parsing.typed import MAX_LINE, choices, with_amount
from twenty_one.app.wording.game_night import not_your_turn
from twenty_one.engine.commands import Command, Question
from twenty_one.errors import Refusal
from twenty_one.text import quoted, suggestion, tidy


def hear(controller: Controller, line: str) -> None:
    try:
        _hear(controller, line)
    except Refusal as refusal:
        controller.tell(refusal)


def perform(controller: Controller, wanted: Action | Command) -> None:
    """Run the action of a key or button, or send a command that a face has built."""
    try:
        _check_not_in_doubt(controller, wanted)
        if isinstance(wanted, Command):
            controller.send(wanted)
        else:
            wanted.run(controller)
    except Refusal as refusal:
        controller.tell(refusal)


def action_for_key(controller: Controller, key: str) -> Action | None:
    """The key's available action, or else the one probably meant, so it can explain its refusal."""
    matching = [action for action in ACTIONS if key in action.keys]
    if is_open := [action for action in matching if action.is_open(controller)]:
        return is_open[0]
    matching = [action for action in matching if not action.is_urgent]
    question = controller.sitting.question
    deals = question.player is None if question else controller.sitting.deals
    meant = (
        a for a in matching if not a.answers or (a.group == "Dealing") == deals or a.name == "stand"
    )
    return next(meant, None)


def is_word_for(name: str, line: str) -> bool:
    return tidy(line) in NAMED[name].words


def _hear(controller: Controller, line: str) -> None:
    if len(line) > MAX_LINE:
        raise Refusal("line-too-long", f"That line is over {MAX_LINE:,} characters.")
    text, question = tidy(line), controller.sitting.question
    word = text.partition(" ")[0]
    for action in ACTIONS:
        if action.answers:
            continue
        if text in action.words:
            action.run(controller)
            return
        if action.takes_text and word in action.words:
            action.run(controller, "".join(line.split(maxsplit=1)[1:]))
            return
    if controller.sitting.may_watch and not text:
        NAMED["watch"].run(controller)
        return
    if not question and controller.sitting.is_away:
        NAMED["back"].run(controller)
        return
    if not question:
        raise not_your_turn(controller.sitting)
    answer = _answer(controller, text, question)
    _check_not_in_doubt(controller, answer)
    if answer:
        answer.run(controller)
    elif command := with_amount(text, controller.sitting.view, question):
        controller.send(command)
    else:
        raise _not_understood(text, question)


def _answer(controller: Controller, text: str, question: Question) -> Action | None:
    if not text:
        only_step = len(question.actions) == 1
        return NAMED[question.actions[0]] if only_step else None
    matching = [action for action in ACTIONS if text in action.words]
    if question.player is None:
        matching = [action for action in ACTIONS if text in action.dealers_words] or matching
    is_open = [action for action in matching if action.is_open(controller)]
    if is_open:
        return is_open[0]
    return matching[-1] if matching else None


def _check_not_in_doubt(controller: Controller, wanted: Action | Command | None) -> None:
    allowed = isinstance(wanted, Action) and (wanted.name in ("yes", "no") or not wanted.answers)
    if controller.doubt and not allowed:
        raise Refusal("illegal-move", "Say yes to do it anyway, or no to think again.")


def _not_understood(text: str, question: Question) -> Refusal:
    hint = f" Say {choices(question)}."
    if not text:
        return Refusal("unknown-word", hint.strip())
    word, known = text.split()[0], [word for action in ACTIONS for word in action.words]
    if word not in known:
        longer = [other for other in known if len(other) > 3]
        hint = suggestion(word, question.actions) or suggestion(word, longer) or hint
    return Refusal("unknown-word", f"{quoted(text)} means nothing here.{hint}")
