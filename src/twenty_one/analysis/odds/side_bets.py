"""Side bets and insurance, by counting every deal."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations

from twenty_one.engine.cards import Counts, count, value, without
from twenty_one.engine.rules import Rules
from twenty_one.engine.side_bets import SIDE_BETS, SideBet
from twenty_one.engine.variants import variant_of
from twenty_one.engine.variants.blackjack import Blackjack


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
    deck, decks = variant.deck, variant.rules.decks
    ways: Counter[str | None] = Counter()
    for hands, deals in (
        (combinations(deck, 3), 6 * decks**3),
        (((two, two, one) for two, one in permutations(deck, 2)), 3 * decks**2 * (decks - 1)),
        (((card, card, card) for card in deck), decks * (decks - 1) * (decks - 2)),
    ):
        for line, found in Counter([bet.line(*hand, False) for hand in hands]).items():
            ways[line] += found * deals
    return ways


def side_bet_edge_pct(name: str, rules: Rules) -> float:
    if name == "insurance":
        unseen = without(variant_of(rules).full_shoe, count(["As"]))
        return -200 * insurance_worth(natural_chance(1, unseen))
    return -100 * side_bet_odds(name, rules)[0]
