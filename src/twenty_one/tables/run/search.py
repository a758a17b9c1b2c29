"""The average take of each way to play a hand, from a view alone.

Cards are drawn as if put back, and after the first only one card stands for each value. A chip or a
swap that a move uses up is counted at what it would bring in a later hand.
"""

from collections import Counter, defaultdict
from functools import cache

from msgspec.structs import replace

from twenty_one.engine.cards import Card, Cards, best_total, hard_total, is_two_card_21, value
from twenty_one.engine.chips import Chips
from twenty_one.engine.hand import Ending, Hand, doubled
from twenty_one.engine.money import DOLLAR
from twenty_one.tables.run.events import RunMove
from twenty_one.tables.run.scoring import PER_CHIP, multiplier, scoring_of
from twenty_one.tables.run.state import Run
from twenty_one.tables.run.variant import game_with, with_card
from twenty_one.tables.run.view import RunView

_FURTHEST = 3
"""How many more cards a hand is followed for."""
_WINS, _MORE_WITH_A_SWAP = 0.5, 0.3
"""The share of hands that are won, with a push counted as about half."""
_A_SWAP_IN_CHIPS = 0.6
_SAMPLES = 48
_COUNTS_AS = {"win": 1, "push": 0.5}
Draws = list[tuple[Card, float]]


