"""A table's indices and effects of removal, and how well a system follows those."""

from collections.abc import Callable, Sequence

from twenty_one.analysis.counting.plays import Indices, Which
from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.odds.cache import kept, key_of, table_odds
from twenty_one.engine.rules import Rules
from twenty_one.engine.variants import variant_of

Progress = Callable[[], object]
"""It is called ten times, if there is work to do."""
_TENS = (0.0,) * 9 + (-1.0,)


def indices_of(
    rules: Rules, counting: Counting, which: Which, progress: Progress = lambda: None
) -> Indices:
    def work_out() -> Indices:
        from twenty_one.analysis.counting.deriving import derive

        return derive(rules, Counting(counting.tags), progress)

    if which == "none":
        return Indices()
    key = f"{key_of(rules)} {rules.penetration} {counting.name}"
    found = kept("indices", key, Indices, work_out).only(which)
    return found if rules.insurance else Indices(None, found.plays)


def effects_of_removal(rules: Rules, progress: Progress = lambda: None) -> list[float]:
    """What the player gains, in per cent, from one card of each rank being out of the shoe."""

    def work_out() -> list[float]:
        import numpy as np

        from twenty_one.analysis.odds.whole_table import chart_edge_pct

        whole, effects = table_odds(rules).house_edge_pct, []
        for shoe in np.array(variant_of(rules).full_shoe) - np.eye(10, dtype=np.int64):
            effects.append(whole - chart_edge_pct(rules, None, shoe))
            progress()
        return effects

    return kept("removal", key_of(rules), list[float], work_out)


def centred(values: Sequence[float], rules: Rules) -> list[float]:
    shoe = variant_of(rules).full_shoe
    mean = sum(n * value for n, value in zip(shoe, values, strict=True)) / sum(shoe)
    return [value - mean for value in values]


def correlations(rules: Rules, counting: Counting, effects: list[float]) -> tuple[float, float]:
    """A system's betting and insurance correlations, over the cards of a shoe."""
    from statistics import correlation

    ranks = [rank for rank, cards in enumerate(variant_of(rules).full_shoe) for _ in range(cards)]
    tags, betting, insurance = ([row[r] for r in ranks] for row in (counting.tags, effects, _TENS))
    return correlation(tags, betting), correlation(tags, insurance)
