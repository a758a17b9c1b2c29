"""The coach's words."""

from twenty_one.analysis.strategy.advice import Advice, cost
from twenty_one.analysis.strategy.standard import Standard
from twenty_one.app.wording.counting import count_title, indices_name
from twenty_one.engine.cards import best_total, value
from twenty_one.engine.money import dollars
from twenty_one.engine.naming import move_name, up_card_name
from twenty_one.engine.variants import variant_of


def costs(advice: Advice) -> list[tuple[str, int]]:
    """Each move, the best first, with how many cents worse it is on average for this bet."""
    situation, best = advice.situation, advice.best
    moves = sorted(advice.ev, key=lambda move: (move != best, -advice.ev[move]))
    return [
        (
            move_name(move, situation.decision.phase, situation.decision.held),
            max(0, round((advice.ev[best] - advice.ev[move]) * situation.bet_cents)),
        )
        for move in moves
    ]


def costs_line(advice: Advice) -> str:
    (best, _), *others = costs(advice)
    rest = ", ".join(
        f"{move} costs {dollars(cents)}" if cents else f"{move} is as good"
        for move, cents in others
    )
    return (
        f"{best.capitalize()} is best. On average, {rest}."
        if rest
        else f"{best.capitalize()} is best."
    )


def why(advice: Advice) -> str:
    situation, odds, best = advice.situation, advice.odds, advice.best
    made, natural = situation.decision, f"{advice.natural:.0%}"
    if advice.by_index:
        return f"At a count of {advice.by_index[1]:+}, your index takes the place of the chart."
    if not odds:
        return f"The dealer has 21 {advice.natural:.1%} of the time, and insurance needs 33.3%."
    total, up = best_total(made.cards), up_card_name(situation.up)
    if made.phase == "surrender":
        worth = advice.ev["no"]
        loss = f"playing on {'loses' if worth < 0 else 'wins'} {abs(worth):.0%} of the bet"
        return f"The dealer has 21 {natural} of the time, and in all, {loss}."
    busts = f"the dealer busts {odds.dealer['bust']:.0%} of the time"
    beaten = odds.dealer["blackjack"] + sum(
        odds.dealer[str(end)] for end in range(max(17, total + 1), 22)
    )
    risk = f"busts you {odds.bust:.0%} of the time" if odds.bust else "cannot bust you"
    if made.held.doubled:
        loss = f"{'loses' if advice.ev['stand'] < 0 else 'wins'} {abs(advice.ev['stand']):.0%}"
        return f"A rescue loses the bet. Standing on {total} {loss} of it, the double counted in."
    if variant_of(situation.rules).is_free(made.held, best):
        return f"It is free: the house's token can only add to what you win, and {busts}."
    match best:
        case "ace":
            return f"Your ace is counted as 1. As 11 it makes {total}."
        case "surrender":
            rest = max(worth for move, worth in advice.ev.items() if move != best)
            loss = (
                f"{-rest:.0%} of the bet: more than half"
                if rest < -0.505
                else "just over half the bet"
            )
            return f"Played out, {total} against {up} loses {loss}."
        case "split":
            pair = "aces" if value(made.cards[0]) == 1 else f"{value(made.cards[0])}s"
            return f"Two {pair} do better apart than as {total}, and {busts}."
        case "double":
            return f"One card {risk}, and {busts} with {up} up."
        case "hit" if "ace" in advice.ev:
            return f"A hit {risk}. Count the ace as 11 again before you stand."
        case "hit":
            return f"Standing on {total} loses {beaten:.0%} of the time, and a hit {risk}."
    if total < 17:
        return f"With {up} up {busts}, and a hit {risk}."
    spoils = risk if odds.bust else "does not improve it often enough"
    return f"{total} loses {beaten:.0%} of the time against {up}, and a hit {spoils}."


def second_thought(advice: Advice) -> str:
    situation, phase = advice.situation, advice.situation.decision.phase
    moves, held = (situation.decision.action, advice.best), situation.decision.held
    made, best = (move_name(move, phase, held) for move in moves)
    in_full = "full insurance" if phase == "insurance" else "a full double"
    better = in_full if made == best else best
    price = dollars(round(cost(advice) * situation.bet_cents))
    return f"{made.capitalize()} costs {price} against {better}. Do it anyway?"


def standard_name(standard: Standard) -> str:
    if standard.sees == "shoe":
        return "every card shown since the shuffle"
    if standard.indices == "none":
        return "your hand and the up card"
    return f"the chart, with {indices_name(standard.indices)} of {count_title(standard.counting)}"


def coach_line(mode: str, standard: Standard) -> str:
    does = "warns before a costly move" if mode == "warn" else "is quiet until asked"
    return f"The coach {does}, and judges by {standard_name(standard)}."
