"""Ways of playing a run, from the dealer's own to good bets, tricks and buying, and some abuses."""

import random
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from twenty_one.analysis.odds.chart import chart_move
from twenty_one.analysis.strategy.habits import habit_chart
from twenty_one.engine.cards import best_total, hard_total, value
from twenty_one.engine.hand import Hand
from twenty_one.errors import Refusal
from twenty_one.tables.run.content.charms import CHARMS
from twenty_one.tables.run.content.tables import PRIZES
from twenty_one.tables.run.content.tricks import POCKETS, TRICKS
from twenty_one.tables.run.deck import can_spare
from twenty_one.tables.run.events import RunMove, Scored
from twenty_one.tables.run.hooks import (
    Adds,
    Bends,
    Counts,
    Gives,
    Grows,
    Pays,
    Repeats,
    Sleight,
    Times,
    Win,
)
from twenty_one.tables.run.pacing import bets_weighed
from twenty_one.tables.run.play import new_run, step
from twenty_one.tables.run.scoring import multiplier, scoring_of, take_of
from twenty_one.tables.run.shop import reroll_price, sale_price
from twenty_one.tables.run.tricks import needs_a_card, usable_tricks
from twenty_one.tables.run.variant import RULES, game_with, staked
from twenty_one.tables.run.view import view_of_run
from twenty_one.tables.run_result import TABLES

WINS_A_TABLE = 2.7
# About how much each bend adds to a table's take, for a buyer to compare with the other charms.
BEND_GAINS = {
    "chips": 0.06, "hands": 0.05, "swap_refund": 0.08, "sleeve": 0.15, "ties": 0.07, "limit": 0.05,
    "charlie": 0.005, "free_moves": 0.12, "double_refund": 0.03, "dealer_stands": 0.02,
    "sees_next": 0.2, "sees_hole": 0.1, "interest": 0.02, "swaps": 0.06, "carries_losses": 0.3,
    "cards_again": 0.2,
}  # fmt: skip
CHANCES = {21: 0.93, 20: 0.8, 19: 0.64, 18: 0.5, 17: 0.37, 11: 0.6, 10: 0.55, 9: 0.47}


def as_the_dealer(view):
    return RunMove("hit" if "hit" in view.actions and view.hand.total < 17 else "stand")


def by_the_chart(view):
    """With whatever a charm shows of the next card or the dealer's."""
    hand, moves = view.hand, [move for move in view.actions if move not in ("swap", "use")]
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


def chance_of(view, cards):
    """Roughly, that these cards win."""
    total, up = view.total(cards), value(view.dealer[0]) if view.dealer[0] else 8
    if total > 21 or (total == 21 and len(cards) == 2):
        return float(total == 21)
    against = 0.08 if 3 <= up <= 6 else -0.07 if up in (1, 9, 10) else 0
    return min(
        0.95, (CHANCES.get(total, 0.32) if total > 16 or not view.hand.doubled else 0.28) + against
    )


def with_the_sleeve(view):
    """It swaps for a good gain, and takes a card first where a swap could mend a bust."""
    usual, ways = by_the_chart(view), view.swaps()
    if not ways:
        return usual
    scoring = scoring_of(view.run)

    def worth(cards, swapped):
        total, hand = view.total(cards), Hand(cards, view.hand.stake, split=view.hand.split)
        if total > 21:
            return 0
        win = scoring.win(hand, total, 22 if total < 18 else 17, swapped)
        return chance_of(view, cards) * multiplier(scoring.steps(win)) ** 0.5

    shown = tuple(card for card in view.dealer if card)
    if len(shown) > 1 and 17 + view.run.bends.dealer_stands <= (theirs := best_total(shown)):
        winning = [(place, card) for place, card, cards in ways if theirs < view.total(cards) <= 21]
        is_beaten = not theirs < view.total(view.hand.cards) <= 21
        return RunMove("swap", *winning[0]) if winning and is_beaten else usual
    best, place, card, cards = max((worth(way[2], True), *way) for way in ways)
    is_spare = view.run.swaps * 2 > min(view.run.hands_left, view.run.chips)
    gain = 1.15 if is_spare or staked(view.hand) > 2 else 2.5 if staked(view.hand) == 1 else 1.4
    if best > gain * worth(view.hand.cards, False) and (
        view.total(cards) >= 19 or usual.action == "stand"
    ):
        return RunMove("swap", place, card)
    return usual


