"""What has been added to protocol 1, and what a peer that lacks it may be sent.

A client of release 1.0 ignores a field that it does not know. But it dies on an unknown event or
value, and would coach for the wrong game on a rule that it ignores.
"""

from collections.abc import Collection, Iterator
from functools import cache
from typing import Any, get_args

import msgspec
from msgspec.structs import replace

from twenty_one.game.events import Event, RoundOver, Settled
from twenty_one.game.hand import Ending, Hand, Result
from twenty_one.game.questions import with_amounts
from twenty_one.game.rules import Rules
from twenty_one.game.seat import Seat
from twenty_one.game.state import Game
from twenty_one.game.variants import VARIANTS
from twenty_one.game.view import Update, View
from twenty_one.rulebook.keys import FIRST_RULES, later_rules

SEALED_TOKENS = "sealed-tokens"
TERMS = "terms"
AWAY = "away"
SPOTS = "spots"
STANDINGS = "event=standings"
UPGRADE = "This table needs a newer TwentyOne. Upgrade, and join again: your chips are kept."
_FIRST_CHOICES = {
    "soft_17": ("stand", "hit"),
    "blackjack": ("any-21", "natural"),
    "hole_card": ("hidden", "peek", "none"),
    "double": ("none", "any", "9-11", "10-11"),
    "surrender": ("none", "late", "early"),
    "charlie": (0, 5, 6, 7),
}
_FIRST_EVENTS = frozenset(
    ("seated", "left", "sat-out", "rebought", "staked", "shuffled", "refilled", "cut-card",
     "round-started", "dealt", "moved", "peeked", "revealed", "dealer-done", "settled",
     "round-over", "said", "notice")
)  # fmt: skip
KNOWN_TO_ALL = frozenset(k for k in get_args(Event) if k.__struct_config__.tag in _FIRST_EVENTS)


def all_features() -> tuple[str, ...]:
    events = sorted(_event_feature(kind) for kind in get_args(Event) if kind not in KNOWN_TO_ALL)
    return (SEALED_TOKENS, TERMS, AWAY, SPOTS, *_later_rule_values(), *events)


@cache
def at_the_server() -> tuple[str, ...]:
    """For a guest whose face the server runs itself."""
    return tuple(name for name in all_features() if name != SEALED_TOKENS)


def needed_for(game: Game) -> set[str]:
    needed = {_rule_feature(key, value) for key, value in later_rules(game.rules).items()}
    for key, choices in _FIRST_CHOICES.items():
        if (value := getattr(game.rules, key)) not in choices:
            needed.add(_rule_feature(key, value))
    if any(seat.several_spots and game.at_stake(seat) for seat in game.seats):
        needed.add(SPOTS)
    return needed | {TERMS} if game.terms else needed


def known_events(events: tuple[Event, ...], features: Collection[str]) -> tuple[Event, ...]:
    return tuple(e for e in events if type(e) in KNOWN_TO_ALL or _event_feature(e) in features)


def completed(update: Update) -> Update:
    """An update from a server of release 1.0, with the amounts and reasons that it leaves out."""
    view = update.view
    variant, terms = view.variant, view.current_terms

    def reasoned(hand: Hand) -> Hand:
        if not hand.result or hand.result.outcome == "void":
            return hand
        return replace(hand, result=variant.result(hand, Ending.of(view.dealer)))

    def seat_of(seat: Seat) -> Seat:
        return replace(seat, hands=tuple(map(reasoned, seat.hands)))

    def event_of(event: Event) -> Event:
        if isinstance(event, Settled):
            return replace(event, result=_with_reason(view, event))
        if isinstance(event, RoundOver):
            return replace(event, seats=tuple(map(seat_of, event.seats)))
        return event

    asked = tuple(with_amounts(q, view.seat(q.player), variant, terms) for q in view.questions)
    whole = replace(view, seats=tuple(map(seat_of, view.seats)), questions=asked)
    return Update(tuple(map(event_of, update.events)), whole)


def _with_reason(view: View, settled: Settled) -> Result:
    result = settled.result
    if result.outcome == "void":
        return replace(result, reason="void")
    if settled.hand:
        return view.variant.result(settled.hand, Ending.of(settled.dealer))
    odds = result.net_cents // settled.stake.cents
    return replace(result, pays=f"{odds}:1") if odds > 0 else result


def _later_rule_values() -> Iterator[str]:
    for field in msgspec.structs.fields(Rules):
        kind = get_args(field.type)[0] if get_args(field.type) else field.type
        values = (
            VARIANTS if field.name == "game" else (True, False) if kind is bool else get_args(kind)
        )
        if field.name in _FIRST_CHOICES or field.name not in FIRST_RULES:
            known = _FIRST_CHOICES.get(field.name, (field.default,))
            yield from (_rule_feature(field.name, value) for value in values if value not in known)


def _rule_feature(key: str, value: object) -> str:
    return f"{key}={str(value).lower()}"


def _event_feature(event: Any) -> str:
    return f"event={event.__struct_config__.tag}"
