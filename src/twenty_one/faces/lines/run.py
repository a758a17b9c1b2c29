"""A run line by line: the loop, and its face in words."""

import textwrap
from collections.abc import Callable, Iterable

from twenty_one.app.run import items, sharing, wording
from twenty_one.app.run.actions import ACTIONS, TYPED_HELP
from twenty_one.app.run.play import RunPlay
from twenty_one.app.run.typed import read_line
from twenty_one.app.wording.line import Line, Tone
from twenty_one.engine.events import Dealt, Notice, Revealed
from twenty_one.engine.naming import Lettering, card_name, card_names, plural
from twenty_one.errors import Refusal
from twenty_one.faces.lines.run_json import RunAsJson
from twenty_one.faces.lines.text import coloured
from twenty_one.tables.run import shop
from twenty_one.tables.run.content.tables import ROOMS
from twenty_one.tables.run.content.tricks import TRICKS
from twenty_one.tables.run.content.unlocks import DEEDS
from twenty_one.tables.run.events import RunEvent, RunMove, Scored, Swapped, TrickUsed, Unlocked
from twenty_one.tables.run.hint import Worth


class RunInWords:
    def __init__(
        self,
        play: RunPlay,
        write: Callable[[str], None],
        lettering: Lettering,
        colour: bool,
        echoes: bool,
    ) -> None:
        self._play, self._write, self.lettering = play, write, lettering
        self._colour, self._echoes, self._shown = colour, echoes, object()

    def greet(self) -> None:
        self._say("TwentyOne: the run. Type help for how to play, or q to leave.", "head")

    def show(self, event: RunEvent) -> None:
        match event:
            case Dealt(None, str(card), hand) if len(hand.cards) > 2:
                self._say(f"Dealer draws {card_name(card, self.lettering)}.")
            case Revealed(_, cards):
                self._say(f"Dealer has {card_names(cards, self.lettering)}.")
            case Swapped(_, _, out):
                self._say(f"{card_name(out, self.lettering).capitalize()} goes up your sleeve.")
            case Scored():
                held, told = (
                    card_names(event.cards, self.lettering),
                    wording.scored_words(event, self.lettering),
                )
                self._say(f"{held}: {told}", "good" if event.outcome == "win" else "")
            case TrickUsed(name):
                self._say(f"{name}: {TRICKS[name].text}.", "note")
            case Unlocked(deed):
                self._say(f"Unlocked for your next run: {DEEDS[deed].text}.", "head")
                self.inform(
                    "unlocked",
                    [f"{one.name} ({one.kind}): {one.text}" for one in items.unlocked_by(deed)],
                )
            case Notice(_, message):
                self._say(message, "note")

    def ask(self, again: bool = False) -> None:
        view, run = self._play.view, self._play.view.run
        if again or self._shown != view:
            self._shown = view
            self._describe()
        if run.phase == "shop":
            selling = "sell N, " if run.charms else ""
            onward = "next, or next 2 for the hard table" if view.tables[1:] else "or next"
            asked = f"buy N, {selling}reroll (${shop.reroll_price(run)}), {onward}"
        elif run.phase == "won":
            asked = "next plays on, ever steeper, and stop ends it"
        elif "bet" in view.actions:
            asked = f"Your bet, {run.bets[0]} to {run.bets[-1]} (Enter for {run.even_bet})"
        else:
            asked = ", ".join(f"{one} N" if ACTIONS[one].example else one for one in view.actions)
        self._write(f"{asked} > " if self._echoes else f"{asked} > \n")

    def refuse(self, refusal: Refusal) -> None:
        self._say(refusal.message, "bad")

    def hint(self, worths: list[Worth]) -> None:
        self._say(wording.hint_words(self._play.view, worths, self.lettering), "note")

    def inform(self, topic: str, lines: Iterable[str], **_: object) -> None:
        for line in lines:
            self._say(line)

    def farewell(self) -> None:
        self.inform(
            "end", sharing.ending_lines(self._play.view.run, self._play.seed, self.lettering)
        )

    def _describe(self) -> None:
        view, run = self._play.view, self._play.view.run
        if run.phase == "won":
            self._say(sharing.how_far(run), "good")
        elif run.phase == "shop":
            self._describe_the_shop()
        else:
            if view.is_betting:
                self._describe_the_table()
            self._describe_the_hand()
        if view.next_card:
            self._say(f"The next card is {card_name(view.next_card, self.lettering)}.", "note")

    def _describe_the_shop(self) -> None:
        view, run = self._play.view, self._play.view.run
        weekly = "The weekly run's shop" if run.week else "The shop"
        self._say(f"{weekly}, before {run.place}: ${run.cash}, {run.lives_left}.", "head")
        for number, offer in enumerate(run.offers, 1):
            one = items.offer_item(run, offer)
            note = f" ({one.note})" if one.note else ""
            self._say(f"{number}. {one.name} ({one.kind}), {one.price}: {one.text}{note}")
        if run.charms or run.tricks:
            self._say(f"You hold: {', '.join((*run.charms, *run.tricks))}.")
        for number, table in enumerate(view.tables, 1):
            one = items.table_item(run, table, number)
            self._say(f"Next {number}: {one.name}, {one.note}. {one.text}.", "note")
        if not run.meets_boss:
            self._say(wording.hardship_line(run), "note")

    def _describe_the_table(self) -> None:
        run = self._play.view.run
        left = {"hand": run.hands_left, "chip": run.chips, "swap": run.swaps}
        has = ", ".join(plural(count, what) for what, count in left.items())
        where = f"{ROOMS[run.room]}, {run.place}"
        self._say(f"{where}: {run.take:,} of {run.target:,}. {has}, {run.lives_left}.", "head")
        told = [f"Up your sleeve: {card_names(run.sleeve, self.lettering)}."]
        told += [f"Trick {number}: {name}." for number, name in enumerate(run.tricks, 1)]
        self._say(" ".join([*told, wording.hardship_line(run)] if run.hardship else told))

    def _describe_the_hand(self) -> None:
        view, style = self._play.view, self.lettering
        cards, shown = view.hand.cards, card_names(tuple(filter(None, view.dealer)), style)
        whose = f"Hand {(view.live or 0) + 1} has" if len(view.hands) > 1 else "You have"
        total = wording.hand_total(view, view.live or 0)
        self._say(
            f"{whose} {card_names(cards, style)} ({total}). Dealer shows {shown or 'no card'}."
        )
        if prospect := wording.if_it_wins(view):
            self._say(f"{prospect}.")
        ways = [
            f"swap {place}{f' for {card_name(card, style)}' * (len(view.run.sleeve) > 1)} "
            f"makes {wording.total_words(view, made)}"
            for place, card, made in view.swaps()
        ]
        if ways:
            self._say(f"With {card_names(view.run.sleeve, style)}: {'; '.join(ways)}.", "note")

    def _say(self, text: str, tone: Tone = "") -> None:
        line = Line(text if "\n" in text else textwrap.fill(text, 79, subsequent_indent="  "), tone)
        self._write(f"{coloured(line) if self._colour else line.text}\n")


