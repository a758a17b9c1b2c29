"""A game as questions and typed answers. It does no I/O, so a socket can carry it too."""

from typing import TYPE_CHECKING

from twenty_one.coach.advice import Advice
from twenty_one.coach.coach import Coach, check_allowed
from twenty_one.errors import Refusal
from twenty_one.game.commands import Command, Question
from twenty_one.game.money import dollars
from twenty_one.plain.face import Face
from twenty_one.table.sitting import Sitting
from twenty_one.text import tidy
from twenty_one.words.advice import coach_line
from twenty_one.words.explain import BASICS, DEALING, elsewhere, explain_rules
from twenty_one.words.naming import chip_names
from twenty_one.words.typed import ASIDES, NO, YES, Aside, understand

if TYPE_CHECKING:
    from twenty_one.store.database import Database

_PLAYING = """\
To bet     25, $25, 2 red 1 green, all in. Enter repeats the last bet.
           sit out skips a round, and leave gives up the seat.
To play    hit (h), stand (s), and where the table has them: double (d),
           double 5, split (p), surrender (r), ace 1, ace 11, yes (y), no (n)."""
_DEALING = """\
To deal    deal, peek, reveal (Enter does each of those), draw (d), stand (s).
Trainees   call 18, take (t), push (p), pay 7.50."""
_ANY_TIME = """\
Any time   rules, chips, look, stats, say TEXT (network), quit (q).
The coach  hint, count, review, coach warn, coach quiet, coach shoe, coach hand."""


class Dialogue:
    def __init__(
        self, sitting: Sitting, face: Face, coach: Coach, database: "Database | None" = None
    ) -> None:
        self.sitting, self.face, self.coach = sitting, face, coach
        self._database = database
        self._quit = False
        self._doubt: tuple[Question, Command, Advice] | None = None
        self._advice_after = ""

    @property
    def over(self) -> bool:
        return self._quit or self.sitting.over

    def catch_up(self) -> bool:
        """Show the news. Returns whether there was any."""
        news = self.sitting.news()
        for item in news:
            if isinstance(item, Refusal):
                item.message += self._advice_after
                self.face.refuse(item)
            else:
                self.face.show(item)
        if self._doubt and self._doubt[0] != self.sitting.question:
            self._doubt = None
        return bool(news)

    def ask(self) -> None:
        if self._doubt:
            self.face.ask_again(self._doubt[0], self._doubt[2])
        elif question := self.sitting.question:
            self.face.ask(question)

    def hear(self, line: str) -> None:
        self.face.typed()
        try:
            self._hear(line)
        except Refusal as refusal:
            self.face.refuse(refusal)

    def _hear(self, line: str) -> None:
        sitting, question = self.sitting, self.sitting.question
        if self._doubt and tidy(line).partition(" ")[0] not in ASIDES:
            if tidy(line) not in YES + NO:
                raise Refusal("illegal-move", "Say yes to do it anyway, or no to think again.")
            (question, command, _), self._doubt = self._doubt, None
            if tidy(line) in YES:
                sitting.send(question.player, command)
            return
        said = understand(line, sitting.view, question)
        if isinstance(said, Aside):
            self._aside(said)
        elif question and (warning := self.coach.warning(sitting, said)):
            self._doubt = (question, said, warning)
        elif question:
            self._advice_after = (
                elsewhere(sitting.view.rules, said.action)
                if question.player and not sitting.shared
                else ""
            )
            sitting.send(question.player, said)

    def _aside(self, aside: Aside) -> None:
        sitting, face = self.sitting, self.face
        match aside.word:
            case "quit":
                self._quit = True
            case "help":
                role = [*DEALING, _DEALING] if sitting.deals else [*BASICS, _PLAYING]
                face.inform("help", [*role, _ANY_TIME])
            case "rules":
                face.inform("rules", explain_rules(sitting.view.rules))
            case "chips":
                racks = sitting.racks.items()
                told = tuple(
                    f"{name} has {dollars(r.cents)}: {chip_names(r)}." for name, r in racks
                )
                bank = (
                    [f"The bank has {dollars(sitting.shift.bank_cents)}."] if sitting.shift else []
                )
                face.inform("chips", [*told, *bank] or ["You have no chips at this table."])
            case "look":
                face.look()
            case "hint":
                face.hint(self.coach.hint(sitting))
            case "count":
                check_allowed(sitting)
                face.count()
            case "coach":
                self._set_coach(aside.text)
            case "say":
                sitting.say(aside.text)
            case _:
                self._report(aside.word)

    def _set_coach(self, setting: str) -> None:
        check_allowed(self.sitting)
        match setting.removeprefix("sees "):
            case "warn" | "on":
                self.coach.change(mode="warn")
            case "quiet" | "off":
                self.coach.change(mode="quiet")
            case "shoe":
                self.coach.change(sees="shoe")
            case "hand":
                self.coach.change(sees="hand")
            case other if other:
                raise Refusal(
                    "unknown-word", "Say coach warn, coach quiet, coach shoe or coach hand."
                )
        self.face.inform("coach", [coach_line(self.coach.mode, self.coach.sees)])

    def _report(self, which: str) -> None:
        from twenty_one.reports.at_table import review_at_table, stats_at_table
        from twenty_one.reports.parts import as_text

        lettering = self.face.lettering
        if which == "stats":
            report = stats_at_table(self._database, self.sitting)
        else:
            report = review_at_table(self._database, self.sitting, self.coach.sees, lettering)
        self.face.inform(which, [as_text(report, lettering == "symbols")])
