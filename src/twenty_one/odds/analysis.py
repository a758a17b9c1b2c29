"""The worth of each move in one decision."""

from collections.abc import Collection
from functools import lru_cache

import numpy as np
from msgspec import Struct

from twenty_one.errors import Refusal
from twenty_one.game.cards import NO_CARDS, Counts, count, value
from twenty_one.game.commands import ActionName
from twenty_one.game.hand import Hand
from twenty_one.game.rules import Rules
from twenty_one.game.variants import variant_of
from twenty_one.odds import dealer
from twenty_one.odds.chart import suits_of
from twenty_one.odds.hands import HARD, NEXT, ONE, SOFT, TOTAL, VALUES, index_of
from twenty_one.odds.model import Origin, SuitedHand, model_of
from twenty_one.odds.play import Field, Play, Worths
from twenty_one.odds.splits import split_worth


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
    shoe = np.subtract(variant_of(rules).full_shoe, seen) - ONE[up - 1]
    held, cards, token = count(hand.cards), tuple(shoe.tolist()), hand.token_cents > 0
    index, rank = index_of(held), held.index(max(held))
    root = 0 if many else int(NEXT[0, rank]) if "split" in moves else index
    origin = "dealt" if hands == 1 else model_of(rules).origin(value(hand.cards[0]) - 1)
    play = _played(rules, up, cards, root, origin, token)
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
        net["split"] = _split(rules, up, cards, rank, rules.split_hands - hands + 1, token)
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
    play: Play, hand: Hand, index: int, moves: Collection[ActionName], share: float
) -> Worths:
    field, alive = play.field, play.field.alive[index]
    if hand.doubled:
        stood = field.standing(play.doubled_returns(False, share))[index]
        return {"stand": stood - (1 + share) * alive, "surrender": -alive}
    suited, staked = SuitedHand(), alive * (not play.token)
    if len(hand.cards) == 2:
        low, high = sorted(value(card) - 1 for card in hand.cards)
        by_suits = {one.suits: one for one in play.model.by_suits[low, high]}
        suited = by_suits.get(suits_of(hand.cards), suited)
    net = play.worths(index, suited)
    if share != 1:
        net["double"] = play.doubling(share)[0][index] - staked
    if hand.ace_low and SOFT[index]:
        open_at_11 = [move for move in moves if move in net and TOTAL[index] < 21]
        net["ace"] = max(net[move] for move in open_at_11) if open_at_11 else net["stand"]
        net["stand"] = field.standing(play.model.low)[index] - staked
        net["double"] = play.doubling(share, ace_low=True)[0][index] - staked
    return net


@lru_cache(maxsize=24)
def _field(rules: Rules, up: int, shoe: Counts, root: int) -> Field:
    return Field(rules, up, np.array(shoe), root)


@lru_cache(maxsize=40)
def _played(rules: Rules, up: int, shoe: Counts, root: int, origin: Origin, token: bool) -> Play:
    return Play(_field(rules, up, shoe, root), origin, token)


@lru_cache(maxsize=256)
def _split(rules: Rules, up: int, shoe: Counts, rank: int, most_hands: int, token: bool) -> float:
    return split_worth(_field(rules, up, shoe, int(NEXT[0, rank])), [rank], most_hands, token)[0]
