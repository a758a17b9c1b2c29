"""The rules: a state and a command give a new state and events.

There is no I/O, clock or randomness here, and every value is frozen. `questions` says what may be
done, and `check` accepts exactly that. Whatever differs between games is asked of a variant. Racks
are paid together at the end of a round, so no cent appears or vanishes in between.
"""
