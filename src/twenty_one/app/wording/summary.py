"""How a sitting or a shift went."""

from collections.abc import Sequence

from twenty_one.app.wording.line import Line, tone_of
from twenty_one.engine.money import dollars, signed
from twenty_one.engine.naming import Lettering, plural
from twenty_one.engine.shift import Shift
from twenty_one.tables.result_sheet import Placing
from twenty_one.tables.sittings.base import Sitting


def summary(sitting: Sitting, lettering: Lettering = "symbols") -> list[Line]:
    if sitting.view.contest and not sitting.shared:
        sheet = sitting.view.contest.sheet(sitting.view, sitting.people, lettering)
        return [Line(sheet.title, "head"), *map(Line, sheet.lines)]
    lines = shift_report(sitting.score.shift) if sitting.score.shift else []
    for name in sitting.score.racks:
        tally = sitting.score.tallies[name]
        counts = (
            plural(tally.wins, "win"),
            plural(tally.losses, "loss", "losses"),
            plural(tally.pushes, "push", "pushes"),
            plural(tally.blackjacks, "blackjack"),
            plural(tally.busts, "bust"),
            *([plural(tally.rebuys, "rebuy")] if tally.rebuys else []),
        )
        who = "You" if sitting.shared else name
        lines.append(Line(f"{who} played {plural(tally.rounds, 'round')}: {', '.join(counts)}."))
        lines.append(Line(money_line(sitting, name, tally.net_cents), tone_of(tally.net_cents)))
    return lines


def money_line(sitting: Sitting, name: str, net_cents: int) -> str:
    money = f"Net {signed(net_cents)}. Bankroll {dollars(sitting.score.racks[name].cents)}."
    if staked := sitting.at_stake(name):
        money += f" {dollars(staked)} is on the felt in an unfinished round."
    return money


def standings_line(placings: Sequence[Placing]) -> str:
    return f"Standings: {', '.join(f'{p.name} {p.amount}' for p in placings if not p.note)}."


def chances_lines(chances: Sequence[tuple[int, float]]) -> list[str]:
    listed = ", ".join(f"{dollars(cents)} {chance:.0%}" for cents, chance in chances)
    return [f"Your chance of winning, by bet: {listed}.", "That is an estimate, by simulation."]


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
