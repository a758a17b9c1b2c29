"""The kernel for NumPy alone: thousands of shoes side by side, a round of each at a time.

It plays the same cards as the compiled one, and so gives the same result for a seed.
"""

from typing import Any

import numpy as np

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

_MOST_LANES = 8192
_CARDS_TO_A_HAND = 2.7
Array = Any


def play(tables: Lookups, rounds: int, counter: int, tally: Array) -> float:
    """Count each seat's results in `tally`. For several, returns the sum of the table's squares."""
    squares, shoes = 0.0, 0
    rounds_a_shoe = max(1, tables.cut / (_CARDS_TO_A_HAND * (tables.seats + 1)))
    while rounds:
        lanes = min(_MOST_LANES, int(1.02 * rounds / rounds_a_shoe) + 1)
        firsts = np.arange(shoes, shoes + lanes, dtype=np.uint64) * WORDS_A_SHOE * GAMMA
        shoe_of, bands, codes = Lanes(tables, firsts + np.uint64(counter)).play()
        if len(shoe_of) > rounds:
            kept = np.argsort(shoe_of, kind="stable")[:rounds]
            bands, codes = bands[kept], codes[kept]
        tally += np.bincount((bands[:, None] * CODES + codes).ravel(), minlength=len(tally))
        if tables.seats > 1:
            squares += float(((tables.nets[codes].sum(axis=1) * tables.units[bands]) ** 2).sum())
        rounds, shoes = rounds - len(bands), shoes + lanes
    return squares


def shuffle(cards: Array, counters: Array, first: int, sizes: Array | int, depth: int) -> None:
    """Down each column: `sizes` cards from `first`, as far as `depth` of them."""
    lanes, flat, counters = cards.shape[1], cards.ravel(), counters.copy()
    places = np.arange(lanes) + first * lanes
    for place in range(depth):
        if place % PICKS == 0:
            bits = (counters ^ counters >> np.uint64(30)) * MIX_1
            words = (((bits ^ bits >> np.uint64(27)) * MIX_2) >> (64 - BITS)).view(np.int64)
            counters += GAMMA
        words *= np.maximum(sizes - place, 0)
        picks = (words >> int(BITS)) * lanes + places
        words &= int(FRACTION)
        picked = flat.take(picks)
        flat[picks] = cards[first + place]
        cards[first + place] = picked
        places += lanes


