"""The seats. Each is drawn in the fullest way that fits, and the one on turn gets room first."""

from collections.abc import Iterator

from msgspec.structs import replace
from rich.text import Text

from twenty_one.game.cards import best_total, is_two_card_21
from twenty_one.game.chips import fewest
from twenty_one.game.commands import Place
from twenty_one.game.hand import Hand, Result, Wager
from twenty_one.game.money import dollars, signed
from twenty_one.game.seat import Seat
from twenty_one.screen.draw import cards, chips
from twenty_one.screen.draw.cards import SIZES, Size
from twenty_one.screen.draw.paint import (
    FAINT,
    GOLD,
    TONES,
    Block,
    beside,
    first_to_fit,
    fitted,
    flowed,
    width_of,
)
from twenty_one.screen.scene import Scene
from twenty_one.words.things import total_name
from twenty_one.words.voice import tone_of

_NARROWEST = 9
_WIDEST = 48
_HAND_WIDTH = 14
_BADGES = {
    "good": "bold #1d1a17 on #ffd75f",
    "bad": "bold #ffffff on #8f1d26",
    "": "bold #1d1a17 on #d8d4c8",
}
_VERDICTS = {"blackjack": "WIN", "charlie": "WIN", "bust": "LOSE", "surrender": "LOSE"}


def draw_seats(scene: Scene, size: Size, width: int, height: int) -> Block:
    seats = [_with_slip(scene, seat) for seat in scene.voice.view.seats]
    widths = _widths(scene, seats, width)
    blocks = [
        _SeatDrawing(scene, seat, room - 1).fullest(size, height)
        for seat, room in zip(seats, widths, strict=True)
    ]
    return beside(blocks, widths)


def _is_betting(scene: Scene, seat: Seat) -> bool:
    return (
        scene.question is not None
        and scene.question.player == seat.name
        and not scene.question.about
    )


def _with_slip(scene: Scene, seat: Seat) -> Seat:
    """The bet being made takes the place of the last round's hands, once it is touched."""
    slip = scene.slip
    if not slip or not _is_betting(scene, seat) or (seat.hands and not slip.touched):
        return seat
    bet, *sides = slip.amounts.items()
    wagers = tuple(Wager(name, fewest(cents)) for name, cents in sides if cents)
    return replace(seat, hands=(Hand(stake=fewest(bet[1])),), wagers=wagers)


