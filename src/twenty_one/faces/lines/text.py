"""The plain-text face, for people playing line by line."""

import re
from collections.abc import Callable

from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.strategy.advice import Advice
from twenty_one.app.actions.registry import NAMED
from twenty_one.app.controller import Doubt
from twenty_one.app.wording import advice as coach
from twenty_one.app.wording.counting import count_line
from twenty_one.app.wording.explain import limits, rules_in_brief
from twenty_one.app.wording.game_night import PAUSED, idle_line
from twenty_one.app.wording.house_rules import house_rule
from twenty_one.app.wording.invitation import invitation_text
from twenty_one.app.wording.line import Line, Tone
from twenty_one.app.wording.narrator import Narrator
from twenty_one.app.wording.questions import ask
from twenty_one.app.wording.summary import chances_lines, standings_line, summary
from twenty_one.engine.check import spots_of
from twenty_one.engine.commands import ActionName, Command, Question
from twenty_one.engine.events import RoundOver
from twenty_one.engine.money import dollars, signed
from twenty_one.engine.naming import Lettering, chip_names, move_name, spot_name
from twenty_one.errors import Mistake, Refusal
from twenty_one.tables.host_commands import Invitation
from twenty_one.tables.sittings.base import Sitting, last_result
from twenty_one.tables.view import Update, View

# The terminal's own palette, which its theme keeps readable on light and dark backgrounds.
_TONES = {"good": "32", "bad": "31", "note": "36", "head": "1"}
_CARD = re.compile(r"\b(?:10|[2-9AJQK])(?:([♥♦]|[hd]\b)|[♠♣]|[sc]\b)")
_WITH_AMOUNT = {"call": "call TOTAL", "pay": "pay AMOUNT"}


def with_key(move: str, name: str = "") -> str:
    """Mark the move's key in its name, as in (h)it or s(p)lit."""
    key = NAMED[move].keys[0]
    return (name or move).replace(key, f"({key})", 1)


def _sentence(parts: list[str]) -> str:
    text = ", ".join(parts)
    return f"{text[0].upper()}{text[1:]}."


def coloured(line: Line) -> str:
    tone = _TONES.get(line.tone, "")
    text = _CARD.sub(
        lambda card: f"\x1b[{'1;31' if card[1] else '0;1'}m{card[0]}\x1b[0;{tone or 0}m", line.text
    )
    return f"\x1b[{tone}m{text}\x1b[0m" if tone else text


