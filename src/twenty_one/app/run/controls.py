"""What each key does in a run, for a face with buttons. A first press only ever chooses."""

from collections import deque

from msgspec.structs import replace

from twenty_one.app.run import scene, wording
from twenty_one.app.run.actions import ACTIONS
from twenty_one.app.run.item import Shelf
from twenty_one.app.run.items import held_items
from twenty_one.app.run.moments import Moment, moments
from twenty_one.app.run.play import RunPlay
from twenty_one.app.run.scene import HAND_MOVES, Mode, Selection
from twenty_one.app.scene.buttons import Button
from twenty_one.app.wording.line import Line, Tone
from twenty_one.engine.cards import DECK, RANKS
from twenty_one.engine.naming import card_name
from twenty_one.errors import Refusal
from twenty_one.tables.run import shop
from twenty_one.tables.run.events import RunMove
from twenty_one.tables.run.hooks import face
from twenty_one.tables.run.tricks import needs_a_card

_KEY = {name: action.key for name, action in ACTIONS.items()}
_PAGES: dict[str, Mode] = {_KEY["charms"]: "held", _KEY["deck"]: "deck", _KEY["help"]: "help"}
_ARROWS = {"left": -1, "right": 1, "up": -len(RANKS), "down": len(RANKS)}


class RunControls:
    def __init__(self, play: RunPlay) -> None:
        self.play, self.now, self.choosing = play, Moment(play.view), Selection()
        self._coming: deque[Moment] = deque()
        back = wording.welcome_back(play.view.run, play.seed)
        self._say(back if play.is_resumed else play.tip(), "note")

    @property
    def is_moving(self) -> bool:
        """Whether the next moment follows by itself."""
        return bool(self._coming) and not self.now.waits_for

    @property
    def has_ended(self) -> bool:
        return self.now.view.run.finished

    def advance(self) -> None:
        self.now = self._coming.popleft()
        if not self._coming and (tip := self.play.tip()):
            self.now = replace(self.now, told=(*self.now.told, Line(tip, "note", needed=True)))

    def skip(self) -> None:
        while self.is_moving:
            self.advance()

    def press(self, key: str) -> None:
        """While something is being shown, a key only skips it."""
        if self.is_moving:
            self.skip()
            return
        try:
            self._press(key)
        except Refusal as refusal:
            self._say(refusal.message, "bad")

    def about(self, key: str) -> str:
        """What to say while the pointer is over this."""
        held = held_items(self.now.view.run)
        return next((f"{item.name}: {item.text}" for item in held if item.key == key), "")

    def shelf(self) -> Shelf | None:
        return scene.shelf_of(self.now, self.choosing)

    def buttons(self) -> list[Button]:
        return [] if self.is_moving else scene.buttons_of(self.now, self.choosing)

    def asides(self) -> list[Button]:
        may_hint = self.now.view.live is not None and not (self._coming or self.choosing.mode)
        names = ["hint", "charms", "deck", "help"] if may_hint else ["charms", "deck", "help"]
        return [ACTIONS[name].button() for name in names]

    def _press(self, key: str) -> None:
        view, mode = self.now.view, self.choosing.mode
        kind, _, which = key.partition(":")
        number = int(which or key) if (which or key).isdecimal() else None
        if key in _PAGES:
            self._choose("" if mode == _PAGES[key] else _PAGES[key])
        elif kind == "held" and number and number <= len(held_items(view.run)):
            self._choose("held", number)
        elif mode in ("deck", "help") or key == "escape":
            self._choose("")
        elif mode == "held":
            self._with_what_is_held(key, number)
        elif self.now.waits_for:
            if key == "enter":
                self.advance()
        elif view.run.phase == "won":
            if key in (_KEY["next"], _KEY["stop"]):
                self._do(RunMove("next" if key == _KEY["next"] else "stop"))
        elif mode == "tables":
            self._choosing_a_table(key, number)
        elif mode == "pick":
            self._picking(key, which)
        elif view.run.phase == "shop":
            self._in_the_shop(key, number)
        elif mode == "aim" and number is not None:
            self._do(RunMove("use", self.choosing.number, to=number or 10))
        elif mode == "swap" and number is not None:
            self._do(RunMove("swap", number or 10, view.run.sleeve[self.choosing.number - 1]))
        elif view.is_betting and not (mode or which) and (key == _KEY["bet"] or number is not None):
            self._do(RunMove("bet", view.run.even_bet if number is None else number))
        else:
            self._at_a_hand(key, kind)

    def _at_a_hand(self, key: str, kind: str) -> None:
        view, run = self.now.view, self.now.view.run
        move = next((name for name in HAND_MOVES if _KEY[name] == key), None)
        is_a_swap = key in (_KEY["swap"], "tab") or kind == "card"
        if key == _KEY["hint"]:
            worths = self.play.hint()
            self.choosing = Selection(advised=worths[0].move)
            self._say(wording.hint_words(view, worths, "symbols"), "note")
        elif key == _KEY["use"] and "use" in view.actions:
            self._choose("held", len(run.charms) + 1)
        elif key == _KEY["use"]:
            self._do(RunMove("use"))
        elif view.is_betting and (move or is_a_swap):
            self._say("Choose your bet first.", "bad")
        elif move:
            self._do(RunMove(move))
        elif is_a_swap and "swap" in view.actions:
            self._start_a_swap()
        elif is_a_swap:
            self._do(RunMove("swap"))

    def _start_a_swap(self) -> None:
        view, chosen, sleeve = self.now.view, self.choosing, self.now.view.run.sleeve
        card = (chosen.advised and chosen.advised.card) or scene.likeliest_swap(view)[1]
        place = chosen.number % len(sleeve) if chosen.mode == "swap" else sleeve.index(card)
        self._choose("swap", place + 1, f"Which card goes for your {card_name(sleeve[place])}?")

    def _with_what_is_held(self, key: str, number: int | None) -> None:
        run, chosen = self.now.view.run, self.choosing.number
        count, trick = len(run.charms) + len(run.tricks), chosen - len(run.charms)
        if number and number <= count:
            self._choose("held", number)
        elif key in _ARROWS and count:
            self._choose("held", _beside(chosen, key, count))
        elif key not in [button.key for button in self.buttons()]:
            return
        elif key == "enter" and needs_a_card(run.tricks[trick - 1]):
            self._choose("aim", trick, f"{run.tricks[trick - 1]}: on which card?")
        elif key == "enter":
            self._do(RunMove("use", trick))
        elif key == "x":
            self._do(RunMove("sell", chosen))
        else:
            to = _beside(chosen, "left" if key == "<" else "right", len(run.charms))
            self._do(RunMove("move", chosen, to=to))
            self.choosing = Selection("held", to)

    def _in_the_shop(self, key: str, number: int | None) -> None:
        run, chosen = self.now.view.run, self.choosing.number
        places = [offer.place for offer in run.offers]
        if key == _KEY["reroll"]:
            self._do(RunMove("reroll"))
        elif key == _KEY["next"]:
            self._choose("tables", 1)
        elif key == _KEY["sell"] and run.charms:
            self._choose("held", 0, "Choose the charm to sell.")
        elif key == _KEY["buy"] and not chosen:
            self._say("Choose an offer by its number, or press n for the table.", "note")
        elif key == _KEY["buy"] and shop.affordable(run, chosen).kind in ("charm", "trick"):
            self._do(RunMove("buy", chosen))
        elif key == _KEY["buy"]:
            self._choose("pick", chosen, f"{run.offers[chosen - 1].name}: which card?")
        elif key in _ARROWS:
            self._choose("", _beside(chosen, key, len(places)))
        elif number in places:
            self._choose("", places.index(number) + 1)

    def _choosing_a_table(self, key: str, number: int | None) -> None:
        count = len(self.now.view.tables)
        if key == "enter":
            self._do(RunMove("next", self.choosing.number))
        elif key in _ARROWS:
            self._choose("tables", _beside(self.choosing.number, key, count))
        elif number and number <= count:
            self._choose("tables", number)

    def _picking(self, key: str, tapped: str) -> None:
        card = self.choosing.card
        if key == "enter" and card:
            self._do(RunMove("buy", self.choosing.number, card))
        elif tapped in DECK:
            self.choosing = replace(self.choosing, card=tapped)
        elif key in _ARROWS:
            beside = DECK[(DECK.index(card) + _ARROWS[key]) % len(DECK)] if card else None
            self.choosing = replace(self.choosing, card=beside or face(self.now.view.run.deck[0]))

    def _choose(self, mode: Mode, number: int = 0, question: str = "") -> None:
        self.choosing = Selection(mode, number, advised=self.choosing.advised)
        if not self.now.waits_for:
            self._say(question, "head")

    def _do(self, move: RunMove) -> None:
        before = self.play.view
        self._coming += moments(before, self.play.do(move), self.play.view)
        self.choosing = Selection()
        self.advance()
        if changed := wording.what_changed(before.run, move, self.play.view.run, "symbols"):
            self.now = replace(self.now, told=(Line(changed, "good", needed=True), *self.now.told))

    def _say(self, text: str, tone: Tone = "") -> None:
        self.now = replace(self.now, told=(Line(text, tone, needed=True),) if text else ())


def _beside(number: int, arrow: str, count: int) -> int:
    """The next one from 1 in the arrow's direction, going round at the ends."""
    onward = number if _ARROWS[arrow] > 0 else max(1, number) - 2
    return onward % count + 1
