"""Side bets and insurance, by counting every deal."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement

from twenty_one.game.cards import Counts, count, value, without
from twenty_one.game.rules import Rules
from twenty_one.game.side_bets import SIDE_BETS
from twenty_one.game.variants import variant_of


def natural_chance(up: int, unseen: Counts) -> float:
    """The chance that the dealer's first two cards make 21."""
    return unseen[10 - up] / max(1, sum(unseen)) if up in (1, 10) else 0.0


def insurance_worth(natural: float) -> float:
    """Per unit of the main bet, at this chance of a natural: half of it is staked, at 2:1."""
    return (3 * natural - 1) / 2


@cache
def side_bet_odds(name: str, rules: Rules) -> tuple[float, float]:
    """The mean and the variance of what a unit stake nets, off the top of the shoe."""
    variant, decks = variant_of(rules), rules.decks
    line, holes, deck = SIDE_BETS[name].line, variant.shoe_size - 3, variant.deck
    aces, *_, tens = variant.full_shoe
    values = [value(card) for card in deck]
    ways: Counter[str | None] = Counter()
    for first, second in combinations_with_replacement(deck, 2):
        deals = decks * (decks - 1) if first == second else 2 * decks * decks
        held = [value(first), value(second)]
        make_21 = {1: tens - held.count(10), 10: aces - held.count(1)}
        for up, up_value in zip(deck, values, strict=True):
            with_up = deals * (decks - (up == first) - (up == second))
            naturals = make_21.get(up_value, 0)
            ways[line(first, second, up, False)] += with_up * (holes - naturals)
            if naturals:
                ways[line(first, second, up, True)] += with_up * naturals
    nets = [(SIDE_BETS[name].pays[won] if won else -1, n / ways.total()) for won, n in ways.items()]
    mean = sum(net * chance for net, chance in nets)
    return mean, sum((net - mean) ** 2 * chance for net, chance in nets)


def side_bet_edge_pct(name: str, rules: Rules) -> float:
    if name == "insurance":
        unseen = without(variant_of(rules).full_shoe, count(["As"]))
        return -200 * insurance_worth(natural_chance(1, unseen))
    return -100 * side_bet_odds(name, rules)[0]
