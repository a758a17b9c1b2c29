"""Turns events into messages and a list of recent rounds. Most events need no message."""

from collections import deque

from msgspec import Struct

from twenty_one.app.wording.house_rules import house_rule
from twenty_one.app.wording.line import Line, tone_of
from twenty_one.app.wording.narrator import Narrator
from twenty_one.app.wording.table_talk import remark
from twenty_one.engine import events as e
from twenty_one.engine.cards import best_total
from twenty_one.engine.hand import Hand
from twenty_one.engine.money import DOLLAR, dollars, signed
from twenty_one.engine.naming import side_bet_call, wager_name
from twenty_one.engine.seat import Seat
from twenty_one.engine.showdown import wager_result
from twenty_one.errors import Mistake, Refusal

_BIG_WIN_BETS = 2
_BIG_WIN_CENTS = 250 * DOLLAR
_NEW_GAME = ("tournament", "joined")
_SUBJECTS = {
    "muted": "chat", "unmuted": "chat", "locked": "lock", "unlocked": "lock", "paused": "pause",
    "pause": "pause", "resume": "pause", "table": "rules", "rules": "rules", "bots": "bots",
    "clock": "clock",
}  # fmt: skip


class RoundNote(Struct, frozen=True):
    label: str
    net_cents: int


class MessageLog:
    def __init__(self) -> None:
        self._latest: dict[str, Line] = {}
        """On each subject."""
        self.told: deque[Line] = deque(maxlen=4)
        self.talk: deque[str] = deque(maxlen=40)
        self.fresh_talk = ""
        self.rounds: deque[RoundNote] = deque(maxlen=200)
        self.net_cents = 0
        self.last_round: tuple[Seat, ...] = ()
        self._of_last_round: list[Line] = []

    def tell(self, *lines: Line) -> None:
        self.told.clear()
        self.told.extend(lines)

    def hear(self, narrator: Narrator, item: e.Event | Refusal) -> None:
        """News of a subject takes the place of what was last said of it."""
        subject = _subject_of(item)
        if earlier := self._latest.pop(subject, None):
            self.tell(*[line for line in self.told if line is not earlier])
        last = self.told[-1] if self.told else None
        self._hear(narrator, item)
        if subject and self.told and self.told[-1] is not last:
            self._latest[subject] = self.told[-1]

    def _hear(self, narrator: Narrator, item: e.Event | Refusal) -> None:
        if isinstance(item, Refusal):
            told = f"Pit boss: {item.message}" if isinstance(item, Mistake) else item.message
            self.tell(Line(told, "bad", needed=True))
            return
        if type(item) is e.Notice and item.code in _NEW_GAME:
            self.tell()
        if type(item) is e.RoundStarted:
            self.fresh_talk, self.last_round = "", ()
            # Clear the last round's messages. Betting also clears them, but a watcher never bets.
            old = set(map(id, self._of_last_round))  # A new line may have an old one's words.
            self.tell(*[line for line in self.told if id(line) not in old])
        if type(item) is e.Said:
            self._say(item.player, item.text)
        elif line := _worth_saying(narrator, item):
            self.told.append(line)
        if rule := house_rule(narrator, item):
            self.told.append(Line(rule, "note", needed=True))
        if type(item) is e.RoundOver:
            self._of_last_round, self.last_round = list(self.told), item.seats
            self._note(narrator, item)
            if said := remark(narrator.view, item):
                self._say(*said)

    def _say(self, player: str, text: str) -> None:
        self.fresh_talk = f"{player}: “{text}”"
        self.talk.append(f"{player}: {text}")

    def _note(self, narrator: Narrator, over: e.RoundOver) -> None:
        own = [seat for seat in over.seats if seat.name in narrator.people]
        if narrator.deals:
            net, label = -sum(seat.net_cents for seat in over.seats), _dealers_end(narrator)
        elif not own:
            return
        else:
            hand, *others = hands = [hand for seat in own for hand in seat.hands]
            net, label = sum(seat.net_cents for seat in own), f"{len(hands)} hands"
            if hand.result and not others:
                label = narrator.view.variant.wording(hand, hand.result, narrator.view.dealer).label
        self.rounds.append(RoundNote(label, net))
        self.net_cents += net


def _subject_of(item: e.Event | Refusal) -> str:
    if isinstance(item, e.Notice | e.Seated | e.Left) and item.player:
        return f"where {item.player} is"
    return _SUBJECTS.get(item.code, "") if isinstance(item, e.Notice | Refusal) else ""


def cheer(over: e.RoundOver, people: tuple[str, ...]) -> str:
    """The banner to celebrate these people's round with, or "" if there is none."""
    return next(filter(None, (_cheer(seat) for seat in over.seats if seat.name in people)), "")


