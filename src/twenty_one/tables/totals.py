from msgspec import Struct

from twenty_one.engine.seat import Seat


class Tally(Struct):
    """A player's rounds, added up. A round is won or lost on its hands, not its side bets."""

    rounds: int = 0
    wins: int = 0
    losses: int = 0
    pushes: int = 0
    blackjacks: int = 0
    busts: int = 0
    doubles: int = 0
    splits: int = 0
    rebuys: int = 0
    wagered_cents: int = 0
    net_cents: int = 0

    def add(self, seat: Seat) -> None:
        net = 0
        for hand in seat.hands:
            assert hand.result
            net += hand.result.net_cents
            self.blackjacks += hand.result.outcome == "blackjack"
            self.busts += hand.result.outcome == "bust"
            self.doubles += hand.doubled
        self.rounds += 1
        self.wins += net > 0
        self.losses += net < 0
        self.pushes += net == 0
        self.splits += len(seat.hands) - 1 - len(seat.other_spots)
        self.wagered_cents += seat.staked_cents
        self.net_cents += seat.net_cents
