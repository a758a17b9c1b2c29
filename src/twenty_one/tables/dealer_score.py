"""Scores a dealer's shift: time, correct steps, mistakes and the house's winnings."""

from msgspec.structs import replace

from twenty_one.engine.commands import Command
from twenty_one.engine.events import RoundOver
from twenty_one.engine.shift import Shift
from twenty_one.errors import Mistake

# A longer pause is a break, and does not count against the dealer's speed.
_LONGEST_PAUSE = 60


def worked(shift: Shift, seconds: float) -> Shift:
    return replace(shift, seconds=round(shift.seconds + min(seconds, _LONGEST_PAUSE), 3))


def stepped(shift: Shift, command: Command) -> Shift:
    return replace(shift, right=shift.right + (command.action not in ("deal", "peek", "reveal")))


def erred(shift: Shift, mistake: Mistake) -> Shift:
    return replace(
        shift,
        wrong_draws=shift.wrong_draws + (mistake.code == "wrong-draw"),
        wrong_calls=shift.wrong_calls + (mistake.code == "wrong-call"),
        wrong_payouts=shift.wrong_payouts + (mistake.code == "wrong-payout"),
        mispaid_cents=shift.mispaid_cents + mistake.mispaid_cents,
    )


def dealt(shift: Shift, over: RoundOver) -> Shift:
    return replace(
        shift,
        rounds=shift.rounds + 1,
        hands=shift.hands + sum(len(seat.hands) for seat in over.seats),
        house_cents=shift.house_cents - sum(seat.net_cents for seat in over.seats),
    )