def _widths(scene: Scene, seats: list[Seat], width: int) -> list[int]:
    """Equal shares, except where a seat needs more and another can spare it."""
    everyone = range(len(seats))
    widths = [width // len(seats) for _ in everyone]
    needs = [
        sum(
            max(_HAND_WIDTH, cards.narrowest(len(hand.cards), SIZES[-2]) + 1) for hand in seat.hands
        )
        for seat in seats
    ]
    on_turn = [bool(scene.focus and scene.focus.player == seat.name) for seat in seats]
    needs = [
        max(need, 2 * _NARROWEST) if turn else need
        for need, turn in zip(needs, on_turn, strict=True)
    ]
    widths = [
        min(share, max(need, _WIDEST * len(seat.hands), _WIDEST))
        for share, need, seat in zip(widths, needs, seats, strict=True)
    ]
    for seat in sorted(everyone, key=lambda seat: not on_turn[seat]):
        floors = [_NARROWEST if on_turn[seat] else max(need, _HAND_WIDTH) for need in needs]
        while widths[seat] < needs[seat]:
            spare = [other for other in everyone if other != seat and widths[other] > floors[other]]
            if sum(widths) == width:
                if not spare:
                    break
                widths[max(spare, key=lambda other: widths[other] - needs[other])] -= 1
            widths[seat] += 1
    return widths


class _SeatDrawing:
    def __init__(self, scene: Scene, seat: Seat, width: int) -> None:
        self.scene, self.seat, self.width = scene, seat, width
        self.priced = not scene.voice.hides_totals

    def fullest(self, size: Size, height: int) -> Block:
        block: Block = []
        for block in self._ways(size):
            if len(block) < height and width_of(block) <= self.width:
                break
        return [self._name(), *block][:height]

    def _ways(self, largest: Size) -> Iterator[Block]:
        hands, width, every = self.seat.hands, self.width, range(len(self.seat.hands))
        if not hands:
            sits_out = self.seat.answered or self.scene.voice.view.phase != "bet"
            yield [Text(), Text("sits out" if sits_out else dollars(self.seat.rack.cents), FAINT)]
            return
        share = (width + 1) // len(hands) - 1
        for size in SIZES[SIZES.index(largest) :]:
            fits = all(cards.narrowest(len(hand.cards), size) <= share for hand in hands)
            if fits and (len(hands) == 1 or share >= _HAND_WIDTH - 1):
                drawn = [self._drawn(index, size, share) for index in every]
                block = beside(drawn, [share + 1] * (len(hands) - 1) + [share])
                yield block + self._wagers()
                yield block + self._wagers_in_a_row()
        for turn in (index for index in every if self._on_turn(index)):
            others = [self._in_a_row(index) for index in every if index != turn]
            for size in SIZES[-2:]:
                drawn_hand = self._drawn(turn, size, width)
                while not drawn_hand[-1]:
                    drawn_hand.pop()
                yield drawn_hand + others + self._wagers_in_a_row()
        if len(hands) == 1:
            yield (
                _level(cards.in_words(hands[0].cards, width), largest[1])
                + self._beneath(0, width, False)
                + self._wagers()
            )
        two_rows = [
            (cards.in_a_row(hands[i].cards, width), self._standing(i, width)) for i in every
        ]
        yield [fitted(row, width) for rows in two_rows for row in rows] + self._wagers_in_a_row()

    def _on_turn(self, index: int) -> bool:
        return self.scene.focus == Place(self.seat.name, index)

    def _name(self) -> Text:
        scene, name = self.scene, self.seat.name
        if _is_betting(scene, self.seat) or (scene.focus and scene.focus.player == name):
            return fitted(Text(f"▸ {name}", GOLD), self.width)
        return fitted(Text(name, "bold" if name in scene.voice.people else ""), self.width)

    def _drawn(self, index: int, size: Size, width: int) -> Block:
        hand = self.seat.hands[index]
        return cards.fan(hand.cards, size, width) + self._beneath(index, width, size[1] > 5)

    def _beneath(self, index: int, width: int, tall: bool) -> Block:
        """The total, the stake and the result, with the same rows before there is one."""
        hand, removable = self.seat.hands[index], _is_betting(self.scene, self.seat)
        stake = chips.stake(hand.stake, width, tall=tall, priced=self.priced, removable=removable)
        rows = [self._total(index, width), *stake]
        if not hand.result:
            return [*rows, Text(), Text()]
        return [*rows, _badge(hand.result, width), self._reason(hand, hand.result, width)]

    def _total(self, index: int, width: int) -> Text:
        hand, turn = self.seat.hands[index], self._on_turn(index)
        notes = ["doubled"] * hand.doubled + ["surrendered"] * (
            hand.surrendered and not hand.result
        )
        total = total_name(hand, self.scene.voice.view.rules) if hand.cards else ""
        if not self.priced and not hand.result:
            total, notes = (
                "",
                notes + ["ace as 1"] * hand.ace_low + ["split"] * hand.split + ["bust"] * hand.bust,
            )
        mark = "▸ " if turn and len(self.seat.hands) > 1 else ""
        ways = (", ".join(filter(None, (total, *notes))), total, total and str(hand.total))
        style = GOLD if turn else TONES["bad"] if hand.bust else "bold"
        return first_to_fit(width, *(Text(mark + way, style) for way in ways))

    def _reason(self, hand: Hand, result: Result, width: int) -> Text:
        dealer, rules = self.scene.voice.view.dealer, self.scene.voice.view.rules
        total, against = hand.total, best_total(dealer)
        ways: tuple[str, ...] = (
            result.outcome,
            result.outcome.replace("blackjack", "21!").replace("surrender", "gave up"),
        )
        if result.outcome in ("win", "lose", "push"):
            word, sign = {"win": ("beats", ">"), "lose": ("loses to", "<"), "push": ("ties", "=")}[
                result.outcome
            ]
            ways = (f"{total} {word} {against}", f"{total} {sign} {against}")
            if against > 21:
                ways = ("dealer busts", "dlr bust")
            elif rules.blackjack == "natural" and is_two_card_21(dealer):
                ways = ("dealer's blackjack", "dealer 21", "dlr 21")
        return first_to_fit(width, *(Text(way, FAINT) for way in ways))

    def _standing(self, index: int, width: int) -> Text:
        """The total, with the result or else the stake."""
        hand = self.seat.hands[index]
        total = str(hand.total) if self.priced or hand.result else ""
        after = _net(hand.result) if hand.result else Text(dollars(hand.stake.cents) * self.priced)
        row = Text.assemble((f"{'▸' * self._on_turn(index)}{total} ", "bold"), after)
        fuller = (
            Text.assemble(row, " ", self._reason(hand, hand.result, width)) if hand.result else row
        )
        return first_to_fit(width, fuller, row, after)

    def _in_a_row(self, index: int) -> Text:
        standing = self._standing(index, self.width // 2)
        row = cards.in_a_row(self.seat.hands[index].cards, self.width - standing.cell_len - 1)
        return fitted(Text.assemble(row, " ", standing), self.width)

    def _wager(self, wager: Wager) -> Text:
        turn = self.scene.focus == Place(self.seat.name, wager=wager.name)
        amount = (
            Text(dollars(wager.stake.cents))
            if self.priced
            else Text(" ").join(chips.piles(wager.stake))
        )
        amount = _net(wager.result) if wager.result else amount
        names = (f"{'▸ ' * turn}{name} " for name in (wager.name, wager.name[:4], wager.name[0]))
        return first_to_fit(
            self.width, *(Text.assemble((name, GOLD if turn else FAINT), amount) for name in names)
        )

    def _wagers(self) -> Block:
        return flowed([self._wager(wager) for wager in self.seat.wagers], self.width, "  ")

    def _wagers_in_a_row(self) -> Block:
        wagers, rows = self.seat.wagers, self._wagers()
        if len(rows) > 1:
            turn = [w for w in wagers if self.scene.focus == Place(self.seat.name, wager=w.name)]
            net = sum(wager.result.net_cents for wager in wagers if wager.result)
            staked = dollars(sum(wager.stake.cents for wager in wagers)) * self.priced
            told = signed(net) if all(wager.result for wager in wagers) else staked
            rows = [self._wager(turn[0]) if turn else Text(f"side {told}", FAINT)]
        return [fitted(row, self.width) for row in rows]


def _level(rows: Block, height: int) -> Block:
    """As tall as a drawn card, so that the totals beneath line up with their neighbours'."""
    spare = max(0, height - len(rows))
    return [Text()] * (spare // 2) + rows + [Text()] * (spare - spare // 2)


def _net(result: Result) -> Text:
    return Text(
        signed(result.net_cents) if result.net_cents else result.outcome,
        TONES[tone_of(result.net_cents)],
    )


def _badge(result: Result, width: int) -> Text:
    verdict = _VERDICTS.get(result.outcome, result.outcome.upper())
    net = signed(result.net_cents) if result.net_cents else ""
    both = f"{verdict} {net}".strip()
    ways = (f" {both} ", both, net or verdict)
    return first_to_fit(width, *(Text(way, _BADGES[tone_of(result.net_cents)]) for way in ways))
