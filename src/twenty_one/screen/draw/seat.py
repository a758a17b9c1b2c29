"""One seat, drawn in the fullest way that fits."""

from collections.abc import Iterator

from rich.text import Text

from twenty_one.game.hand import Wager
from twenty_one.game.money import dollars, signed
from twenty_one.game.seat import Place, Seat
from twenty_one.screen.draw import cards, chips, verdicts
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
from twenty_one.words.naming import total_name

HAND_WIDTH = 14


class SeatDrawing:
    def __init__(self, scene: Scene, seat: Seat, width: int) -> None:
        self.scene, self.seat, self.width = scene, seat, width
        self.view = scene.narrator.view
        self.priced = not scene.narrator.hides_totals

    def fullest(self, size: Size, height: int) -> Block:
        block: Block = []
        for block in self._ways(size):
            if len(block) < height and width_of(block) <= self.width:
                break
        return [self._name(), *block][:height]

    def _ways(self, largest: Size) -> Iterator[Block]:
        hands, width, every = self.seat.hands, self.width, range(len(self.seat.hands))
        if not hands:
            sits_out = self.seat.answered or self.view.phase != "bet"
            yield [Text(), Text("sits out" if sits_out else dollars(self.seat.rack.cents), FAINT)]
            return
        share = (width + 1) // len(hands) - 1
        for size in SIZES[SIZES.index(largest) :]:
            fits = all(cards.narrowest(len(hand.cards), size) <= share for hand in hands)
            if fits and (len(hands) == 1 or share >= HAND_WIDTH - 1):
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
        if scene.is_betting(self.seat) or (scene.focus and scene.focus.player == name):
            return fitted(Text(f"▸ {name}", GOLD), self.width)
        return fitted(Text(name, "bold" if name in scene.narrator.people else ""), self.width)

    def _drawn(self, index: int, size: Size, width: int) -> Block:
        hand = self.seat.hands[index]
        return cards.fan(hand.cards, size, width) + self._beneath(index, width, size[1] > 5)

    def _beneath(self, index: int, width: int, tall: bool) -> Block:
        """The total, the stake and the result, with the same rows before there is one."""
        hand, removable = self.seat.hands[index], self.scene.is_betting(self.seat)
        stake = chips.stake(hand.stake, width, tall=tall, priced=self.priced, removable=removable)
        rows = [self._total(index, width), *stake]
        if not hand.result:
            return [*rows, Text(), Text()]
        return [
            *rows,
            verdicts.badge(hand.result, width),
            verdicts.reason(self.view, hand, hand.result, width),
        ]

    def _total(self, index: int, width: int) -> Text:
        hand, turn = self.seat.hands[index], self._on_turn(index)
        counts = self.priced or hand.result
        total = total_name(hand, self.view.rules) if hand.cards and counts else ""
        facts = {"doubled": hand.doubled, "surrendered": hand.surrendered and not hand.result}
        if not counts:
            facts |= {"ace as 1": hand.ace_low, "split": hand.split, "bust": hand.bust}
        notes = [note for note, true in facts.items() if true]
        mark = "▸ " if turn and len(self.seat.hands) > 1 else ""
        ways = (", ".join(filter(None, (total, *notes))), total, total and str(hand.total))
        style = GOLD if turn else TONES["bad"] if hand.bust else "bold"
        return first_to_fit(width, *(Text(mark + way, style) for way in ways))

    def _standing(self, index: int, width: int) -> Text:
        """The total, with the result or else the stake."""
        hand = self.seat.hands[index]
        total = str(hand.total) if self.priced or hand.result else ""
        after = (
            verdicts.net(hand.result)
            if hand.result
            else Text(dollars(hand.stake.cents) * self.priced)
        )
        row = Text.assemble((f"{'▸' * self._on_turn(index)}{total} ", "bold"), after)
        fuller = (
            Text.assemble(row, " ", verdicts.reason(self.view, hand, hand.result, width))
            if hand.result
            else row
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
        amount = verdicts.net(wager.result) if wager.result else amount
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
