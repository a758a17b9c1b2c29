"""What a face with buttons keeps between the keys of a run, and what each key does."""

from collections import deque
from typing import Literal

from msgspec.structs import replace

from twenty_one.app.actions.registry import NAMED
from twenty_one.app.run.moments import Moment, moments
from twenty_one.app.run.play import RunPlay
from twenty_one.app.run.wording import charm_text, hint_words, total_words, welcome_back
from twenty_one.app.scene.buttons import Button
from twenty_one.app.wording.narrator import Line, Tone
from twenty_one.engine.cards import DECK, RANKS, Card, Cards
from twenty_one.engine.naming import card_name, plural
from twenty_one.errors import Refusal
from twenty_one.tables.contests.run import shop
from twenty_one.tables.contests.run.events import RunAction, RunMove
from twenty_one.tables.contests.run.state import Run
from twenty_one.tables.contests.run.view import RunView

Mode = Literal["", "swap", "sell", "pick", "charms", "deck", "help"]
ONWARD = {
    "a": ("again", "Another run"),
    "c": ("copy", "Copy the lines"),
    "i": ("collection", "Collection"),
}
"""From a run's end, by key: the answer, and its label."""
_PAGES: dict[str, Mode] = {"i": "charms", "k": "deck", "?": "help"}
_MOVES: dict[str, RunAction] = {"h": "hit", "s": "stand", "d": "double", "p": "split"}
_ARROWS = {"left": -1, "right": 1, "up": -len(RANKS), "down": len(RANKS)}


def offer_keys(run: Run) -> list[str]:
    """Work on the deck keeps its numbers when a charm has been bought."""
    charms = sum(offer.kind == "charm" for offer in run.offers)
    return [*"123"[:charms], *"456"]


def _likeliest_swap(view: RunView) -> tuple[int, Card, Cards]:
    """The highest total that is no bust, or else the least bust."""
    return max(view.swaps(), key=lambda way: n if (n := view.total(way[2])) <= 21 else -n)


