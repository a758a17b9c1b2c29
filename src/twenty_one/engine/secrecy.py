"""What differs by viewer. Others see a secret bet's cards and moves, but no stake or rack."""

from collections.abc import Collection, Iterable

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.engine.chips import Chips
from twenty_one.engine.events import Dealt, Event, Moved, Notice, Staked
from twenty_one.engine.hand import Hand, Wager
from twenty_one.engine.seat import Seat, Spot


class Private(Struct, frozen=True):
    """An event in two forms. It is no Event itself, so it cannot be sent as it is."""

    player: str
    own: Event
    public: Event


class Personal(Struct, frozen=True):
    """A notice about people, with its words for each of them alone."""

    public: Notice
    own: dict[str, str]


Happening = Event | Private | Personal


def about(name: str, code: str, they: str, you: str) -> Personal:
    """Ann is away, or You are away."""
    return Personal(Notice(code, f"{name} {they}", name), {name: f"You {you}"})


def notices(happenings: Iterable[Happening]) -> list[Happening]:
    return [one for one in happenings if isinstance(one, Notice | Personal)]


def events_for(happenings: Iterable[Happening], viewers: Collection[str]) -> tuple[Event, ...]:
    events: list[Event] = []
    for one in happenings:
        if isinstance(one, Private):
            events.append(one.own if one.player in viewers else one.public)
        elif isinstance(one, Personal):
            own = one.own.get(*viewers) if len(viewers) == 1 else None
            events.append(replace(one.public, message=own or one.public.message))
        else:
            events.append(one)
    return tuple(events)


def privately(event: Staked | Dealt | Moved, seat: Seat) -> Happening:
    if seat.shown_rack is None:
        return event
    public: Event
    if isinstance(event, Staked):
        public = Staked(seat.name, event.on, Chips(), seat.shown_rack, spot=event.spot)
    elif isinstance(event, Dealt):
        public = replace(event, hand=_unstaked(event.hand))
    else:
        public = replace(event, hands=tuple(map(_unstaked, event.hands)))
    return Private(seat.name, event, public)


def seat_for(seat: Seat, viewers: Collection[str]) -> Seat:
    """Built from what may be shown, so that a new field is secret until it is named here."""
    if seat.shown_rack is None or seat.name in viewers:
        return seat
    return Seat(
        seat.name,
        seat.shown_rack,
        seat.bot,
        hands=tuple(map(_unstaked, seat.hands)),
        wagers=tuple(Wager(wager.name, Chips(), spot=wager.spot) for wager in seat.wagers),
        answered=seat.answered,
        asked_spot=seat.asked_spot,
        shown_rack=seat.shown_rack,
    ).with_spots(*(Spot(0, (), spot.first_cards) for spot in seat.spots))


def _unstaked(hand: Hand) -> Hand:
    return Hand(
        hand.cards,
        ace_low=hand.ace_low,
        split=hand.split,
        doubled=hand.doubled,
        surrendered=hand.surrendered,
        done=hand.done,
        spot=hand.spot,
    )