def for_the_charms(view):
    """It also doubles where its charms pay well for one, and no card or swap is likely to bust."""
    hand, move = view.hand, with_the_sleeve(view)
    is_safe = hand.soft or hand.total <= (14 if "swap" in view.actions else 11)
    if "double" in view.actions and move.action != "swap" and is_safe and hand.total < 19:
        usual, raised = (view.steps_if_won(replace(hand, doubled=it)) for it in (False, True))
        if multiplier(raised) > 1.8 * multiplier(usual):
            return RunMove("double")
    return move


def preferring(action):
    """An abuse: this move whenever it is open."""
    return lambda view: RunMove(action) if action in view.actions else with_the_sleeve(view)


def never_hitting(view):
    move = with_the_sleeve(view)
    return RunMove("stand") if move.action == "hit" else move


def by_enter(view):
    return view.run.even_bet


def flat(chips):
    return lambda view: min(max(chips, view.run.bets[0]), view.run.bets[-1])


def by_the_look(view):
    run, cards = view.run, view.hand.cards
    swaps = [(card, cards[n]) for card in run.sleeve for n in (0, 1)] if run.swaps else []
    final = max([cards, *swaps], key=lambda way: chance_of(view, way) - 0.1 * (way != cards))
    wins = chance_of(view, final)
    if run.swaps and wins < 0.55:
        wins += 0.1
    unit, takes = 100 * strength(run, run.live_charms, 0), {}
    after = view if final == cards else replace(view, run=replace(run, swapped=0))
    for bet in run.bets:
        hand = replace(view.betting(bet), cards=final)
        is_made = view.total(final) >= 18
        takes[bet] = (
            take_of(staked(hand), after.steps_if_won(hand)) / unit if is_made else bet * 0.9
        )
    weighed = bets_weighed(run.hands_left, run.chips, (run.target - run.take) / unit, wins, takes)
    return max(weighed, key=lambda bet: (weighed[bet], bet))


def a_trick(view):
    """It spends one to save or to swell a large bet, and freely when the table is at stake."""
    run, hand = view.run, view.hand
    chips = by_the_look(view) if view.is_betting else staked(hand)
    is_last = run.hands_left == 1 or run.chips <= (chips if view.is_betting else 0)
    now = chance_of(view, hand.cards)
    for number, name in enumerate(usable_tricks(run), 1):
        hook = TRICKS[name].hook
        if needs_a_card(name):
            ways = [(chance_of(view, made), n) for n, made in view.trick_targets(name).items()]
            is_large = chips > 2 or is_last or (view.is_betting and run.chips > 4)
            if ways and is_large and max(ways)[0] > max(0.75, now + 0.3):
                return RunMove("use", number, to=max(ways)[1])
            continue
        match hook:
            case Times():
                is_due = now > 0.75 and chips > 3 and run.target - run.take > run.target / 2
                is_due = is_due and (run.table > 3 or is_last)
            case Gives(swaps=swaps):
                is_due = not run.swaps if swaps else is_last
            case Sleight("take-back"):
                is_due = not view.is_betting and now < 0.3 and (chips > 2 or is_last)
            case Sleight("best-of-three"):
                is_due = "hit" in view.actions and 9 <= hand.total <= 15 and (chips > 2 or is_last)
            case Sleight("new-sleeve"):
                is_due = run.swaps and run.sleeve[0][0] != "A" and 10 in map(value, hand.cards)
                is_due = is_due and view.is_betting and sum(c[0] == "A" for c in view.left) > 1
            case _:
                is_due = view.is_betting
        if is_due:
            return RunMove("use", number)
    return None