def _cheer(seat: Seat) -> str:
    if any(hand.result and hand.result.outcome == "blackjack" for hand in seat.hands):
        return "BLACKJACK!"
    if any(hand.result and hand.result.line for hand in seat.hands):
        return "BONUS!"
    if any(wager.result and wager.result.line for wager in seat.wagers):
        return "SIDE BET!"
    is_big = (
        seat.net_cents > _BIG_WIN_BETS * sum(s.bet_cents for s in seat.spots)
        or seat.net_cents >= _BIG_WIN_CENTS
    )
    return "BIG WIN!" if is_big else ""


def _worth_saying(narrator: Narrator, event: e.Event) -> Line | None:
    view, people = narrator.view, narrator.people
    match event:
        case e.Dealt(player, _, hand):
            is_ours = player in people and not narrator.deals
            return _side_bets_hit(narrator, player, hand) if player and is_ours else None
        case e.Moved() | e.Revealed() | e.RoundStarted() | e.DealerDone():
            return None
        case e.Staked(player, change=change):
            return Line(narrator.change(change), "note") if change and player in people else None
        case e.Settled() if narrator.hides_totals and event.result.outcome not in (
            "bust",
            "surrender",
        ):
            return narrator.settled(event, chips=False)
        case e.RoundOver():
            return _round_over(narrator, event)
        case e.Peeked(False) if any(_insured(seat) for seat in view.seats if seat.name in people):
            return Line("Dealer peeks: no 21, so the insurance is lost.")
        case e.Seated(player) | e.Left(player):
            seat = view.seat(player)
            return narrator.tell(event) if view.round and not (seat and seat.bot) else None
        case e.Notice("pause" | "tables"):
            return None  # The prompt shows the one for as long as it lasts, and a sheet the other.
        case e.Notice("away", _, player) if player in people:
            return None  # The prompt shows this too, for as long as it lasts.
        case e.Peeked() | e.Rebought() | e.Refilled() | e.CutCard() | e.Notice() | e.Refunded():
            return narrator.tell(event)
    return None


def _side_bets_hit(narrator: Narrator, player: str, hand: Hand) -> Line | None:
    """Announce winning side bets as soon as the deal decides them. They are paid later."""
    seat = narrator.view.seat(player)
    if not seat or not seat.wagers or hand.split or len(hand.cards) != 2:
        return None
    wagers = [wager for wager in seat.wagers if wager.spot == hand.spot]
    results = {w.name: wager_result(w, hand.cards, narrator.view.dealer[:1]) for w in wagers}
    calls = [f"{side_bet_call(name, result)}!" for name, result in results.items() if result.line]
    return Line(" ".join(calls), "good", needed=True) if calls else None


def _insured(seat: Seat) -> bool:
    return any(wager.name == "insurance" for wager in seat.wagers)


def _dealers_end(narrator: Narrator) -> str:
    total = best_total(narrator.view.dealer)
    return f"Dealer {'busts with' if narrator.view.variant.dealer_busts(total) else 'has'} {total}"


def _round_over(narrator: Narrator, over: e.RoundOver) -> Line:
    why = f"{_dealers_end(narrator)}."
    own = [seat for seat in over.seats if seat.name in narrator.people]
    if narrator.deals:
        house = -sum(seat.net_cents for seat in over.seats)
        return Line(f"{why} The house: {signed(house)}.", tone_of(house), needed=True)
    if len(own) != 1:
        nets = ", ".join(f"{seat.name} {signed(seat.net_cents)}" for seat in own)
        return Line(f"{why} {nets}".strip(), needed=True)
    seat, (hand, *others), variant = own[0], own[0].hands, narrator.view.variant
    if hand.result and not others:
        why = variant.wording(hand, hand.result, narrator.view.dealer).sentence
    elif bonus := next((one for one in seat.hands if one.result and one.result.line), None):
        assert bonus.result
        sentence = variant.wording(bonus, bonus.result, narrator.view.dealer).sentence
        why = f"Hand {seat.hands.index(bonus) + 1}: {sentence}"
    wagers = [(wager.name, wager.result) for wager in seat.wagers if wager.result]
    in_full = any(
        w.name == "insurance" and w.stake.cents == seat.bet_cents // 2 for w in seat.wagers
    )
    if in_full and variant.is_even_money(hand) and not others:
        why, wagers = "Even money.", [wager for wager in wagers if wager[0] != "insurance"]
    net = seat.net_cents - sum(result.net_cents for _, result in wagers)
    hands = f" on {len(seat.hands)} hands" if others else ""
    if net:
        how = (
            f"{narrator.does(seat.name, 'win' if net > 0 else 'lose')} {dollars(abs(net))}{hands}."
        )
    else:
        how = f"{narrator.does(seat.name, 'break even')}{hands}." if others else "Push."
    sentences = [why, how]
    for name, result in wagers:
        called = f"{side_bet_call(name, result)}:" if result.line else wager_name(name)
        sentences.append(f"{called} {signed(result.net_cents)}.")
    if wagers:
        sentences.append(f"Net {signed(seat.net_cents)}.")
    return Line(" ".join(sentences), tone_of(seat.net_cents), needed=True)
