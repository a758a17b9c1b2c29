"""How a sitting or a shift went."""

from twenty_one.app.wording import contests
from twenty_one.app.wording.narrator import Line, tone_of
from twenty_one.engine.money import dollars, signed
from twenty_one.engine.naming import Lettering, plural
from twenty_one.engine.shift import Shift
from twenty_one.engine.view import View
from twenty_one.tables.sitting import Sitting


def summary(sitting: Sitting, lettering: Lettering = "symbols") -> list[Line]:
    if sitting.in_contest and not sitting.shared:
        return _contest_summary(sitting, lettering)
    lines = shift_report(sitting.shift) if sitting.shift else []
    for name in sitting.racks:
        tally = sitting.tallies[name]
        counts = (
            plural(tally.wins, "win"),
            plural(tally.losses, "loss", "losses"),
            plural(tally.pushes, "push", "pushes"),
            plural(tally.blackjacks, "blackjack"),
            plural(tally.busts, "bust"),
            *([plural(tally.rebuys, "rebuy")] if tally.rebuys else []),
        )
        lines.append(Line(f"{name} played {plural(tally.rounds, 'round')}: {', '.join(counts)}."))
        lines.append(Line(money_line(sitting, name, tally.net_cents), tone_of(tally.net_cents)))
    return lines


def money_line(sitting: Sitting, name: str, net_cents: int) -> str:
    money = f"Net {signed(net_cents)}. Bankroll {dollars(sitting.racks[name].cents)}."
    if not sitting.in_contest and (staked := sitting.at_stake(name)):
        money += f" {dollars(staked)} is on the felt in an unfinished round."
    return money


def _contest_summary(sitting: Sitting, lettering: Lettering) -> list[Line]:
    view, daily = sitting.view, sitting.view.daily
    if daily and daily.score:
        pasted = contests.share(daily, sitting.streak, lettering == "symbols")
        return [
            *map(Line, contests.daily_report(daily, sitting.streak, lettering)),
            Line(""),
            Line(pasted, "head"),
        ]
    if daily:
        return [Line(f"You have played {len(daily.hands)} of the daily's hands.")]
    lines = placings(view)
    if prize := contests.prize(view, sitting.people):
        lines.append(Line(prize, "good"))
    return (
        lines
        if sitting.over
        else [Line(f"The tournament stands at {contests.progress(view)}."), *lines]
    )


def placings(view: View) -> list[Line]:
    return [
        Line(
            f"{contests.ordinal(place)}  {name} {dollars(cents)}{', out' if out else ''}",
            "head" if place == 1 else "",
        )
        for place, name, cents, out in contests.standings(view)
    ]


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