def nothing(view, chance):
    return None


def at_random(view, chance):
    """With its slots full, it sells its cheapest charm when a dearer one is within reach."""
    run = view.run
    cheapest = min(run.charms, key=sale_price) if len(run.charms) >= run.slots else None
    prices = {n: o.price for n, o in enumerate(run.offers, 1) if o.kind == "charm"}
    offers = [n for n, price in prices.items() if price <= run.cash]
    if not cheapest:
        return RunMove("buy", chance.choice(offers)) if offers else None
    is_dearer = any(prices[n] > CHARMS[cheapest].price + run.bends.prices for n in offers)
    return RunMove("sell", run.charms.index(cheapest) + 1) if is_dearer else None


@cache
def typical_wins():
    wins = []
    for number in range(25):
        play(f"sample/{number}", Player(for_the_charms, sampled_bet, at_random), wins=wins)
    return wins


def sampled_bet(view):
    return flat(5 if chance_of(view, view.hand.cards) > 0.6 else 2)(view)


@cache
def typical(name):
    """What a charm adds to and multiplies some wins by, and what it gains a win."""
    wins = typical_wins()
    adds, times, gain = np.zeros(len(wins)), np.ones(len(wins)), 0.0
    match CHARMS[name].hook:
        case Adds(amount):
            adds += [amount(win) for win in wins]
        case Times(by, when):
            times *= [by if when(win) else 1 for win in wins]
        case Counts(amount, True):
            later = {"empty_slots": 0, "tricks_used": 2, "cards_cut": 4, "marked_cards": 4}
            times *= amount(wins[0].run._replace(**later))
        case Counts(amount):
            adds += [amount(win.run._replace(cash=2)) for win in wins]
        case Grows(gained):
            gain = np.mean([gained(win) for win in wins])
        case Pays():
            times *= 1.08
        case Bends() as bends:
            times *= 1 + sum(each * getattr(bends, field) for field, each in BEND_GAINS.items())
    return adds, times, gain


def strength(run, charms, wins_to_come):
    return _strength(tuple((name, run.grown.get(name, 0)) for name in charms), wins_to_come)


@lru_cache(maxsize=4096)
def _strength(charms, wins_to_come):
    """A steady take counts for more than a rare large one."""
    added, times = 1.1, 1.0
    for place, (name, grown) in enumerate(charms):
        if isinstance(CHARMS[name].hook, Repeats):
            name, grown = charms[max(0, place - 1)]
        (adds, by, gain), hook = typical(name), CHARMS[name].hook
        grown += gain * wins_to_come
        if isinstance(hook, Grows) and hook.multiplies:
            times = times * (1 + grown)
        else:
            added, times = added + adds + grown, times * by
    return float(np.mean((added * times) ** 0.7) ** (1 / 0.7))


def gain_from(run, name):
    """How many times stronger a charm makes the run, and which one it would replace."""
    to_come = WINS_A_TABLE * min(4, max(1, TABLES - run.table)) / 2
    now, ways = strength(run, run.charms, to_come), []
    for sold in run.charms if len(run.charms) >= run.slots else [""]:
        held = [*(one for one in run.charms if one != sold), name]
        ways.append((strength(run, held, to_come) / now - 0.04 * bool(sold), sold))
    return max(ways)


def well(view, chance, family=None):
    run, best = view.run, (1.05, None)
    for number, offer in enumerate(run.offers, 1):
        if offer.kind != "charm" or family not in (None, CHARMS[offer.name].family):
            continue
        gain, sold = gain_from(run, offer.name)
        if gain > best[0] and offer.price <= run.cash + (sale_price(sold) if sold else 0):
            move = RunMove("sell", run.charms.index(sold) + 1) if sold else RunMove("buy", number)
            best = gain, move
    if best[0] < 1.15 and run.cash >= reroll_price(run) + (4 if family else 6):
        return RunMove("reroll")
    return best[1]