class HandSearch:
    def __init__(self, view: RunView) -> None:
        self.view, self.run = view, view.run
        self.game, self.scoring = game_with(view.run.bends), scoring_of(view.run)
        counts = Counter(view.left if len(view.left) > 2 else view.run.deck)
        self.each: Draws = [(card, n / counts.total()) for card, n in counts.items()]
        self.by_value = _by_value(self.each)
        self.first = [(view.next_card, 1.0)] if view.next_card else self.each
        self.endings = self._endings()
        hands_to_come = min(view.run.hands_left - 1, view.run.chips)
        with_a_swap = min(1, view.run.swaps / (hands_to_come + 1))
        self.usual_take = usual_take(view.run)
        is_of_use_later = 0 < view.run.chips <= hands_to_come * view.run.bends.most_bet
        self.chip = self.usual_take * (_WINS + _MORE_WITH_A_SWAP * with_a_swap) * is_of_use_later
        self.swap = self.usual_take * _A_SWAP_IN_CHIPS * (view.run.swaps <= hands_to_come)
        self.stand, self.best = cache(self._stand), cache(self._best)
        self.wins = cache(self.chance_to_win)

    def takes(self) -> dict[RunMove, float]:
        view, hand = self.view, self.view.hand
        swapped, may_swap = self.run.swapped == view.live, "swap" in view.actions
        takes = {RunMove("stand"): self.stand(hand, swapped)}
        if "hit" in view.actions:
            takes[RunMove("hit")] = self._drawn(hand, self.first, swapped, may_swap, _FURTHEST)
        if "double" in view.actions:
            takes[RunMove("double")] = self._doubled(hand, self.first, swapped, may_swap)
        if "split" in view.actions:
            halves = (replace(hand, cards=(card,), split=True) for card in hand.cards)
            both = sum(
                self._drawn(half, self.by_value, False, may_swap and not place, _FURTHEST - 1)
                for place, half in enumerate(halves)
            )
            takes[RunMove("split")] = both - self._cost(hand, "split")
        known = self.first if view.next_card else None
        for place, card, cards in view.swaps():
            after = self._best(replace(hand, cards=cards), True, False, _FURTHEST - 1, known)
            takes[RunMove("swap", place, card)] = after - self.swap
        return takes

    def played_well(self, hand: Hand) -> float:
        """The take of another hand in this one's place."""
        may_swap = self.run.swaps > 0 and self.run.swapped is None
        known = self.first if self.view.next_card else None
        return self._best(hand, self.run.swapped == self.view.live, may_swap, _FURTHEST - 1, known)

    def chance_to_win(self, cards: Cards, may_swap: bool, draws: int = 2) -> float:
        """Played for the win alone, with a push as half."""
        hand, strength = Hand(cards), self.game.strength
        best = sum(
            chance * _COUNTS_AS.get(self.game.result(hand, ending).outcome, 0)
            for ending, chance in self.endings
        )
        if may_swap:
            ways = [with_card(hand, n, c).cards for c in self.run.sleeve for n in range(len(cards))]
            best = max(best, self.wins(tuple(sorted(max(ways, key=strength))), False, 0))
        if draws and hard_total(cards) < 17:
            drawn = ((_plus(hand, card).cards, chance) for card, chance in self.by_value)
            best = max(best, sum(c * self.wins(held, may_swap, draws - 1) for held, c in drawn))
        return best

    def _best(
        self, hand: Hand, swapped: bool, may_swap: bool, cards: int, draws: Draws | None = None
    ) -> float:
        best = self.stand(hand, swapped)
        if cards and self.game.may_draw(hand) and hard_total(hand.cards) < 19:
            best = max(best, self._drawn(hand, draws or self.by_value, swapped, may_swap, cards))
            if self._may_double(hand):
                best = max(best, self._doubled(hand, draws or self.by_value, swapped, may_swap))
        if may_swap and self.game.total(hand.cards) != 21:
            ways = [with_card(hand, n, c) for c in self.run.sleeve for n in range(len(hand.cards))]
            strongest = max(ways, key=lambda way: self.game.strength(way.cards))
            best = max(best, self.stand(strongest, True) - self.swap)
        return best

    def _drawn(self, hand: Hand, draws: Draws, swapped: bool, may_swap: bool, cards: int) -> float:
        # Following every suit further than one card would take too long.
        further = min(cards - 1, 1) if len(draws) > len(self.by_value) and may_swap else cards - 1
        return sum(
            chance * self.best(_plus(hand, card), swapped, may_swap, further)
            for card, chance in draws
        )

    def _doubled(self, hand: Hand, draws: Draws, swapped: bool, may_swap: bool) -> float:
        more = Chips(white=self._bet(hand))
        bigger = doubled(hand, more, self.game.is_free(hand, "double"))
        return self._drawn(bigger, draws, swapped, may_swap, 1) - self._cost(hand, "double")

    def _may_double(self, hand: Hand) -> bool:
        can_pay = self.game.is_free(hand, "double") or self.run.chips >= self._bet(hand)
        return len(hand.cards) == 2 and can_pay and not self.run.bends.no_raising

    def _bet(self, hand: Hand) -> int:
        return (hand.stake.cents or hand.token_cents) // DOLLAR

    def _cost(self, hand: Hand, move: str) -> float:
        return 0 if self.game.is_free(hand, move) else self._bet(hand) * self.chip

    def _stand(self, hand: Hand, swapped: bool) -> float:
        total, back = self.game.total(hand.cards), hand.stake.cents // DOLLAR * self.chip
        refund = back * self.game.refunds(hand, swapped)
        if total > 21:
            return refund
        worth = 0.0
        for ending, chance in self.endings:
            outcome = self.game.result(hand, ending).outcome
            if outcome == "win":
                dealer = ending.total if self.game.waits_on_dealer(hand) else 0
                win = self.scoring.win(hand, total, dealer, swapped)
                worth += chance * PER_CHIP * win.chips * multiplier(self.scoring.steps(win))
            else:
                worth += chance * (back if outcome == "push" else refund)
        return worth

    def _endings(self) -> list[tuple[Ending, float]]:
        """The dealer is taken to have no blackjack, unless both cards are on show."""
        shown = tuple(card for card in self.view.dealer if card)
        if is_two_card_21(shown):
            return [(Ending(21, natural=True), 1.0)]
        reached: dict[Cards, float] = {shown: 1.0}
        ends: dict[int, float] = defaultdict(float)
        while reached:
            following: dict[tuple[int, int, bool], tuple[Cards, float]] = {}
            for cards, chance in reached.items():
                if len(cards) == 2 and best_total(cards) == 21:
                    continue
                if len(cards) > 1 and not self.game.dealer_draws(best_total(cards), False):
                    ends[min(best_total(cards), 22 + bool(self.run.bends.dealer_22_pushes))] += (
                        chance
                    )
                    continue
                for card, drawn in self.by_value:
                    held = (*cards, card)
                    alike = (best_total(held), hard_total(held), len(held) == 2)
                    example, so_far = following.get(alike, (held, 0.0))
                    following[alike] = example, so_far + chance * drawn
            reached = dict(following.values())
        return [(Ending(total), chance / sum(ends.values())) for total, chance in ends.items()]


def usual_take(run: Run) -> float:
    """Of a winning chip, from a spread of the deck's own cards."""
    deck, scoring, total = run.deck, scoring_of(run), 0.0
    for n in range(_SAMPLES):
        cards: Cards = (deck[n * 7 % len(deck)], deck[(n * 19 + 9) % len(deck)])
        if best_total(cards) < 13:
            cards += (deck[(n * 5 + 6) % len(deck)],)
        hand, held = Hand(cards, Chips(white=2 + n % 3)), min(21, best_total(cards))
        win = scoring.win(hand, held, 22 if held < 18 else 17 + n % 2, n % 3 == 0)
        total += multiplier(scoring.steps(win))
    return PER_CHIP * total / _SAMPLES


def _plus(hand: Hand, card: Card) -> Hand:
    return replace(hand, cards=tuple(sorted((*hand.cards, card))))


def _by_value(each: Draws) -> Draws:
    """The cards that stand for the values are of different suits, as far as can be."""
    alike: dict[int, Draws] = defaultdict(list)
    for card, chance in each:
        alike[value(card)].append((card, chance))
    return [(cards[n % len(cards)][0], sum(c for _, c in cards)) for n, cards in alike.items()]
