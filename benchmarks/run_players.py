"""Five ways of playing a run, from the dealer's own to the chart, the sleeve and a good buyer."""

import random
from functools import cache

import numpy as np
from msgspec.structs import replace

from twenty_one.analysis.odds.chart import chart_move
from twenty_one.analysis.strategy.habits import habit_chart
from twenty_one.engine.cards import best_total, hard_total, value
from twenty_one.engine.hand import Hand
from twenty_one.tables.contests.run.charms import CHARMS
from twenty_one.tables.contests.run.content import DEEDS
from twenty_one.tables.contests.run.events import RunMove, Scored
from twenty_one.tables.contests.run.game import RULES, game_with
from twenty_one.tables.contests.run.hooks import Adds, Bends, Effect, Grows, Pays, Times, Win
from twenty_one.tables.contests.run.play import new_run, step
from twenty_one.tables.contests.run.scoring import multiplier, scoring_of
from twenty_one.tables.contests.run.shop import reroll_price, sale_price, stocked
from twenty_one.tables.contests.run.state import SLOTS, TABLES
from twenty_one.tables.contests.run.view import view_of_run

BLANK = "Blank"
CHARMS[BLANK] = Effect(BLANK, "It does nothing, and is never offered", Bends(), deed="never")
WINS_A_TABLE = 2.5
# About how much each bend adds to a table's take, for a buyer to compare with the other charms.
BEND_GAINS = {
    "chips": 0.09, "swap_refund": 0.1, "sleeve": 0.15, "ties": 0.1, "limit": 0.06, "charlie": 0.005,
    "free_moves": 0.15, "double_refund": 0.03, "dealer_stands": 0.03, "sees_next": 0.25,
    "sees_hole": 0.1, "interest": 0.02,
}  # fmt: skip
CHANCES = {21: 0.9, 20: 0.78, 19: 0.62, 18: 0.48, 17: 0.35, 11: 0.58, 10: 0.53, 9: 0.45}


def as_the_dealer(view):
    return RunMove("hit" if "hit" in view.actions and view.hand.total < 17 else "stand")


def by_the_chart(view):
    """With whatever a charm shows of the next card or the dealer's."""
    hand, moves = view.hand, [move for move in view.actions if move != "swap"]
    if "hit" not in moves:
        return RunMove("stand")
    shown = tuple(card for card in view.dealer if card)
    up, theirs = value(shown[0]) if shown else 8, best_total(shown) if len(shown) > 1 else 0
    if theirs:
        up = 6 if 12 <= theirs <= 16 else min(max(theirs if theirs < 12 else theirs - 10, 2), 10)
    if view.next_card:
        after = game_with(view.run.bends).strength((*hand.cards, view.next_card))
        if after >= 20 and after > hand.total and "double" in moves:
            return RunMove("double")
        return RunMove("hit" if after > hand.total or hand.total < max(12, theirs) else "stand")
    if theirs >= 17 + view.run.bends.dealer_stands:
        return RunMove("hit" if hand.total < theirs else "stand")
    if len(hand.cards) + 1 == view.run.bends.charlie and hard_total(hand.cards) <= 16:
        return RunMove("hit")
    return RunMove(chart_move(habit_chart(RULES, "chart"), hand, up, moves))


def with_the_sleeve(view):
    """It swaps for a good gain, and takes a card first where a swap could mend a bust."""
    usual, scoring = by_the_chart(view), scoring_of(view.run)

    def worth(cards, swapped):
        total, hand = view.total(cards), Hand(cards, view.hand.stake, split=view.hand.split)
        weak = CHANCES.get(total, 0.3) if view.hand.doubled is False or total > 16 else 0.28
        chance = 0 if total > 21 else 1 if hand.natural else weak
        win = scoring.win(hand, total, 22 if total < 18 else 17, swapped)
        return chance * multiplier(scoring.steps(win)) ** 0.5

    shown = tuple(card for card in view.dealer if card)
    if len(shown) > 1 and 17 + view.run.bends.dealer_stands <= (theirs := best_total(shown)):
        winning = [(p, c) for p, c, cards in view.swaps() if theirs < view.total(cards) <= 21]
        is_beaten = not theirs < view.total(view.hand.cards) <= 21
        return RunMove("swap", *winning[0]) if winning and is_beaten else usual
    swaps = [(worth(cards, True), place, card) for place, card, cards in view.swaps()]
    gain = 1.15 if view.run.swaps * 3 > view.run.chips else 1.5
    if swaps and max(swaps)[0] > gain * worth(view.hand.cards, False):
        _, place, card = max(swaps)
        is_strong = view.total(view.swaps()[swaps.index(max(swaps))][2]) >= 19
        if is_strong or usual.action == "stand":
            return RunMove("swap", place, card)
    return usual


