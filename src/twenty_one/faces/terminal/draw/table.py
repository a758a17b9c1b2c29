"""Draws everything on the felt: the dealer, the seats, and any cards or chips in motion."""

from msgspec.structs import replace

from twenty_one.app.scene.labels import dealer_label
from twenty_one.engine.cards import Card
from twenty_one.engine.chips import fewest
from twenty_one.engine.events import Dealt, Peeked, Revealed, Settled
from twenty_one.engine.hand import Hand, Wager
from twenty_one.engine.seat import Seat
from twenty_one.faces.terminal.art import cards, chips
from twenty_one.faces.terminal.art.cards import FULL, SIZES
from twenty_one.faces.terminal.art.grid import Box, Grid
from twenty_one.faces.terminal.draw import felt
from twenty_one.faces.terminal.draw.layout import Layout, seat_boxes
from twenty_one.faces.terminal.draw.seat import SeatDrawing, card_sizes
from twenty_one.faces.terminal.scene import Motion, TerminalScene


def draw_table(grid: Grid, layout: Layout, scene: TerminalScene) -> None:
    view, people = scene.view, scene.narrator.people
    seats = [_with_editor(scene, seat) for seat in view.seats]
    own = [place for place, seat in enumerate(seats) if seat.name in people and not seat.bot]
    middle = own[(len(own) - 1) // 2] if own else (len(seats) - 1) // 2
    boxes = seat_boxes(layout, len(seats), middle, len(own) == 1) if seats else ()
    crowded = any(box.y < layout.dealer.bottom - 1 for box in boxes)
    beside = [
        box for box in boxes if box.y < layout.lettering.bottom and box.bottom > layout.lettering.y
    ]
    room = min(
        [
            layout.table.width - 8,
            *(2 * abs(box.middle - layout.table.middle) - box.width for box in beside),
        ]
    )
    felt.draw_lettering(grid, layout, scene.narrator, room)
    felt.draw_shoe_and_tray(grid, layout, view, crowded, scene.tells_decks)
    dealers_last = _dealer(grid, layout, scene)

    # Nobody else's cards are ever larger than the smallest of your own.
    narrowest = min((box.width for box in boxes), default=0)
    roomy = (size for size in SIZES if size <= FULL or cards.narrowest(3, size) <= narrowest)
    largest = min(layout.other_cards, next(roomy))
    if len(own) == 1:
        place = own[0]
        sizes = card_sizes(
            seats[place], scene.live_hand(seats[place]), layout.own_cards, boxes[place]
        )
        largest = min([largest, *(sizes if sizes is not None else SIZES[-1:])])
    drawn = {}
    for place, (seat, box) in enumerate(zip(seats, boxes, strict=True)):
        drawn[seat.name] = SeatDrawing(grid, scene, seat, box, layout.chip_rows)
        drawn[seat.name].draw(layout.own_cards if own == [place] else largest)

    match scene.motion:
        case Motion(Dealt(player, _, _, index), progress):
            to = drawn[player].last_cards.get(index) if player in drawn else dealers_last
            if to:
                shoe = felt.shoe_box(layout, crowded)
                _sliding(grid, Box(shoe.x - 3, shoe.y, *SIZES[-2]), to, progress)
        case Motion(Settled(bet, _, _, result), progress) if bet.player in drawn:
            if result.net_cents and (stake := drawn[bet.player].stakes.get(bet.hand)):
                bank = Box(layout.table.middle, layout.dealer.bottom + 1, 0, 1)
                at = _between(
                    bank,
                    stake._replace(x=stake.middle - 4),
                    progress if result.net_cents > 0 else 1 - progress,
                )
                chips.draw_stacks(grid, at.x, at.bottom, fewest(abs(result.net_cents)), 3, 2)


def _with_editor(scene: TerminalScene, seat: Seat) -> Seat:
    """Once the player edits a bet, show it in place of the last round's hands."""
    editor = scene.editor
    if not editor or not scene.is_betting(seat) or (seat.hands and not editor.touched):
        return seat
    bets = list(enumerate(editor.bets))
    hands = tuple(Hand(stake=fewest(bet.bet_cents), spot=spot) for spot, bet in bets)
    wagers = [
        Wager(n, fewest(cents), spot=spot) for spot, bet in bets for n, cents in bet.side_bets
    ]
    return replace(seat, hands=hands, wagers=tuple(wagers))


def _dealer(grid: Grid, layout: Layout, scene: TerminalScene) -> Box | None:
    """Draw the dealer's hand. Returns where its last card lies."""
    view, room, motion = scene.view, layout.dealer, scene.motion
    held: list[Card | None] = [*view.dealer, None] if view.hole_down else [*view.dealer]
    sizes = (size for size in SIZES if size <= layout.other_cards)
    size = next((s for s in sizes if cards.narrowest(len(held), s) <= room.width), SIZES[-1])
    places, shown = cards.fan(max(2, len(held)), size, room), view.dealer
    event = motion.event if motion else None
    if not held:
        for place in places:
            cards.draw_outline(grid, place, "chalk")
    elif isinstance(event, Dealt) and event.player is None:
        cards.draw_fan(grid, held[:-1], places)
        shown = shown[:-1] if event.card else shown
    elif motion and isinstance(event, Revealed):
        cards.draw_fan(grid, held[:1], places)
        _turning(grid, event.card, places[1], motion.progress)
        shown = shown[:1]
    elif isinstance(event, Peeked):
        cards.draw_fan(grid, held, [places[0], places[1]._replace(x=places[1].x + 1)])
    else:
        cards.draw_fan(grid, held, places)

    hidden = scene.narrator.hides_totals and view.phase not in ("settle", "bet")
    (name, bust), ink, ground = dealer_label(view, () if hidden else shown), "on-felt", "felt-shade"
    if bust:
        ink, ground = "paper", "lost"
    elif scene.question and scene.question.player is None and not scene.question.about:
        name, ink, ground = f"▸ {name}", "on-gold", "gold"
    grid.centred(room, room.bottom, f" {name} ", ink, ground, True)
    return places[len(held) - 1] if held else None


def _between(start: Box, end: Box, progress: float) -> Box:
    eased = 1 - (1 - progress) ** 2
    return Box(*(round(a + (b - a) * eased) for a, b in zip(start, end, strict=True)))


def _sliding(grid: Grid, start: Box, end: Box, progress: float) -> None:
    """Draw a moving card with a plain back, which is less to send to the terminal each frame."""
    box = _between(start, end, progress)
    if grid.look.blocks:
        grid.fill(box, "back")
    else:
        cards.draw_card(grid, None, box)


def _turning(grid: Grid, card: Card, box: Box, progress: float) -> None:
    width = max(1, round(box.width * abs(1 - 2 * progress)))
    narrow = Box(box.x + (box.width - width) // 2, box.y, width, box.height)
    if width < 3:
        grid.fill(narrow, "paper")
    elif progress < 0.5:
        cards.draw_card(grid, None, narrow)
    else:
        cards.draw_card(grid, card, narrow, showing=width - 1)
