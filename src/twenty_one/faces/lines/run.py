"""A run line by line, in words or as JSON."""

import textwrap
from collections.abc import Callable, Iterable

import msgspec

from twenty_one.app.run import wording
from twenty_one.app.run.play import RunPlay
from twenty_one.app.run.typed import TYPED_HELP, read_line
from twenty_one.app.wording.narrator import Line, Tone
from twenty_one.engine.events import Dealt, Notice, Revealed
from twenty_one.engine.naming import Lettering, card_name, card_names, plural
from twenty_one.errors import Refusal
from twenty_one.faces.lines.text import coloured
from twenty_one.tables.contests.run import shop
from twenty_one.tables.contests.run.content import ROOMS
from twenty_one.tables.contests.run.events import RunEvent, RunMove, Scored, Swapped
from twenty_one.tables.contests.run.hint import Worth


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
            case Notice(_, message):
                self._say(message, "note")

    def ask(self, again: bool = False) -> None:
        view, run = self._play.view, self._play.view.run
        if again or self._shown != view:
            self._shown = view
            self._describe()
        if run.phase == "shop":
            asked = (
                f"buy N, {'sell N, ' * bool(run.charms)}reroll (${shop.reroll_price(run)}) or next"
            )
        elif run.phase == "won":
            asked = "next plays on, ever steeper, and stop ends it"
        elif "bet" in view.actions:
            asked = f"Your bet, up to {view.most_bet} (Enter for {view.usual_bet})"
        else:
            asked = ", ".join(view.actions).replace("swap", "swap N")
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
            "end", wording.ending_lines(self._play.view.run, self._play.seed, self.lettering)
        )

    def _describe(self) -> None:
        view, run = self._play.view, self._play.view.run
        if run.phase == "won":
            self._say(wording.how_far(run), "good")
        elif run.phase == "shop":
            self._say(f"The shop, before {run.place}: ${run.cash}, {run.lives_left}.", "head")
            self._say(f"The target will be {run.target:,}. {wording.boss_line(run)}", "note")
            for number, offer in enumerate(run.offers, 1):
                self._say(f"{number}. {offer.name}, ${offer.price}: {offer.text}")
            self.inform("charms", [f"You hold: {', '.join(run.charms)}."] * bool(run.charms))
        elif view.live is None:
            has = f"{plural(run.chips, 'chip')}, {plural(run.swaps, 'swap')}, {run.lives_left}"
            self._say(
                f"{ROOMS[run.room]}, {run.place}: {run.take:,} of {run.target:,}. {has}.", "head"
            )
            boss = f" {wording.boss_line(run)}" * run.meets_boss
            self._say(f"Up your sleeve: {card_names(run.sleeve, self.lettering)}.{boss}")
        else:
            self._describe_the_hand()
        if view.next_card:
            self._say(f"The next card is {card_name(view.next_card, self.lettering)}.", "note")

    def _describe_the_hand(self) -> None:
        view, style = self._play.view, self.lettering
        cards, shown = view.hand.cards, card_names(tuple(filter(None, view.dealer)), style)
        whose = f"Hand {(view.live or 0) + 1} has" if len(view.hands) > 1 else "You have"
        total = f"{'soft ' * view.hand.soft}{wording.total_words(view, cards)}"
        self._say(
            f"{whose} {card_names(cards, style)} ({total}). Dealer shows {shown or 'no card'}."
        )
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


class RunAsJson:
    lettering: Lettering = "ascii"

    def __init__(self, play: RunPlay, write: Callable[[str], None]) -> None:
        self._play, self._write = play, write

    def greet(self) -> None:
        pass

    def show(self, event: object) -> None:
        self._write(msgspec.json.encode(event).decode() + "\n")

    def ask(self, again: bool = False) -> None:
        view, run = self._play.view, self._play.view.run
        told = {name: getattr(run, name) for name in ("table", "target", "take", "chips", "swaps")}
        told |= {name: getattr(run, name) for name in ("sleeve", "lives", "cash", "score", "marks")}
        told["charms"] = [{"name": one, "text": wording.charm_text(run, one)} for one in run.charms]
        told["boss"] = {"name": run.boss.name, "text": run.boss.text, "table": run.boss_table}
        if run.phase == "shop":
            told |= {"offers": run.offers, "reroll_price": shop.reroll_price(run)}
        else:
            told |= {"most_bet": view.most_bet, "next_card": view.next_card}
        phase = "shop" if run.phase == "shop" else "bet" if view.live is None else "play"
        fields: dict[str, object] = {
            "player": self._play.name,
            "actions": view.actions,
            "phase": phase,
        }
        if view.live is not None:
            fields |= {"hand": view.live, "cards": view.hand.cards, "soft": view.hand.soft}
            fields |= {"total": view.total(view.hand.cards), "dealer": [*filter(None, view.dealer)]}
        self.show({"type": "prompt", **fields, "run": told})

    def refuse(self, refusal: Refusal) -> None:
        self.show({"type": "error", "code": refusal.code, "message": refusal.message})

    def hint(self, worths: list[Worth]) -> None:
        takes = {_typed(one.move): one.take for one in worths}
        self.show({"type": "hint", "best": next(iter(takes)), "takes": takes, "estimate": True})

    def inform(self, topic: str, lines: Iterable[str], **facts: object) -> None:
        self.show({"type": "info", "topic": topic, "text": "\n".join(lines), **facts})

    def farewell(self) -> None:
        run, seed = self._play.view.run, self._play.seed
        told = {
            "finished": run.finished,
            "won": run.is_won,
            "table": run.reached,
            "score": run.score,
        }
        shared = {"seed": seed, "share": wording.share(run, seed, symbols=True)}
        self.show(
            {"type": "summary", "players": [], "finished": run.finished, "run": told | shared}
        )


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
                for event in play.do(wanted):
                    face.show(event)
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
        face.inform(wanted, [*wording.charm_lines(view.run, style), wording.boss_line(view.run)])
    elif wanted == "deck":
        told = f"{plural(len(view.left), 'card')} unseen: {card_names(view.left, style)}."
        face.inform(wanted, [told, *wording.mark_lines(view.run, style)], cards=view.left)
    elif wanted == "help":
        face.inform(wanted, [*wording.HOW_TO_PLAY, TYPED_HELP])


def _typed(move: RunMove) -> str:
    return f"swap {move.number} {move.card}" if move.card else move.action
