"""The inner loops. Numba compiles them if it is installed; otherwise they run as they stand.

All jitted code is in this one file, since Numba's cache misses edits in any other.

A hand is a state, and `step[state + card]` is the next one. States below FIRST_DRAWING have
ended and lead to themselves, so a hand can be stepped a few times without asking whether it has
ended: mispredicted branches are most of a simulator's time.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

F = TypeVar("F", bound=Callable[..., Any])

try:
    from numba import njit
except ImportError:
    FAST = False
    ix: Any = int
else:
    FAST = True
    ix = np.uint64  # An unsigned index spares the check for a negative one.


def compiled(function: F) -> F:
    if not FAST:
        return function
    inner = function.__name__.startswith("_")
    options = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
    options |= {"forceinline": inner, "no_cpython_wrapper": inner}
    jitted: F = njit(**options)(function)
    return jitted


WIDTH = 16
"""States are multiples of this, so that a card's value can be added to one."""
DEALER_ENDS = 16
FIRST_DRAWING = 128 * WIDTH
SPLIT = 0xFFFF
EVEN = 20
"""A seat's result is a code: EVEN plus the half bets won, plus BLACKJACK for the table's payout."""
BLACKJACK = 40
CODES = 80
MOST_COUNT = 10
"""True counts beyond this, either way, are counted with it."""
_GAMMA, _MIX_1, _MIX_2 = ix(0x9E3779B97F4A7C15), ix(0xBF58476D1CE4E5B9), ix(0x94D049BB133111EB)
_ALL = ix(2**64 - 1)


@compiled
def _play_out(step: Any, cards: Any, state: int, at: int, blind: int) -> tuple[int, int]:
    first = at
    for ahead in range(blind):
        at += state >= FIRST_DRAWING
        state = step[ix(state + cards[ix(first + ahead)])]
    while state >= FIRST_DRAWING:
        state = step[ix(state + cards[ix(at)])]
        at += 1
    return state, at


@compiled
def _play_round(tables: Any, cards: Any, start: int, seats: int, ends: Any, codes: Any) -> int:
    """Play from `start`, leave each seat's result in `codes`, and return the next card's place."""
    step, opening, dealing, pays = tables.step, tables.opening, tables.dealing, tables.pays
    up, at = cards[ix(start + seats)], start + 2 * seats + 1
    hole = cards[ix(at)]
    at += tables.has_hole
    stopped = tables.peeks & (up + hole == 11) & ((up == 1) | (hole == 1))
    hands = waits = 0
    for seat in range(seats):
        first, second = cards[ix(start + seat)], cards[ix(start + seats + 1 + seat)]
        row = (up * WIDTH + first) * WIDTH
        if stopped:
            ends[ix(hands)] = opening[ix(WIDTH**3 + row + second)] * 8 + seat
            hands += 1
            continue
        state = opening[ix(row + second)]
        if state != SPLIT:
            state, at = _play_out(step, cards, state, at, 2)
            waits |= tables.waits[ix(state >> 4)]
            ends[ix(hands)] = state * 8 + seat
            hands += 1
            continue
        held, played = 2, 0
        while played < held:
            state = opening[ix((2 + (held < tables.split_hands)) * WIDTH**3 + row + cards[ix(at)])]
            at += 1
            if state == SPLIT:
                held += 1
                continue
            state, at = _play_out(step, cards, state, at, 0)
            waits |= tables.waits[ix(state >> 4)]
            ends[ix(hands)] = state * 8 + seat
            hands += 1
            played += 1
    if not tables.has_hole:
        hole = cards[ix(at)]
        at += 1
    # Played out regardless, so that this need not wait to learn whether any hand waits.
    dealer, after = _play_out(step, cards, dealing[ix(up * WIDTH + hole)], at, 4)
    for seat in range(seats):
        codes[ix(seat)] = EVEN
    for hand in range(hands):
        end = ends[ix(hand)]
        codes[ix(end & 7)] += pays[ix((end >> 7) * DEALER_ENDS + (dealer >> 4))]
    if tables.insures and up == 1:
        codes[7] = 2 if hole == 10 else -1
    return after if waits else at


