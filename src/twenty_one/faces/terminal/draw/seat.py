"""One seat: its hands, their totals or results, its stakes and its name plate."""

from msgspec.structs import replace
from rich.cells import cell_len

from twenty_one.app.scene.labels import hand_label, seat_label
from twenty_one.engine.chips import Chips
from twenty_one.engine.events import Dealt, Settled
from twenty_one.engine.hand import Hand, Result
from twenty_one.engine.money import dollars, signed
from twenty_one.engine.naming import card_name, hand_notes, rank, total_name, verdict
from twenty_one.engine.seat import Place, Seat
from twenty_one.engine.showdown import returned
from twenty_one.faces.terminal.art import cards, chips
from twenty_one.faces.terminal.art.cards import FULL, SIZES, Size
from twenty_one.faces.terminal.art.grid import Box, Grid, clipped, first_to_fit
from twenty_one.faces.terminal.scene import TerminalScene

_NARROWEST_HAND = 5


def card_sizes(seat: Seat, live: int | None, largest: Size, box: Box) -> list[Size] | None:
    """A card size for each hand, or None if they cannot fit. The live hand shrinks last."""
    sizes = [size for size in SIZES if size <= largest and size.height <= box.height - 3]
    ways = [(size, size) for size in sizes if size >= FULL]
    ways += [(size, other) for size in sizes if size <= FULL for other in sizes if other <= size]
    for live_size, other_size in ways:
        chosen = [live_size if n == live else other_size for n in range(len(seat.hands))]
        if sum(map(_needs, seat.hands, chosen)) + len(chosen) - 1 <= box.width:
            return chosen
    return None


def _needs(hand: Hand, size: Size) -> int:
    return max(_NARROWEST_HAND, cards.narrowest(max(2, len(hand.cards)), size))


