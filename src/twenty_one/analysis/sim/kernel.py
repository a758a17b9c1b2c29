"""The inner loops, for Numba. They play a few shoes at a time, a round of each in turn.

All jitted code is in this one file, since Numba's cache misses edits in any other.

A hand is a state, and `step[state + card]` is the next one. States that do not draw lead to
themselves, so a hand can be stepped a few times without asking whether it has ended: mispredicted
branches are most of a simulator's time. The rest is waiting for one look-up to lead to the next,
and the processor fills that with the next lane's round.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numba import njit

from twenty_one.analysis.sim.lookups import IS_EARLY, NEVER, WAITS, Lookups
from twenty_one.analysis.sim.plan import CODES, EVEN
from twenty_one.analysis.sim.shuffling import (
    BITS,
    FOR_THE_DISCARDS,
    FOR_THE_REST,
    GAMMA,
    MIX_1,
    MIX_2,
    PICKS,
    WORDS_A_SHOE,
)

F = TypeVar("F", bound=Callable[..., Any])
ix: Any = np.uint64  # An unsigned index spares the check for a negative one.
_HALF, _LOW_HALF = ix(32), ix(2**32 - 1)
_LANES = 4
_ROOM = 1024
"""A lane's stretch: eight decks, their discards, and the padding."""
_USUAL_SHAPE = (4, 8, 1)
"""The shift, stride and hole card of most tables. As constants they save a tenth of the time."""
_WORK = np.dtype(
    [
        ("cards", np.uint8, _LANES * _ROOM),
        ("pairs", np.uint16, _LANES * _ROOM),  # Each card with the next.
        ("marks", np.uint32, _LANES * _ROOM),  # The count's mark before each card.
        ("picks", np.uint32, (PICKS, _ROOM // PICKS)),
        ("starts", np.int64, _LANES),  # The place of each lane's next round.
        ("readies", np.int64, _LANES),  # How many of its cards are shuffled.
        ("counters", np.uint64, _LANES),
        ("ends", np.int64, 32),  # Each finished hand's state, plus its seat.
        ("waiting", np.int64, 32),
        ("codes", np.int64, 32),
    ],
    align=True,
)
"""As one record it takes one register. A place is an index into any of the first three."""


def compiled(function: F) -> F:
    inner = function.__name__.startswith("_")
    options = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
    jitted: F = njit(forceinline=inner, no_cpython_wrapper=inner, **options)(function)
    return jitted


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
    dealt, hidden = min(at if is_late else shown, top + t.size), is_late * t.has_hole
    count = t.count_at[ix(work.marks[ix(dealt)] - hidden * t.adds[ix(work.cards[ix(shown)])])]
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
    if (
        t.insure_from != NEVER
        and up == 1
        and t.count_at[work.marks[ix(min(shown, top + t.size))]] >= t.insure_from
    ):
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
def _leap_out(t: Any, work: Any, stride: int, state: int, at: int, blind: int) -> tuple[int, int]:
    """As `_play_out`, but two cards at a time."""
    first = at
    for ahead in range(blind):
        entry = t.leap[ix(state * stride + work.pairs[ix(first + 2 * ahead)])]
        state, at = entry & -4, at + (entry & 3)
    while state >= t.drawing:
        entry = t.leap[ix(state * stride + work.pairs[ix(at)])]
        state, at = entry & -4, at + (entry & 3)
    return state, at


@compiled
def _plain_rounds(t: Any, work: Any, tally: Any, lane: int, shape: Any) -> tuple[int, int]:
    """For one spot alone, with every lane in play: most rounds need no more than this.

    Returns the lane whose shoe is finished or whose round needs more, and how many were played.
    """
    cards, starts, pays, played = work.cards, work.starts, t.pays, 0
    shift, stride, has_hole = shape
    insured_up = ix(t.insure_from != NEVER)
    while starts[ix(lane)] & (_ROOM - 1) < t.cut:
        start = starts[ix(lane)]
        up, hole = cards[ix(start + 1)] << shift, cards[ix(start + 3)]
        if cards[ix(start + 1)] == insured_up:
            break
        dealer = t.dealing[ix(up + hole)]
        place = ((up + cards[ix(start)]) << shift) + cards[ix(start + 2)]
        state = t.opening[ix(place + ((dealer == t.stopping) << 3 * shift))]
        state, at = _leap_out(t, work, stride, state, start + 3 + has_hole, 1)
        if state >= t.split:
            break
        if not has_hole:
            dealer, at = t.dealing[ix(up + cards[ix(at)])], at + 1
        dealer, after = _leap_out(t, work, stride, dealer, at, 2)
        if after & (_ROOM - 1) > t.depth:
            break
        starts[ix(lane)] = after if pays[ix(state + WAITS)] else at
        band = t.band_at[work.marks[ix(start)]]
        tally[ix(band * CODES + EVEN + pays[ix(state + (dealer >> shift))])] += 1
        lane, played = (lane + 1) & (_LANES - 1), played + 1
    return lane, played


@compiled
def _word(counter: Any) -> Any:
    bits = (counter ^ counter >> ix(30)) * MIX_1
    return (bits ^ bits >> ix(27)) * MIX_2


@compiled
def _swap(adds: Any, work: Any, place: Any, pick: Any, mark: Any) -> Any:
    cards = work.cards
    card, cards[pick] = cards[pick], cards[place]
    cards[place], mark = card, np.int32(mark + adds[card])
    work.marks[place + ix(1)] = mark
    return mark


@compiled
def _shuffle(adds: Any, work: Any, first: int, size: int, depth: int, counter: Any) -> None:
    """Shuffle `size` cards from `first`, as far as `depth` of them, and carry the count on."""
    picks = work.picks
    # The compiler vectorises this loop. It multiplies by halves, since AVX2 has no wider product.
    for number in range((depth // PICKS + 4) & -4):
        word, counter = _word(counter), counter + GAMMA
        high, low = word >> _HALF, word >> (ix(64) - BITS) << (ix(64) - BITS)
        for which in range(PICKS):
            done = PICKS * number + which
            left = ix(size - done) & _LOW_HALF
            low = (low & _LOW_HALF) * left
            high = (high & _LOW_HALF) * left + (low >> _HALF)
            picks[which, ix(number)] = ix(first + done) + (high >> _HALF)
    mark, place = np.int32(work.marks[ix(first)]), ix(first)
    for number in range(depth // PICKS):
        for which in range(PICKS):
            mark = _swap(adds, work, place, picks[which, ix(number)], mark)
            place += ix(1)
    for which in range(depth % PICKS):
        mark = _swap(adds, work, place, picks[which, ix(depth // PICKS)], mark)
        place += ix(1)


@compiled
def _pair_up(cards: Any, pairs: Any, base: int, depth: int) -> None:
    for place in range(depth):
        pairs[place] = cards[place] * np.uint16(base) + cards[place + 1]


@compiled
def _new_shoe(t: Any, work: Any, lane: int, top: int, counter: Any) -> None:
    cards, shoe = work.cards[top:], t.shoe
    for place in range(len(shoe)):
        cards[place] = shoe[place]
    work.marks[ix(top)], work.counters[ix(lane)] = t.first_mark, counter
    work.starts[ix(lane)], work.readies[ix(lane)] = top, t.depth
    _shuffle(t.adds, work, top, t.size, t.depth, counter)
    _pair_up(work.cards[top:], work.pairs[top:], t.base, (t.depth + 63) & -64)


@compiled
def _shuffle_the_rest(t: Any, work: Any, lane: int, top: int) -> None:
    """For a round that runs past the shuffled cards. The shuffled discards go behind."""
    counter, rest, discards = work.counters[ix(lane)], t.size - t.depth, work.starts[ix(lane)] - top
    _shuffle(t.adds, work, top + t.depth, rest, rest, counter + FOR_THE_REST * GAMMA)
    for place in range(t.size):
        work.cards[ix(top + t.size + place)] = (
            work.cards[ix(top + place)] if place < discards else 10
        )
    _shuffle(t.adds, work, top + t.size, discards, discards, counter + FOR_THE_DISCARDS * GAMMA)
    work.readies[ix(lane)] = t.size + 1


@compiled
def _play_shoes(t: Any, rounds: int, counter: Any, work: Any, tally: Any, is_simple: bool) -> float:
    """The rounds are the first so many of shoe after shoe, so the last shoe is played alone."""
    seats, shift = (1 if is_simple else t.seats), t.shift
    size, most_in_a_shoe = t.size, t.cut // 4 + 1
    shape = t.shift, t.stride, t.has_hole
    played, squares, in_play, lane = 0, 0.0, 0, 0
    for idle in range(_LANES):
        work.starts[idle] = -1
    while played < rounds:
        lane = (lane + 1) & (_LANES - 1)
        if is_simple and in_play == _LANES:
            if shape == _USUAL_SHAPE:
                lane, plain = _plain_rounds(t, work, tally, lane, _USUAL_SHAPE)
            else:
                lane, plain = _plain_rounds(t, work, tally, lane, shape)
            played += plain
        top = lane * _ROOM
        if work.starts[ix(lane)] - top >= t.cut:
            work.starts[ix(lane)], in_play = -1, in_play - 1
        if work.starts[ix(lane)] < 0:
            if not in_play or played + (in_play + 1) * most_in_a_shoe <= rounds:
                _new_shoe(t, work, lane, top, counter)
                in_play, counter = in_play + 1, counter + WORDS_A_SHOE * GAMMA
            continue
        start, ready = work.starts[ix(lane)], work.readies[ix(lane)]
        band = t.band_at[work.marks[ix(start)]]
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
        work.starts[ix(lane)], played = after, played + 1
    return squares


@compiled
def play_shoes(tables: Any, rounds: int, counter: Any, work: Any, tally: Any) -> float:
    """Count each seat's results in `tally`. For several, returns the sum of the table's squares."""
    if tables.seats * tables.most_spots == 1:
        # With constants, the compiler drops the loops over seats.
        return _play_shoes(tables, rounds, counter, work, tally, True)
    return _play_shoes(tables, rounds, counter, work, tally, False)


def play(tables: Lookups, rounds: int, counter: int, tally: Any) -> float:
    work = np.zeros(1, _WORK)
    work["cards"], work["pairs"], work["marks"] = 10, 10 * tables.base + 10, tables.first_mark
    return play_shoes(tables, rounds, ix(counter), work[0], tally)
