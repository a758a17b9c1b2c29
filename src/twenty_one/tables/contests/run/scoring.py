"""What a win takes, step by step."""

import math
from typing import Literal, NamedTuple

from msgspec import Struct

from twenty_one.engine.hand import Hand
from twenty_one.tables.contests.run.charms import CHARMS
from twenty_one.tables.contests.run.content import MARKS
from twenty_one.tables.contests.run.game import staked
from twenty_one.tables.contests.run.hooks import Adds, Effect, EverySuit, Grows, Pays, Times, Win
from twenty_one.tables.contests.run.state import Run

PER_CHIP = 100
_NATURAL = Effect("Blackjack", "", Adds(lambda win: 0.5 * win.natural))


class Firing(Struct, frozen=True):
    name: str
    kind: Literal["add", "times", "cash"]
    amount: float
    card: str = ""
    """For a mark."""


class Scoring(NamedTuple):
    """What a run's wins have in common, so that many can be tried quickly."""

    run: Run
    effects: list[Effect]
    wild: tuple[str, ...]

    def win(self, hand: Hand, total: int, dealer: int, swapped: bool) -> Win:
        how = hand.doubled, hand.split, swapped, self.run.streak, self.run.cash, self.wild
        return Win(hand.cards, total, dealer, staked(hand), *how)

    def steps(self, win: Win) -> list[Firing]:
        """All that add, then all that multiply, then all that pay cash."""
        marks, adds, times, cash = self.run.marks, [], [], []
        marked = [(MARKS[marks[card]], card) for card in win.cards if card in marks]
        for effect, card in [*marked, *((effect, "") for effect in self.effects)]:
            match effect.hook:
                case Adds(amount) if added := amount(win):
                    adds.append(Firing(effect.name, "add", added, card))
                case Grows(gain) if added := self.run.grown.get(effect.name, 0) + gain(win):
                    adds.append(Firing(effect.name, "add", added, card))
                case Times(by, when) if when(win):
                    times.append(Firing(effect.name, "times", by, card))
                case Pays(dollars) if paid := dollars(win):
                    cash.append(Firing(effect.name, "cash", paid, card))
        return adds + times + cash


def scoring_of(run: Run) -> Scoring:
    effects = [_NATURAL, *(CHARMS[name] for name in run.live_charms), *[run.boss] * run.meets_boss]
    wild = [card for card, mark in run.marks.items() if isinstance(MARKS[mark].hook, EverySuit)]
    return Scoring(run, effects, tuple(wild))


def multiplier(steps: list[Firing]) -> float:
    added = sum([step.amount for step in steps if step.kind == "add"])
    return (1 + added) * math.prod([step.amount for step in steps if step.kind == "times"])


def take_of(chips: int, steps: list[Firing]) -> int:
    return int(PER_CHIP * chips * multiplier(steps))