def well_with_tricks(view, chance, family=None):
    run = view.run
    move = well(view, chance, family)
    if move and move.action != "reroll":
        return move
    if move := work_on_the_deck(run) or move:
        return move
    for number, offer in enumerate(run.offers, 1):
        is_good = offer.kind == "trick" and TRICKS[offer.name].price > 1
        is_spare = run.table > 3 or not offer.price
        if is_good and is_spare and offer.price <= run.cash and len(run.tricks) < POCKETS:
            return RunMove("buy", number)
    return None


def work_on_the_deck(run):
    """A cut or a mark, if a charm multiplies by how many there are and this one is cheap."""
    counting = [hook for name in run.charms if isinstance(hook := CHARMS[name].hook, Counts)]
    plain = [card for card in run.deck if len(card) == 2 and can_spare(run.deck, card)]
    for number, offer in enumerate(run.offers, 1):
        fact = {"remove": "cards_cut", "mark": "marked_cards"}.get(offer.kind)
        if fact and plain and offer.price <= min(3, run.cash):
            more = run.facts._replace(**{fact: getattr(run.facts, fact) + 1})
            if any(hook.amount(more) > hook.amount(run.facts) for hook in counting):
                return RunMove("buy", number, min(plain, key=lambda card: abs(value(card) - 6)))
    return None


def plain(view):
    return 1


def hard(view):
    return len(view.tables)


def by_the_prize(view):
    """The hard table, when the prize is good and the run is strong enough."""
    run, table = view.run, view.tables[-1]
    is_good = table.prize in PRIZES or (
        table.prize in CHARMS and gain_from(run, table.prize)[0] > 1.2
    )
    chips_needed = run.target / (100 * strength(run, run.charms, 0))
    return 2 if is_good and chips_needed < (7 if run.lives > 1 else 4) else 1


class Player(NamedTuple):
    plays: Callable = with_the_sleeve
    bets: Callable = by_the_look
    buys: Callable = well_with_tricks
    chooses: Callable = plain
    uses_tricks: bool = False


BEST = Player(for_the_charms, chooses=by_the_prize, uses_tricks=True)


class Played(NamedTuple):
    run: object
    hands_by_table: list
    """For each table that was cleared."""
    hard_tables: list
    """For each choice, whether it took the hard one."""
    bought_before: set
    """The tables before which it bought a charm."""


def play(seed, player, stake=1, deck="plain", gifts=(), wins=None):
    state, chance = new_run("Bot", seed, "seeded", deck, stake), random.Random(seed)
    if gifts:
        offers = tuple(offer for offer in state.run.offers if offer.name not in gifts)
        state = state._replace(run=replace(state.run, charms=tuple(gifts), offers=offers))
    played, first_hand = Played(None, [], [], set()), 0
    while state.run.phase in ("shop", "table"):
        view, run = view_of_run(state), state.run
        if run.phase == "shop":
            move, first_hand = player.buys(view, chance), run.hands
            move = move or RunMove("next", player.chooses(view))
            if move.action == "next" and not run.meets_boss:
                played.hard_tables.append(move.number == 2)
            if move.action == "buy" and run.offers[move.number - 1].kind == "charm":
                played.bought_before.add(run.table)
        else:
            move = RunMove("bet", player.bets(view)) if view.is_betting else player.plays(view)
            if player.uses_tricks and run.tricks and move.action != "swap":
                trick = a_trick(view)
                move = trick if trick and is_allowed(state, trick) else move
        state, events, ended = step(state, move)
        if state.run.table > run.table:
            played.hands_by_table.append(state.run.hands - first_hand)
        for one in events if wins is not None else ():
            if isinstance(one, Scored) and one.outcome == "win":
                hand = ended.seats[0].hands[one.hand]
                swapped = move.action == "swap" or run.swapped == one.hand
                how = hand.doubled, hand.split, swapped, run.facts
                wins.append(Win(one.cards, one.total, one.dealer_total, one.chips, *how))
    return played._replace(run=state.run)


def is_allowed(state, move):
    try:
        step(state, move)
    except Refusal:
        return False
    return True
