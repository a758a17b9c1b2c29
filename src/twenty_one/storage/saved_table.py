"""A table in play, as it is saved.

These shapes mirror the game's by name, but only a migration may change them. So a field that is
renamed in the game fails loudly here, and cannot quietly fall back on a default.
"""

from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from twenty_one.engine.rules import Rules
from twenty_one.tables.journal import Record

VERSION = 2


class _Chips(Struct):
    white: int
    red: int
    green: int
    black: int
    loose_cents: int


class _Result(Struct):
    outcome: str
    net_cents: int
    line: str
    reason: str
    pays: str


class _Hand(Struct):
    cards: Any
    stake: _Chips
    ace_low: bool
    split: bool
    doubled: bool
    surrendered: bool
    done: bool
    result: _Result | None
    spot: int
    token_cents: int
    added_cents: int = 0


class _Wager(Struct):
    name: str
    stake: _Chips
    result: _Result | None
    spot: int


class _Spot(Struct):
    bet_cents: int
    side_bets: Any
    first_cards: Any


class _Seat(Struct):
    name: str
    rack: _Chips
    bot: str | None
    bet_cents: int
    side_bets: Any
    first_cards: Any
    hands: list[_Hand]
    wagers: list[_Wager]
    answered: bool
    other_spots: list[_Spot]
    asked_spot: int
    shown_rack: _Chips | None


class _Shoe(Struct):
    cards: Any
    """In the file they are one string, which keeps a record within a page of the database."""
    key: str
    dealt: int
    discards: int
    seen: Any
    dealers_draws: Any
    red_sevens: int | None = None


class _Decision(Struct):
    player: str
    phase: str
    hand: int
    hands: int
    cards: Any
    ace_low: bool
    options: Any
    action: str
    cents: int
    rack_cents: int
    seen: Any
    bet_cents: int = 0
    token_cents: int = 0
    added_cents: int = 0
    red_sevens: int | None = None


class _Terms(Struct):
    min_bet_cents: int
    max_bet_cents: int
    spots: int
    first_seat: int
    bets_in_turn: bool
    may_bet_in_secret: Any


class _Game(Struct):
    rules: Rules
    """Its fields are the keys of table files, which never change."""
    seats: list[_Seat]
    shoe: _Shoe
    phase: str
    round: int
    dealer: Any
    hole: str | None
    decisions: list[_Decision]
    trainee: bool
    terms: _Terms | None
    seen_at_deal: Any = (0,) * 10
    red_sevens_at_deal: int | None = None


class _Shift(Struct):
    id: str
    dealer: str
    level: str
    rounds: int
    hands: int
    right: int
    wrong_draws: int
    wrong_calls: int
    wrong_payouts: int
    mispaid_cents: int
    house_cents: int
    seconds: float


class _Match(Struct):
    rounds: int
    chips: Any
    places: Any
    played: int
    button: int
    secrets_used: Any
    play_off: Any
    for_the_win: bool
    venue: str
    left_in: Any = ()


class _DailyHand(Struct):
    up_card: str
    net_cents: int
    decisions: list[_Decision]


class _DailyMisplay(Struct):
    hand: int
    cards: Any
    up_card: str
    phase: str
    made: str
    better: str
    cost_cents: int | None = None


class _Score(Struct):
    par_cents: int
    accuracy_pct: float
    misplays: list[_DailyMisplay]


class _Daily(Struct):
    date: str
    practice: bool
    hands: list[_DailyHand]
    score: _Score | None
    chosen: bool = False


class _Offer(Struct):
    kind: str
    name: str
    price: int
    place: int


class _BestHand(Struct):
    cards: Any
    take: int


class _Run(Struct):
    mode: str
    deck_name: str
    stake: int
    deck: Any
    bosses: Any
    unlocked: Any
    lives: int
    cash: int
    week: str
    phase: str
    table: int
    visits: int
    rerolls: int
    offers: list[_Offer]
    charms: Any
    grown: dict[str, float]
    extra_slots: int
    tricks: Any
    rule: str
    prize: str
    take: int
    hands_left: int
    chips: int
    carried: int
    swaps: int
    sleeve: Any
    swapped: int | None
    shuffles: int
    in_force: Any
    shown_place: int | None
    cards_cut: int
    tricks_used: int
    tries: Any
    streak: int
    hands: int
    score: int
    best: _BestHand
    earned: dict[str, int]
    paid: dict[str, int]
    deeds: Any
    hinted: bool
    version: Literal[2] = 2
    """Of the run's rules and content. Removing or renaming an entry takes a migration."""


class _Record(Struct):
    name: str
    game: _Game
    id: str
    step: int
    seed: str | None
    shoes: int
    shift: _Shift | None
    match: _Match | None = None
    daily: _Daily | None = None
    run: _Run | None = None
    version: int = VERSION


def dump(record: Record) -> str:
    own = {record.contest.key: record.contest} if record.contest else {}
    saved = msgspec.convert(asdict(record) | own, _Record, from_attributes=True)
    saved.game.shoe.cards = " ".join(record.game.shoe.cards)
    return msgspec.json.encode(saved).decode()


def load(text: str) -> Record:
    saved = msgspec.json.decode(text, type=_Record)
    if saved.version != VERSION:
        raise msgspec.ValidationError(f"a table is saved as version {saved.version}")
    saved.game.shoe.cards = str(saved.game.shoe.cards).split()
    record = msgspec.convert(saved, Record, from_attributes=True)
    if not (saved.match or saved.daily or saved.run):
        return record
    from twenty_one.tables.contests.kinds import contest_in

    return replace(record, contest=contest_in(saved))
