"""The chance of winning a match with each of a few bets, estimated by simulation.

The later bets are guessed by `good_bet`, and hands are played by the chart without splitting.
"""

import random
from functools import lru_cache

from msgspec.structs import replace

from twenty_one.analysis.odds.chart import chart_move
from twenty_one.analysis.strategy.habits import best_known_chart
from twenty_one.engine.cards import best_total, is_soft, value
from twenty_one.engine.chips import Chips
from twenty_one.engine.hand import Ending, Hand, Means, doubled
from twenty_one.engine.money import DOLLAR
from twenty_one.engine.rules import MAX_SEATS, Rules
from twenty_one.engine.variants import variant_of
from twenty_one.tables.contests.tournament.bets import Position, good_bet

_SAMPLES = 1000
_HANDS_TO_AN_UP_CARD = 60
_STAKE = Chips(black=1)
_ME = -1


def sensible_bets(at: Position) -> list[int]:
    """Bets worth comparing: the limits, `good_bet`, and those that just beat the leader."""
    leader = max(at.others, key=at.others.__getitem__)
    gap, theirs = at.mine - at.others[leader], at.bets.get(leader, at.least)
    wanted = (
        at.least,
        at.most,
        good_bet(at),
        theirs - gap + DOLLAR,
        theirs + gap - DOLLAR,
        gap - DOLLAR,
    )
    return sorted({at.allowed(cents) for cents in wanted})


def win_chances(rules: Rules, at: Position, bets: list[int]) -> list[float]:
    """Each bet's chance of winning. All use the same sampled rounds, so they compare fairly."""
    rounds = sampled_rounds(rules)
    chances = []
    for bet in bets:
        first = _bets(at, {_ME: at.mine, **at.others}, {**at.bets, _ME: bet}, at.rounds_left)
        chances.append(sum(_share(at, first, rounds, n) for n in range(len(rounds))) / len(rounds))
    return chances


def _bets(
    at: Position, chips: dict[int, int], made: dict[int, int], rounds_left: int
) -> dict[int, int]:
    for player, held in chips.items():
        if player not in made and held >= at.least:
            others = {other: cents for other, cents in chips.items() if other != player}
            made[player] = good_bet(Position(held, others, made, at.least, at.most, rounds_left))
    return made


def _share(at: Position, bets: dict[int, int], rounds: list[list[float]], sample: int) -> float:
    chips = {_ME: at.mine, **at.others}
    for left in range(at.rounds_left, 0, -1):
        results = rounds[(sample + 337 * left) % len(rounds)]
        for seat, player in enumerate(chips):
            chips[player] = max(0, chips[player] + int(bets.get(player, 0) * results[seat]))
        if left > 1:
            bets = _bets(at, chips, {}, left - 1)
    ends = list(chips.values())
    return 1 / ends.count(ends[0]) if ends[0] == max(ends) else 0


@lru_cache(maxsize=4)
def sampled_rounds(rules: Rules) -> list[list[float]]:
    """Sample rounds, as each seat's winnings in bets. The seats share one dealer's hand."""
    variant, chance = variant_of(rules), random.Random(0)
    hands = {
        up: [_played(rules, up, chance) for _ in range(_HANDS_TO_AN_UP_CARD)] for up in range(1, 11)
    }
    rounds = []
    for _ in range(_SAMPLES):
        dealer = tuple(chance.choices(variant.deck, k=2))
        while variant.dealer_draws(best_total(dealer), is_soft(dealer)):
            dealer += (chance.choice(variant.deck),)
        ending, seats = Ending.of(dealer), chance.choices(hands[value(dealer[0])], k=MAX_SEATS)
        rounds.append([variant.result(hand, ending).net_cents / _STAKE.cents for hand in seats])
    return rounds


def _played(rules: Rules, up: int, chance: random.Random) -> Hand:
    variant, means = variant_of(rules), Means(rules.split_hands)
    hand = Hand(tuple(chance.choices(variant.deck, k=2)), _STAKE)
    while not variant.ends_by_itself(hand, means):
        move = chart_move(
            best_known_chart(rules), hand, up, variant.moves(hand, replace(means, up=up))
        )
        if move in ("stand", "surrender"):
            return replace(hand, surrendered=move == "surrender")
        if move == "double":
            hand = doubled(hand, _STAKE, variant.is_free(hand, move))
        hand = replace(hand, cards=(*hand.cards, chance.choice(variant.deck)))
    return hand
