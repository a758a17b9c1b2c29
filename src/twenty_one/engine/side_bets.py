"""Side bets. To add one, write its `line` function and list it in SIDE_BETS."""

from collections.abc import Callable

from msgspec import Struct

from twenty_one.engine.cards import RANKS, Card, best_total, is_red


class SideBet(Struct, frozen=True):
    title: str
    about: str
    pays: dict[str, int]
    line: Callable[[Card, Card, Card, bool], str | None]
    """The best line made by the player's two cards, the up card and a dealer's two-card 21."""
    three_cards: bool = False
    """Whether it uses the up card too. Then no order matters, and no suit more than another."""


def _pairs(first: Card, second: Card, up: Card, dealer_21: bool) -> str | None:
    if first[0] != second[0]:
        return None
    if first == second:
        return "same suit"
    return "same colour" if is_red(first) == is_red(second) else "mixed"


_STRAIGHTS = {frozenset((RANKS + "A")[low : low + 3]) for low in range(12)}


def _poker(first: Card, second: Card, up: Card, dealer_21: bool) -> str | None:
    ranks = frozenset((first[0], second[0], up[0]))
    if len(ranks) == 1:
        return "three of a kind"
    if ranks in _STRAIGHTS:
        return "straight"
    return "flush" if first[1] == second[1] == up[1] else None


_TWENTIES = {a + b for a in RANKS for b in RANKS if best_total((a, b)) == 20}


def _ladies(first: Card, second: Card, up: Card, dealer_21: bool) -> str | None:
    if first[0] + second[0] not in _TWENTIES:
        return None
    if first == second == "Qh":
        return "queens of hearts and dealer 21" if dealer_21 else "queens of hearts"
    if first == second:
        return "same rank and suit"
    return "same suit" if first[1] == second[1] else "any 20"


SIDE_BETS = {
    "pairs": SideBet(
        "Perfect Pairs",
        "your first two cards are of one rank",
        {"same suit": 25, "same colour": 12, "mixed": 6},
        _pairs,
    ),
    "21+3": SideBet(
        "21+3",
        "your first two cards and the up card make a poker hand",
        {"three of a kind": 9, "straight": 9, "flush": 9},
        _poker,
        three_cards=True,
    ),
    "ladies": SideBet(
        "Lucky Ladies",
        "your first two cards make 20",
        {
            "queens of hearts and dealer 21": 1000,
            "queens of hearts": 125,
            "same rank and suit": 19,
            "same suit": 9,
            "any 20": 4,
        },
        _ladies,
    ),
}
