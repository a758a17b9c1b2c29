"""The inner loops, for Numba. They play a few shoes at a time, a round of each in turn.

All jitted code is in this one file, since Numba's cache misses edits in any other.

A hand is a state, and `step[state + card]` is the next one. States that do not draw lead to
themselves, so a hand can be stepped a few times without asking whether it has ended: mispredicted
branches are most of a simulator's time. The rest is waiting for one look-up to lead to the next,
and the processor fills that with the next lane's round.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numba import njit

from twenty_one.sim.lookups import IS_EARLY, WAITS, Lookups
from twenty_one.sim.plan import CODES, EVEN
from twenty_one.sim.shuffling import (
    BITS,
    FOR_THE_DISCARDS,
    FOR_THE_REST,
    FRACTION,
    GAMMA,
    MIX_1,
    MIX_2,
    PADDING,
    PICKS,
    WORDS_A_SHOE,
)

F = TypeVar("F", bound=Callable[..., Any])
ix: Any = np.uint64  # An unsigned index spares the check for a negative one.
_FAR = 1 << 20
"""Added to a count and taken off again, so that cutting off its fraction rounds it down."""


_LANES = 4


class Work(NamedTuple):
    """`cards` and `counts` have a stretch for each lane, and a place is an index into both."""

    cards: Any
    counts: Any
    """The running count before each card."""
    starts: Any
    """For each lane: the place of its next round."""
    readies: Any
    """For each lane: how many of its cards are shuffled."""
    counters: Any
    ends: Any
    """Each finished hand's state, plus its seat."""
    waiting: Any
    codes: Any


def new_work(tables: Lookups) -> Work:
    room = _LANES * (2 * tables.size + PADDING)
    cards, counts = np.full(room, 10, np.uint8), np.zeros(room, np.int32)
    starts, readies, ends, waiting, codes = (np.zeros(32, np.int64) for _ in range(5))
    return Work(cards, counts, starts, readies, np.zeros(_LANES, np.uint64), ends, waiting, codes)


def compiled(function: F) -> F:
    inner = function.__name__.startswith("_")
    options = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
    # The two hot loops stay functions, since each then has the registers to itself.
    is_hot = function.__name__ in ("_shuffle", "_plain_rounds")
    options |= {"forceinline": inner and not is_hot, "no_cpython_wrapper": inner}
    jitted: F = njit(**options)(function)
    return jitted


@compiled
def _count(t: Any, running: int, seen: int) -> int:
    count = running * t.per_point[ix(seen)]
    return int(count + (t.nudge_below if count < 0 else t.nudge_above) + _FAR) - _FAR


@compiled
def _play_out(t: Any, cards: Any, state: int, at: int, blind: int) -> tuple[int, int]:
    first, step = at, t.step
    for ahead in range(blind):
        at += state >= t.drawing
        state = step[ix(state + cards[ix(first + ahead)])]
    while state >= t.drawing:
        state = step[ix(state + cards[ix(at)])]
        at += 1
    return state, at


@compiled
def _choose(t: Any, work: Any, state: int, at: int, shown: int, top: int) -> int:
    """`shown` is the place after the last card that was dealt face up."""
    is_late = not t.choices[ix(state + 3)]
    dealt, hidden = min((at if is_late else shown) - top, t.size), is_late * t.has_hole
    running = work.counts[ix(top + dealt)] - hidden * t.tags[ix(work.cards[ix(shown)])]
    count = _count(t, running, dealt - hidden)
    chosen: int = t.choices[ix(state + 1 + (count >= t.choices[ix(state)]))]
    return chosen


