"""What a count is worth, by Griffin's model: effects of removal add up, and spread normally."""

import math

import numpy as np

from twenty_one.analysis.counting.figures import Rating, correlations
from twenty_one.analysis.counting.plays import TOP
from twenty_one.analysis.counting.ramps import Outlook, Span, best_score
from twenty_one.analysis.counting.removal import removal_of
from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.counting.typical import Typical
from twenty_one.analysis.odds.cache import table_odds
from twenty_one.analysis.odds.hands import Floats, per
from twenty_one.engine.rules import Rules
from twenty_one.engine.variants import variant_of

_VARIANCE = 1.33
"""Of a round at the usual tables, in squared bets."""
_CARDS_TO_A_ROUND = 5.4
_GRIFFINS_DEPTH = 32 / 20 * 51
"""Cards dealt over cards left, times a deck less one: he rates play with 20 cards of 52 left."""
_DEVIATIONS = np.linspace(-4.5, 4.5, 361)


def rating(rules: Rules, counting: Counting) -> Rating:
    outlook = estimated(rules, counting)
    score = 10**6 * outlook.score(best_score(outlook, Span(1000, 1000, 12_000)))
    both = correlations(rules, counting, removal_of(rules).effects_pct)
    return Rating(*both, _playing_efficiency(rules, counting), score)


def _playing_efficiency(rules: Rules, counting: Counting) -> float:
    """The share that it gets of what perfect changes would gain, to the plays that matter most."""
    chosen = [
        one
        for one in removal_of(rules).departures
        if (one.choice in ("stand", "insure") and not one.row.startswith("soft"))
        or (one.choice == "double" and one.row in ("hard10", "hard11"))
    ]
    shares, size = np.array(Typical(rules, counting).shares), variant_of(rules).shoe_size
    chances, worths = np.array([(one.chance, one.worth) for one in chosen]).T
    effects = _centred(np.array([one.effects for one in chosen]), shares) * (size - 1) / 51
    tags = _centred(np.array(counting.tags), shares)
    followed = np.abs(effects @ (shares * tags)) / math.sqrt(_tag_variance(rules, counting))
    gains = (
        chances @ _mean_gain(worths, spread * math.sqrt(_GRIFFINS_DEPTH))
        for spread in (followed, np.sqrt(effects**2 @ shares))
    )
    return float(next(gains) / next(gains))


def estimated(rules: Rules, counting: Counting) -> Outlook:
    """With the top indices."""
    typical, variant, removal = Typical(rules, counting), variant_of(rules), removal_of(rules)
    shares, size = np.array(typical.shares), variant.shoe_size
    dealt = np.c_[np.arange(0, max(1, variant.cut), _CARDS_TO_A_ROUND)]
    tags, variance = _centred(np.array(counting.tags), shares), _tag_variance(rules, counting)
    strayed = _DEVIATIONS * np.sqrt(variance * dealt * (size - dealt) / (size - 1))
    running = counting.start(variant) + dealt * (shares @ counting.tags) + strayed
    decks = (size - dealt) / len(variant.deck)
    whole = np.floor((running + 0.5) / (decks if counting.is_balanced else 1)).astype(int)
    counts = counting.usual_counts(variant)
    bands = (whole.clip(counts[0], counts[-1]) - counts[0]).ravel()
    chances = np.resize(np.exp(-(_DEVIATIONS**2) / 2), bands.shape)
    often = np.bincount(bands, chances / chances.sum(), len(counts)).astype(float)
    pulls = (strayed * (size - 1) / (size - dealt)).ravel() * chances / chances.sum()
    pull = per(np.bincount(bands, pulls, len(counts)).astype(float), often)

    def moved(effects: list[float]) -> Floats:
        return np.asarray(pull * (np.array(effects) @ (shares * tags)) / variance)

    by_sum = moved(removal.effects_pct)
    edges = (by_sum - removal.bend * by_sum**2 - table_odds(rules).house_edge_pct) / 100
    open_ = (one for one in removal.departures if rules.insurance or one.choice != "insure")
    gains = [one.chance * (one.worth + moved(one.effects)).clip(0) for one in open_]
    gains.sort(key=lambda gain: -float(gain @ (often * (400 * edges).clip(1, 8))))
    return Outlook(counts, often, edges + sum(gains[: TOP + 1]), np.full(len(counts), _VARIANCE))


def _tag_variance(rules: Rules, counting: Counting) -> float:
    return float(np.var([counting.of_cards((card,)) for card in variant_of(rules).deck]))


def _centred(values: Floats, shares: Floats) -> Floats:
    return values - (values @ shares)[..., None]


def _mean_gain(means: Floats, spreads: Floats) -> Floats:
    """Of a normal worth that is taken only when it is above 0."""
    chances = np.exp(-(_DEVIATIONS**2) / 2)
    worths = means[:, None] + spreads[:, None] * _DEVIATIONS
    return np.asarray(worths.clip(0) @ chances / chances.sum())
