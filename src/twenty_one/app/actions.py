"""Everything that can be done at a table. Words, keys, buttons, help and docs come from here."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from msgspec import Struct

from twenty_one.app import when
from twenty_one.app.controller import Controller
from twenty_one.app.hosting import give_order, hosts_way
from twenty_one.app.parsing.orders import ORDERS
from twenty_one.app.parsing.typed import choices
from twenty_one.app.replies import Info, Show
from twenty_one.app.wording.explain import explain_table
from twenty_one.app.wording.night import not_your_turn
from twenty_one.app.wording.summary import standings_line
from twenty_one.engine.commands import ActionName, Command
from twenty_one.engine.money import dollars
from twenty_one.engine.naming import chip_names
from twenty_one.errors import Refusal
from twenty_one.tables.sheet import Sheet
from twenty_one.tables.sitting import at_network_table, last_result

Group = Literal["Betting", "Playing", "Answers", "Dealing", "The coach", "Any time", "Hosting"]
Handler = Callable[[Controller, str], None]


class Action(Struct, frozen=True):
    name: str
    group: Group
    label: str
    help: str
    run: Handler
    """It is given whatever was typed after the word."""
    is_open: when.Condition
    words: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()
    dealers_words: tuple[str, ...] = ()
    """Short forms that mean this only while the dealer is asked."""
    takes_text: bool = False

    @property
    def answers(self) -> bool:
        """Whether it is for the table's question, and not something aside."""
        return self.group not in ("The coach", "Any time", "Hosting")


def _move(
    name: ActionName, group: Group, help: str, words: str, keys: str = "", dealers_words: str = ""
) -> Action:
    """A command that needs no amount. Its words and keys are separated by commas."""
    return Action(
        name,
        group,
        name.capitalize().replace("-", " "),
        help,
        lambda controller, text: controller.send(Command(name)),
        when.asked("bet" if name in ("sit-out", "leave") else name),
        _listed(words),
        _listed(keys),
        _listed(dealers_words),
    )


def _listed(text: str) -> tuple[str, ...]:
    return tuple(text.split(", ")) if text else ()


def _show(what: str) -> Handler:
    return lambda controller, text: controller.tell(Show(what))


def _bet_again(controller: Controller, text: str) -> None:
    question = controller.sitting.question
    if not question:
        raise not_your_turn(controller.sitting)
    if not (bet := controller.repeated_bet):
        raise Refusal("illegal-move", f"This wants an answer: {choices(question)}.")
    controller.send(bet)


def _flip_ace(controller: Controller, text: str) -> None:
    question, count = controller.sitting.question, None
    if question and question.about:
        count = 11 if controller.sitting.view.hand(question.about).ace_low else 1
    controller.send(Command("ace", count=count))


def _yes(controller: Controller, text: str) -> None:
    question = controller.sitting.question
    if controller.doubt:
        controller.settle_doubt(go_ahead=True)
    elif question and "no" in question.actions:
        controller.send(Command(question.actions[0]))
    else:
        raise Refusal("unknown-word", "There is nothing to say yes to just now.")


def _no(controller: Controller, text: str) -> None:
    if controller.doubt:
        controller.settle_doubt(go_ahead=False)
    else:
        controller.send(Command("no"))


def _for_less(controller: Controller, text: str) -> None:
    if when.for_less(controller):
        controller.tell(Show("less"))
    else:
        controller.send(Command("double"))


def _standings(controller: Controller, text: str) -> None:
    view = controller.sitting.view
    if view.contest and (placings := view.contest.placings(view)):
        sheet = Sheet(view.contest.heading(view, None)[0].capitalize(), (), placings)
        controller.tell(Info("standings", [standings_line(placings)], sheet))
    else:
        at_network_table(controller.sitting).ask_standings()


def _result(controller: Controller, text: str) -> None:
    if not (sheet := last_result(controller.sitting)):
        raise Refusal("illegal-move", "That is for after a tournament at a network table.")
    controller.tell(Info("result", [sheet.title, *sheet.lines], sheet))


def _phrase(controller: Controller, text: str) -> None:
    if not (phrase := at_network_table(controller.sitting).phrase):
        raise Refusal("illegal-move", "Your name is kept by a file in your data folder.")
    told = [phrase, "It gets your name and chips back on any browser here. Keep it to yourself."]
    controller.tell(Info("phrase", told, Sheet("Your phrase", tuple(told))))


def _change_places(controller: Controller, text: str) -> None:
    at_network_table(controller.sitting).move()


def _host(controller: Controller, text: str) -> None:
    hosts_way(controller.sitting)
    controller.tell(Show("host"))


def _rules(controller: Controller, text: str) -> None:
    view, told = controller.sitting.view, explain_table(controller.sitting.view)
    controller.tell(Info("rules", told, Sheet(f"The {view.table} table", tuple(told))))