def nothing(view, chance):
    return RunMove("next")


def at_random(view, chance):
    run = view.run
    offers = [n for n, o in enumerate(run.offers, 1) if o.kind == "charm" and o.price <= run.cash]
    return (
        RunMove("buy", chance.choice(offers))
        if offers and len(run.charms) < SLOTS
        else RunMove("next")
    )


@cache
def typical(plays):
    """For each charm, what it adds to and multiplies some wins by, and what it gains a win."""
    wins = []
    for number in range(60):
        play(f"sample/{number}", plays, at_random, wins=wins)
    table = {}
    for name, charm in CHARMS.items():
        adds, times, gain = np.zeros(len(wins)), np.ones(len(wins)), 0.0
        match charm.hook:
            case Adds(amount):
                adds += [amount(win) for win in wins]
            case Times(by, when):
                times *= [by if when(win) else 1 for win in wins]
            case Grows(gained):
                gain = np.mean([gained(win) for win in wins])
            case Pays():
                times *= 1.08
            case Bends() as bends:
                times *= 1 + sum(each * getattr(bends, field) for field, each in BEND_GAINS.items())
        table[name] = adds, times, gain
    return table, np.array([1 + 0.5 * win.natural for win in wins])


def strength(run, charms, plays):
    """A steady take counts for more than a rare large one."""
    table, added = typical(plays)
    times, to_come = 1.0, WINS_A_TABLE * max(1, TABLES - run.table) / 2
    for name in charms:
        adds, by, gain = table[name]
        added, times = added + adds + run.grown.get(name, 0) + gain * to_come, times * by
    return np.mean((added * times) ** 0.5) ** 2


def well(view, chance, family=None, plays=with_the_sleeve):
    run, best = view.run, (1.04, None)
    now = strength(run, run.charms, plays)
    for number, offer in enumerate(run.offers, 1):
        if offer.kind != "charm" or family not in (None, CHARMS[offer.name].family):
            continue
        for sold in run.charms if len(run.charms) == SLOTS else [None]:
            if offer.price <= run.cash + (sale_price(sold) if sold else 0):
                gain = (
                    strength(run, [*(n for n in run.charms if n != sold), offer.name], plays) / now
                )
                move = (
                    RunMove("sell", run.charms.index(sold) + 1) if sold else RunMove("buy", number)
                )
                best = max(best, (gain - 0.03 * bool(sold), move), key=lambda both: both[0])
    if (
        best[0] < 1.12
        and run.cash >= reroll_price(run) + 4
        and (not best[1] or len(run.charms) < SLOTS)
    ):
        return RunMove("reroll")
    return best[1] or RunMove("next")


def play(seed, plays, buys, stake=1, deck="plain", gift=None, unlocked=tuple(DEEDS), wins=None):
    """A whole run, which is returned as it ends."""
    state, chance = new_run("Bot", seed, "seeded", deck, stake, unlocked), random.Random(seed)
    if gift:
        state = state._replace(run=replace(state.run, charms=(gift,)))
        state = state._replace(run=stocked(replace(state.run, offers=(), visits=0), seed))
    while state.run.phase in ("shop", "table"):
        view, run = view_of_run(state), state.run
        if run.phase == "shop":
            move = buys(view, chance)
        elif "bet" in view.actions:
            one_chip = 100 * (1 + len(run.charms) / 2)
            move = RunMove(
                "bet", min(view.most_bet, 1 + int((run.target - run.take - 1) / one_chip))
            )
        else:
            move = plays(view)
        state, events = step(state, move)
        for one in events if wins is not None else ():
            if isinstance(one, Scored) and one.outcome == "win":
                hand = state.game.seats[0].hands[one.hand]
                how = hand.doubled, hand.split, state.run.swapped == one.hand, run.streak, run.cash
                wins.append(Win(one.cards, one.total, one.dealer_total, one.chips, *how))
    return state.run
