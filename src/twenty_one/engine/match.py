"""A tournament, as everyone at it may know it. Players are known by their place at the table."""

from msgspec import Struct

from twenty_one.engine.money import DOLLAR

USUAL_ROUNDS, MOST_ROUNDS = 20, 200
START_CENTS = 1000 * DOLLAR
MAX_BET_CENTS = 500 * DOLLAR
_MINIMUMS = (25 * DOLLAR, 50 * DOLLAR, 75 * DOLLAR, 100 * DOLLAR)
"""For each quarter of the match."""
_FINALISTS = 3
LAST_ROUNDS = 3
"""With this many left, the chance of winning can be estimated."""


class Match(Struct, frozen=True):
    rounds: int
    chips: tuple[int, ...]
    """What each player held after the last round, in cents."""
    places: tuple[int, ...]
    """0 for a player who is still in."""
    played: int = 0
    button: int = 0
    secrets_used: tuple[int, ...] = ()
    play_off: tuple[int, ...] = ()
    """Those who are playing a tie off, with chips that count for nothing else."""
    for_the_win: bool = False
    """Whether the play-off is for the win, and not to stay in."""
    venue: str = ""

    @property
    def still_in(self) -> list[int]:
        return [player for player, place in enumerate(self.places) if not place]

    @property
    def finished(self) -> bool:
        return all(self.places)

    @property
    def rounds_left(self) -> int:
        return self.rounds - self.played

    @property
    def standings(self) -> list[int]:
        """The best first."""
        return sorted(range(len(self.chips)), key=lambda p: (self.places[p], -self.chips[p]))

    def minimum(self, round: int) -> int:
        return _MINIMUMS[min(len(_MINIMUMS) * (round - 1) // self.rounds, len(_MINIMUMS) - 1)]

    @property
    def next_rise(self) -> int | None:
        """The round from which the minimum is higher."""
        later = range(self.played + 2, self.rounds + 1)
        return next((r for r in later if self.minimum(r) > self.minimum(self.played + 1)), None)

    @property
    def finalists(self) -> int:
        return max(2, min(_FINALISTS, len(self.chips) - 1))

    @property
    def cuts(self) -> list[int]:
        """After these rounds the shortest stack leaves, unless only the finalists are in."""
        first, wanted = (self.rounds + 1) // 2, len(self.chips) - self.finalists
        span = self.rounds - 1 - first
        rounds = {first + span * cut // wanted for cut in range(wanted)}
        return sorted(round for round in rounds if 0 < round < self.rounds)

    @property
    def next_cut(self) -> int | None:
        if len(self.still_in) <= self.finalists:
            return None
        return next((round for round in self.cuts if round > self.played), None)