class TextFace:
    """With `echoes`, the terminal shows what is typed, so a prompt leaves its line open."""

    def __init__(
        self,
        sitting: Sitting,
        write: Callable[[str], None],
        lettering: Lettering = "symbols",
        colour: bool = False,
        echoes: bool = False,
    ) -> None:
        self.lettering = lettering
        self._sitting, self._write = sitting, write
        self._colour, self._echoes = colour, echoes
        self._line_open = self.needs_prompt = self.brief = False
        self._idle = ""

    def typed(self) -> None:
        """Note that the person pressed Enter, which ended the prompt's line."""
        self._line_open = False

    def greet(self) -> None:
        view = self._sitting.view
        if view.contest:
            self._say(f"TwentyOne: the {view.table}", "head")
            self._say(_sentence(rules_in_brief(view.rules)[:-1]))
            self.inform("rules", view.contest.rules())
            return
        self._say(f"TwentyOne: the {view.table} table", "head")
        self._say(_sentence(rules_in_brief(view.rules)))
        self._say("Type help for how to play, or q to leave.", "note")
        if view.table == "classic" and self._sitting.own_party:
            self._say("Other tables have doubling and splitting: try 21 --table vegas.", "note")
        if view.rules.side_bets and not self._sitting.deals:
            names, first = ", ".join(view.rules.side_bets), view.rules.side_bets[0]
            self._say(f"Side bets: {names}. Try bet 10 {first} 1, or rules to see more.", "note")
        for name, rack in self._sitting.score.racks.items():
            self._say(f"{self._sitting.has(name)} {dollars(rack.cents)}: {chip_names(rack)}.")

    def show(self, update: Update) -> None:
        narrator = self._narrator(update.view)
        for event in update.events:
            if line := narrator.tell(event):
                self._say(line.text, line.tone)
            if rule := house_rule(narrator, event):
                self._say(rule, "note")
            contest = update.view.contest
            if getattr(event, "code", "") == "winner" and contest and self._sitting.shared:
                self._say("\n".join(contest.sheet(update.view, (), self.lettering).lines))
            if getattr(event, "code", "") == "result" and (sheet := last_result(self._sitting)):
                self._say("\n".join((sheet.title, *sheet.lines)))
            if isinstance(event, RoundOver):
                self._bankrolls(narrator, event)
            elif getattr(event, "code", "") in ("resumed", "joined") and update.view.phase != "bet":
                self._look(update.view)

    def ask(self, question: Question, repeated_bet: Command | None) -> None:
        view, self._idle = self._sitting.view, ""
        asked, seat = ask(self._narrator(view), question), view.seat(question.player)
        if seat and question.actions == ("bet",):
            self._say_where_it_stands(seat.name)
            again = limits(view.current_terms)
            if bet := repeated_bet:
                again = f"Enter for {' and '.join(map(spot_name, spots_of(bet)))}"
                if view.current_terms.bets_in_turn:
                    again += f", {limits(view.current_terms)}"
            if seat.name in view.current_terms.may_bet_in_secret:
                again += "; add secret to hide it"
            self._prompt(f"{asked} ({again})")
        elif "no" in question.actions:
            self._prompt(f"{asked} (y/n)")
        elif self.brief and seat:
            self._prompt(asked)
        else:
            self._prompt(f"{asked} {', '.join(self._spelt(question, m) for m in question.actions)}")

    def _say_where_it_stands(self, name: str) -> None:
        view = self._sitting.view
        if contest := view.contest:
            stage, going = ", ".join(contest.stage), contest.standing(view, name)
            self._say(f"{stage[0].upper()}{stage[1:]}: {going}.", "head")
            if placings := contest.placings(view):
                self._say(standings_line(placings))
            if coming := contest.coming():
                self._say(f"{'; '.join(coming).capitalize()}.", "note")

    def _spelt(self, question: Question, move: ActionName) -> str:
        if move == "ace" and question.about:
            return "ace 11" if self._sitting.view.hand(question.about).ace_low else "ace 1"
        if move in _WITH_AMOUNT:
            return _WITH_AMOUNT[move]
        hand = self._sitting.view.hand(question.about) if question.about else None
        name, amount = move_name(move, hand=hand), question.amount(move)
        if self.lettering != "words" and question.player is not None:
            name = with_key(move, name)
        return f"{name} for free" if amount and amount.free else name

    def ask_again(self, question: Question, doubt: Doubt) -> None:
        self._prompt(f"Coach: {doubt.message} (y/n)" if doubt.advice else f"{doubt.message} (y/n)")

    def refuse(self, refusal: Refusal) -> None:
        self._say(f"{'Pit boss: ' if isinstance(refusal, Mistake) else ''}{refusal.message}", "bad")

    def hint(self, advice: Advice) -> None:
        self._say(coach.costs_line(advice), "note")
        self._say(coach.why(advice), "note")

    def chances(self, by_bet: list[tuple[int, float]]) -> None:
        for line in chances_lines(by_bet):
            self._say(line, "note")

    def invite(self, invitation: Invitation) -> None:
        self._say(invitation_text(invitation, self.lettering == "symbols", self._echoes))

    def idle(self) -> None:
        """Say whom the table is waiting for, unless that is what was said last time."""
        if (line := idle_line(self._sitting)) and line not in (self._idle, PAUSED):
            self._say(line, "note")
        self._idle = line

    def ring(self) -> None:
        self._write("\a")

    def count(self, counting: Counting) -> None:
        self._say(count_line(self._sitting.view, counting), "note")

    def look(self) -> None:
        self._look(self._sitting.view)

    def inform(self, topic: str, paragraphs: list[str]) -> None:
        import textwrap

        for paragraph in paragraphs:
            self._say(
                paragraph
                if "\n" in paragraph
                else textwrap.fill(paragraph, 79, subsequent_indent="  ")
            )

    def farewell(self) -> None:
        for line in summary(self._sitting, self.lettering):
            self._say(line.text, line.tone)

    def _look(self, view: View) -> None:
        narrator = self._narrator(view)
        self._say(
            f"The {view.table} table, {view.dealt} of {view.variant.shoe_size} cards dealt.", "head"
        )
        if view.dealer:
            hole = ", one face down" if view.hole_down else ""
            self._say(f"Dealer: {narrator.dealer_hand(view.dealer)}{hole}")
        for seat in view.seats:
            told = [narrator.bet(bet) for bet in seat.bets]
            away = ", away" if seat.name in self._sitting.status.away else ""
            self._say(
                f"{seat.name} ({dollars(seat.rack.cents)}{away}): {'; '.join(told) or 'no bet'}"
            )

    def _bankrolls(self, narrator: Narrator, over: RoundOver) -> None:
        for seat in over.seats:
            if seat.name in self._sitting.people:
                self._say(
                    f"{narrator.does(seat.name, 'have', 'has')} {dollars(seat.rack.cents)}.", "head"
                )
        if self._sitting.deals and narrator.view.shift:
            result = signed(-sum(seat.net_cents for seat in over.seats))
            self._say(
                f"The house: {result}. Bank {dollars(narrator.view.shift.bank_cents)}.", "head"
            )
        self._say("")

    def _narrator(self, view: View) -> Narrator:
        return Narrator(view, self._sitting.people, self._sitting.deals, self.lettering, self.brief)

    def _prompt(self, text: str) -> None:
        if (seconds := self._sitting.status.seconds_left) is not None:
            text += f" [{seconds}s]"
        self._put(Line(f"{text} > "), "" if self._echoes else "\n")
        self._line_open, self.needs_prompt = self._echoes, False

    def _say(self, text: str, tone: Tone = "") -> None:
        self._put(Line(text, tone), "\n")

    def _put(self, line: Line, end: str) -> None:
        start = "\n" if self._line_open else ""
        self._write(start + (coloured(line) if self._colour else line.text) + end)
        self._line_open, self.needs_prompt = False, True
