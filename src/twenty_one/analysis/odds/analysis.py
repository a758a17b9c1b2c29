"""The worth of each move in one decision."""

from collections.abc import Collection
from functools import lru_cache

import numpy as np
from msgspec import Struct

from twenty_one.analysis.odds import dealer
from twenty_one.analysis.odds.chart import Suits, suits_of
from twenty_one.analysis.odds.hands import HARD, NEXT, ONE, SOFT, TOTAL, VALUES, Floats, index_of
from twenty_one.analysis.odds.model import Origin, SuitedHand, model_of
from twenty_one.analysis.odds.play import Field, Play, Worths
from twenty_one.analysis.odds.splits import split_worth
from twenty_one.engine.cards import NO_CARDS, Counts, count, value
from twenty_one.engine.commands import ActionName
from twenty_one.engine.hand import Hand
from twenty_one.engine.rules import Rules
from twenty_one.engine.variants import variant_of
from twenty_one.errors import Refusal


class Odds(Struct, frozen=True):
    """One hand against one up card. Where the dealer peeks, all but `natural` is after the peek."""

    ev: Worths
    bust: float
    """The chance that one more card busts the hand."""
    dealer: dict[str, float]
    natural: float
    """The chance, before any peek, that the dealer's first two cards make 21."""

    def before_peek(self, worth: float) -> float:
        """A worth after the peek, as it stands before it for a hand that is no natural."""
        return (1 - self.natural) * worth - self.natural


class _Held(Struct, frozen=True):
    """All that matters of a hand."""

    counts: Counts
    suits: Suits
    origin: Origin
    token: bool
    doubled: bool
    ace_low: bool


def hand_odds(
    rules: Rules,
    hand: Hand,
    up: int,
    moves: Collection[ActionName],
    seen: Counts = NO_CARDS,
    hands: int = 1,
    share: float = 1,
    many: bool = False,
) -> Odds:
    """`seen` are other cards that are out of the shoe, and `hands` is how many the spot has.

    `share` is the part of the bet that a double adds, or has added. With `many`, every hand against
    this up card is solved and kept, for the calls to come.
    """
    suits = suits_of(hand.cards) if variant_of(rules).which_cards_matter else "mixed"
    origin = "dealt" if hands == 1 else model_of(rules).origin(value(hand.cards[0]) - 1)
    held = _Held(count(hand.cards), suits, origin, hand.token_cents > 0, hand.doubled, hand.ace_low)
    return _odds(rules, held, up, tuple(moves), seen, hands, share, many)


@lru_cache(maxsize=8192)
def _odds(
    rules: Rules,
    hand: _Held,
    up: int,
    moves: tuple[ActionName, ...],
    seen: Counts,
    hands: int,
    share: float,
    many: bool,
) -> Odds:
    shoe = np.subtract(variant_of(rules).full_shoe, seen) - ONE[up - 1]
    held, cards = hand.counts, tuple(shoe.tolist())
    index, rank = index_of(held), held.index(max(held))
    root = 0 if many else int(NEXT[0, rank]) if "split" in moves else index
    play = _played(rules, up, cards, root, hand.origin, hand.token)
    field, alive = play.field, play.field.alive[index]
    # Split hands share the shoe, and each may take 26 points before the dealer draws to 17.
    split_hands = min(rules.split_hands, shoe[rank]) * ("split" in moves)
    spare = shoe @ VALUES - (26 * split_hands + 17 - up) if split_hands else 0
    if not field.always_ends or spare < 0:
        raise Refusal("too-few-cards", "Too few cards are left to be sure of finishing the round.")
    if alive < 1e-12:
        raise Refusal("impossible-cards", "With those cards gone the dealer is sure to have 21.")

    net = _worths(play, hand, index, moves, share)
    if "split" in moves:
        ranks = tuple(range(10)) if many and hands == 1 else (rank,)
        net["split"] = _splits(field, ranks, rules.split_hands - hands + 1, hand.token)[rank]
    row = np.searchsorted(field.rows, index)
    endings, draws = field.endings[row].copy(), field.draws[row]
    natural, busts = endings[dealer.NATURAL], HARD[index] + VALUES > 21
    if field.peeks:
        endings[dealer.NATURAL] = 0
        left, hole = shoe - held, 10 - up
        draws = draws * (1 - (left[hole] - ONE[hole]) / max(left.sum() - 1, 1))
    return Odds(
        {move: float(net[move] / alive) for move in moves if move in net},
        float(draws @ busts / alive),
        dict(zip(play.model.endings, (endings / alive).tolist(), strict=True)),
        float(natural),
    )


def _worths(
    play: Play, hand: _Held, index: int, moves: Collection[ActionName], share: float
) -> Worths:
    field, alive = play.field, play.field.alive[index]
    if hand.doubled:
        stood = field.standing(play.doubled_returns(False, share))[index]
        return {"stand": stood - (1 + share) * alive, "surrender": -alive}
    suited, staked = SuitedHand(), alive * (not play.token)
    if sum(hand.counts) == 2:
        low, high = (rank for rank, n in enumerate(hand.counts) for _ in range(n))
        by_suits = {one.suits: one for one in play.model.by_suits[low, high]}
        suited = by_suits.get(hand.suits, suited)
    net = play.worths(index, suited)
    if share != 1:
        net["double"] = _doubling(play, share, False)[index] - staked
    if hand.ace_low and SOFT[index]:
        open_at_11 = [move for move in moves if move in net and TOTAL[index] < 21]
        net["ace"] = max(net[move] for move in open_at_11) if open_at_11 else net["stand"]
        net["stand"] = field.standing(play.model.low)[index] - staked
        net["double"] = _doubling(play, share, True)[index] - staked
    return net


@lru_cache(maxsize=24)
def _field(rules: Rules, up: int, shoe: Counts, root: int) -> Field:
    return Field(rules, up, np.array(shoe), root)


@lru_cache(maxsize=40)
def _played(rules: Rules, up: int, shoe: Counts, root: int, origin: Origin, token: bool) -> Play:
    return Play(_field(rules, up, shoe, root), origin, token)


@lru_cache(maxsize=40)
def _doubling(play: Play, share: float, ace_low: bool) -> Floats:
    return play.doubling(share, ace_low)[0]


@lru_cache(maxsize=64)
def _splits(field: Field, ranks: tuple[int, ...], most_hands: int, token: bool) -> dict[int, float]:
    return dict(zip(ranks, split_worth(field, ranks, most_hands, token), strict=True))