def _switch(name: str, topic: str, on: str, off: str) -> Handler:
    def switch(controller: Controller, text: str) -> None:
        if topic in ("coach", "quiz"):
            controller.tutor.check_allowed()
        controller.prefer(**{name: (now := not getattr(controller.preferences, name))})
        controller.tell(Info(topic, [on if now else off]))

    return switch


def _brief(brief: bool, controller: Controller, text: str) -> None:
    controller.prefer(brief=brief)
    controller.tell(Info("words", ["Brief." if brief else "Full."]))


def _warnings(controller: Controller, text: str) -> None:
    controller.tutor.set_coach("quiet" if controller.coach.mode == "warn" else "warn")


def _chips(controller: Controller, text: str) -> None:
    sitting, racks = controller.sitting, controller.sitting.score.racks
    if sitting.view.contest:
        racks = {seat.name: seat.rack for seat in sitting.view.seats if seat.name in sitting.people}
    told = []
    for name, rack in racks.items():
        has = "You have" if sitting.is_practice or sitting.shared else f"{name} has"
        told.append(f"{has} {dollars(rack.cents)}: {chip_names(rack)}.")
    if sitting.score.shift:
        told.append(f"The bank has {dollars(sitting.score.shift.bank_cents)}.")
    controller.tell(Info("chips", told or ["You have no chips at this table."]))


def _say(controller: Controller, text: str) -> None:
    at_network_table(controller.sitting, "no-chat").say(text)


def _quit(controller: Controller, text: str) -> None:
    controller.has_quit = True