class Lanes:
    """A place is an index into all the lanes' cards, one shoe after another."""

    def __init__(self, tables: Lookups, counters: Array) -> None:
        self.t, self._counters, size = tables, counters, tables.size
        self._room = 2 * size + PADDING
        columns = np.repeat(tables.shoe[:, None], len(counters), axis=1)
        shuffle(columns, counters, 0, size, tables.depth)
        self.rows = np.full((len(counters), self._room), 10, np.uint8)
        self.rows[:, :size] = columns.T
        self.cards = self.rows.ravel()
        self._counts = np.empty((size + 1, len(counters)), np.int32)
        self._counts[0] = tables.start
        for place in range(tables.depth):
            self._counts[place + 1] = self._counts[place] + tables.tags.take(columns[place])
        self._counts[tables.depth + 1 :] = 0
        self._step = tables.step.astype(np.intp)

    def play(self) -> tuple[Array, Array, Array]:
        """Each round's shoe, band, and result code for each seat."""
        t, lanes = self.t, np.arange(len(self.rows))
        start, ready = np.zeros_like(lanes), np.full_like(lanes, t.depth)
        played = []
        while len(lanes):
            bands = np.clip(self._count(lanes, start, start) - t.lowest, 0, t.bands - 1)
            after, codes = self._round_by_spots(lanes, start, bands)
            if (over := np.flatnonzero((after > ready) & (ready <= t.size))).size:
                self._shuffle_the_rest(lanes[over], start[over])
                ready[over] = t.size + 1
                after[over], codes[over] = self._round_by_spots(
                    lanes[over], start[over], bands[over]
                )
            codes[after > t.size + start] = EVEN
            played.append((lanes, bands, codes))
            going = after < t.cut
            lanes, start, ready = lanes[going], after[going], ready[going]
        shoe_of, bands, codes = map(np.concatenate, zip(*played, strict=True))
        return shoe_of, bands, codes

    def _shuffle_the_rest(self, lanes: Array, starts: Array) -> None:
        """For rounds that run past the shuffled cards. The shuffled discards go behind."""
        t, size, columns = self.t, self.t.size, self.rows[lanes].T.copy()
        words = np.array([[FOR_THE_REST], [FOR_THE_DISCARDS]])
        for_rest, for_discards = self._counters[lanes] + words * GAMMA
        shuffle(columns, for_rest, t.depth, size - t.depth, size - t.depth)
        columns[size : 2 * size] = np.where(np.arange(size)[:, None] < starts, columns[:size], 10)
        # A round that ends within the shoe never sees them.
        if size - t.depth < PADDING:
            shuffle(columns, for_discards, size, starts, int(starts.max()))
        self.rows[lanes] = columns.T
        self._counts[1:, lanes] = t.start + t.tags[columns[:size]].cumsum(axis=0)

    def _count(self, lanes: Array, dealt: Array, seen: Array, hidden: Array | int = 0) -> Array:
        t = self.t
        running = self._counts.take(np.minimum(dealt, t.size) * len(self.rows) + lanes) - hidden
        count = running * t.per_point.take(np.minimum(seen, t.size))
        return np.floor(count + np.where(count < 0, t.nudge_below, t.nudge_above)).astype(np.intp)

    def _round_by_spots(self, lanes: Array, start: Array, bands: Array) -> tuple[Array, Array]:
        if self.t.spots.min() == self.t.most_spots:
            return self._round(lanes, start, self.t.most_spots)
        spots = self.t.spots[bands]
        after, codes = np.empty_like(start), np.empty((len(lanes), self.t.seats), np.intp)
        for each in np.unique(spots).tolist():
            some = spots == each
            after[some], codes[some] = self._round(lanes[some], start[some], each)
        return after, codes

    def _round(self, lanes: Array, start: Array, spots: int) -> tuple[Array, Array]:
        t, cards, dealt, top = self.t, self.cards, self.t.seats * spots, lanes * self._room
        first, shown = top + start, start + 2 * dealt + 1
        up, hole = cards.take(first + dealt).astype(np.intp) << t.shift, cards.take(top + shown)
        at = top + shown + t.has_hole
        case = (t.dealing.take(up + hole) == t.stopping).astype(np.intp) << 3 * t.shift
        ends: list[tuple[int, Array, Array]] = []
        for spot in range(dealt):
            one, other = cards.take(first + spot), cards.take(first + dealt + 1 + spot)
            state = t.opening.take(case + ((up + one) << t.shift) + other).astype(np.intp)
            self._play_out(state, at, lanes, shown)
            splits = np.flatnonzero(state == t.split)
            whole = np.flatnonzero(state != t.split) if splits.size else slice(None)
            ends.append((spot // spots, whole, state[whole]))
            if splits.size:
                hands, at[splits] = self._split(
                    *(a[splits] for a in (at, lanes, shown, up, one, other))
                )
                ends += [(spot // spots, splits[which], states) for which, states in hands]
        if not t.has_hole:
            hole, at = cards.take(at), at + 1
        dealer, after = t.dealing.take(up + hole).astype(np.intp), at.copy()
        self._draw(dealer, after)

        insurance = np.zeros_like(start)
        if t.insure_from <= t.lowest + t.bands:
            insures = (up == 1 << t.shift) & (self._count(lanes, shown, shown) >= t.insure_from)
            insurance = insures * np.where(hole == 10, 2, -1)
        codes, waits = (
            np.repeat(EVEN + spots * insurance[:, None], t.seats, axis=1),
            np.zeros_like(start),
        )
        for seat, which, states in ends:
            codes[which, seat] += t.pays.take(states + (dealer[which] >> t.shift))
            codes[which, seat] -= insurance[which] * t.pays.take(states + IS_EARLY)
            waits[which] |= t.pays.take(states + WAITS)
        return np.where(waits, after, at) - top, codes

    def _split(
        self, at: Array, lanes: Array, shown: Array, up: Array, first: Array, second: Array
    ) -> tuple[list[tuple[Array, Array]], Array]:
        """The hands as they end, each with which of these lanes it is in; and the next places."""
        t, hands, going = self.t, [], np.arange(len(at))
        waiting = np.repeat(second[:, None], t.split_hands, axis=1)
        held, played = np.full_like(at, 2), np.zeros_like(at)
        while len(going):
            second, here = self.cards.take(at[going]), at[going] + 1
            case = 2 + 2 * (played[going] > 0) + (held[going] < t.split_hands)
            place = (case << 3 * t.shift) + ((up[going] + first[going]) << t.shift) + second
            state = t.opening.take(place).astype(np.intp)
            self._play_out(state, here, lanes[going], shown[going])
            at[going], again = here, state == t.split
            splitting, ended = going[again], going[~again]
            waiting[splitting, (held - played - 1)[splitting]] = second[again]
            held[splitting] += 1
            played[ended] += 1
            first[ended] = waiting[ended, (held - played - 1)[ended]]
            hands.append((ended, state[~again]))
            going = going[played[going] < held[going]]
        return hands, at

    def _play_out(self, state: Array, at: Array, lanes: Array, shown: Array) -> None:
        """Until each has ended or splits."""
        t = self.t
        self._draw(state, at)
        while (some := np.flatnonzero(state > t.split)).size:
            choice, lane, seen = state[some], lanes[some], shown[some]
            top, here = lane * self._room, at[some]
            is_late = t.choices.take(choice + 3) == 0
            dealt = np.minimum(np.where(is_late, here - top, seen), t.size)
            has_hole = is_late * t.has_hole
            hidden = t.tags.take(self.cards.take(top + seen)) * has_hole
            count = self._count(lane, dealt, dealt - has_hole, hidden)
            chosen = t.choices.take(choice + 1 + (count >= t.choices.take(choice))).astype(np.intp)
            self._draw(chosen, here)
            state[some], at[some] = chosen, here

    def _draw(self, state: Array, at: Array) -> None:
        drawing = np.flatnonzero(state >= self.t.drawing)
        while drawing.size:
            places = at.take(drawing)
            state[drawing] = after = self._step.take(state.take(drawing) + self.cards.take(places))
            at[drawing] = places + 1
            drawing = drawing[after >= self.t.drawing]