class RunControls:
    def __init__(self, play: RunPlay) -> None:
        self.play, self.now = play, Moment(play.view)
        self.coming: deque[Moment] = deque()
        self.mode: Mode = ""
        self.offer = self.sleeve = 0
        """The chosen offer from 1, and the chosen card of the sleeve from 0."""
        self.card: Card = play.view.run.deck[0]
        self._advised: RunMove | None = None
        back = welcome_back(play.view.run, play.seed)
        self._say(back if play.is_resumed else play.tip(), "note")

    def advance(self, to_the_end: bool = False) -> None:
        while self.coming:
            self.now = self.coming.popleft()
            if not self.coming and not self.now.banner and (tip := self.play.tip()):
                self.now = replace(self.now, told=(*self.now.told, Line(tip, "note", needed=True)))
            if not to_the_end:
                return

    def press(self, key: str) -> None:
        """While something is being shown, a key only skips it."""
        if self.coming:
            self.advance(to_the_end=True)
            return
        try:
            self._press(key)
        except Refusal as refusal:
            self._say(refusal.message, "bad")

    def about(self, key: str) -> str:
        """What to say while the pointer is over this."""
        kind, _, name = key.partition(":")
        run = self.now.view.run
        return f"{name}: {charm_text(run, name)}" if kind == "charm" and name in run.charms else ""

    def read(self, key: str) -> None:
        """Say what a charm does."""
        self._say(self.about(key), "note")

    def buttons(self) -> list[Button]:
        view, run = self.now.view, self.now.view.run
        if self.coming:
            return []
        if self.mode in _PAGES.values():
            return [Button("escape", "Back")]
        if self.now.banner:
            onward = "To the shop" if self.play.view.run.phase == "shop" else "Go on"
            return [Button("enter", onward, marked=True)]
        if self.mode:
            return [*self._choices(), Button("escape", "Back")]
        if run.phase == "won":
            return [Button("n", "Play on, ever steeper"), Button("enter", "Stop here", marked=True)]
        if run.phase == "shop":
            offer = run.offers[self.offer - 1] if self.offer else None
            buy = [Button("enter", f"Buy {offer.name}", f"${offer.price}", True)] if offer else []
            reroll = Button("r", "New offers", f"${shop.reroll_price(run)}")
            sell = [Button("s", "Sell")] * bool(run.charms)
            return [*buy, reroll, *sell, Button("n", f"On to table {run.table}", marked=not offer)]
        if "bet" in view.actions:
            return [
                Button(str(n), f"Bet {plural(n, 'chip')}", marked=n == view.usual_bet)
                for n in range(1, view.most_bet + 1)
            ]
        best = self._advised and self._advised.action
        keys = [(key, move) for key, move in _MOVES.items() if move in view.actions]
        shown = [Button(key, NAMED[move].label, marked=move == best) for key, move in keys]
        if view.total(view.hand.cards) > 21:
            shown = [Button("s", "Take the loss", marked=best == "stand")]
        if view.swaps():
            highest = view.total(_likeliest_swap(view)[2])
            shown.append(Button("w", "Swap", f"for up to {highest}", best == "swap"))
        return shown

    def footer(self) -> list[Button]:
        keys = {"c": "Hint"} if self.now.view.live is not None else {}
        keys |= {"i": "Charms", "k": "Deck", "m": "Home", "?": "Help", "q": "Leave"}
        return [Button(key, label) for key, label in keys.items()]

    def _choices(self) -> list[Button]:
        view, run = self.now.view, self.now.view.run
        if self.mode == "pick":
            return [
                Button(
                    "enter", f"{run.offers[self.offer - 1].name} {card_name(self.card)}", "", True
                )
            ]
        if self.mode == "sell":
            return [
                Button(str(n), name.split()[0][:7], f"${shop.sale_price(name)}")
                for n, name in enumerate(run.charms, 1)
            ]
        card, held = run.sleeve[self.sleeve], view.hand.cards
        ways = {place: cards for place, one, cards in view.swaps() if one == card}
        return [
            Button(
                str(place % 10),
                f"{card_name(held[place - 1])}→{total_words(view, cards).replace(', ', ' ')}",
                marked=self._advised == RunMove("swap", place, card),
            )
            for place, cards in ways.items()
        ] + [Button("tab", "Other")] * (len(run.sleeve) > 1)

    def _press(self, key: str) -> None:
        view, (kind, _, which) = self.now.view, key.partition(":")
        if key in _PAGES or (kind == "charm" and self.mode != "sell"):
            self.mode = "" if self.mode == (page := _PAGES.get(key, "charms")) else page
        elif self.mode in _PAGES.values() or (self.mode and key == "escape"):
            self.mode = ""
            self._say("")
        elif self.now.banner:
            if key == "enter":
                self.coming.append(Moment(self.play.view))
                self.advance()
        elif view.run.phase == "won":
            if key in ("n", "enter"):
                self._do(RunMove("next" if key == "n" else "stop"))
        elif view.run.phase == "shop":
            self._in_the_shop(key, kind, which)
        elif "bet" in view.actions and (key == "enter" or key.isdecimal()):
            self._do(RunMove("bet", view.usual_bet if key == "enter" else int(key)))
        else:
            self._at_a_hand(key, kind, which)

    def _at_a_hand(self, key: str, kind: str, which: str) -> None:
        view, sleeve = self.now.view, self.now.view.run.sleeve
        if "bet" in view.actions and key in (*_MOVES, "w", "c"):
            self._say("Bet first: press its number, or Enter.", "bad")
        elif key in _MOVES:
            self._do(RunMove(_MOVES[key]))
        elif key == "c":
            worths = self.play.hint()
            self._advised = worths[0].move
            self._say(hint_words(view, worths, "symbols"), "note")
        elif self.mode == "swap" and (which if kind == "card" else key).isdecimal():
            self._do(RunMove("swap", int(which or key) or 10, sleeve[self.sleeve]))
        elif key in ("w", "tab") or kind == "card":
            if "swap" not in view.actions:
                self._do(RunMove("swap"))
            first = sleeve.index((self._advised and self._advised.card) or _likeliest_swap(view)[1])
            self.sleeve, self.mode = (self.sleeve + 1) % len(sleeve) if self.mode else first, "swap"
            self._say(f"Which card goes for your {card_name(sleeve[self.sleeve])}?", "head")

    def _in_the_shop(self, key: str, kind: str, which: str) -> None:
        run = self.now.view.run
        if self.mode == "pick":
            self._picking(key, kind, which)
        elif self.mode == "sell":
            if key.isdecimal() or (kind == "charm" and which in run.charms):
                self._do(RunMove("sell", run.charms.index(which) + 1 if which else int(key)))
        elif key in ("r", "n"):
            self._do(RunMove("reroll" if key == "r" else "next"))
        elif key == "s" and run.charms:
            self.mode = "sell"
            self._say("Which charm, from the left? It sells for half.", "head")
        elif key == "enter" and not self.offer:
            self._say("Choose an offer by its number, or press n for the table.", "note")
        elif self.offer and key in ("enter", offer_keys(run)[self.offer - 1]):
            if shop.affordable(run, self.offer).kind == "charm":
                self._do(RunMove("buy", self.offer))
            else:
                self.mode = "pick"
                self._say(f"{run.offers[self.offer - 1].text}. Which one?", "head")
        elif key in _ARROWS:
            onward = self.offer if _ARROWS[key] > 0 else max(1, self.offer) - 2
            self.offer = onward % len(run.offers) + 1
        elif key in offer_keys(run):
            self.offer = offer_keys(run).index(key) + 1

    def _picking(self, key: str, kind: str, which: str) -> None:
        if key == "enter" or which == self.card:
            self._do(RunMove("buy", self.offer, self.card))
        elif kind == "deck" and which in DECK:
            self.card = which
        elif key in _ARROWS:
            self.card = DECK[(DECK.index(self.card) + _ARROWS[key]) % len(DECK)]

    def _do(self, move: RunMove) -> None:
        before = self.play.view
        self.coming += moments(before, self.play.do(move), self.play.view)
        self.mode, self.offer, self._advised = "", 0, None
        self.advance()
        if move.card and move.action == "buy":
            self._say(
                f"Done: {before.run.offers[move.number - 1].name} {card_name(move.card)}.", "good"
            )

    def _say(self, text: str, tone: Tone = "") -> None:
        self.now = replace(self.now, told=(Line(text, tone, needed=True),) if text else ())
