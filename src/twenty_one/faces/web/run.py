"""The run on a page: each moment is a frame, which says how long it is held."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from twenty_one.app.menus.requests import Running
from twenty_one.app.reports.parts import Listing, Report, Tiles
from twenty_one.app.run import wording
from twenty_one.app.run.controls import ONWARD, RunControls, offer_keys
from twenty_one.app.run.moments import Moment
from twenty_one.app.scene.buttons import Button
from twenty_one.app.wording.narrator import Line, Tone
from twenty_one.engine.cards import DECK, Card, best_total
from twenty_one.engine.naming import card_name, plural
from twenty_one.faces.colours import palette_in
from twenty_one.faces.web.blocks import Piece, Shown, pieces
from twenty_one.faces.web.buttons import PageButton, for_the_page
from twenty_one.faces.web.emblems import emblem
from twenty_one.faces.web.felt import DrawnHand, laid_out
from twenty_one.faces.web.frames import Frames, Part
from twenty_one.faces.web.screens import Answer, PageScreen, Parts
from twenty_one.tables.contests.run.game import staked
from twenty_one.tables.contests.run.state import SLOTS, Run
from twenty_one.tables.result_sheet import Sheet

_TONES: dict[str, Tone] = {"win": "good", "lose": "bad", "push": ""}


class Trinket(Part, frozen=True):
    """A charm that is held, or anything that is on offer."""

    key: str
    name: str
    emblem: str
    kind: str
    text: str
    price: str = ""
    fired: str = ""
    lit: bool = False
    dim: bool = False


class RunPage(PageScreen):
    def __init__(self, wanted: Running, frames: Frames, link: Callable[[Run, str], str]) -> None:
        self.play, self._told, self._frames, self._link = wanted.play, wanted.told, frames, link
        self._controls = RunControls(wanted.play)

    @property
    def palette(self) -> str:
        return palette_in(self._controls.now.view.run, self.play.remembered.preferences.theme)

    def press(self, key: str) -> Answer | None:
        keys = self._controls
        if key in ("m", "do:home") or (key == "escape" and self.play.view.run.finished):
            return Answer()
        if keys.now.view.run.finished:
            return Answer(ONWARD[key][0]) if key in ONWARD else None
        if keys.about(key) and keys.mode != "sell":
            keys.read(key)
        else:
            keys.press(key)
        return None

    def frames(self) -> Iterator[Parts]:
        keys = self._controls
        while keys.coming:
            yield self._moment() | {"hold": keys.now.seconds}
            self._frames.turn += 1
            keys.advance()
        if keys.now.view.run.finished:
            yield {"screen": self._ending()}
        elif keys.mode in ("deck", "pick"):
            yield {"screen": self._deck()}
        elif keys.mode in ("help", "charms"):
            run, is_help = keys.now.view.run, keys.mode == "help"
            lines = wording.HOW_TO_PLAY if is_help else wording.charm_lines(run, "symbols")
            title = "How to play" if is_help else "Your charms"
            yield {"screen": Shown(title, [*pieces([*map(Line, lines)])])}
        else:
            yield self._moment() | {"spoken": [line.text for line in keys.now.told]}

    def _moment(self) -> Parts:
        keys, now = self._controls, self._controls.now
        run, footer = now.view.run, [one for one in keys.footer() if one.key not in "qm"]
        hint = [one for one in footer if one.key == "c" and not (keys.mode or keys.coming)]
        return {
            "heading": [wording.whereabouts(run), ""],
            "run": _standing(now)
            | (_shop(run, keys.offer) if run.phase == "shop" else self._table()),
            "told": now.told,
            "moves": _with_main([*keys.buttons(), *hint], run),
            "tray": None,
            "aside": for_the_page(one for one in footer if one.key != "c"),
            "sound": _sound(now),
        }

    def _table(self) -> Parts:
        keys, now = self._controls, self._controls.now
        view, run = now.view, now.view.run
        shown = tuple(filter(None, view.dealer))
        dealer = _marked(run, view.dealer, f"Dealer {best_total(shown)}" if shown else "Dealer")
        sleeve = _marked(run, run.sleeve, plural(run.swaps, "swap"))
        deck = _marked(
            run, [view.next_card], "next" if view.next_card else f"{len(view.left)} left"
        )
        count = now.count
        return {
            "dealer": dealer if view.dealer else None,
            "hands": [_hand(now, index) for index in range(len(view.hands))],
            "sleeve": replace(sleeve, keys=["w"] * len(run.sleeve), live=keys.mode == "swap")
            if run.sleeve
            else None,
            "deck": replace(deck, keys=["k"]),
            "chips": [run.chips, plural(run.chips, "chip")],
            "placard": "" if view.dealer or run.phase != "table" else wording.still_needed(run),
            "tally": count and [wording.sum_words(count.chips, [*count.steps]), f"{count.take:,}"],
            "counted": bool(count and count.is_done),
            "banner": "The run is won" if run.phase == "won" else now.banner,
        }

    def _deck(self) -> Shown:
        keys, view = self._controls, self._controls.now.view
        cards = [
            {
                "card": card,
                "name": card_name(card, "words"),
                "copies": view.left.count(card),
                "mark": view.run.marks.get(card, ""),
                "key": f"deck:{card}" * (keys.mode == "pick"),
                "chosen": keys.mode == "pick" and card == keys.card,
            }
            for card in DECK
        ]
        told = pieces([*keys.now.told] if keys.mode == "pick" else [])
        buttons = for_the_page(keys.buttons()[:-1])
        return Shown(wording.cards_left(view), [*told, Piece("deck", cards)], buttons)

    def _ending(self) -> Shown:
        run, seed = self.play.view.run, self.play.seed
        share, new = (
            wording.share(run, seed, True, self._link(run, seed)),
            wording.newly_unlocked(run),
        )
        best = _marked(run, run.best.cards, f"Best hand: {run.best.take:,}")
        earned = [[f"{emblem(name)} {name}", figure] for name, figure in wording.earnings(run)]
        report: Report = [
            Tiles({"Score": f"{run.score:,}", "Tables cleared": str(run.cleared)}),
            Line(self._told or f"Unlocked: {', '.join(new)}." * bool(new), "good"),
            *[Listing("What each charm earned", ("", ""), earned)] * bool(earned),
        ]
        shown = [Piece("hand", best)] * bool(run.best.take) + [*pieces(report)]
        buttons = [
            PageButton(key, label, shortcut=key, marked=key == "a", share=share * (key == "c"))
            for key, (_, label) in ONWARD.items()
        ]
        return Shown(
            wording.how_far(run), [*shown, Piece("sheet", Sheet("", share=share))], buttons
        )


def _with_main(buttons: list[Button], run: Run) -> list[PageButton]:
    """The usual ones are large at a hand. Elsewhere it is whatever is marked."""
    shown = for_the_page(buttons)
    if any(one.key == "s" for one in shown) and run.phase == "table":
        return shown
    return [replace(one, main=one.marked or one.label.startswith("Bet")) for one in shown]


def _standing(now: Moment) -> Parts:
    run, count = now.view.run, now.count
    steps = count.steps if count else ()
    charms = []
    for name in run.charms:
        fired = [step for step in steps if step.name == name]
        charm = Trinket(
            f"charm:{name}", name, emblem(name), wording.kind_of(name), wording.in_brief(run, name)
        )
        is_lit = bool(fired and count and fired[-1] is steps[-1] and not count.is_done)
        amount = wording.amount(fired[-1]) if fired else ""
        charms.append(replace(charm, fired=amount, lit=is_lit, dim=name not in run.live_charms))
    return {
        "lives": [run.lives, run.lives_left],
        "cash": f"${run.cash}",
        "take": [min(1, run.take / run.target), f"{run.take:,} of {run.target:,}"],
        "charms": [*charms, *[None] * (SLOTS - len(charms))],
        "boss": f"{emblem(run.boss.name)} {wording.boss_line(run)}" * (run.phase != "won"),
        "fighting": run.meets_boss,
    }


def _shop(run: Run, chosen: int) -> Parts:
    offers = []
    for number, (offer, key) in enumerate(zip(run.offers, offer_keys(run), strict=False), 1):
        kind = wording.kind_of(offer.name) if offer.kind == "charm" else "work"
        trinket = Trinket(key, offer.name, emblem(offer.name), kind, offer.text, f"${offer.price}")
        offers.append(replace(trinket, lit=number == chosen, dim=offer.price > run.cash))
    return {"offers": offers}


def _marked(run: Run, cards: Sequence[Card | None], label: str) -> DrawnHand:
    return replace(laid_out(cards, label), marks=[run.marks.get(card or "", "") for card in cards])


def _hand(now: Moment, index: int) -> DrawnHand:
    view, hand = now.view, now.view.hands[index]
    soft = "soft " * (hand.soft and hand.total < 21)
    drawn = _marked(view.run, hand.cards, soft + wording.total_words(view, hand.cards))
    if scored := next((one for one in now.scores if one.hand == index), None):
        return replace(drawn, verdict=scored.outcome.upper(), tone=_TONES[scored.outcome])
    keys = [f"card:{n + 1}" for n in range(len(hand.cards))] * (index == view.live)
    drawn = replace(drawn, stake=plural(staked(hand), "chip"), live=index == view.live, keys=keys)
    return replace(drawn, tone="bad") if view.total(hand.cards) > 21 else drawn


def _sound(now: Moment) -> str:
    """The page plays it when it changes."""
    if now.banner:
        return "fanfare" if now.view.run.take >= now.view.run.target else "bad"
    if now.count:
        return "good" if now.count.is_done else f"step {len(now.count.steps)}"
    return ""
