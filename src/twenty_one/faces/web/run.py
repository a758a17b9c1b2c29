"""The run on a page: each moment is a frame, which says how long it is held."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from twenty_one.app.menus.requests import Running
from twenty_one.app.reports.parts import Listing, Report, Tiles
from twenty_one.app.run import sharing, wording
from twenty_one.app.run.actions import ACTIONS, ONWARD
from twenty_one.app.run.controls import RunControls
from twenty_one.app.run.moments import Moment
from twenty_one.app.run.scene import held_on_show
from twenty_one.app.wording.line import Line, Tone
from twenty_one.engine.cards import DECK, Card, best_total
from twenty_one.engine.naming import card_name, plural
from twenty_one.faces.colours import palette_in
from twenty_one.faces.web.blocks import Piece, Shown, drawn_item, drawn_shelf, pieces
from twenty_one.faces.web.buttons import PageButton, for_the_page
from twenty_one.faces.web.felt import DrawnHand, laid_out
from twenty_one.faces.web.frames import Frames
from twenty_one.faces.web.screens import Answer, PageScreen, Parts
from twenty_one.tables.result_sheet import Sheet
from twenty_one.tables.run.deck import copies_of
from twenty_one.tables.run.hooks import face, mark_of
from twenty_one.tables.run.variant import staked

_BET = "bet "
"""The page lets bare digits through during a double tap, so a bet's key begins with this."""
_TONES: dict[str, Tone] = {"win": "good", "lose": "bad", "push": ""}


class RunPage(PageScreen):
    has_pages_beneath, ways_on = True, ("deck", "help")

    def __init__(self, wanted: Running, frames: Frames, link: Callable[[str], str]) -> None:
        self.play, self._told, self._frames, self._link = wanted.play, wanted.told, frames, link
        self._controls = RunControls(wanted.play)

    @property
    def palette(self) -> str:
        return palette_in(self._controls.now.view.run, self.play.remembered.preferences.theme)

    @property
    def page(self) -> str:
        mode = self._controls.choosing.mode
        return {"deck": "deck", "pick": "deck", "help": "help"}.get(mode, "")

    def go_to(self, choice: str) -> None:
        self._controls.press(ACTIONS[choice].key)

    def back(self) -> Answer | None:
        return self.press("escape") if self.page else Answer()

    def press(self, key: str) -> Answer | None:
        keys = self._controls
        if key in ("m", "do:home") or (key == "escape" and keys.has_ended):
            return Answer()
        if keys.has_ended:
            return Answer(ONWARD[key][0]) if key in ONWARD and key != "c" else None
        keys.press(key.removeprefix(_BET))
        return None

    def frames(self) -> Iterator[Parts]:
        keys = self._controls
        while keys.is_moving:
            yield self._moment() | {"hold": keys.now.seconds}
            self._frames.turn += 1
            keys.advance()
        if keys.has_ended:
            yield {"screen": self._ending()}
        elif keys.choosing.mode in ("deck", "pick"):
            yield {"screen": self._deck()}
        elif keys.choosing.mode == "help":
            yield {"screen": Shown("How to play", [*pieces([*map(Line, wording.HOW_TO_PLAY)])])}
        else:
            yield self._moment() | {"spoken": [line.text for line in keys.now.told]}

    def _moment(self) -> Parts:
        keys, now, shelf = self._controls, self._controls.now, self._controls.shelf()
        hint = [one for one in keys.asides() if one.key == ACTIONS["hint"].key]
        moves = for_the_page([*keys.buttons(), *hint])
        if now.view.is_betting and not keys.choosing.mode:
            moves = [_as_a_bet(one) for one in moves]
        elif shelf or keys.choosing.mode:
            moves = [replace(one, main=one.marked or one.key.isdecimal()) for one in moves]
        if shelf and not any(one.default for one in moves):
            moves = [replace(one, default=one.marked) for one in moves]
        return {
            "heading": [wording.whereabouts(now.view.run), ""],
            "run": _standing(now) | ({"shelf": drawn_shelf(shelf)} if shelf else self._table()),
            "told": now.told,
            "moves": moves,
            "tray": None,
            "aside": for_the_page(one for one in keys.asides() if one not in hint),
            "sound": _sound(now),
        }

    def _table(self) -> Parts:
        keys, now = self._controls, self._controls.now
        view, run, count = now.view, now.view.run, now.count
        shown = tuple(filter(None, view.dealer))
        dealer = _marked(view.dealer, f"Dealer {best_total(shown)}" if shown else "Dealer")
        sleeve = _marked(run.sleeve, plural(run.swaps, "swap"))
        sleeve = replace(sleeve, keys=["w"] * len(run.sleeve), live=keys.choosing.mode == "swap")
        deck = _marked([view.next_card], "next" if view.next_card else f"{len(view.left)} left")
        if run.phase == "won":
            return {"triumph": ["The run is won!", f"Score {run.score:,}"]}
        return {
            "dealer": dealer if view.dealer else None,
            "hands": [_hand(now, index) for index in range(len(view.hands))],
            "sleeve": sleeve,
            "deck": replace(deck, keys=["k"]),
            "tricks": [drawn_item(trick) for trick in held_on_show(now)[1]],
            "chips": [run.chips, f"{plural(run.chips, 'chip')} · {plural(run.hands_left, 'hand')}"],
            "placard": wording.if_it_wins(view),
            "tally": count
            and [wording.sum_words(count.chips, count.steps), f"{count.take:,}", count.size],
            "counted": bool(count and count.is_done),
            "banner": now.banner,
        }

    def _deck(self) -> Shown:
        keys, view = self._controls, self._controls.now.view
        is_picking = keys.choosing.mode == "pick"
        cards = [
            {
                "card": card,
                "name": card_name(card, "words"),
                "copies": len(copies := copies_of(card, view.left)),
                "mark": mark_of(copies[-1]) if copies else "",
                "key": f"deck:{card}" if is_picking else "",
                "chosen": card == keys.choosing.card,
            }
            for card in DECK
        ]
        told = pieces([*keys.now.told] if is_picking else [])
        marks = pieces([*map(Line, wording.mark_lines(view.run, "symbols"))])
        buttons = for_the_page(keys.buttons()[:-1])
        return Shown(wording.cards_left(view), [*told, Piece("deck", cards), *marks], buttons)

    def _ending(self) -> Shown:
        run = self.play.view.run
        result = run.run_result(self.play.seed)
        share = sharing.share(result, True, self._link(sharing.link_to_run(result)))
        shares = [(name, f"{figure:,}") for name, figure in sharing.score_shares(run)]
        report: Report = [
            Tiles({"Score": f"{run.score:,}", "Tables cleared": str(run.cleared)}),
            Line(self._told or sharing.new_stake(run), "good"),
            Listing("Where the score came from", ("", ""), shares),
        ]
        shown = [*pieces(report), Piece("sheet", Sheet("", share=share))]
        if run.best.take:
            shown.insert(0, Piece("hand", _marked(run.best.cards, f"Best hand: {run.best.take:,}")))
        buttons = [
            PageButton(
                key,
                label,
                shortcut=key,
                marked=answer == "again",
                share=share if answer == "copy" else "",
            )
            for key, (answer, label) in ONWARD.items()
        ]
        return Shown(sharing.how_far(run), shown, buttons, look="ending")


