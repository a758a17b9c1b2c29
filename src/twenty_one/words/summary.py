"""How a sitting or a shift went."""

from twenty_one.game.money import dollars, signed
from twenty_one.game.shift import Shift
from twenty_one.table.sitting import Sitting
from twenty_one.words.naming import plural
from twenty_one.words.narrator import Line, tone_of


def summary(sitting: Sitting) -> list[Line]:
    lines = shift_report(sitting.shift) if sitting.shift else []
    for name, rack in sitting.racks.items():
        tally = sitting.tallies[name]
        counts = (
            plural(tally.wins, "win"),
            plural(tally.losses, "loss", "losses"),
            plural(tally.pushes, "push", "pushes"),
            plural(tally.blackjacks, "blackjack"),
            plural(tally.busts, "bust"),
            *([plural(tally.rebuys, "rebuy")] if tally.rebuys else []),
        )
        money = f"Net {signed(tally.net_cents)}. Bankroll {dollars(rack.cents)}."
        if staked := sitting.at_stake(name):
            money += f" {dollars(staked)} is on the felt in an unfinished round."
        lines.append(Line(f"{name} played {plural(tally.rounds, 'round')}: {', '.join(counts)}."))
        lines.append(Line(money, tone_of(tally.net_cents)))
    return lines


def shift_report(shift: Shift) -> list[Line]:
    kinds = (
        plural(shift.wrong_draws, "wrong draw"),
        plural(shift.wrong_calls, "wrong call"),
        plural(shift.wrong_payouts, "wrong payout"),
    )
    mistakes = plural(shift.mistakes, "mistake") + (
        f": {', '.join(kinds)}" if shift.mistakes else ""
    )
    speed = f", {plural(shift.hands_an_hour, 'hand')} an hour" if shift.hands_an_hour else ""
    dealt = plural(shift.rounds, "round") + speed
    house = f"The house's result: {signed(shift.house_cents)}. Bank {dollars(shift.bank_cents)}."
    return [
        Line(f"{shift.dealer}'s {shift.level} shift: {dealt}."),
        Line(f"Accuracy {shift.accuracy_pct:.1f}%, with {mistakes}."),
        Line(f"{dollars(shift.mispaid_cents)} would have been mispaid."),
        Line(house, tone_of(shift.house_cents)),
    ]
