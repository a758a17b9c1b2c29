"""What a win takes, step by step."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from twenty_one.engine.cards import Cards
from twenty_one.engine.hand import Hand
from twenty_one.tables.run.content.charms import CHARMS
from twenty_one.tables.run.content.tricks import MARKS, TRICKS
from twenty_one.tables.run.hooks import (
    Adds,
    Bends,
    Counts,
    Effect,
    EverySuit,
    Grows,
    Hook,
    Pays,
    Repeats,
    RunFacts,
    Times,
    Win,
    mark_of,
)
from twenty_one.tables.run.state import Run, marked_cards
from twenty_one.tables.run.variant import staked

PER_CHIP = 100
_NATURAL = Effect("Blackjack", "", Adds(lambda win: 0.5 * win.natural))


class Firing(Struct, frozen=True):
    name: str
    kind: Literal["add", "times", "cash"]
    amount: float
    card: str = ""
    """For a mark."""


class _Scorer(NamedTuple):
    name: str
    hook: Hook
    grown: float = 0
    most_times: float = math.inf
    card: str = ""


class Scoring(NamedTuple):
    """What a run's wins have in common, so that many can be tried quickly."""

    scorers: list[_Scorer]
    standing: RunFacts
    wild: Cards
    each_card: int

    def win(self, hand: Hand, total: int, dealer: int, swapped: bool) -> Win:
        how = hand.doubled, hand.split, swapped, self.standing, self.wild, self.each_card
        return Win(hand.cards, total, dealer, staked(hand), *how)

    def steps(self, win: Win) -> list[Firing]:
        """All that add, then all that multiply, then all that pay cash."""
        marks = [
            _Scorer(mark, MARKS[mark].hook, card=card)
            for card in win.cards
            if (mark := mark_of(card))
        ]
        adds, times, cash = [], [], []
        for name, hook, grown, most_times, card in [*marks, *self.scorers]:
            added, by = 0.0, 1.0
            match hook:
                case Adds(amount):
                    added = amount(win)
                case Times(factor, when) if when(win):
                    by = factor
                case Grows(gain, True):
                    by = 1 + grown + gain(win)
                case Grows(gain):
                    added = grown + gain(win)
                case Counts(count, True):
                    by = count(win.run)
                case Counts(count):
                    added = count(win.run)
                case Pays(dollars) if paid := dollars(win):
                    cash.append(Firing(name, "cash", paid, card))
            if added:
                adds.append(Firing(name, "add", round(added, 2), card))
            if by != 1:
                times.append(Firing(name, "times", round(min(by, most_times), 2), card))
        return adds + times + cash


def scoring_of(run: Run) -> Scoring:
    bends, scorers = run.bends, [_Scorer(_NATURAL.name, _NATURAL.hook)]
    for name in run.live_charms:
        if (source := scores_as(run, name)) and not isinstance(source.hook, Bends):
            grown = run.grown.get(source.name, 0)
            scorers.append(_Scorer(name, source.hook, grown, bends.most_times or math.inf))
    others = [*(TRICKS[name] for name in run.in_force), run.hardship]
    scorers += [_Scorer(effect.name, effect.hook) for effect in others if effect]
    wild = [c for c in marked_cards(run.deck) if isinstance(MARKS[mark_of(c)].hook, EverySuit)]
    return Scoring(scorers, run.facts, tuple(wild), 1 + bends.cards_again)


def scores_as(run: Run, name: str) -> Effect | None:
    """The held charm itself, or the one that it repeats."""
    charm = CHARMS[name]
    if not isinstance(charm.hook, Repeats):
        return charm
    place = run.charms.index(name) + charm.hook.offset
    is_there = 0 <= place < len(run.charms) and run.charms[place] in run.live_charms
    return CHARMS[run.charms[place]] if is_there else None


def multiplier(steps: Sequence[Firing]) -> float:
    added = sum([step.amount for step in steps if step.kind == "add"])
    return (1 + added) * math.prod([step.amount for step in steps if step.kind == "times"])


def take_of(chips: int, steps: Sequence[Firing]) -> int:
    return round(PER_CHIP * chips * multiplier(steps))


def shares(chips: int, steps: Sequence[Firing]) -> list[tuple[str, int]]:
    """What each step added as the win was counted out. A penalty shrinks them all alike."""
    gains = [step for step in steps if step.kind == "add" or step.amount >= 1]
    takes = [take_of(chips, gains[:counted]) for counted in range(len(gains) + 1)]
    take = take_of(chips, steps)
    return [
        (step.name, (after - before) * take // takes[-1])
        for step, before, after in zip(gains, takes, takes[1:], strict=False)
    ]