def play_by_lines(play: RunPlay, face: RunInWords | RunAsJson, lines: Iterable[str]) -> None:
    typed, look = iter(lines), False
    if play.is_resumed:
        face.show(Notice("resumed", wording.welcome_back(play.view.run, play.seed)))
    while not play.view.run.finished:
        if tip := play.tip():
            face.inform("tip", [tip])
        face.ask(look)
        try:
            wanted = read_line(next(typed, "quit"), play.view)
            look = wanted == "look"
            if isinstance(wanted, RunMove):
                before = play.view.run
                for event in play.do(wanted):
                    face.show(event)
                if changed := wording.what_changed(before, wanted, play.view.run, face.lettering):
                    face.show(Notice("changed", changed))
            elif wanted == "quit":
                return
            else:
                _aside(play, face, wanted)
        except Refusal as refusal:
            face.refuse(refusal)


def _aside(play: RunPlay, face: RunInWords | RunAsJson, wanted: str) -> None:
    view, style = play.view, face.lettering
    if wanted == "hint":
        face.hint(play.hint())
    elif wanted == "charms":
        face.inform(wanted, [*wording.held_lines(view.run, style), wording.hardship_line(view.run)])
    elif wanted == "deck":
        told = f"{plural(len(view.left), 'card')} unseen: {card_names(view.left, style)}."
        face.inform(wanted, [told, *wording.mark_lines(view.run, style)], cards=view.left)
    elif wanted == "help":
        face.inform(wanted, [*wording.HOW_TO_PLAY, TYPED_HELP])