# fmt: off
ACTIONS = (
    Action("bet", "Betting", "Deal", "bet what is shown, and deal",
           _bet_again, when.asked("bet"), keys=("enter",)),
    _move("sit-out", "Betting", "sit this round out", "sit out, sit-out, sitout", "o"),
    _move("leave", "Betting", "give up this seat, or a tournament", "leave, give up"),
    Action("secret", "Betting", "Secret", "hide one bet in a tournament, as in: secret 100",
           _show("secret"), when.may_hide, keys=("x",)),

    _move("hit", "Playing", "take another card", "hit, h, hit me", "h"),
    _move("stand", "Playing", "keep what you have", "stand, s, stay, stick", "s"),
    _move("double", "Playing", "bet as much again, and take exactly one more card",
          "double, d, double down, dd", "d"),
    Action("less", "Playing", "For less", "double or insure for less, as in: double 5, or insure 3",
           _for_less, lambda controller: bool(when.for_less(controller)), keys=("l",)),
    _move("split", "Playing", "play a pair as two hands, each with your bet", "split, p, sp", "p"),
    _move("surrender", "Playing", "give up the hand for half the bet, or rescue a double",
          "surrender, r, rescue", "r"),
    Action("ace", "Playing", "Flip ace", "count your ace as 1, or as 11 again",
           _flip_ace, when.asked("ace"), ("ace", "a"), ("a",)),

    Action("yes", "Answers", "Yes", "take what is offered",
           _yes, when.wants_yes_or_no, ("yes", "y"), ("y",)),
    Action("no", "Answers", "No", "turn it down", _no, when.wants_yes_or_no, ("no", "n"), ("n",)),
    _move("insure", "Answers", "bet half as much again that the dealer has 21",
          "insure, i, insurance, even money", "i"),
    _move("rebuy", "Answers", "take a new rack", "rebuy", "r"),

    _move("deal", "Dealing", "deal the round", "deal", "enter", "d"),
    _move("peek", "Dealing", "check for 21", "peek", "enter"),
    _move("reveal", "Dealing", "show your second card", "reveal", "enter"),
    _move("draw", "Dealing", "draw a card", "draw", "d", "d, h, hit"),
    _move("call", "Dealing", "call your total, as in: call 18", "call", "enter"),
    _move("take", "Dealing", "take a losing bet", "take", "t", "t"),
    _move("push", "Dealing", "leave a tied bet", "push", "p", "p"),
    _move("pay", "Dealing", "pay the winnings only, as in: pay 7.50", "pay", "enter"),

    Action("hint", "The coach", "Coach", "the best move, and what each other one costs",
           lambda controller, text: controller.tutor.hint(),
           when.is_deciding, ("hint", "c"), ("c",)),
    Action("hints", "The coach", "Hints", "keep the hint on, or stop; on the full screen, c twice",
           _switch("hints", "coach", "Hints stay on.", "Hints come only when asked for."),
           when.may_coach, ("hints",)),
    Action("chart", "The coach", "Chart", "the best move for every hand, with yours marked",
           _show("chart"), when.may_coach, keys=("b",)),
    Action("warn", "The coach", "Warnings", "ask before a costly move, or stop asking",
           _warnings, when.may_coach, keys=("w",)),
    Action("coach", "The coach", "Coach", "set it to warn or quiet, and to judge by hand or shoe",
           lambda controller, text: controller.tutor.set_coach(text),
           when.may_coach, ("coach",), takes_text=True),
    Action("count", "The coach", "Count", "the count; count 3 checks yours; count zen picks one",
           lambda controller, text: controller.tutor.count(text),
           when.may_coach, ("count",), ("k",), takes_text=True),
    Action("indices", "The coach", "Indices", "allow index plays: top, all, illustrious or none",
           lambda controller, text: controller.tutor.set_indices(text),
           when.may_coach, ("indices",), takes_text=True),
    Action("quiz", "The coach", "Quiz", "be asked for the count now and then, or stop",
           _switch("quiz", "quiz", "You will be asked for the count now and then.", "No quiz."),
           when.may_coach, ("quiz",)),
    Action("review", "The coach", "Review", "what was skill, and what was luck",
           _show("review"), when.always, ("review",), ("v",)),

    Action("help", "Any time", "Help", "how to play",
           _show("help"), when.always, ("help", "?"), ("?",)),
    Action("rules", "Any time", "Rules", "this table's rules", _rules, when.always, ("rules",)),
    Action("look", "Any time", "Look", "the whole table again", _show("look"),
           when.always, ("look",)),
    Action("hand", "Any time", "Hand", "just your hand", _show("hand"), when.always, ("hand",)),
    Action("dealer", "Any time", "Dealer", "just the dealer's cards",
           _show("dealer"), when.always, ("dealer",)),
    Action("chips", "Any time", "Chips", "your chips", _chips, when.always, ("chips",)),
    Action("standings", "Any time", "Standings", "how a tournament or the night stands",
           _standings, when.has_standings, ("standings",), ("e",)),
    Action("result", "Any time", "Result", "the last tournament at a network table, again",
           _result, when.has_result, ("result",), ("j",)),
    Action("watch", "Any time", "Watch", "once you are out, the tournament's next round",
           lambda controller, text: controller.sitting.watch(to_the_end=False),
           when.may_watch, ("watch",), ("enter",)),
    Action("skip", "Any time", "Skip", "once you are out, go to the tournament's end",
           lambda controller, text: controller.sitting.watch(to_the_end=True),
           when.may_watch, ("skip",), ("s",)),
    Action("stats", "Any time", "Stats", "your figures",
           _show("stats"), when.always, ("stats",), ("g",)),
    Action("say", "Any time", "Say", "chat at a network table, as in: say hello",
           _say, when.is_shared, ("say",), takes_text=True),
    Action("chat", "Any time", "Chat", "chat at a network table",
           _show("chat"), when.is_shared, keys=("/",)),
    Action("away", "Any time", "Away", "have a network table stop waiting for you",
           lambda controller, text: at_network_table(controller.sitting).set_away(True),
           when.may_go_away, ("away", "afk", "brb"), ("z",)),
    Action("back", "Any time", "I'm back", "have it wait for you again; any move does too",
           lambda controller, text: at_network_table(controller.sitting).set_away(False),
           when.may_come_back, ("back", "i'm back", "im back"), ("z", "enter")),
    Action("queue", "Any time", "Wait for a seat there", "queue at the table that was full",
           _change_places, when.while_so("alone"), ("queue",), ("t",)),
    Action("move", "Any time", "Play at another table", "leave a queue, for a table with room",
           _change_places, when.while_so("queuing"), ("move",), ("t",)),
    Action("phrase", "Any time", "My phrase", "on the page or nc, what gets your name back",
           _phrase, when.has_phrase, ("phrase",)),
    Action("bell", "Any time", "Bell", "ring when your turn comes at a network table, or stop",
           _switch("bell", "bell", "Your turn rings the bell.", "The bell is off."),
           when.is_shared, ("bell",)),
    Action("host", "Any time", "Host", "the host's controls", _host, when.is_host, keys=("!",)),
    Action("tables", "Any time", "Tables", "change table, between rounds",
           _show("tables"), when.may_change_table, keys=("t",)),
    Action("home", "Any time", "Home", "company, dealing, network play, lessons and settings",
           _show("home"), when.always, keys=("m",)),
    Action("brief", "Any time", "Brief", "say less: no suits, chips or others' draws",
           partial(_brief, True), when.always, ("brief",)),
    Action("full", "Any time", "Full", "say everything again",
           partial(_brief, False), when.always, ("full",)),
    Action("quit", "Any time", "Leave", "leave, with your chips saved",
           _quit, when.always, ("quit", "q", "exit"), ("q",)),

    Action("admit", "Hosting", "Let them in", ORDERS["admit"][1], partial(give_order, "admit"),
           when.while_so("asking"), ("admit",), ("u",), takes_text=True),
    *(Action(name, "Hosting", f"{name} {takes}".strip(), does, partial(give_order, name),
             when.is_host, (name, name.replace("-", " ")), takes_text=True)
      for name, (takes, does) in ORDERS.items() if name not in ("standings", "admit")),
)
"""Where two share a key or a word, the first that is open has it."""
# fmt: on
NAMED = {action.name: action for action in ACTIONS}
