"""From the worth of hands to the worth of one decision, and of a whole table."""

from collections import defaultdict
from collections.abc import Callable, Collection
from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np
from msgspec import Struct

from twenty_one.errors import Refusal
from twenty_one.game.cards import NO_CARDS, Counts
from twenty_one.game.commands import ActionName
from twenty_one.game.rules import Rules
from twenty_one.game.variants import variant_of
from twenty_one.odds import dealer
from twenty_one.odds.chart import ROWS, Chart, TableOdds, row_of
from twenty_one.odds.hands import HARD, NEXT, ONE, SOFT, TOTAL, VALUES, Ints, index_of
from twenty_one.odds.play import Play
from twenty_one.odds.splits import split_worth

_LETTERS = {"stand": "S", "hit": "H", "double": "D", "split": "P", "surrender": "R"}


class Odds(Struct, frozen=True):
    """One hand against one up card. Where the dealer peeks, all but `natural` is after the peek."""

    ev: dict[ActionName, float]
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
    hand: Counts,
    up: int,
    moves: Collection[ActionName],
    seen: Counts = NO_CARDS,
    hands: int = 1,
    ace_low: bool = False,
    many: bool = False,
) -> Odds:
    """`seen` are other cards that are out of the shoe, and `hands` is how many the seat has.

    With `many`, every hand against this up card is solved and kept, for the calls to come.
    """
    shoe = np.subtract(variant_of(rules).full_shoe, seen) - ONE[up - 1]
    index, rank = index_of(hand), hand.index(max(hand))
    root = 0 if many else int(NEXT[0, rank]) if "split" in moves else index
    play = _solved(rules, up, tuple(shoe.tolist()), root, hands > 1)
    row, alive = np.searchsorted(play.rows, index), play.alive[index]
    # Split hands share the shoe, and each may take 26 points before the dealer draws to 17.
    split_hands = min(rules.split_hands, shoe[rank]) * ("split" in moves)
    spare = shoe @ VALUES - (26 * split_hands + 17 - up) if split_hands else 0
    if abs(play.endings.sum(axis=1) - 1).max() > 1e-9 or spare < 0:
        raise Refusal("too-few-cards", "Too few cards are left to be sure of finishing the round.")
    if alive < 1e-12:
        raise Refusal("impossible-cards", "With those cards gone the dealer is sure to have 21.")

    net = _unsplit(play, index)
    if "split" in moves:
        net["split"] = _split(rules, up, tuple(shoe.tolist()), rank, rules.split_hands - hands + 1)
    endings, draws = play.endings[row].copy(), play.draws[row]
    if ace_low and SOFT[index]:
        open_at_11 = [move for move in moves if move in net and TOTAL[index] < 21]
        net["ace"] = max(net[move] for move in open_at_11) if open_at_11 else net["stand"]
        net["stand"] = play.low[index] - alive
        net["double"] = 2 * (draws @ play.low[NEXT[index]] - alive)
    natural, busts = endings[dealer.NATURAL], HARD[index] + VALUES > 21
    if rules.peeks_under(up):
        endings[dealer.NATURAL] = 0
        left, hole = shoe - hand, 10 - up
        draws = draws * (1 - (left[hole] - ONE[hole]) / max(left.sum() - 1, 1))
    return Odds(
        {move: float(net[move] / alive) for move in moves if move in net},
        float(draws @ busts / alive),
        dict(zip(play.model.endings, (endings / alive).tolist(), strict=True)),
        float(natural),
    )


@lru_cache(maxsize=24)
def _solved(rules: Rules, up: int, shoe: Counts, root: int, split: bool) -> Play:
    return Play(rules, up, np.array(shoe), root, split)


@lru_cache(maxsize=128)
def _split(rules: Rules, up: int, shoe: Counts, rank: int, most_hands: int) -> float:
    return split_worth(_solved(rules, up, shoe, int(NEXT[0, rank]), False), [rank], most_hands)[0]


def _unsplit(play: Play, hand: int) -> dict[ActionName, float]:
    alive = play.alive[hand]
    return {
        "stand": play.stand[hand] - alive,
        "hit": play.hit[hand] - alive,
        "double": play.double[hand] - alive,
        "surrender": -alive / 2,
    }


def solve_table(
    rules: Rules, cards: Counts | None = None, progress: Callable[[], object] = lambda: None
) -> TableOdds:
    """The house edge and the chart, off the top of a full shoe or of `cards`."""
    whole = np.array(cards or variant_of(rules).full_shoe)
    edge, chart = 0.0, Chart({row: [""] * 10 for row in ROWS})
    for up in range(1, 11):
        if whole[up - 1]:
            worth, cells = _against(rules, up, whole - ONE[up - 1])
            edge -= 100 * worth * whole[up - 1] / whole.sum()
            for row in ROWS:
                chart[row][up - 1] = _cell(cells[row])
        progress()
    return TableOdds(float(edge), chart)


def _against(rules: Rules, up: int, shoe: Ints) -> tuple[float, dict[str, dict[ActionName, float]]]:
    """The worth of a round with this up card, and of each move in each row of the chart."""
    play, size = Play(rules, up, shoe), shoe.sum()
    model = play.model
    pairs = [rank for rank in range(10) if shoe[rank] > 1 and "split" in model.moves(rank, rank)]
    splits = split_worth(play, pairs, rules.split_hands) if pairs else []
    worth = 0.0
    cells: dict[str, dict[ActionName, float]] = defaultdict(lambda: defaultdict(float))
    for first, second in combinations_with_replacement(range(10), 2):
        hand, paired = NEXT[NEXT[0, first], second], first == second
        chance = (2 - paired) * shoe[first] * (shoe[second] - paired) / (size * (size - 1))
        if chance <= 0:
            continue
        moves, after_peek = model.moves(first, second), _unsplit(play, hand)
        if paired and first in pairs:
            after_peek["split"] = splits[pairs.index(first)]
        at_peek = (1 - play.alive[hand]) * (model.unsplit[hand, dealer.NATURAL] - 1)
        net = {move: value + at_peek for move, value in after_peek.items() if move in moves}
        if "surrender" in net and model.variant.surrenders_early(model.hand(first, second), up):
            net["surrender"] = -0.5
        worth += chance * max(net.values())
        if len(net) == 1:
            continue
        row = row_of(int(TOTAL[hand]), bool(SOFT[hand]), (first + 1) * paired)
        for move, value in net.items():
            cells[row][move] += chance * value
    return worth, cells


def _cell(worth: dict[ActionName, float]) -> str:
    """The best move, and after a double or a surrender what to do if that is not allowed."""
    if not worth:
        return "S"
    best, *others = (_LETTERS[move] for move in sorted(worth, key=worth.__getitem__, reverse=True))
    fallback = next(letter for letter in others if letter in ("HSP" if best == "R" else "HS"))
    return best + fallback.lower() if best in "DR" else best
