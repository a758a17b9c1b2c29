"""The row of seats. The one on turn gets room first."""

from msgspec.structs import replace

from twenty_one.game.chips import fewest
from twenty_one.game.hand import Hand, Wager
from twenty_one.game.seat import Seat
from twenty_one.screen.draw import cards
from twenty_one.screen.draw.cards import SIZES, Size
from twenty_one.screen.draw.paint import (
    Block,
    beside,
)
from twenty_one.screen.draw.seat import HAND_WIDTH, SeatDrawing
from twenty_one.screen.scene import Scene

_NARROWEST = 9
_WIDEST_HAND = 48


def draw_seats(scene: Scene, size: Size, width: int, height: int) -> Block:
    seats = [_with_editor(scene, seat) for seat in scene.narrator.view.seats]
    widths = _widths(scene, seats, width)
    blocks = [
        SeatDrawing(scene, seat, room - 1).fullest(size, height)
        for seat, room in zip(seats, widths, strict=True)
    ]
    return beside(blocks, widths)


def _with_editor(scene: Scene, seat: Seat) -> Seat:
    """The bet being made takes the place of the last round's hands, once it is touched."""
    editor = scene.editor
    if not editor or not scene.is_betting(seat) or (seat.hands and not editor.touched):
        return seat
    bet, *sides = editor.amounts.items()
    wagers = tuple(Wager(name, fewest(cents)) for name, cents in sides if cents)
    return replace(seat, hands=(Hand(stake=fewest(bet[1])),), wagers=wagers)


def _need(seat: Seat, on_turn: bool) -> int:
    hands = (cards.narrowest(len(hand.cards), SIZES[-2]) + 1 for hand in seat.hands)
    return max(sum(max(HAND_WIDTH, hand) for hand in hands), 2 * _NARROWEST * on_turn)


def _widths(scene: Scene, seats: list[Seat], width: int) -> list[int]:
    """Equal shares, except where a seat needs more and another can spare it."""
    everyone = range(len(seats))
    on_turn = [bool(scene.focus and scene.focus.player == seat.name) for seat in seats]
    needs = list(map(_need, seats, on_turn))
    widths = [min(width // len(seats), _WIDEST_HAND * (len(seat.hands) or 1)) for seat in seats]
    for seat in sorted(everyone, key=lambda seat: not on_turn[seat]):
        floors = [_NARROWEST if on_turn[seat] else max(need, HAND_WIDTH) for need in needs]
        while widths[seat] < needs[seat]:
            spare = [other for other in everyone if other != seat and widths[other] > floors[other]]
            if sum(widths) == width:
                if not spare:
                    break
                widths[max(spare, key=lambda other: widths[other] - needs[other])] -= 1
            widths[seat] += 1
    return widths