@compiled
def _play_round(t: Any, work: Any, top: int, start: int, seats: int, spots: int, shift: int) -> int:
    """Play from `start`, leave each seat's result in `codes`, and return the next card's place."""
    cards, ends, codes, pays = work.cards, work.ends, work.codes, t.pays
    dealt, one_case = seats * spots, 1 << 3 * shift
    up, shown = cards[ix(start + dealt)], start + 2 * dealt + 1
    hole, at = cards[ix(shown)], shown + t.has_hole
    case = one_case * (t.dealing[ix((up << shift) + hole)] == t.stopping)
    hands = waits = 0
    for spot in range(dealt):
        first, second = cards[ix(start + spot)], cards[ix(start + dealt + 1 + spot)]
        state = t.opening[ix(case + (((up << shift) + first) << shift) + second)]
        state, at = _play_out(t, cards, state, at, 2)
        held, played = 1, 0
        while True:
            if state < t.split:
                waits |= pays[ix(state + WAITS)]
                ends[ix(hands)] = state + spot // spots
                hands, played = hands + 1, played + 1
                if played == held:
                    break
                first = work.waiting[ix(held - played - 1)]
            elif state > t.split:
                state, at = _play_out(t, cards, _choose(t, work, state, at, shown, top), at, 0)
                continue
            else:
                work.waiting[ix(held - played - 1)] = second
                held += 1
            second, split = cards[ix(at)], 2 + 2 * (played > 0) + (held < t.split_hands)
            state = t.opening[ix(split * one_case + (((up << shift) + first) << shift) + second)]
            state, at = _play_out(t, cards, state, at + 1, 0)
    if not t.has_hole:
        hole = cards[ix(at)]
        at += 1
    # Played out regardless, so that this need not wait to learn whether any hand waits.
    dealer, after = _play_out(t, cards, t.dealing[ix((up << shift) + hole)], at, 4)
    insurance = 0
    if t.insure_from < _FAR // 2 and up == 1:
        seen = min(shown - top, t.size)
        if _count(t, work.counts[ix(top + seen)], seen) >= t.insure_from:
            insurance = 2 if hole == 10 else -1
    for seat in range(seats):
        codes[ix(seat)] = EVEN + insurance * spots
    for hand in range(hands):
        state, seat = ends[ix(hand)] & -8, ends[ix(hand)] & 7
        codes[ix(seat)] += (
            pays[ix(state + (dealer >> shift))] - insurance * pays[ix(state + IS_EARLY)]
        )
    return after if waits else at


@compiled
def _plain_rounds(t: Any, work: Any, tally: Any, lane: int) -> tuple[int, int]:
    """For one spot alone, with every lane in play: nine rounds in ten need no more than this.

    Returns the lane whose round does, and how many were played.
    """
    cards, starts, pays, played = work.cards, work.starts, t.pays, 0
    room, insured_up = 2 * t.size + PADDING, 1 if t.insure_from < _FAR // 2 else 0
    while True:
        start, top = starts[ix(lane)], lane * room
        up, hole = ix(cards[ix(start + 1)]) << ix(4), cards[ix(start + 3)]
        dealer = t.dealing[up + hole]
        place = ((up + cards[ix(start)]) << ix(4)) + cards[ix(start + 2)]
        state = t.opening[place + (ix(dealer == t.stopping) << ix(12))]
        state, at = _play_out(t, cards, state, start + 3 + t.has_hole, 3)
        if not t.has_hole:
            dealer, at = t.dealing[up + cards[ix(at)]], at + 1
        dealer, after = _play_out(t, cards, dealer, at, 4)
        if (state >= t.split) | (after - top >= t.cut) | (up >> ix(4) == insured_up):
            return lane, played
        starts[ix(lane)] = at + (after - at) * pays[ix(state + WAITS)]
        band = min(max(_count(t, work.counts[ix(start)], start - top) - t.lowest, 0), t.bands - 1)
        tally[ix(band * CODES + EVEN + pays[ix(state + (dealer >> 4))])] += 1
        lane, played = (lane + 1) & (_LANES - 1), played + 1


@compiled
def _word(counter: Any) -> Any:
    bits = (counter ^ counter >> ix(30)) * MIX_1
    return ((bits ^ bits >> ix(27)) * MIX_2) >> (ix(64) - BITS)


@compiled
def _pick(t: Any, work: Any, place: Any, end: Any, word: Any, running: int) -> tuple[Any, int]:
    """Bring a card from before `end` to this place, and count it."""
    cards, word = work.cards, word * (end - place)
    pick = place + (word >> BITS)
    card, cards[pick] = cards[pick], cards[place]
    cards[place], running = card, running + t.tags[ix(card)]
    work.counts[place + ix(1)] = running
    return word & FRACTION, running


