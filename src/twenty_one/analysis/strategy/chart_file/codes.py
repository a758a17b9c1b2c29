"""Moves and up cards, as a chart's cells write them."""

import re

from twenty_one.text import tidy

_MOVES = {
    "H": "h|hit",
    "S": "s|st|std|stand|stay|stick",
    "D": "d|db|dd|dbl|double ?down|double",
    "P": "p|sp|spl|split",
    "R": "r|sr|su|sur|surr|u|surrender",
    "Y": "y|yes",
    "N": "n|no|-|don'?t split",
}
_PAIRS = ("DH", "DS", "RH", "RS", "RP", "PH", "PS", "PD", "YN")
_OR_ELSE = r"(?: if (?:allowed|possible|das))?,? ?(?:/|or else|or|else|otherwise)? ?"
_CODES = [
    *((code, re.compile(words)) for code, words in _MOVES.items()),
    *(
        (a + b, re.compile(f"(?:{_MOVES[a]}){_OR_ELSE}(?:{_MOVES[b]})"))
        for a, b in map(list, _PAIRS)
    ),
]
_RANK_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
RANKS = {
    **{str(value): value for value in range(1, 11)},
    **{word: value for value, word in enumerate(_RANK_WORDS, 1)},
    **dict.fromkeys(("t", "j", "q", "k", "jack", "queen", "king", "face"), 10),
    **dict.fromkeys(("a", "ace", "11"), 1),
    "deuce": 2,
}


def code_of(cell: str) -> str | None:
    """One or two capitals: a move, and what to do if it is not open. Y and N answer a question."""
    text = tidy(cell).removesuffix(".")
    return next((code for code, pattern in _CODES if pattern.fullmatch(text)), None)


def up_card_of(cell: str) -> int | None:
    text = re.sub(r"^(dealer|up|vs?\.?|d)[ _]?(?=\d|[at]$|ace)|[.,]0+$", "", tidy(cell))
    if re.fullmatch(r"(10|t)([-/, ]*[jqk])+|10/t|t/10", text):
        return 10
    return 1 if text in ("1/11", "a/11", "a/1") else RANKS.get(text)
