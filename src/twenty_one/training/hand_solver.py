"""The odds of a hand that someone has described, rather than been dealt."""

import math
import operator
from itertools import combinations_with_replacement

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.analysis.odds.side_bets import insurance_worth
from twenty_one.analysis.strategy.advice import opening_moves
from twenty_one.engine.cards import (
    Card,
    Cards,
    best_total,
    count,
    hard_total,
    is_soft,
    value,
    without,
)
from twenty_one.engine.commands import ActionName
from twenty_one.engine.hand import Hand
from twenty_one.engine.rules import Rules
from twenty_one.engine.shoe import pick_cards
from twenty_one.engine.variants import variant_of
from twenty_one.errors import Refusal


class Puzzle(Struct, frozen=True):
    hand: Cards
    up_card: str
    best: ActionName
    ev: dict[ActionName, float]
    bust_chance: float
    dealer: dict[str, float]
    peeked: bool
    """Whether the figures above take it that the dealer has peeked and has no 21."""
    before_peek: dict[str, float]
    """The worth of insurance, and of playing on where an early surrender is offered."""
    made_of: tuple[Cards, ...] = ()
    """For a total: the hands that it is the mean of. `hand` is then the likeliest."""


def solve(rules: Rules, hand: Cards, up: Cards, seen: Cards) -> Puzzle:
    _check(rules, hand, up, seen)
    return _mean(rules, {hand: 1}, up[0], seen, may_split=True)


def solve_total(rules: Rules, total: int, soft: bool, up: Cards, seen: Cards) -> Puzzle:
    """As a chart's row does, it takes the hands of fewest cards that make it, and pairs last."""
    _check(rules, None, up, seen)
    left = without(variant_of(rules).full_shoe, count((*up, *seen)))
    for size, pairs in ((2, False), (2, True), (3, True)):
        ways = {
            cards: math.prod(map(math.comb, left, count(cards)))
            for cards in combinations_with_replacement("A23456789T", size)
            if (best_total(cards), is_soft(cards)) == (total, soft)
            and (pairs or len(set(cards)) > 1)
        }
        if hands := {cards: chance for cards, chance in ways.items() if chance}:
            puzzle = _mean(rules, hands, up[0], seen, may_split=False)
            return replace(puzzle, made_of=tuple(hands))
    raise Refusal("impossible-cards", "The cards that are left cannot make that total.")


def _mean(rules: Rules, hands: dict[Cards, int], up: Card, seen: Cards, may_split: bool) -> Puzzle:
    from twenty_one.analysis.odds.analysis import hand_odds

    likeliest, up_value = max(hands, key=hands.__getitem__), value(up)
    moves = [m for m in opening_moves(rules, likeliest, up_value) if may_split or m != "split"]
    each = [hand_odds(rules, Hand(cards), up_value, moves, count(seen)) for cards in hands]
    peeked = rules.peeks_under(up_value)
    shares = [
        ways * (1 - peeked * odds.natural) for ways, odds in zip(hands.values(), each, strict=True)
    ]

    def mean(figures: list[float]) -> float:
        return (
            sum(map(operator.mul, figures, shares)) / sum(shares) if len(each) > 1 else figures[0]
        )

    ev = {move: mean([odds.ev[move] for odds in each]) for move in each[0].ev}
    ends = {end: mean([odds.dealer[end] for odds in each]) for end in each[0].dealer}
    best, before_peek = max(ev, key=ev.__getitem__), {}
    if rules.insurance and up_value == 1 and len(likeliest) == 2:
        before_peek["insure"] = insurance_worth(mean([odds.natural for odds in each]))
    if variant_of(rules).is_asked_to_surrender(Hand(likeliest), up_value) and "surrender" in ev:
        playing_on = mean([odds.before_peek(odds.ev[best]) for odds in each])
        before_peek |= {"surrender": -0.5, "no": playing_on}
    bust = mean([odds.bust for odds in each])
    return Puzzle(likeliest, up, best, ev, bust, ends, peeked, before_peek)


def _check(rules: Rules, hand: Cards | None, up: Cards, seen: Cards) -> None:
    if len(up) != 1:
        raise Refusal("bad-cards", "The dealer shows one card: give it last, after the hand.")
    if hand is not None and len(hand) < 2:
        raise Refusal("bad-cards", "That hand is too short: a hand has two cards or more.")
    if hard_total(hand := hand or ()) > 21:
        raise Refusal("bad-cards", f"That hand is bust, with {hard_total(hand)}.")
    if 0 < rules.charlie < len(hand):
        raise Refusal("bad-cards", f"A hand ends at {rules.charlie} cards here, as a Charlie.")
    named = (*hand, *up, *seen)
    variant = variant_of(rules)
    # A bare T stands for any ten-value card.
    pick_cards(variant.deck, rules.decks, [card for card in named if card != "T"])
    if count(named)[-1] > (tens := variant.full_shoe[-1]):
        told = f"A {rules.decks}-deck shoe holds only {tens} ten-value cards."
        raise Refusal("impossible-cards", told)