def _as_a_bet(button: PageButton) -> PageButton:
    is_a_bet = button.key.isdecimal()
    key = _BET + button.key if is_a_bet else button.key
    return replace(button, key=key, main=is_a_bet, default=is_a_bet and button.marked)


def _standing(now: Moment) -> Parts:
    run = now.view.run
    told = f"{run.take:,} of {run.target:,}" if run.phase == "table" else f"next: {run.target:,}"
    return {
        "lives": [run.lives, run.lives_left],
        "cash": f"${run.cash}",
        "take": [min(1, run.take / run.target), told],
        "charms": [charm and drawn_item(charm) for charm in held_on_show(now)[0]],
        "boss": "" if run.phase == "won" else wording.hardship_line(run),
        "fighting": bool(run.hardship),
    }


def _marked(cards: Sequence[Card | None], label: str) -> DrawnHand:
    drawn = laid_out([card and face(card) for card in cards], label)
    return replace(drawn, marks=[mark_of(card or "") for card in cards])


def _hand(now: Moment, index: int) -> DrawnHand:
    view, hand = now.view, now.view.hands[index]
    drawn = _marked(hand.cards, wording.hand_total(view, index))
    if scored := next((one for one in now.scores if one.hand == index), None):
        return replace(drawn, verdict=scored.outcome.upper(), tone=_TONES[scored.outcome])
    if now.is_before_the_bet:
        return drawn
    if index == view.live:
        drawn = replace(drawn, live=True, keys=[f"card:{n + 1}" for n in range(len(hand.cards))])
    drawn = replace(drawn, stake=plural(staked(hand), "chip"))
    return replace(drawn, tone="bad") if view.total(hand.cards) > 21 else drawn


def _sound(now: Moment) -> str:
    """The page plays it when it changes."""
    if now.view.run.phase == "won":
        return "fanfare 6"
    if now.banner:
        return "fanfare" if now.view.run.take >= now.view.run.target else "bad"
    if now.count and now.count.is_done:
        return {"small": "good", "big": "good 3", "huge": "good 6"}[now.count.size]
    return f"step {len(now.count.steps)}" if now.count else ""
