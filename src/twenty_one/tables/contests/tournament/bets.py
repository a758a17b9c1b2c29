"""Chooses tournament bets from the standings. Amounts are in cents."""

from collections.abc import Mapping
from typing import NamedTuple

from twenty_one.engine.money import DOLLAR


class Position(NamedTuple):
    """What a player knows on their turn to bet."""

    mine: int
    others: Mapping[int, int]
    """Each other player's chips."""
    bets: Mapping[int, int]
    """The other players' bets that are already visible."""
    least: int
    most: int
    rounds_left: int
    rounds_to_cut: int | None = None

    def allowed(self, cents: float) -> int:
        return int(max(self.least, min(cents, self.most, self.mine)) // DOLLAR * DOLLAR)


def good_bet(at: Position) -> int:
    """Bet the minimum early on. Later, catch up in one bet, or protect a lead."""
    leader = max(at.others, key=at.others.__getitem__)
    if (
        at.rounds_to_cut is not None
        and at.rounds_to_cut <= 2
        and at.mine <= min(at.others.values())
    ):
        return _to_pass(at, min(at.others, key=at.others.__getitem__), at.rounds_to_cut)
    if at.mine > at.others[leader]:
        return _to_stay_ahead(at)
    behind = at.others[leader] - at.mine
    if at.rounds_left <= 4 or (at.rounds_left <= 8 and behind > at.most / 2):
        return _to_pass(at, leader, at.rounds_left)
    return at.least


def plain_catch_up(at: Position) -> int:
    """Enough to pass everyone even if they win too. A bet that is not on show is guessed."""
    if_they_win = max(chips + at.bets.get(p, 2 * at.least) for p, chips in at.others.items())
    return at.allowed(if_they_win - at.mine + at.least)


def _to_pass(at: Position, rival: int, tries: int) -> int:
    behind, theirs = at.others[rival] - at.mine, at.bets.get(rival)
    high = behind + (at.least if theirs is None else theirs) + DOLLAR
    if theirs is not None and high > min(at.most, at.mine) and theirs - at.least > behind:
        return at.least  # Go opposite: if both lose, this passes them.
    if tries == 1 and theirs is None:
        return at.allowed(at.most)
    if tries > 1 and at.mine - high < at.least:
        return at.allowed(at.mine)  # What would be left could not meet the minimum anyway.
    return at.allowed(high)


def _to_stay_ahead(at: Position) -> int:
    """Match the bets of those behind, so that the lead holds if everyone wins or everyone loses."""
    if at.rounds_left > 4:
        return at.least
    unseen = at.most if at.rounds_left == 1 else at.least
    if_they_win = max(chips + at.bets.get(p, min(chips, unseen)) for p, chips in at.others.items())
    return at.allowed(if_they_win - at.mine + DOLLAR)