@compiled
def _shuffle(t: Any, work: Any, first: int, size: int, depth: int, counter: Any) -> None:
    """Shuffle `size` cards from `first`, as far as `depth` of them, and carry the count on."""
    place, end, running = ix(first), ix(first + size), work.counts[ix(first)]
    for _ in range(depth // PICKS):
        word = _word(counter)
        for _ in range(PICKS):
            word, running = _pick(t, work, place, end, word, running)
            place += ix(1)
        counter += GAMMA
    word = _word(counter)
    for _ in range(depth % PICKS):
        word, running = _pick(t, work, place, end, word, running)
        place += ix(1)


@compiled
def _new_shoe(t: Any, work: Any, lane: int, top: int, counter: Any) -> None:
    cards, shoe = work.cards[top:], t.shoe
    for place in range(len(shoe)):
        cards[place] = shoe[place]
    work.counts[ix(top)], work.counters[ix(lane)] = t.start, counter
    work.starts[ix(lane)], work.readies[ix(lane)] = top, t.depth
    _shuffle(t, work, top, t.size, t.depth, counter)


@compiled
def _shuffle_the_rest(t: Any, work: Any, lane: int, top: int) -> None:
    """For a round that runs past the shuffled cards. The shuffled discards go behind."""
    counter, rest, discards = work.counters[ix(lane)], t.size - t.depth, work.starts[ix(lane)] - top
    _shuffle(t, work, top + t.depth, rest, rest, counter + FOR_THE_REST * GAMMA)
    for place in range(t.size):
        work.cards[ix(top + t.size + place)] = (
            work.cards[ix(top + place)] if place < discards else 10
        )
    _shuffle(t, work, top + t.size, discards, discards, counter + FOR_THE_DISCARDS * GAMMA)
    work.readies[ix(lane)] = t.size + 1


@compiled
def _play_shoes(t: Any, rounds: int, counter: Any, work: Any, tally: Any, is_simple: bool) -> float:
    """The rounds are the first so many of shoe after shoe, so the last shoe is played alone."""
    seats, shift = (1, 4) if is_simple else (t.seats, t.shift)
    size, room, most_in_a_shoe = t.size, 2 * t.size + PADDING, t.cut // 4 + 1
    played, squares, in_play, lane = 0, 0.0, 0, 0
    for idle in range(_LANES):
        work.starts[idle] = -1
    while played < rounds:
        lane = (lane + 1) & (_LANES - 1)
        if is_simple and in_play == _LANES:
            lane, plain = _plain_rounds(t, work, tally, lane)
            played += plain
        top = lane * room
        if work.starts[ix(lane)] < 0:
            if in_play and played + (in_play + 1) * most_in_a_shoe > rounds:
                continue
            _new_shoe(t, work, lane, top, counter)
            in_play, counter = in_play + 1, counter + WORDS_A_SHOE * GAMMA
        start, ready = work.starts[ix(lane)], work.readies[ix(lane)]
        band = min(max(_count(t, work.counts[ix(start)], start - top) - t.lowest, 0), t.bands - 1)
        spots = 1 if is_simple else t.spots[ix(band)]
        after = _play_round(t, work, top, start, seats, spots, shift)
        if after - top > ready and ready <= size:
            _shuffle_the_rest(t, work, lane, top)
            continue
        together = 0.0
        for seat in range(seats):
            code = EVEN if after - start > size else work.codes[ix(seat)]
            tally[ix(band * CODES + code)] += 1
            together += t.nets[ix(code)]
        if seats > 1:
            squares += (together * t.units[ix(band)]) ** 2
        is_over = after - top >= t.cut
        played, in_play = played + 1, in_play - is_over
        work.starts[ix(lane)] = -1 if is_over else after
    return squares


@compiled
def play_shoes(tables: Any, rounds: int, counter: Any, work: Any, tally: Any) -> float:
    """Count each seat's results in `tally`. For several, returns the sum of the table's squares."""
    if tables.seats * tables.most_spots == 1 and tables.shift == 4:
        # With constants, the compiler drops the loops over seats.
        return _play_shoes(tables, rounds, counter, work, tally, True)
    return _play_shoes(tables, rounds, counter, work, tally, False)


def play(tables: Lookups, rounds: int, counter: int, tally: Any) -> float:
    return play_shoes(tables, rounds, ix(counter), new_work(tables), tally)