@compiled
def _hi_lo(card: int) -> int:
    return (card <= 6) - (card == 10) - 2 * (card == 1)


@compiled
def _insure(tables: Any, cards: Any, start: int, seats: int, count: int, codes: Any) -> None:
    """Add insurance to the results if the true count, with the deal on show, is +3 or more."""
    shown = start + 2 * seats + 1
    for place in range(start, shown):
        count += _hi_lo(cards[place])
    if tables.deck_size * count >= 3 * (tables.size - shown):
        for seat in range(seats):
            row = (WIDTH + cards[start + seat]) * WIDTH + cards[start + seats + 1 + seat]
            if not tables.gives_up_early[row]:
                codes[seat] += codes[7]


@compiled
def _shuffle(work: Any, first: int, size: int, depth: int, counter: Any) -> Any:
    """Fisher-Yates on `size` cards from `first`, as far as `depth` of them. Returns the counter.

    The picks come from SplitMix64, in a loop of their own that the compiler can vectorise.
    """
    cards, picks = work.cards, work.picks
    for place in range(depth):
        bits = (counter + ix(place) * _GAMMA) & _ALL
        bits = ((bits ^ bits >> ix(30)) * _MIX_1) & _ALL
        bits = ((bits ^ bits >> ix(27)) * _MIX_2) & _ALL
        picks[ix(place)] = ix(first + place) + ((bits >> ix(32)) * ix(size - place) >> ix(32))
    for place in range(depth):
        here, pick = ix(first + place), ix(picks[ix(place)])
        cards[here], cards[pick] = cards[pick], cards[here]
    return (counter + ix(depth) * _GAMMA) & _ALL


@compiled
def _play_shoes(tables: Any, seats: int, rounds: int, counter: Any, work: Any, tally: Any) -> float:
    cards, counts, codes, size = work.cards, work.counts, work.codes, tables.size
    played, squares = 0, 0.0
    while played < rounds:
        counter = _shuffle(work, 0, size, tables.depth, counter)
        running = 0
        for place in range(tables.cut):
            running += tables.tags[ix(cards[ix(place)])]
            counts[ix(place + 1)] = running
        start, ready = 0, tables.depth
        while True:
            after = _play_round(tables, cards, start, seats, work.ends, codes)
            if after > ready and ready <= size:
                # The round ran past the shuffled cards. Shuffle the rest, put the shuffled
                # discards behind them, and play it again.
                counter = _shuffle(work, ready, size - ready, size - ready, counter)
                for place in range(start):
                    cards[size + place] = cards[place]
                counter, ready = _shuffle(work, size, start, start, counter), size + 1
                continue
            if tables.insures and cards[ix(start + seats)] == 1:
                _insure(tables, cards, start, seats, counts[ix(start)], codes)
            # The nudge keeps a whole true count from rounding down to the one below.
            true = counts[ix(start)] * tables.per_deck[ix(start)] + (MOST_COUNT + 1e-9)
            band = min(max(int(true), 0), 2 * MOST_COUNT)
            together = 0.0
            for seat in range(seats):
                code = EVEN if after > size + start else codes[ix(seat)]
                tally[ix(band * CODES + code)] += 1
                together += tables.nets[ix(code)]
            squares += (together * tables.units[ix(band)]) ** 2
            played, start = played + 1, after
            if start >= tables.cut or played == rounds:
                break
    return squares


@compiled
def play_shoes(tables: Any, seats: int, rounds: int, counter: Any, work: Any, tally: Any) -> float:
    """Count each seat's results in `tally`. Returns the sum of squares of the whole table's."""
    if seats == 1:  # With a constant, the compiler drops the loops over seats.
        return _play_shoes(tables, 1, rounds, counter, work, tally)
    return _play_shoes(tables, seats, rounds, counter, work, tally)
