"""Side bets and insurance, by counting every deal."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, permutations
from math import prod

from twenty_one.engine.cards import Counts, count, value, without
from twenty_one.engine.rules import Rules
from twenty_one.engine.side_bets import SIDE_BETS, SideBet
from twenty_one.engine.variants import variant_of
from twenty_one.engine.variants.blackjack import Blackjack

_SUIT_PATTERNS = {"sss": 4, "ssh": 12, "shs": 12, "hss": 12, "shd": 24}
"""Which of three cards share a suit, and in how many ways they can."""


def natural_chance(up: int, unseen: Counts) -> float:
    """The chance that the dealer's first two cards make 21."""
    return unseen[10 - up] / max(1, sum(unseen)) if up in (1, 10) else 0.0


def insurance_worth(natural: float) -> float:
    """Per unit of the main bet, at this chance of a natural: half of it is staked, at 2:1."""
    return (3 * natural - 1) / 2


@cache
def side_bet_odds(name: str, rules: Rules) -> tuple[float, float]:
    """The mean and the variance of what a unit stake nets, off the top of the shoe."""
    bet = SIDE_BETS[name]
    ways = (_by_three_cards if bet.three_cards else _by_two_cards)(bet, variant_of(rules))
    nets = [(bet.pays[won] if won else -1, n / ways.total()) for won, n in ways.items()]
    mean = sum(net * chance for net, chance in nets)
    return mean, sum((net - mean) ** 2 * chance for net, chance in nets)


def _by_two_cards(bet: SideBet, variant: Blackjack) -> Counter[str | None]:
    decks, (aces, *_, tens) = variant.rules.decks, variant.full_shoe
    dealers = (variant.shoe_size - 2) * (variant.shoe_size - 3)
    ways: Counter[str | None] = Counter()
    for first, second in combinations_with_replacement(variant.deck, 2):
        deals = decks * (decks - 1) if first == second else 2 * decks * decks
        held = [value(first), value(second)]
        naturals = 2 * (aces - held.count(1)) * (tens - held.count(10))
        ways[bet.line(first, second, "", True)] += deals * naturals
        ways[bet.line(first, second, "", False)] += deals * (dealers - naturals)
    return ways


def _by_three_cards(bet: SideBet, variant: Blackjack) -> Counter[str | None]:
    ways: Counter[str | None] = Counter()
    for ranks in combinations_with_replacement(dict.fromkeys(card[0] for card in variant.deck), 3):
        orders = len(set(permutations(ranks)))
        for suits, alike in _SUIT_PATTERNS.items():
            one, two, three = hand = tuple(map("".join, zip(ranks, suits, strict=True)))
            deals = prod(variant.rules.decks - hand[:n].count(card) for n, card in enumerate(hand))
            ways[bet.line(one, two, three, False)] += orders * alike * deals
    return ways


def side_bet_edge_pct(name: str, rules: Rules) -> float:
    if name == "insurance":
        unseen = without(variant_of(rules).full_shoe, count(["As"]))
        return -200 * insurance_worth(natural_chance(1, unseen))
    return -100 * side_bet_odds(name, rules)[0]
