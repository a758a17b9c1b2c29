"""Moves, up cards and hands, as people write them. All text here has been through `tidy`."""

import re
from functools import lru_cache

from msgspec import Struct

MOVES = {
    "H": "hit|h",
    "S": "stand|stay|stick|std|st|s",
    "D": "double ?down|double|dbl|db|dd|d",
    "P": "split|spl|sp|p",
    "R": "surrender|surr|sur|su|sr|r|u",
    "Y": "yes|y",
    "N": "don'?t split|no|n|-",
}
_OR_ELSE = r"(?: if (?:allowed|possible|das))?,? ?\(?(?:/|or else|or|else|otherwise)? ?"
_CODES = {code: re.compile(words) for code, words in MOVES.items()} | {
    code: re.compile(rf"(?:{MOVES[code[0]]}){_OR_ELSE}(?:{MOVES[code[1]]})\)?")
    for code in ("DH", "DS", "RH", "RS", "RP", "PH", "PS", "PD", "YN")
}
_RANK_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
RANKS = {
    **{str(value): value for value in range(1, 11)},
    **{word: value for value, word in enumerate(_RANK_WORDS, 1)},
    **dict.fromkeys(("t", "x", "j", "q", "k", "jack", "queen", "king", "face"), 10),
    "a": 1,
    "ace": 1,
    "11": 1,
    "deuce": 2,
}
_RANK = r"(?:10|11|[1-9atxjqk])"
_KINDS = {"hard": "hard|h|n", "soft": "soft", "pair": "pairs?(?: ?of)?|split|sp|p", "s": "s"}
_OPEN_ENDS = (
    (r">= ?(.+)|(.+?) ?(?:\+|(?:or|and|&) (?:more|up|higher|above|over))|> ?(.+)", True),
    (r"<= ?(.+)|(.+?) ?(?:-|(?:or|and|&) (?:less|fewer|under|lower|below))|< ?(.+)", False),
)


class Hands(Struct, frozen=True):
    kind: str
    """hard, soft, or rank for a pair. A pair may go by rank or by total, and s is soft or split."""
    low: int
    high: int

    @property
    def totals(self) -> tuple[int, ...]:
        ends = (self.low, self.high)
        return tuple(12 if n == 1 else 2 * n for n in ends) if self.kind == "rank" else ends


@lru_cache
def code_of(cell: str) -> str | None:
    """One or two capitals: a move, and what to do if it is not open. Y and N answer a question."""
    text = cell.removesuffix(".")
    return next((code for code, pattern in _CODES.items() if pattern.fullmatch(text)), None)


def up_card_of(cell: str) -> int | None:
    text = re.sub(r"^(dealer|up|vs?\.?|d)[ _]?(?=\d|[at]$|ace)|[.,]0+$", "", cell)
    if re.fullmatch(r"(10|t)([-/, ]*[jqk])+|10/t|t/10", text):
        return 10
    return 1 if text in ("1/11", "a/11", "a/1") else RANKS.get(text)


@lru_cache
def hands_of(label: str, section: str = "") -> Hands | None:
    """A bare number is of the kind that its section names, and otherwise hard."""
    section = section if section in ("hard", "soft", "pair") else ""
    if twice := re.fullmatch(r"([^()]+?) ?\(([^()]*[\da][^()]*)(?<!hard)(?<!pair)\)", label):
        both = [one for part in twice.groups() if (one := hands_of(part, section))]
        kinds = {one.kind for one in both} - {"hard"}
        agree = len(both) == 2 and both[0].totals == both[1].totals and len(kinds) < 2
        return max(both, key=lambda one: one.kind in kinds) if agree else None
    text = re.sub(r"[a-z]{3,}", lambda word: _in_digits(word[0]), re.sub(r"[][()'\"]", "", label))
    text = re.sub(r"^(.+?)[ _,]+(hard|soft|pair)s?$", r"\2 \1", text)
    return _one(text, section) or _span(text, section)


def _in_digits(word: str) -> str:
    value = next(filter(None, (RANKS.get(word.removesuffix(end)) for end in ("", "s", "es"))), 0)
    return {0: word, 1: "a"}.get(value, str(value))


def _one(text: str, section: str) -> Hands | None:
    for kind, words in _KINDS.items():
        again = r"[ _,:-]+(?=[hsp])|" * (kind != "s")
        between = rf"(?:{again}[ _,:-]*(?:totals? )?(?=[\datxjqk]))"
        if named := re.fullmatch(rf"(?:{words}){between}(.+)", text):
            return _one(named[1], section if kind == "s" and section in ("soft", "pair") else kind)
    if suffixed := re.fullmatch(r"(\d{1,2})[ _,]?(ds|sd|soft|hard|pair|[shdp])", text):
        number, suffix = int(suffixed[1]), suffixed[2]
        if suffix in ("ds", "sd"):
            return Hands("rank", 1, 1) if number in (2, 12, 22) else None
        kind = {"s": "rank" if number < 11 else "soft", "h": "hard"}.get(suffix[0], "pair")
        return Hands(kind, number, number)
    if by_total := re.fullmatch(r"a(1[1-9]|2[01])", text):
        return Hands("soft", int(by_total[1]), int(by_total[1]))
    if re.fullmatch(r"[01]?\d|2[01]", text) or (text == "22" and section in ("pair", "s")):
        number = int(text) + 11 * (section == "soft" and 2 <= int(text) <= 10)
        return Hands(section or "hard", number, number)
    rank = text.removesuffix("s")
    if rank in RANKS and (rank != text or section in ("pair", "s")):
        return Hands("rank", RANKS[rank], RANKS[rank])
    if not (cards := re.fullmatch(rf"({_RANK}) ?[,:+/&_ -]? ?({_RANK})", text)):
        return None
    low, high = sorted((RANKS[cards[1]], RANKS[cards[2]]))
    if low == high:
        return Hands("rank", low, low)
    if low > 1:
        return Hands("hard", low + high, low + high) if re.search("[,+/&]", text) else None
    return None if "-" in text and "a" not in text else Hands("soft", high + 11, high + 11)


def _span(text: str, section: str) -> Hands | None:
    """13-16, 17+, 8 or less, or two neighbours such as A,2 A,3."""
    for pattern, upwards in _OPEN_ENDS:
        found = re.fullmatch(pattern, text)
        end = found and _one(found[found.lastindex or 0], section)
        if found and end and end.kind in ("hard", "soft", "s"):
            beyond, least = found.lastindex == 3, 4 if end.kind == "hard" else 12
            ends = (end.low + beyond, 21) if upwards else (least, end.low - beyond)
            return Hands(end.kind, *ends)
    for joint in re.finditer(r" ?(-|to|thru|through|\.\.) ?|,? (?:(?:and|or|&|/) )?|/", text):
        if first := _one(text[: joint.start()], section):
            inherited = "pair" if first.kind == "rank" else first.kind
            last = _one(text[joint.end() :], inherited)
            is_alike = last and last.kind in (first.kind, inherited)
            if last and is_alike and (joint[1] or abs(last.low - first.low) == 1):
                return Hands(first.kind, *sorted((first.low, last.low)))
    return None
