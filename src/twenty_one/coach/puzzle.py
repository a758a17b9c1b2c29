"""The odds of a hand that someone has described, rather than been dealt."""

from collections import Counter

from msgspec import Struct

from twenty_one.errors import Refusal
from twenty_one.game.cards import Cards, count, hard_total, value
from twenty_one.game.commands import ActionName
from twenty_one.game.hand import Hand
from twenty_one.game.rules import Rules
from twenty_one.game.variants import variant_of
from twenty_one.odds.side_bets import insurance_worth
from twenty_one.strategy.advice import opening_moves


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


def solve(rules: Rules, hand: Cards, up: Cards, seen: Cards) -> Puzzle:
    _check(rules, hand, up, seen)
    from twenty_one.odds.analysis import hand_odds

    up_value = value(up[0])
    odds = hand_odds(rules, count(hand), up_value, opening_moves(rules, hand), count(seen))
    best, peeked = max(odds.ev, key=odds.ev.__getitem__), rules.peeks_under(up_value)
    before_peek = {}
    if rules.insurance and up_value == 1 and len(hand) == 2:
        before_peek["insure"] = insurance_worth(odds.natural)
    if variant_of(rules).is_asked_to_surrender(Hand(hand), up_value) and "surrender" in odds.ev:
        before_peek |= {"surrender": -0.5, "no": odds.before_peek(odds.ev[best])}
    return Puzzle(hand, up[0], best, odds.ev, odds.bust, odds.dealer, peeked, before_peek)


def _check(rules: Rules, hand: Cards, up: Cards, seen: Cards) -> None:
    if len(up) != 1:
        raise Refusal("bad-cards", "The dealer shows one card: give it last, after the hand.")
    if len(hand) < 2:
        raise Refusal("bad-cards", "That hand is too short: a hand has two cards or more.")
    if hard_total(hand) > 21:
        raise Refusal("bad-cards", f"That hand is bust, with {hard_total(hand)}.")
    if 0 < rules.charlie < len(hand):
        raise Refusal("bad-cards", f"A hand ends at {rules.charlie} cards here, as a Charlie.")
    named = (*hand, *up, *seen)
    # A bare T stands for any ten-value card.
    variant = variant_of(rules)
    limits = {
        card: rules.decks * sum(other.startswith(card) for other in variant.deck)
        for card in named
        if card != "T"
    }
    used = Counter(named) + Counter(card[0] for card in named if card[1:])
    too_many = [(card, limit) for card, limit in limits.items() if used[card] > limit]
    for name, n, limit in zip(
        (*"A23456789", "ten-value cards"), count(named), variant.full_shoe, strict=True
    ):
        too_many += [(name, limit)] if n > limit else []
    if too_many:
        name, limit = too_many[0]
        raise Refusal(
            "impossible-cards", f"A {rules.decks}-deck shoe holds only {limit} of {name}."
        )
