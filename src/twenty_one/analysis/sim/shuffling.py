"""What makes both kernels shuffle alike.

It is Fisher-Yates, with three picks from each word of SplitMix64. The word's top bits are read as a
fraction: times the cards left, its whole part is one pick, and the rest is the fraction for the
next. No three picks are likelier than another three by as much as one part in 10^8.
"""

import numpy as np

GAMMA = np.uint64(0x9E3779B97F4A7C15)
MIX_1, MIX_2 = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)
PICKS = 3
BITS = np.uint64(54)
FRACTION = np.uint64(2**54 - 1)
WORDS_A_SHOE = np.uint64(1024)
"""Each shoe has so many to itself, and starts from the same order, so any can be dealt alone."""
FOR_THE_REST, FOR_THE_DISCARDS = np.uint64(256), np.uint64(512)
"""The first of its words for each, should a round run past the cards that were shuffled."""
PADDING = 160
"""Tens behind the discards, for a round that runs past even those."""