class SeatDrawing:
    def __init__(
        self, grid: Grid, scene: TerminalScene, seat: Seat, box: Box, chip_rows: int
    ) -> None:
        self.grid, self.scene, self.seat, self.box = grid, scene, seat, box
        self.chip_rows = max(1, min(chip_rows, box.height - 5))
        self.tag_row = box.bottom - 2 - self.chip_rows
        self.priced = not scene.narrator.hides_totals
        self.live = scene.live_hand(seat)
        self.label = seat_label(scene.view, seat, scene.away, scene.bankroll(seat))
        self.last_cards: dict[int, Box] = {}
        self.stakes: dict[int, Box] = {}

    def draw(self, largest: Size) -> None:
        box, hands = self.box, self.seat.hands
        room = box._replace(height=self.tag_row - box.y + 3)
        self._plate()
        if not hands:
            self._circle(box, self.label.note)
        elif sizes := card_sizes(self.seat, self.live, largest, room):
            needs = list(map(_needs, hands, sizes))
            spare, x = box.width - sum(needs) - len(needs) + 1, box.x
            gap = min(3, spare // len(hands))
            spare -= gap * (len(hands) - 1)
            extra = min(spare // len(hands), 2 * sizes[0].width) if len(hands) > 1 else spare
            x += (spare - extra * len(hands)) // 2
            for index, (size, need) in enumerate(zip(sizes, needs, strict=True)):
                self._hand(index, size, Box(x, box.y, need + extra, self.tag_row - box.y))
                x += need + extra + gap + 1
            self._wagers()
        else:
            self._in_rows()

    def _plate(self) -> None:
        scene, seat, box = self.scene, self.seat, self.box
        on_turn = scene.is_on_turn(seat)
        name, money, mark = self.label.name, self.label.money, "▸" if on_turn else " "
        short = clipped(name, max(6, box.width - len(money) - 1 - on_turn))
        ways = (
            f"{mark}{name}  {money} ",
            f"{mark}{name} {money}".lstrip(),
            f"{mark}{name} {money.replace(',', '')}".lstrip(),
            f"{mark}{short} {money}".lstrip(),
            f"{mark}{name} ",
            f"{mark}{name}".lstrip(),
        )
        text = first_to_fit(box.width, *ways)
        ink = "gold" if on_turn or seat.name in scene.narrator.people else "on-plate"
        self.grid.centred(box, box.bottom - 1, text, ink, "plate", on_turn)

    def _circle(self, room: Box, label: str) -> None:
        """Draw the outline that marks where the cards will go."""
        height = min(self.tag_row - self.box.y, 5 if room.width > 11 else 3)
        width = min(room.width, 2 * height + 1 if height > 3 else 10)
        circle = Box(room.x + (room.width - width) // 2, self.tag_row - height, width, height)
        cards.draw_outline(self.grid, circle, "chalk")
        self.grid.centred(circle, circle.y + height // 2, label, "chalk")

    def _hand(self, index: int, size: Size, room: Box) -> None:
        hand, motion = self.seat.hands[index], self.scene.motion
        places = cards.fan(len(hand.cards), size, room)
        if (
            motion
            and isinstance(motion.event, Dealt)
            and (motion.event.player, motion.event.index) == (self.seat.name, index)
        ):
            self.last_cards[index] = places[-1]
            hand = replace(hand, cards=hand.cards[:-1])
        if places:
            is_old = self.scene.view.phase == "bet" and not hand.result and hand.done
            dim = self.live not in (None, index) or hand.surrendered or is_old
            cards.draw_fan(self.grid, hand.cards, places, dim)
        elif self.scene.view.phase == "bet":
            self._circle(room, "your bet" if self._is_being_bet_on(index) else "")
            if self.scene.is_betting(self.seat):
                self.grid.target(room, f"at:{index}:bet")
        if hand.cards:
            self._tag(hand, index, room)
        rows = self.chip_rows - 1 if self.seat.wagers and self.chip_rows > 1 else self.chip_rows
        self.stakes[index] = Box(room.x, self.tag_row + 1, room.width, rows)
        self._stake(hand, index, self.stakes[index])

    def _tag(self, hand: Hand, index: int, room: Box) -> None:
        label, live = hand_label(self.scene.view, self.seat, hand).total, index == self.live
        ways = [label, total_name(hand, self.scene.view.rules), str(hand.total)]
        if hand.result:
            ways[1] = (
                self.scene.view.variant.wording(hand, hand.result, self.scene.view.dealer).short
                or label
            )
        elif not self.priced:
            facts = (("ace as 1", hand.ace_low), ("split", hand.split), ("bust", hand.bust))
            ways = [", ".join((*hand_notes(hand), *(note for note, true in facts if true))), "", ""]
        if live:
            ways = [f"▸ {way or 'this hand'} ◂" for way in ways[:2]] + [f"▸{ways[-1]}◂"]
        text = first_to_fit(room.width, *(padded for way in ways for padded in (f" {way} ", way)))
        if text.strip():
            ink, ground = ("on-gold", "gold") if live else ("on-felt", "felt-shade")
            if hand.bust and not hand.result:
                ink, ground = "paper", "lost"
            self.grid.centred(room, self.tag_row, text, ink, ground, not hand.result)

    def _stake(self, hand: Hand, index: int, room: Box) -> None:
        stake, result, motion = hand.stake, hand.result, self.scene.motion
        if hand.token_cents and not result:
            room = self._token(hand, room)
            if not stake.cents:
                return
        if hand.cards and not (stake.cents or result or self.seat.shown_rack):
            return
        if not self.priced and not result:
            self._counted(stake, room)
            return
        label = hand_label(self.scene.view, self.seat, hand).stake
        ink, ground = ("gold", "plate") if self.seat.shown_rack else ("on-felt", "")
        if result:
            here = Place(self.seat.name, index)
            arriving = motion and isinstance(motion.event, Settled) and motion.event.place == here
            if result.net_cents < 0 or not arriving:
                stake = returned(stake, result.net_cents)
            label, ink, ground = _badge(result, room.width)
        fitting = (
            w
            for w in (5, 3, 2)
            if w <= 2 * room.height + 1 and chips.stacks_width(stake, w) + len(label) <= room.width
        )
        width = next(fitting, 0)
        if not self.grid.look.blocks and width < 3:
            width = 0
        stacks = chips.stacks_width(stake, width) if width else 0
        x = room.x + (room.width - stacks - len(label)) // 2
        if width:
            if self._is_being_bet_on(index):
                self._removable(stake, x, room, width)
            x = chips.draw_stacks(self.grid, x, room.bottom, stake, width, room.height)
        self.grid.text(
            max(x, room.x), room.bottom - 1, clipped(label, room.width), ink, ground, True
        )

    def _removable(self, stake: Chips, x: int, room: Box, width: int) -> None:
        for colour in (colour for colour, count in stake.colours.items() if count):
            self.grid.target(Box(x, room.y, width, room.height), f"down:{colour}")
            x += width + 1

    def _is_being_bet_on(self, index: int) -> bool:
        editor = self.scene.editor
        return self.scene.is_betting(self.seat) and index == (editor.spot if editor else 0)

    def _token(self, hand: Hand, room: Box) -> Box:
        """Draw a free-bet token above or beside the chips. Returns the room left for the chips."""
        amount = dollars(hand.token_cents)
        if room.height > 1 or not hand.stake.cents:
            label = first_to_fit(room.width, f" FREE {amount} ", f"FREE {amount}", f"F{amount}")
            y = room.y if hand.stake.cents else room.bottom - 1
            self.grid.centred(room, y, label, "on-gold", "gold", True)
            return room._replace(y=room.y + 1, height=room.height - 1)
        self.grid.text(room.right - 1, room.y, "F", "on-gold", "gold", True)
        return room._replace(width=room.width - 1)

    def _counted(self, stake: Chips, room: Box) -> None:
        piles = chips.counted(stake)
        per_row = len(piles) if sum(len(label) + 1 for _, label in piles) <= room.width + 1 else 2
        for y, first in enumerate(range(0, len(piles), per_row or 1), room.y):
            row = piles[first : first + per_row]
            x = room.x + (room.width - sum(len(label) + 1 for _, label in row) + 1) // 2
            for colour, label in row if y < room.bottom else ():
                x = chips.draw_counted(self.grid, x, y, colour, label) + 1

    def _wagers(self) -> None:
        wagers, focus = self.seat.wagers, self.scene.focus
        if not wagers or self.chip_rows < 2:
            return
        amounts = [
            signed(w.result.net_cents)
            if w.result
            else dollars(w.stake.cents)
            if self.priced
            else ""
            for w in wagers
        ]
        marks = ["▸" if focus == Place(self.seat.name, 0, w.name, w.spot) else "" for w in wagers]
        ways = [
            "  ".join(
                f"{mark}{w.name[:letters]} {amount}".strip()
                for mark, w, amount in zip(marks, wagers, amounts, strict=True)
            )
            for letters in (20, 3)
        ]
        net = sum(wager.result.net_cents for wager in wagers if wager.result)
        staked = dollars(sum(wager.stake.cents for wager in wagers)) if self.priced else "bets"
        ways.append(f"side {signed(net) if all(wager.result for wager in wagers) else staked}")
        ink = "gold" if net > 0 or any(marks) else "on-felt"
        ground = "plate" if ink == "gold" else ""
        self.grid.centred(
            self.box, self.box.bottom - 2, first_to_fit(self.box.width, *ways), ink, ground
        )

    def _in_rows(self) -> None:
        """Too many cards to draw: each hand is written out, with its total or its result."""
        box, hands = self.box, self.seat.hands
        rows_each = max(1, min(2, (box.height - 1) // len(hands)))
        y = box.bottom - 1 - rows_each * len(hands)
        for index, hand in enumerate(hands):
            told = str(hand.total) if self.priced or hand.result else ""
            if hand.result:
                told = (
                    f"{told} {signed(hand.result.net_cents)}"
                    if rows_each > 1
                    else signed(hand.result.net_cents)
                )
            told = f"▸{told}" if index == self.live else told
            room = box.width - (len(told) + 1 if rows_each == 1 else 0)
            names = [card_name(card) for card in hand.cards]
            if cell_len("".join(names)) > room:
                names = [rank(card) for card in hand.cards]
            while len(names) > 1 and len("".join(names)) > room:
                del names[0]
            x = box.x + (room - len("".join(names))) // 2
            for card, name in zip(hand.cards[-len(names) :], names, strict=True):
                x = self.grid.text(x, y, name, card[1], "paper", True)
            ink, ground = ("on-gold", "gold") if index == self.live else ("on-felt", "felt-shade")
            if rows_each == 1:
                self.grid.text(x + 1, y, told, ink, ground, True)
            else:
                self.grid.centred(box, y + 1, told, ink, ground, True)
            y += rows_each


def _badge(result: Result, width: int) -> tuple[str, str, str]:
    both, net = verdict(result), result.net_cents
    # A column is left over, so that neighbours' badges do not run together.
    label = first_to_fit(width - 1, f" {both} ", both, signed(net) if net else both)
    if net < 0:
        return label, "paper", "lost"
    return label, "on-gold", "won" if net else "tied"
