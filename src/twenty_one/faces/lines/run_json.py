"""A run as JSON, for programs."""

from collections.abc import Callable, Iterable

import msgspec

from twenty_one.app.run import items, sharing, wording
from twenty_one.app.run.play import RunPlay
from twenty_one.engine.naming import Lettering
from twenty_one.errors import Refusal
from twenty_one.tables.run import shop
from twenty_one.tables.run.content.charms import CHARMS
from twenty_one.tables.run.events import RunMove
from twenty_one.tables.run.hint import Worth
from twenty_one.tables.run.hooks import face, mark_of
from twenty_one.tables.run.state import EVERYTHING, Offer, Run, marked_cards
from twenty_one.tables.run.view import RunView

_AS_THEY_ARE = (
    "table",
    "target",
    "take",
    "chips",
    "swaps",
    "sleeve",
    "lives",
    "cash",
    "score",
    "slots",
)
_OF_CARDS = ("card", "cards", "out", "sleeve", "dealer", "next_card")


class RunAsJson:
    lettering: Lettering = "ascii"

    def __init__(self, play: RunPlay, write: Callable[[str], None]) -> None:
        self._play, self._write = play, write

    def greet(self) -> None:
        pass

    def show(self, event: object) -> None:
        self._write(msgspec.json.encode(_without_marks(msgspec.to_builtins(event))).decode() + "\n")

    def ask(self, again: bool = False) -> None:
        view = self._play.view
        phase = "shop" if view.live is None else "bet" if view.is_betting else "play"
        fields: dict[str, object] = {
            "player": self._play.name,
            "actions": view.actions,
            "phase": phase,
        }
        if view.live is not None:
            fields |= {"hand": view.live, "cards": view.hand.cards, "soft": view.hand.soft}
            fields |= {"total": view.total(view.hand.cards), "dealer": [*filter(None, view.dealer)]}
        self.show({"type": "prompt", **fields, "run": _standing(view)})

    def refuse(self, refusal: Refusal) -> None:
        self.show({"type": "error", "code": refusal.code, "message": refusal.message})

    def hint(self, worths: list[Worth]) -> None:
        takes = {_typed(one.move): one.take for one in worths}
        self.show({"type": "hint", "best": next(iter(takes)), "takes": takes, "estimate": True})

    def inform(self, topic: str, lines: Iterable[str], **facts: object) -> None:
        self.show({"type": "info", "topic": topic, "text": "\n".join(lines), **facts})

    def farewell(self) -> None:
        run = self._play.view.run
        result = run.run_result(self._play.seed)
        told = {
            "finished": run.finished,
            "won": run.is_won,
            "table": result.table,
            "score": run.score,
        }
        shared = {"seed": result.seed, "share": sharing.share(result, symbols=True)}
        self.show(
            {"type": "summary", "players": [], "finished": run.finished, "run": told | shared}
        )


def _standing(view: RunView) -> dict[str, object]:
    run = view.run
    told = {name: getattr(run, name) for name in _AS_THEY_ARE} | {
        "hands": run.hands_left,
        "marks": {face(card): mark_of(card) for card in marked_cards(run.deck)},
        "charms": [_charm(run, name) for name in run.charms],
        "tricks": [_named(name) for name in run.tricks],
        "boss": {"name": run.boss.name, "text": run.boss.text, "table": run.boss_table},
    }
    if run.phase == "table":
        return told | {
            "most_bet": run.most_bet,
            "next_card": view.next_card,
            "rule": _named(run.rule),
        }
    tables = [
        {"target": table.target, "rule": _named(table.rule), "prize": _named(table.prize)}
        for table in view.tables
    ]
    offers = [_offer(run, offer) for offer in run.offers]
    return told | {"offers": offers, "reroll_price": shop.reroll_price(run), "tables": tables}


def _named(name: str) -> dict[str, str] | None:
    return {"name": name, "text": EVERYTHING[name].text} if name else None


def _charm(run: Run, name: str) -> dict[str, object]:
    return {"name": name, "text": wording.charm_text(run, name), "rarity": CHARMS[name].rarity}


def _offer(run: Run, offer: Offer) -> dict[str, object]:
    text = items.offer_item(run, offer).text
    told = {"kind": offer.kind, "name": offer.name, "text": text, "price": offer.price}
    return told | _charm(run, offer.name) if offer.kind == "charm" else told


def _without_marks(value: object, is_cards: bool = False) -> object:
    """Programs are given ordinary cards, and find the marks under `run`."""
    if isinstance(value, dict):
        return {name: _without_marks(one, name in _OF_CARDS) for name, one in value.items()}
    if isinstance(value, list | tuple):
        return [_without_marks(one, is_cards) for one in value]
    return face(value) if is_cards and isinstance(value, str) else value


def _typed(move: RunMove) -> str:
    words = (move.action, move.number, move.card and face(move.card), move.to)
    return " ".join(str(word) for word in words if word)
